#if os(iOS) || os(Linux)
  import SwiftUI
  import UIKit

  /// A hidden view controller in a screen, which records UIKit's callbacks.
  ///
  /// It shares no code with Routeway's own, so that a mistake there cannot hide itself.
  struct Witness: UIViewControllerRepresentable {
    struct Reference {
      let screen: String
      weak var controller: Controller?
    }

    final class Controller: UIViewController {
      fileprivate(set) var screen: String = ""
      fileprivate weak var fixture: Fixture?
      fileprivate(set) var isDismantled: Bool = false

      /// This controller and its parents, up to the root of its window or presentation.
      var ancestors: [UIViewController] {
        Array(sequence(first: self as UIViewController, next: { $0.parent }))
      }

      var isLeaving: Bool { ancestors.contains { $0.isMovingFromParent || $0.isBeingDismissed } }

      override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        fixture?.record(.viewWillAppear, of: screen, witness: self, animated: animated)
      }

      override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        fixture?.record(.viewDidAppear, of: screen, witness: self, animated: animated)
      }

      override func viewWillDisappear(_ animated: Bool) {
        super.viewWillDisappear(animated)
        fixture?.record(.viewWillDisappear, of: screen, witness: self, animated: animated)
      }

      override func viewDidDisappear(_ animated: Bool) {
        super.viewDidDisappear(animated)
        fixture?.record(.viewDidDisappear, of: screen, witness: self, animated: animated)
      }
    }

    let screen: String
    let fixture: Fixture

    func makeUIViewController(context: Context) -> Controller {
      let controller = Controller(nibName: nil, bundle: nil)
      (controller.screen, controller.fixture) = (screen, fixture)
      fixture.witnesses.append(Reference(screen: screen, controller: controller))
      return controller
    }

    func updateUIViewController(_ controller: Controller, context: Context) {}

    static func dismantleUIViewController(_ controller: Controller, coordinator: ()) {
      controller.isDismantled = true
      controller.fixture?.record(.dismantling, of: controller.screen)
    }
  }

  extension View {
    @MainActor func witnessed(as screen: String, by fixture: Fixture) -> some View {
      overlay(Witness(screen: screen, fixture: fixture).frame(width: 0, height: 0))
    }
  }
#endif
