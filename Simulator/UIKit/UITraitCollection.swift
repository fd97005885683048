#if !os(watchOS)
  public enum UIUserInterfaceActiveAppearance: Int, Sendable {
    case unspecified = -1
    case inactive, active
  }

  // Sendable as Apple declares it. It never changes.
  open class UITraitCollection: @unchecked Sendable {
    private let appearance: UIUserInterfaceActiveAppearance

    public init(activeAppearance: UIUserInterfaceActiveAppearance) { appearance = activeAppearance }

    open var activeAppearance: UIUserInterfaceActiveAppearance { appearance }
  }
#endif
