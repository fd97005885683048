import Foundation

#if !os(watchOS)
  @MainActor @preconcurrency
  open class UIWindow: UIView {
    public struct Level: Hashable, RawRepresentable, Sendable {
      public static let normal: Level = Level(rawValue: 0)
      public static let alert: Level = Level(rawValue: 2000)

      public let rawValue: CGFloat

      public init(rawValue: CGFloat) { self.rawValue = rawValue }
    }

    /// Whether a text field in it has the keyboard.
    package var isEditing: Bool = false
    private weak var root: UIViewController?

    /// A window of the app's own keeps its controller. The simulator keeps that of a scene's first.
    private var keptRoot: UIViewController?

    package init(root: UIViewController, in scene: UIWindowScene) {
      (self.root, windowScene) = (root, scene)
      super.init(frame: CGRect.zero)
      scene.key = self
    }

    public init(windowScene: UIWindowScene) {
      self.windowScene = windowScene
      super.init(frame: CGRect.zero)
      isHidden = true
    }

    open weak var windowScene: UIWindowScene? { didSet { oldValue?.windowDidChange?(self) } }
    open var windowLevel: Level = .normal
    open override var isHidden: Bool { didSet { windowScene?.windowDidChange?(self) } }

    open var rootViewController: UIViewController? {
      get { root }
      set {
        (root, keptRoot) = (newValue, newValue)
        windowScene?.windowDidChange?(self)
      }
    }

    open var isKeyWindow: Bool { windowScene?.key === self }

    open func makeKey() { windowScene?.key = self }

    open func makeKeyAndVisible() {
      isHidden = false
      makeKey()
    }
  }
#endif
