import UIKit

// A file cannot import both UIKit and Testing, so the tests name UIKit's types through these.
typealias Controller = UIViewController
typealias StackController = UINavigationController
typealias TabController = UITabBarController

/// Counts the calls of `dismiss` that reach it.
final class CountingPresenter: UIViewController {
  private(set) var dismissals = 0

  override func dismiss(animated: Bool, completion: (() -> Void)? = nil) {
    dismissals += 1
    super.dismiss(animated: animated, completion: completion)
  }
}
