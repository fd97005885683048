#if canImport(UIKit) && !os(watchOS)
  import UIKit

  extension SystemPresentation: ControllerHost {
    func makeController() {
      controller.adopt(isSearch ? UISearchController() : UIViewController())
      controller.base.containment.host = self
      controller.attach(to: nil)
    }

    var window: UIWindow? { layer?.page.controller.window }
    var presented: UIViewController? { layer?.controller(after: controller.base) }
    var presenting: UIViewController? { layer?.controller(before: controller.base) }
    var disablesSwipe: Bool { false }

    func present(_ controller: UIViewController, animated: Bool, completion: (() -> Void)?) {
      layer?.page.controller.present(controller, animated: animated, completion: completion)
    }

    func dismiss(animated: Bool, completion: (() -> Void)?) {
      layer?.dismiss(from: controller.base, animated: animated, completion: completion)
    }
  }

  extension Layer {
    private var systemPresentations: [SystemPresentation] {
      [search, menu].compactMap { $0?.layer === self ? $0 : nil }
    }

    /// Its own controller, and each that is presented on the one before, up to the next layer's.
    private var chain: [UIViewController] {
      let alert = page.simulation.world.alertController == .outOfReach ? nil : alert
      let last = [above?.page.controller ?? alert?.controller].compactMap { $0 }
      return ([page.controller] + systemPresentations.map(\.controller) + last).map(\.base)
    }

    func controller(after other: UIViewController) -> UIViewController? {
      chain.drop { $0 !== other }.dropFirst().first
    }

    func controller(before other: UIViewController) -> UIViewController? {
      chain.prefix { $0 !== other }.last
    }

    /// Closes what one of its controllers presents or, if that is nothing, the controller itself.
    func dismiss(from controller: UIViewController, animated: Bool, completion: (() -> Void)?) {
      let target = self.controller(after: controller) ?? controller
      let closing = systemPresentations.drop { $0.controller.base !== target }
      for presentation in closing { presentation.close() }
      if let alert { return alert.dismiss(animated: animated, completion: completion) }
      guard closing.isEmpty || above != nil else {
        return page.simulation.updates.add(effect: { completion?() })
      }
      page.simulation.dismissController(
        of: above ?? self, animated: animated, completion: completion)
    }
  }
#endif
