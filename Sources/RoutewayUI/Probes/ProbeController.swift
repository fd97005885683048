#if canImport(UIKit) && !os(watchOS)
  import Routeway
  import UIKit

  /// The hidden controller of a `TransitionProbe`.
  final class ProbeController: UIViewController {
    enum Phase { case hidden, appearing, shown, disappearing }

    var probe: TransitionProbe? {
      didSet { if probe?.isProtected != oldValue?.isProtected { updateSwipes() } }
    }

    /// What the callbacks have told. A change that is not animated never counts as appearing.
    private(set) var phase: Phase = .hidden { didSet { updateSwipes() } }

    /// Whether it is in the window, or would be but for a full-screen presentation.
    private(set) var isSelected: Bool = false
    private var disabledSwipes: [UIGestureRecognizer] = []

    /// The scene of the window that it was last in.
    private(set) weak var windowScene: UIWindowScene?

    var hasWindow: Bool { viewIfLoaded?.window != nil }
    var isInWindow: Bool { phase != .disappearing && hasWindow }

    @inline(never) var ancestry: [UIViewController] {
      Array(sequence(first: self as UIViewController, next: { $0.parent }))
    }

    /// The controller that holds this one in the nearest stack.
    var screenController: UIViewController? {
      ancestry.first { $0.parent is UINavigationController }
    }

    /// Whether no other controller stands for its screen, as one does when that changes depth.
    private var isCurrent: Bool { probe.flatMap { $0.scene?.probes[$0.id] } === self }

    private var screen: ScreenNode? { probe.flatMap { $0.scene?.screens[$0.id] } }

    /// Whether the screen is being popped or the layer dismissed, and not merely covered.
    private var isLeaving: Bool {
      switch probe?.role {
      // A controller further up moves from its parent when UIKit removes the whole view.
      case .screen: screenController?.isMovingFromParent == true
      case .modal, .popover: ancestry.contains { $0.isBeingDismissed }
      default: false
      }
    }

    override func viewDidLoad() {
      super.viewDidLoad()
      view.isUserInteractionEnabled = false
    }

    override func viewWillAppear(_ animated: Bool) {
      super.viewWillAppear(animated)
      let isSpringingBack = phase == .disappearing && !isSelected && transitionCoordinator == nil
      (isSelected, phase) = (true, animated && !isSpringingBack ? .appearing : .shown)
      screen?.setCovered(false)
      screen?.presence.isHidden = false
      send { .willAppear($0) }
      watchTransition()
    }

    override func viewDidAppear(_ animated: Bool) {
      super.viewDidAppear(animated)
      (phase, windowScene) = (.shown, view.window?.windowScene)
      send { .didAppear($0) }
      if probe?.role == .screen, screenController?.holdsStack == true {
        send { .didFindStack(in: $0) }
      }
    }

    override func viewWillDisappear(_ animated: Bool) {
      super.viewWillDisappear(animated)
      (isSelected, phase) = (presentedViewController != nil, .disappearing)
      if isLeaving, isCurrent { send { .willLeave($0) } }
      watchTransition()
    }

    override func viewDidDisappear(_ animated: Bool) {
      super.viewDidDisappear(animated)
      phase = .hidden
      guard isCurrent else { return }
      screen?.presence.isHidden = true
      send { .didLeave($0) }
    }

    #if os(iOS) || os(Linux)
      // On an iPad several scenes can be active, and only this trait tells which is in use.
      override func traitCollectionDidChange(_ previous: UITraitCollection?) {
        super.traitCollectionDidChange(previous)
        guard probe?.role == .window, previous?.activeAppearance == .inactive,
          traitCollection.activeAppearance == .active, let launch = probe?.scene?.launch
        else { return }
        launch.center?.didComeToFront(launch)
      }
    #endif

    func dismantle() {
      phase = .hidden
      probe?.scene?.probes.remove(self)
      // A popover has no `onDismiss`, and under a cover it gets no callback either.
      if probe?.role == .popover { send { _ in .screenDidChange } }
    }

    /// The callbacks at the end of a transition can be lost, so its coordinator is asked too.
    private func watchTransition() {
      transitionCoordinator?.animate(alongsideTransition: nil) {
        [weak self, weak scene = probe?.scene] _ in
        if let self { phase = phase == .appearing ? .shown : phase }
        scene?.driver.send(.screenDidChange)
      }
    }

    private func send(_ event: (Identity) -> RendererEvent) {
      if let probe { probe.scene?.driver.send(event(probe.id)) }
    }

    /// Hiding Back is not known to stop the swipe from anywhere that iOS 26 has, or a zoom's drags.
    private func updateSwipes() {
      for swipe in disabledSwipes { swipe.isEnabled = true }
      disabledSwipes = []
      // Turning a recogniser off cancels its swipe, which may be the one that uncovers this screen.
      guard probe?.isProtected == true, phase == .shown,
        transitionCoordinator?.isInteractive != true
      else { return }
      // In a collapsed split, the swipe from a column's root belongs to a stack further out.
      let swipes = ancestry.compactMap { $0 as? UINavigationController }.flatMap(\.backSwipes)
      disabledSwipes = (swipes + (screenController?.zoomSwipes ?? [])).filter(\.isEnabled)
      for swipe in disabledSwipes { swipe.isEnabled = false }
    }
  }

  extension UIViewController {
    fileprivate var holdsStack: Bool {
      children.contains { $0 is UINavigationController || $0.holdsStack }
    }

    /// A screen that has zoomed in has recognisers of its own, which only their names tell apart.
    fileprivate var zoomSwipes: [UIGestureRecognizer] {
      viewIfLoaded?.gestureRecognizers?.filter {
        $0.name?.hasPrefix("com.apple.UIKit.ZoomInteractiveDismiss") == true
      } ?? []
    }
  }

  extension UINavigationController {
    fileprivate var backSwipes: [UIGestureRecognizer] {
      #if os(tvOS)
        []
      #else
        #if compiler(>=6.2)
          if #available(iOS 26, visionOS 26, *) {
            return [interactivePopGestureRecognizer, interactiveContentPopGestureRecognizer]
              .compactMap { $0 }
          }
        #endif
        return [interactivePopGestureRecognizer].compactMap { $0 }
      #endif
    }
  }
#endif
