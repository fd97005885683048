#if canImport(UIKit) && !os(watchOS)
  import UIKit

  /// The view controller behind a page, a stack or an alert.
  @MainActor
  final class HostController {
    private(set) var base: UIViewController
    /// Nil for a stack's controller and for an alert's.
    private(set) weak var page: Page?
    /// The window, if this is its root controller.
    var ownWindow: UIWindow?
    private(set) var ownScene: UIWindowScene?
    let swipeDelegate: SwipeDelegate = SwipeDelegate()

    init() { base = UIViewController() }

    /// Stands for another controller from now on.
    func adopt(_ controller: UIViewController) { base = controller }

    func attach(to parent: HostController?) {
      base.containment.parent = parent?.base
      base.loadViewIfNeeded()
    }

    /// Makes this the controller of a page, inside that of the page's stack or outer page.
    func join(_ page: Page) {
      self.page = page
      base.containment.host = self
      attach(to: (page.parent as? StackNode)?.controller ?? page.page?.controller)
    }

    func becomeRoot(of style: Layer.Style) {
      switch style {
      case .window:
        guard ownWindow == nil else { return }
        let scene = UIWindowScene()
        scene.windowDidChange = { [weak self] in self?.page?.simulation.windowDidChange($0) }
        (ownScene, ownWindow) = (scene, UIWindow(root: base, in: scene))
        return
      case .foreign: return
      case .sheet: base.modalPresentationStyle = .pageSheet
      case .popover: base.modalPresentationStyle = .popover
      case .fullScreenCover: base.modalPresentationStyle = .overFullScreen
      }
      base.presentationController?.delegate = swipeDelegate
    }

    var isFullScreen: Bool { base.modalPresentationStyle == .fullScreen }

    /// Gives a screen that has zoomed in a drag of its own, which pops it.
    func addZoomSwipe() {
      let swipe = UIGestureRecognizer()
      swipe.name = "com.apple.UIKit.ZoomInteractiveDismissSwipeDown"
      base.view.gestureRecognizers = [swipe]
    }

    var allowsZoomSwipe: Bool { base.view.gestureRecognizers?.first?.isEnabled == true }

    var hasContent: Bool { base.simulatedContent != nil }

    func setScenePhase(_ phase: ScenePhase) {
      switch phase {
      case .active: ownScene?.move(to: .foregroundActive)
      case .inactive: ownScene?.move(to: .foregroundInactive)
      case .background: ownScene?.move(to: .background)
      }
    }

    func setPopping(_ isPopping: Bool) { base.containment.isMovingFromParent = isPopping }

    func show(_ phase: Layer.Phase) {
      base.containment.isBeingPresented = phase == .presenting
      base.containment.isBeingDismissed = phase != .presenting && phase != .presented
    }

    /// Gives some controllers one transition coordinator.
    ///
    /// The result takes it away again, and returns the work that runs its completions.
    static func coordinate(
      _ hosts: [HostController], animated: Bool, isInteractive: Bool, isCancelled: Bool
    ) -> @MainActor () -> @MainActor () -> Void {
      let coordinator = SimulatedCoordinator(isAnimated: animated, isInteractive: isInteractive)
      for host in hosts { host.base.containment.transitions.append(coordinator) }
      return {
        for host in hosts { host.base.containment.transitions.removeAll { $0 === coordinator } }
        return { coordinator.end(cancelled: isCancelled) }
      }
    }
  }
#else
  /// Only the type-check for platforms without view controllers sees this form.
  final class HostController {
    func show(_ phase: Layer.Phase) {}
  }
#endif
