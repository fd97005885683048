import Routeway
import SwiftUI

/// One layer: its container, any overlay on it, and the presentations that it hosts.
///
/// The modifiers sit outside the container, on a view that outlasts any change of its contents,
/// because SwiftUI dismisses a sheet whose host goes away.
struct LayerView: View {
  @ObservedObject var node: LayerNode

  /// Whether it is an overlay that is drawn in a presented layer.
  var isInModal: Bool = false

  @Environment(\.configurationID) private var configurationID: Identity?

  var body: some View {
    let overlay = node[presented: .overlay, token: nil]
    let isPresented = isInModal || node.style.map { $0.kind != .overlay } == true
    ZStack {
      ZStack {
        if let container = node.container {
          ContainerView(node: container, isStackless: node.isStackless)
            .rootTransition(of: node.style == nil ? node.scene : nil).id(container.id)
        }
        if let scene = node.scene, let floating = scene.configuration.options.floatingOverlay {
          FloatingOverlayView(
            node: scene.floatingOverlay, layer: node.id, alignment: floating.alignment,
            content: floating.content()
          )
          .environment(\.surroundings, scene.inherited.floating(over: scene.driver))
        }
      }
      .hiddenFromAccessibility(overlay != nil, generation: node.generation)
      .allowsHitTesting(overlay == nil)
      #if os(macOS) || os(tvOS)
        // There the keyboard and the remote reach controls with no hit test.
        .disabled(overlay != nil)
      #endif

      if let overlay {
        LayerView(node: overlay, isInModal: isPresented)
          .accessibilityElement(children: .contain)
          .accessibilityAddTraits(.isModal)
          .accessibilityAction(.escape) {
            node.scene?.driver.send(.didAskToClose(overlay.layerID))
          }
          .id(overlay.id)
          .transition(.opacity)
          .zIndex(1)
      } else {
        LayerOverlay(node: node, isPresented: isPresented)
      }
    }
    .background(WidthReporter(node: node))
    .background { if let scene = node.scene { RenderReporter(steps: scene.steps, scene: scene) } }
    .modifier(Presenting(node: node, depth: 0, configurationID: configurationID))
  }
}

/// Presents for a layer and the views nested in it, while that falls to the screen at some depth.
struct Presenting: ViewModifier {
  @ObservedObject var node: LayerNode
  let depth: Int
  let configurationID: Identity?

  func body(content: Content) -> some View {
    let isChosen = depth == node.presentingDepth
    let isEnabled = isChosen && node.hostsPresentations
    content
      .background {
        ForEach(isChosen ? node.nestedScenes : []) { nested in
          NestedPresenter(node: nested.window, configurationID: nested.scene?.configurationID)
            .adopting(nested.scene?.environment)
        }
      }
      .modifier(ModalHosting(node: node, isEnabled: isEnabled, configurationID: configurationID))
      .modifier(AlertHosting(node: node, isEnabled: isEnabled))
  }
}

/// Presents for the window of a nested view, and for the overlays that are drawn in it.
private struct NestedPresenter: View {
  @ObservedObject var node: LayerNode
  let configurationID: Identity?

  var body: some View {
    Color.clear
      .background {
        if let overlay = node[presented: .overlay, token: nil] {
          NestedPresenter(node: overlay, configurationID: configurationID).id(overlay.id)
        }
      }
      .modifier(ModalHosting(node: node, isEnabled: true, configurationID: configurationID))
      .modifier(AlertHosting(node: node, isEnabled: true))
  }
}

/// Tells the driver that SwiftUI has applied a step.
struct RenderReporter: View {
  @ObservedObject var steps: StepCounter
  weak var scene: SceneModel?

  var body: some View {
    Color.clear.whenChanged(steps.count) { _ in
      steps.isChangingSelection = false
      scene?.driver.send(.didRender)
    }
  }
}

extension View {
  /// Passing `false` to the older modifier would reveal what the screens inside have hidden.
  @MainActor @ViewBuilder
  fileprivate func hiddenFromAccessibility(_ isHidden: Bool, generation: Int) -> some View {
    if #available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *),
      generation >= 18
    {
      accessibilityHidden(true, isEnabled: isHidden)
    } else {
      self
    }
  }
}

/// Tells the driver how wide a layer is. A sheet can be compact in a window that is not.
private struct WidthReporter: View {
  let node: LayerNode

  @Environment(\.horizontalSizeClass) private var sizeClass: UserInterfaceSizeClass?

  var body: some View {
    Color.clear.onAppear { report(sizeClass) }.whenChanged(sizeClass, perform: report)
  }

  private func report(_ sizeClass: UserInterfaceSizeClass?) {
    node.scene?.driver.send(.widthDidChange(isCompact: sizeClass == .compact, layer: node.layerID))
  }
}
