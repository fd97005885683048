#if canImport(UIKit) && !os(watchOS)
  import Routeway
  import UIKit

  /// The hidden controller of a `TransitionProbe`.
  final class ProbeController: UIViewController {
    var probe: TransitionProbe? {
      didSet { if probe?.isProtected != oldValue?.isProtected { updateSwipes() } }
    }

    /// Whether it is in the window, or would be but for a full-screen presentation.
    private(set) var isSelected: Bool = false
    private var isHiding: Bool = false
    private(set) var isShowing: Bool = false { didSet { updateSwipes() } }
    private(set) var isDismantled: Bool = false
    private var disabledSwipes: [UIGestureRecognizer] = []

    /// The controller that stood for the same screen before this one.
    weak var predecessor: ProbeController?

    /// The scene of the window that it was last in.
    private(set) weak var windowScene: UIWindowScene?

    /// A view is still in the window while its tab is being exchanged for another.
    var isInWindow: Bool { viewIfLoaded?.window != nil && !isHiding }

    var ancestry: [UIViewController] {
      Array(sequence(first: self as UIViewController, next: { $0.parent }))
    }

    /// The controller that holds this one in the nearest stack.
    var screenController: UIViewController? {
      ancestry.first { $0.parent is UINavigationController }
    }

    /// The probe, unless a newer controller stands for its screen, as when that changes depth.
    private var current: TransitionProbe? {
      probe.flatMap { $0.scene?.probes[$0.id] === self ? $0 : nil }
    }

    /// Whether the screen is being popped or the layer dismissed, and not merely covered.
    private var isLeaving: Bool {
      // A controller further up moves from its parent when UIKit removes the whole view.
      probe?.role == .screen
        ? screenController?.isMovingFromParent == true : ancestry.contains { $0.isBeingDismissed }
    }

    override func viewDidLoad() {
      super.viewDidLoad()
      view.isUserInteractionEnabled = false
    }

    override func viewWillAppear(_ animated: Bool) {
      super.viewWillAppear(animated)
      (isSelected, isShowing, isHiding) = (true, true, false)
      if let current { current.scene?.screens[current.id]?.setCovered(false) }
      send { $0.role == .window ? .screenDidChange : .willAppear($0.id) }
    }

    override func viewDidAppear(_ animated: Bool) {
      super.viewDidAppear(animated)
      windowScene = view.window?.windowScene
      send { $0.role == .window ? .screenDidChange : .didAppear($0.id) }
      if probe?.role == .screen, screenController?.holdsStack == true {
        send { .didFindStack(in: $0.id) }
      }
    }

    override func viewWillDisappear(_ animated: Bool) {
      super.viewWillDisappear(animated)
      (isSelected, isShowing, isHiding) = (presentedViewController != nil, false, true)
      guard isLeaving, probe?.role != .window, probe?.role != .column else { return }
      let progress: @MainActor () -> GestureProgress = { [weak self, weak root = ancestry.last] in
        guard let self else { return .finished }
        if isLeaving {
          return transitionCoordinator?.initiallyInteractive == true ? .swiping : .continuing
        }
        return probe?.role == .screen && ancestry.last === root ? .stayed : .finished
      }
      send { .willLeave($0.id, progress: progress) }
      // The callbacks at the end of a transition can be lost.
      transitionCoordinator?.animate(alongsideTransition: nil) { [weak scene = probe?.scene] _ in
        scene?.driver.send(.screenDidChange)
      }
    }

    override func viewDidDisappear(_ animated: Bool) {
      super.viewDidDisappear(animated)
      send { .didLeave($0.id) }
      if probe?.role == .popover, isLeaving { send { .didDismiss($0.id) } }
    }

    func dismantle() {
      (isShowing, isDismantled) = (false, true)
      // A popover has no `onDismiss`, and under a cover it gets no callback either.
      if probe?.role == .popover { send { .didDismiss($0.id) } }
      if let current { current.scene?.probes.remove(current.id) }
    }

    private func send(_ event: (TransitionProbe) -> RendererEvent) {
      if let current { current.scene?.driver.send(event(current)) }
    }

    /// Hiding Back is not known to stop the swipe from anywhere that iOS 26 has.
    private func updateSwipes() {
      for swipe in disabledSwipes { swipe.isEnabled = true }
      let isOff = isShowing && probe?.isProtected == true
      // In a collapsed split, the swipe from a column's root belongs to a stack further out.
      let stacks = isOff ? ancestry.compactMap { $0 as? UINavigationController } : []
      disabledSwipes = stacks.flatMap(\.backSwipes).filter(\.isEnabled)
      for swipe in disabledSwipes { swipe.isEnabled = false }
    }
  }

  extension UIViewController {
    fileprivate var holdsStack: Bool {
      children.contains { $0 is UINavigationController || $0.holdsStack }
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
