#if !os(watchOS)
  @MainActor @preconcurrency
  open class UINavigationController: UIViewController {
    /// Set on the controller of a SwiftUI stack, which keeps the screens itself.
    package var readControllers: (@MainActor () -> [UIViewController])?
    /// Plays a change of the stack, and says whether it was taken. Nil while out of any scene.
    package var playChange: (@MainActor ([UIViewController], _ animated: Bool) -> Bool)?
    private var ownControllers: [UIViewController] = []
    package let edgeSwipe: UIGestureRecognizer = UIGestureRecognizer()
    /// Nil before iOS 26.
    package var contentSwipe: UIGestureRecognizer?

    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
      super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
    }

    public init(rootViewController: UIViewController) {
      super.init(nibName: nil, bundle: nil)
      change(to: [rootViewController], animated: false)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open var viewControllers: [UIViewController] {
      get { readControllers?() ?? ownControllers }
      set { change(to: newValue, animated: false) }
    }

    open var topViewController: UIViewController? { viewControllers.last }

    @available(tvOS, unavailable)
    open var interactivePopGestureRecognizer: UIGestureRecognizer? { edgeSwipe }

    @available(iOS 26, visionOS 26, *)
    @available(tvOS, unavailable)
    open var interactiveContentPopGestureRecognizer: UIGestureRecognizer? { contentSwipe }

    open func setViewControllers(_ viewControllers: [UIViewController], animated: Bool) {
      change(to: viewControllers, animated: animated)
    }

    open func pushViewController(_ viewController: UIViewController, animated: Bool) {
      change(to: viewControllers + [viewController], animated: animated)
    }

    @discardableResult
    open func popViewController(animated: Bool) -> UIViewController? {
      viewControllers.dropLast().last.flatMap { popToViewController($0, animated: animated)?.last }
    }

    @discardableResult
    open func popToRootViewController(animated: Bool) -> [UIViewController]? {
      viewControllers.first.flatMap { popToViewController($0, animated: animated) }
    }

    @discardableResult
    open func popToViewController(_ viewController: UIViewController, animated: Bool)
      -> [UIViewController]?
    {
      let old = viewControllers
      guard let index = old.firstIndex(of: viewController) else {
        preconditionFailure("Tried to pop to a view controller that is not in the stack.")
      }
      guard index < old.count - 1, change(to: Array(old[...index]), animated: animated) else {
        return nil
      }
      return Array(old[(index + 1)...])
    }

    @discardableResult
    private func change(to new: [UIViewController], animated: Bool) -> Bool {
      precondition(Set(new).count == new.count, "A view controller is in a stack twice.")
      guard playChange?(new, animated) != false else { return false }
      guard readControllers == nil else { return true }
      // In a scene, a popped controller keeps its parent until the transition ends.
      if playChange == nil { for old in ownControllers { old.containment.container = nil } }
      for controller in new { controller.containment.container = self }
      ownControllers = new
      return true
    }
  }
#endif
