#if canImport(UIKit) && !os(watchOS)
  import SwiftUI
  import UIKit

  /// A container that takes the floating overlay's controller from whichever had it before.
  struct FloatingOverlayHost: UIViewControllerRepresentable {
    weak var node: FloatingOverlayNode?
    let content: AnyView
    let availableSize: CGSize

    /// Nothing of the environment crosses a hosting controller by itself.
    @Environment(\.self) private var environment: EnvironmentValues

    func makeUIViewController(context: Context) -> UIViewController {
      let container = UIViewController(nibName: nil, bundle: nil)
      guard let child = node?.controller else { return container }
      Self.detach(child)
      container.addChild(child)
      child.view.backgroundColor = .clear
      child.view.frame = container.view.bounds
      child.view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      container.view.addSubview(child.view)
      child.didMove(toParent: container)
      return container
    }

    func updateUIViewController(_ container: UIViewController, context: Context) {
      guard let child = node?.controller, child.parent === container else { return }
      child.rootView = AnyView(
        Root(node: node, content: content, availableSize: availableSize, environment: environment))
    }

    static func dismantleUIViewController(_ container: UIViewController, coordinator: ()) {
      for child in container.children { detach(child) }
    }

    private static func detach(_ child: UIViewController) {
      guard child.parent != nil else { return }
      child.willMove(toParent: nil)
      child.view.removeFromSuperview()
      child.removeFromParent()
    }
  }

  /// Offers the app's view the whole layer, and reports how much it takes.
  ///
  /// The frame overflows the controller evenly on all sides, so the view lands on its bounds.
  private struct Root: View {
    weak var node: FloatingOverlayNode?
    let content: AnyView
    let availableSize: CGSize
    let environment: EnvironmentValues

    var body: some View {
      ZStack { content }
        .background {
          SizeReader { size in
            Color.clear
              .onAppear { node?.didMeasure(size) }
              .whenChanged(size) { node?.didMeasure($0) }
          }
        }
        .frame(width: availableSize.width, height: availableSize.height)
        .overriding(\.self, with: environment)
    }
  }
#endif
