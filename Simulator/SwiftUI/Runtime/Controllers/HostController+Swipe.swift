#if canImport(UIKit) && !os(watchOS)
  import UIKit

  /// SwiftUI's own delegate of a modal, through which it learns of a swipe down.
  @MainActor
  final class SwipeDelegate: NSObject, UIAdaptivePresentationControllerDelegate {
    private(set) var hasHeardOfDismissal: Bool = false

    nonisolated static let detentChange: Selector = Selector(
      "sheetPresentationControllerDidChangeSelectedDetentIdentifier:")

    nonisolated func responds(to aSelector: Selector!) -> Bool { aSelector == Self.detentChange }

    func presentationControllerDidDismiss(_ presentationController: UIPresentationController) {
      hasHeardOfDismissal = true
    }
  }

  extension HostController {
    /// Says whether a swipe down may begin, and tells the delegate either way.
    func beginSwipe() -> Bool {
      guard let presentation = base.presentationController else { return true }
      let delegate = presentation.delegate
      guard !base.isModalInPresentation,
        delegate?.presentationControllerShouldDismiss(presentation) != false
      else {
        delegate?.presentationControllerDidAttemptToDismiss(presentation)
        return false
      }
      delegate?.presentationControllerWillDismiss(presentation)
      return true
    }

    /// Whether a drag to another detent reaches SwiftUI's delegate, directly or by forwarding.
    var reportsDetent: Bool {
      let (delegate, selector) = (base.presentationController?.delegate, SwipeDelegate.detentChange)
      guard let delegate, delegate.responds(to: selector) else { return false }
      let target = (delegate as? UIViewController)?.forwardingTarget(for: selector) ?? delegate
      return target as? SwipeDelegate === swipeDelegate
    }

    /// Tells the delegate that a swipe has closed the modal, and says whether SwiftUI heard.
    func endSwipe() -> Bool {
      guard let presentation = base.presentationController else { return true }
      presentation.delegate?.presentationControllerDidDismiss(presentation)
      return swipeDelegate.hasHeardOfDismissal
    }
  }
#endif
