#if canImport(UIKit) && !os(watchOS)
  import Routeway
  import SwiftUI
  import UIKit

  /// Reports a swipe down that unsaved work has stopped, which SwiftUI does not.
  ///
  /// For as long as it is there, it stands in for SwiftUI as the presentation's delegate, and
  /// passes everything else on.
  struct SwipeListener: UIViewControllerRepresentable {
    weak var node: LayerNode?

    func makeUIViewController(context: Context) -> Controller {
      Controller(nibName: nil, bundle: nil)
    }

    func updateUIViewController(_ controller: Controller, context: Context) {
      controller.node = node
    }

    static func dismantleUIViewController(_ controller: Controller, coordinator: ()) {
      controller.stopListening()
    }

    final class Controller: UIViewController, UIAdaptivePresentationControllerDelegate {
      weak var node: LayerNode?
      private weak var presentation: UIPresentationController?

      // Unchecked because `NSObject` declares its forwarding outside any actor. UIKit asks a
      // delegate only on the main thread.
      private nonisolated(unsafe) var original: (any UIAdaptivePresentationControllerDelegate)?

      override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        let root = Array(sequence(first: self as UIViewController, next: { $0.parent })).last
        guard original == nil, root?.presentingViewController != nil else { return }
        presentation = root?.presentationController
        original = presentation?.delegate
        presentation?.delegate = self
      }

      // A sheet's delegate hears of its detents too, and SwiftUI may implement more in future.
      override func responds(to aSelector: Selector!) -> Bool {
        super.responds(to: aSelector) || original?.responds(to: aSelector) == true
      }

      override func forwardingTarget(for aSelector: Selector!) -> Any? { original }

      func stopListening() {
        if presentation?.delegate === self { presentation?.delegate = original }
        original = nil
      }

      func presentationControllerDidAttemptToDismiss(_ controller: UIPresentationController) {
        if let node { node.scene?.driver.send(.didAskToClose(node.layerID)) }
      }

      func presentationControllerDidDismiss(_ controller: UIPresentationController) {
        // The method is optional, and SwiftUI learns of a swipe through it.
        let forward: ((UIPresentationController) -> Void)? =
          original?.presentationControllerDidDismiss
        forward?(controller)
      }
    }
  }
#endif
