import Routeway
import SwiftUI

/// What the app draws over one layer: its own router's `layerOverlay`, and those of the routers round it.
struct LayerOverlay: View {
  @ObservedObject var node: LayerNode

  /// Whether the layer is presented over the outer routers' layers, and not drawn inside one.
  let isPresented: Bool

  /// Read only so that a new closure updates this view.
  @Environment(\.overlayConfigurations) private var configurations: [Identity]

  var body: some View {
    let _ = configurations
    let scenes = node.scene.map { Array(sequence(first: $0, next: \.parent)) } ?? []
    let overlays = scenes.prefix(isPresented ? .max : 1).map(\.configuration.options.layerOverlay)
    let isTop = node.above == nil && !node.nestedScenes.contains { $0.scene?.hasModal == true }
    ForEach(overlays.indices, id: \.self) { overlays[$0]?(isTop) }
  }
}

extension EnvironmentValues {
  private struct OverlayConfigurationsKey: EnvironmentKey {
    static var defaultValue: [Identity] { [] }
  }

  fileprivate var overlayConfigurations: [Identity] {
    get { self[OverlayConfigurationsKey.self] }
    set { self[OverlayConfigurationsKey.self] = newValue }
  }
}

extension View {
  /// Tells the layers within this view of the configuration that has a `layerOverlay` for them.
  nonisolated func overlaying(with configuration: Identity?) -> some View {
    transformEnvironment(\.overlayConfigurations) { $0 += [configuration].compactMap { $0 } }
  }
}
