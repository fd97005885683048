import Routeway
import SwiftUI

extension View {
  /// Marks this view as one that a popover or a dialog can point at, and a screen can zoom from.
  ///
  /// ```swift
  /// Button("Info") { navigator.present(.info, as: .popover(from: "info")) }
  ///   .navigationSource("info")
  /// ```
  ///
  /// The id need be unique only among the screens in sight. A view in the floating overlay can be
  /// zoomed from too. Anywhere else this does nothing.
  @MainActor public func navigationSource(_ id: some Hashable) -> some View {
    modifier(SourceMarking(source: SourceID(id)))
  }
}

/// Tells the driver when a marked view is on screen, and presents what points at it.
private struct SourceMarking: ViewModifier {
  let source: SourceID

  @StateObject private var node: SourceNode = SourceNode()
  @Environment(\.surroundings) private var surroundings: Surroundings

  init(source: SourceID) {
    self.source = source
  }

  private var driver: SceneDriver? { surroundings.floatingOver ?? surroundings.driver }

  func body(content: Content) -> some View {
    let dialog = node.host?.alert.flatMap { $0.anchor === node.id ? $0 : nil }
    let key = ZoomKey(entry: surroundings.entry, source: source.onMainActor)
    content
      .zoomSource(key, in: driver?.renderer as? SceneModel)
      .modifier(
        DialogHosting(
          alert: dialog, scene: node.host?.scene, isPresented: $node[dialog: dialog?.id])
      )
      #if !os(tvOS) && !os(watchOS)
        .popover(item: $node[popover: node.popover?.id]) { layer in
          ModalView(node: layer).environment(\.configurationID, layer.scene?.configurationID)
        }
      #endif
      .onAppear { report(source) }
      .whenChanged(source) { if driver?.markedViews[node.id] != nil { report($0) } }
      .onDisappear { driver?.send(.sourceDidDisappear(node.id)) }
  }

  private func report(_ source: SourceID) {
    let view = MarkedView(
      id: node.id, source: source, entries: surroundings.entries,
      isFloating: surroundings.floatingOver != nil, node: node)
    driver?.send(.sourceDidAppear(view))
  }
}
