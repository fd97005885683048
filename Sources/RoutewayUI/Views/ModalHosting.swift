import Routeway
import SwiftUI

/// Presents the layer above a layer as a sheet, a cover or a popover.
struct ModalHosting: ViewModifier {
  @ObservedObject var node: LayerNode
  let isEnabled: Bool
  let configurationID: Identity?

  func body(content: Content) -> some View {
    content.background(presenter.modifier(RoutedEnvironment(routed: node.routed)))
  }

  private var presenter: some View {
    Color.clear
      .sheet(item: item(.sheet), onDismiss: { node.didDismiss() }, content: { modal($0) })
      #if !os(macOS)
        .fullScreenCover(
          item: item(.fullScreenCover), onDismiss: { node.didDismiss() }, content: { modal($0) })
      #endif
      #if !os(tvOS) && !os(watchOS)
        // A popover needs room beside its anchor, so the anchor is a point, not the whole layer.
        .background(
          Color.clear.frame(width: 1, height: 1).popover(item: item(.popover)) { modal($0) })
      #endif
  }

  private func item(_ kind: PresentationStyle.Kind) -> Binding<LayerNode?> {
    isEnabled && node.above?.anchor == nil
      ? $node[presented: kind, token: node.above?.id] : .constant(nil)
  }

  private func modal(_ layer: LayerNode) -> some View {
    // Some presentations do not inherit the environment.
    ModalView(node: layer).environment(\.configurationID, configurationID)
  }
}

/// The content of a system presentation.
struct ModalView: View {
  @ObservedObject var node: LayerNode

  var body: some View {
    let isPopover = node.style?.kind.onThisPlatform == .popover
    #if !os(macOS)
      let needsSize = isPopover && !node.isStackless
    #endif
    resizable(LayerView(node: node), if: node.opensWithDetents)
      .modifier(LockCovering(showsContent: node.above == nil))
      .environment(\.selectedDetent, node.style?.selectedDetent)
      #if os(macOS)
        // A Mac's sheet takes its content's ideal size, and a stack has next to none.
        .frame(minWidth: node.isStackless ? nil : 420, minHeight: node.isStackless ? nil : 320)
      #else
        // So does a popover.
        .frame(idealWidth: needsSize ? 375 : nil, idealHeight: needsSize ? 480 : nil)
      #endif
      .background {
        // Detents that come later go here, where adding them rebuilds no screen.
        if !node.opensWithDetents, node.style?.detents.isEmpty == false {
          resizable(Color.clear, if: true)
        }
        // Applied only when true, so that a screen's own `interactiveDismissDisabled` still works.
        if node.isProtected { Color.clear.interactiveDismissDisabled() }
        #if canImport(UIKit) && !os(watchOS)
          if node.asksOnGestures, !isPopover {
            SwipeListener(node: node).frame(width: 0, height: 0)
          }
        #endif
      }
      .probed(
        by: TransitionProbe(
          id: node.layerID, role: isPopover ? .popover : .modal, scene: node.scene)
      )
      .zooming(node.zoom)
  }

  @ViewBuilder private func resizable(_ view: some View, if isResizable: Bool) -> some View {
    if #available(iOS 16, macOS 13, tvOS 16, watchOS 9, *),
      node.scene?.hasNavigationStack == true,
      isResizable, let detents = node.style?.detents.map(\.system)
    {
      view.presentationDetents(
        detents.isEmpty ? [.large] : Set(detents), selection: $node.systemDetent)
    } else {
      view
    }
  }
}

@available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
extension LayerNode {
  fileprivate var systemDetent: PresentationDetent {
    get { style?.selectedDetent?.system ?? .large }
    set {
      guard let detent = style?.detents.first(where: { $0.system == newValue }) else { return }
      scene?.driver.send(.didSelectDetent(detent, layer: layerID))
    }
  }
}

@available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
extension SheetDetent {
  fileprivate var system: PresentationDetent {
    switch self {
    case .medium: .medium
    case .large: .large
    case .fraction(let fraction): .fraction(CGFloat(fraction))
    case .height(let height): .height(CGFloat(height))
    }
  }
}
