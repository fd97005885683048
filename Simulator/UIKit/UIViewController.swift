import Foundation

#if !os(watchOS)
  @MainActor @preconcurrency
  open class UIViewController: NSObject {
    package var containment: Containment = Containment() {
      didSet { if parent !== oldValue.container ?? oldValue.parent { parent?.adoptChild(self) } }
    }
    private var loadedView: UIView? { didSet { loadedView?.controller = self } }
    private var madePresentationController: UIPresentationController?
    private var isSetModal: Bool = false
    private var childSlots: [ChildSlot] = []

    private var added: [UIViewController] = [] { didSet { embeddedDidChange?() } }
    package var embeddedDidChange: (@MainActor () -> Void)?

    private struct ChildSlot { weak var controller: UIViewController? }

    public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) { super.init() }

    public required init?(coder: NSCoder) { super.init() }

    public override convenience init() { self.init(nibName: nil, bundle: nil) }

    open var title: String?
    open lazy var tabBarItem: UITabBarItem! = UITabBarItem(title: title, image: nil, tag: 0)

    // Apple declares these two on `NSObject`.
    nonisolated open func responds(to aSelector: Selector!) -> Bool { false }
    nonisolated open func forwardingTarget(for aSelector: Selector!) -> Any? { nil }

    // MARK: Containment

    open var parent: UIViewController? { containment.container ?? containment.parent }
    open var children: [UIViewController] {
      childSlots.compactMap(\.controller).filter { $0.parent === self }
    }
    open var isMovingFromParent: Bool { containment.isMovingFromParent }

    open var navigationController: UINavigationController? {
      parent as? UINavigationController ?? parent?.navigationController
    }

    open var tabBarController: UITabBarController? {
      parent as? UITabBarController ?? parent?.tabBarController
    }

    open var transitionCoordinator: (any UIViewControllerTransitionCoordinator)? {
      containment.transitions.last ?? parent?.transitionCoordinator
    }

    open func willMove(toParent parent: UIViewController?) {}
    open func didMove(toParent parent: UIViewController?) {}

    open func addChild(_ childController: UIViewController) {
      childController.removeFromParent()
      childController.willMove(toParent: self)
      childController.containment.container = self
      added.append(childController)
    }

    open func removeFromParent() {
      guard let parent, parent.added.contains(self) else { return }
      parent.added.removeAll { $0 === self }
      containment.container = nil
      didMove(toParent: nil)
    }

    /// The children that the app has added, and whose views it has put in this controller's.
    package var embedded: [UIViewController] {
      added.filter { $0.viewIfLoaded?.superview === view }
    }

    private func adoptChild(_ child: UIViewController) {
      childSlots = (children.filter { $0 !== child } + [child]).map(ChildSlot.init)
    }

    var nearestHost: (any ControllerHost)? { containment.host ?? parent?.nearestHost }

    // MARK: Traits

    open var traitCollection: UITraitCollection {
      let isInFront = nearestHost?.scene?.isInFront
      return UITraitCollection(
        activeAppearance: isInFront.map { $0 ? .active : .inactive } ?? .unspecified)
    }

    @available(iOS, deprecated: 17)
    @available(tvOS, deprecated: 17)
    @available(visionOS, deprecated: 1)
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

    // MARK: Presentation

    open var modalPresentationStyle: UIModalPresentationStyle = .automatic

    open var isBeingPresented: Bool { containment.isBeingPresented }
    open var isBeingDismissed: Bool { containment.isBeingDismissed }
    open var presentedViewController: UIViewController? { nearestHost?.presented }
    open var presentingViewController: UIViewController? { nearestHost?.presenting }

    open var isModalInPresentation: Bool {
      get { isSetModal || containment.host?.disablesSwipe == true }
      set { isSetModal = newValue }
    }

    /// Every controller makes one when asked, but only a presented controller's is ever used.
    open var presentationController: UIPresentationController? {
      if madePresentationController == nil {
        madePresentationController = UIPresentationController(of: self)
      }
      return madePresentationController
    }

    open func present(
      _ viewControllerToPresent: UIViewController, animated flag: Bool,
      completion: (() -> Void)? = nil
    ) {
      nearestHost?.present(viewControllerToPresent, animated: flag, completion: completion)
    }

    open func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {
      nearestHost?.dismiss(animated: flag, completion: completion)
    }

    // MARK: The view

    open var view: UIView! {
      get {
        loadViewIfNeeded()
        return loadedView
      }
      set { loadedView = newValue }
    }

    open var viewIfLoaded: UIView? { loadedView }
    open var isViewLoaded: Bool { loadedView != nil }

    open func loadViewIfNeeded() {
      guard loadedView == nil else { return }
      loadView()
      viewDidLoad()
    }

    open func loadView() { loadedView = UIView() }
    open func viewDidLoad() {}
    open func viewWillAppear(_ animated: Bool) {}
    open func viewDidAppear(_ animated: Bool) {}
    open func viewWillDisappear(_ animated: Bool) {}
    open func viewDidDisappear(_ animated: Bool) {}
  }
#endif
