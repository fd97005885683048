#if !os(watchOS)
  @MainActor @preconcurrency
  open class UIGestureRecognizer {
    /// Cancels the swipe that it is recognising.
    package var cancel: (@MainActor () -> Void)?

    open var isEnabled: Bool = true { didSet { if !isEnabled { cancel?() } } }
    open var name: String?

    public init() {}
  }
#endif
