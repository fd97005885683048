import SwiftUI

#if os(iOS) || os(Linux)
  import UIKit

  /// Shows a lock in a window above the one that this view is in.
  struct LockWindowHost: UIViewControllerRepresentable {
    static let isAvailable: Bool = true

    let node: LockNode
    let lock: AnyView?

    @Environment(\.self) private var environment: EnvironmentValues

    func makeUIViewController(context: Context) -> Controller {
      Controller(nibName: nil, bundle: nil)
    }

    func updateUIViewController(_ controller: Controller, context: Context) {
      controller.node = node
      // A window inherits no environment, so its own background may be of the other colour scheme.
      controller.lock = lock.map { lock in
        let page = ZStack {
          Rectangle().fill(.background).ignoresSafeArea()
          lock
        }
        return AnyView(page.overriding(\.self, with: environment))
      }
    }

    static func dismantleUIViewController(_ controller: Controller, coordinator: ()) {
      controller.lock = nil
    }

    final class Controller: UIViewController {
      /// Those whose locks are up, oldest first. A scene can have several.
      private static var locking: [Weak<Controller>] = []

      weak var node: LockNode?
      var lock: AnyView? { didSet { update() } }

      /// The app's window. A full-screen presentation takes this view out of it, so it is kept.
      private weak var covered: UIWindow?
      private var raised: (window: UIWindow, host: UIHostingController<AnyView>)?

      override func loadView() {
        let reporter = WindowReporter()
        reporter.isUserInteractionEnabled = false
        reporter.didEnter = { [weak self] window in
          guard let self, covered == nil, window.windowScene != nil else { return }
          covered = window
          node?.didFindScene()
          update()
        }
        view = reporter
      }

      private func update() {
        guard let lock else { return lower() }
        if let raised {
          raised.host.rootView = lock
          return
        }
        guard let covered, let scene = covered.windowScene else { return }
        let (window, host) = (UIWindow(windowScene: scene), UIHostingController(rootView: lock))
        raised = (window, host)
        Self.locking.append(Weak(self))
        // The keyboard has a window far above any of the app's.
        covered.endEditing(true)
        covered.accessibilityElementsHidden = true
        window.accessibilityViewIsModal = true
        window.windowLevel = UIWindow.Level(rawValue: UIWindow.Level.alert.rawValue + 1)
        window.rootViewController = host
        window.makeKeyAndVisible()
      }

      private func lower() {
        guard let (window, host) = raised else { return }
        raised = nil
        Self.locking.removeAll { $0.object == nil || $0.object === self }
        let other = Self.locking.compactMap(\.object).last { $0.covered === covered }?.raised?
          .window
        covered?.accessibilityElementsHidden = other != nil
        if window.isKeyWindow { (other ?? covered)?.makeKey() }
        window.endEditing(true)
        // A controller and what it presents keep each other alive.
        if host.presentedViewController?.isBeingDismissed == false,
          host.transitionCoordinator == nil
        {
          host.dismiss(animated: false)
        }
        window.isHidden = true
        window.rootViewController = nil
        window.windowScene = nil
      }
    }
  }

  private final class WindowReporter: UIView {
    var didEnter: (@MainActor (UIWindow) -> Void)?

    override func didMoveToWindow() {
      super.didMoveToWindow()
      if let window { didEnter?(window) }
    }
  }
#else
  struct LockWindowHost: View {
    static let isAvailable: Bool = false

    let node: LockNode
    let lock: AnyView?

    var body: some View { EmptyView() }
  }
#endif
