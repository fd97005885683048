import SimulatorCore

#if canImport(UIKit) && !os(watchOS)
  import UIKit

  // What `present` and `dismiss` do. A call that is dropped never runs its completion.
  extension Simulation {
    func present(
      _ controller: UIViewController, from page: Page, on host: Layer, animated: Bool,
      completion: (() -> Void)?
    ) {
      if let (kind, reason) = obstacle(toPresenting: controller, from: page, on: host) {
        return record(kind, "A view controller \(reason).")
      }
      guard !faults.strikes(.refusedPresentation) else { return log(.refusedPresentation) }
      checkAttachment(of: page, presenting: "A view controller")
      present(makeLayer(for: controller), on: host, pace: SimulatedPace(animated: animated)) {
        [unowned self] in updates.add(effect: { completion?() })
      }
    }

    /// Launches a scene of the UIKit life cycle.
    package convenience init(
      profile: SimulatorProfile, horizontalSizeClass: UserInterfaceSizeClass, faults: Faults,
      world: World, root: () -> UIViewController
    ) {
      self.init(
        profile: profile, horizontalSizeClass: horizontalSizeClass, sceneStorage: [:],
        faults: faults, world: world)
      launch { page in
        page.controller.adopt(root())
        return page.showController
      }
    }

    func dismissController(of layer: Layer, animated: Bool, completion: (() -> Void)?) {
      guard let host = layer.below, admitsDismissal(above: host) else { return }
      let presenter = layer.presenter
      let report = presenter?.makeDismissalReport()
      dismiss(layer, pace: SimulatedPace(animated: animated)) { [unowned self] in
        presenter?.shown = nil
        report?()
        updates.add(effect: { completion?() })
      }
    }

    func admitsDismissal(above host: Layer) -> Bool {
      guard !isPresentationMoving, host.andAbove.allSatisfy(\.movingStacks.isEmpty) else {
        record(.dismissedDuringTransition, "A view controller was dismissed during a transition.")
        return false
      }
      return !losesDismissal()
    }

    /// Puts up a controller that stands for one of the system's, such as a picker.
    func presentSystemController(pace: SimulatedPace, isFullScreen: Bool) {
      let controller = UIViewController()
      if isFullScreen { controller.modalPresentationStyle = .fullScreen }
      present(makeLayer(for: controller), on: topLayer, pace: pace) {}
    }

    private func makeLayer(for controller: UIViewController) -> Layer {
      let page = Page(
        Node.Placement(simulation: self, parent: nil, depth: 0, environment: environment))
      page.controller.adopt(controller)
      let layer = Layer(page: page, style: .foreign)
      page.close = { [weak controller] in
        controller?.presentingViewController?.dismiss(animated: true)
      }
      run(page.showController)
      return layer
    }

    private func obstacle(
      toPresenting controller: UIViewController, from page: Page, on host: Layer
    ) -> (Violation.Kind, String)? {
      if host.phase == .presenting {
        return (.presentedBeforeParentAppeared, "came from a modal that was still being presented")
      }
      if host.phase != .presented || host.above?.isDismissed == true
        || host.alert?.isLeaving == true
      {
        return (.presentedDuringDismissal, "was presented during a dismissal")
      }
      if host.above != nil || host.alert != nil {
        return (.secondPresentation, "came from a layer that is already presenting")
      }
      if controller.parent != nil || controller.presentingViewController != nil {
        return (.secondPresentation, "was presented while it was on screen already")
      }
      if page.isInHiddenTab {
        return (.presentedFromHiddenTab, "came from a tab that is not selected")
      }
      guard !host.movingStacks.isEmpty else { return nil }
      return (.presentedDuringTransition, "was presented during a push or a pop")
    }
  }
#endif
