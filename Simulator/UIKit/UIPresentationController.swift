import Foundation

#if !os(watchOS)
  public enum UIModalPresentationStyle: Sendable {
    case automatic
    case fullScreen
    case overFullScreen
    @available(tvOS, unavailable)
    case pageSheet
    @available(tvOS, unavailable)
    case popover
  }

  @MainActor @preconcurrency
  open class UIPresentationController {
    open weak var delegate: (any UIAdaptivePresentationControllerDelegate)?
    // Weak, because the controller owns this object.
    private weak var controller: UIViewController?

    init(of controller: UIViewController) { self.controller = controller }

    open var presentedViewController: UIViewController { controller ?? UIViewController() }
  }

  /// Apple's methods are `@objc optional`, which Linux cannot declare, so these have defaults.
  @MainActor @preconcurrency
  public protocol UIAdaptivePresentationControllerDelegate: NSObjectProtocol {
    /// Apple declares this on `NSObjectProtocol`.
    nonisolated func responds(to aSelector: Selector!) -> Bool

    func presentationControllerShouldDismiss(
      _ presentationController: UIPresentationController
    ) -> Bool
    func presentationControllerWillDismiss(_ presentationController: UIPresentationController)
    func presentationControllerDidDismiss(_ presentationController: UIPresentationController)
    func presentationControllerDidAttemptToDismiss(
      _ presentationController: UIPresentationController)
  }

  extension UIAdaptivePresentationControllerDelegate {
    public nonisolated func responds(to aSelector: Selector!) -> Bool { false }
    public func presentationControllerShouldDismiss(_: UIPresentationController) -> Bool { true }
    public func presentationControllerWillDismiss(_: UIPresentationController) {}
    public func presentationControllerDidDismiss(_: UIPresentationController) {}
    public func presentationControllerDidAttemptToDismiss(_: UIPresentationController) {}
  }
#endif
