import Combine
import Routeway
import SwiftUI

/// The floating overlay of one Routeway view, and the layer that shows it.
@MainActor
final class FloatingOverlayNode: ObservableObject {
  private(set) var layer: AppearanceToken?

  #if canImport(UIKit) && !os(watchOS)
    /// SwiftUI cannot move a view between presentations, but UIKit can move the controller of one.
    private(set) lazy var controller: UIHostingController<AnyView> = {
      let controller = UIHostingController(rootView: AnyView(EmptyView()))
      // The layer already keeps clear of the keyboard, so the controller must not do so again.
      if #available(iOS 16.4, tvOS 16.4, *) { controller.safeAreaRegions = [] }
      return controller
    }()

    /// The size of the app's view, once it has been laid out.
    private(set) var size: CGSize?

    func didMeasure(_ size: CGSize) {
      guard size != self.size else { return }
      objectWillChange.send()
      self.size = size
    }
  #endif

  /// Goes to the last of the layers that can show it.
  func move(among layers: some Sequence<LayerNode>) {
    #if canImport(UIKit) && !os(watchOS)
      // A zoom needs its source to stay beneath.
      let chosen = layers.prefix { $0.zoom?.isFromFloatingOverlay != true }.last {
        $0.style?.kind.onThisPlatform != .popover
      }
    #else
      let chosen = layers.first { $0.style == nil }
    #endif
    guard chosen?.id !== layer else { return }
    objectWillChange.send()
    layer = chosen?.id
  }
}
