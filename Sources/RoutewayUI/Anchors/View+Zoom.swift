import Routeway
import SwiftUI

/// What matches a zoom with its source. Two screens can have a source of the same id.
struct ZoomKey: Hashable {
  let entry: Identity?
  let source: AnyHashable
}

/// Where a screen or a layer zooms from. It is fixed when that comes in, and serves again as it leaves.
final class Zoom {
  let key: ZoomKey
  let namespace: Namespace.ID
  let isFromFloatingOverlay: Bool

  @MainActor init?(of id: Identity, in scene: SceneModel?) {
    guard let namespace = scene?.zoomNamespace, let view = scene?.driver.zoomSource(of: id) else {
      return nil
    }
    self.key = ZoomKey(entry: view.entries.last, source: view.source.onMainActor)
    self.namespace = namespace
    self.isFromFloatingOverlay = view.isFloating
  }
}

extension View {
  @MainActor @ViewBuilder func zoomSource(_ key: ZoomKey, in scene: SceneModel?) -> some View {
    if #available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *),
      let namespace = scene?.zoomNamespace
    {
      matchedTransitionSource(id: key, in: namespace)
    } else {
      self
    }
  }

  /// SwiftUI heeds this only outside every container of the destination.
  @MainActor @ViewBuilder func zooming(_ zoom: Zoom?) -> some View {
    #if os(macOS)
      self
    #else
      if #available(iOS 18, tvOS 18, watchOS 11, visionOS 2, *), let zoom {
        navigationTransition(.zoom(sourceID: zoom.key, in: zoom.namespace))
      } else {
        self
      }
    #endif
  }
}
