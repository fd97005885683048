import RoutewaySimulator
import UIKit

/// A second `UIWindow` in the scene of a controller.
@MainActor
struct ExtraWindow {
  private let window: UIWindow?

  init(beside controller: UIViewController, level: Double, content: some View) {
    window = controller.view.window?.windowScene.map { UIWindow(windowScene: $0) }
    window?.windowLevel = UIWindow.Level(rawValue: level)
    window?.rootViewController = UIHostingController(rootView: content)
  }

  func setHidden(_ isHidden: Bool) { window?.isHidden = isHidden }
}
