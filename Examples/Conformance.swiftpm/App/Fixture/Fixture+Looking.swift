#if os(iOS) || os(Linux)
  import UIKit

  // Every answer here comes from UIKit's controllers, never from a binding or a router.
  extension Fixture {
    /// The window's root controller, and then each one that is presented above it.
    var layers: [UIViewController] {
      guard let root = witness("window")?.ancestors.last else { return [] }
      return Array(sequence(first: root, next: { $0.presentedViewController }))
    }

    var coordinator: (any UIViewControllerTransitionCoordinator)? {
      let controllers: [UIViewController] = layers + witnesses.compactMap(\.controller)
      return controllers.compactMap(\.transitionCoordinator).first
    }

    var isMoving: Bool {
      coordinator != nil || layers.contains { $0.isBeingPresented || $0.isBeingDismissed }
    }

    var showsAlert: Bool { layers.last is UIAlertController }

    var isSearching: Bool { layers.last is UISearchController }

    /// The controller in a screen, once that has been in the window.
    func witness(_ screen: String) -> Witness.Controller? {
      witnesses.compactMap(\.controller).last { $0.screen == screen && $0.parent != nil }
    }

    func window(of screen: String) -> UIWindow? { witness(screen)?.viewIfLoaded?.window }

    func isInWindow(_ screen: String) -> Bool { window(of: screen) != nil }

    /// Whether a screen is in the window, and in the topmost presentation.
    func isOnTop(_ screen: String) -> Bool {
      isInWindow(screen) && witness(screen)?.ancestors.last === layers.last
    }

    /// How many screens are in the stack that holds a screen.
    func depth(at screen: String) -> Int {
      witness(screen)?.navigationController?.viewControllers.count ?? 0
    }

    /// What is on screen, for the remark of a row that did not hold.
    var sight: String {
      let names = Set(witnesses.compactMap { $0.controller?.screen }).subtracting(["window"])
      let tops = names.filter { isOnTop($0) }.sorted().map {
        "\($0) in a stack of \(depth(at: $0))"
      }
      return "layers: \(layers.count), on top: "
        + (showsAlert ? "an alert" : tops.isEmpty ? "no screen" : tops.joined(separator: " and "))
    }
  }
#endif
