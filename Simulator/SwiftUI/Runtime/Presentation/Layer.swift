/// The window, or a modal above it.
@MainActor
final class Layer {
  enum Style {
    case window
    case sheet
    case fullScreenCover
    case popover
    /// A view controller that SwiftUI does not own.
    case foreign
  }

  enum Phase: Equatable {
    case presenting
    case presented
    /// The user is dragging it down, and will let go.
    case dragging
    /// It is on its way out, since the update with this number.
    case dismissing(update: Int)
  }

  let page: Page
  let style: Style
  var phase: Phase = .presented { didSet { page.controller.show(phase) } }
  /// How far the full-screen presentations above leave the layer in the window.
  var exposure: Appearance = .shown
  /// The alert or dialog on this layer, until it has gone.
  var alert: ShownAlert?
  /// The active search and the open menu, each of which UIKit presents as a controller.
  var search: SystemPresentation?
  var menu: SystemPresentation?
  weak var presenter: PresentationNode?
  weak var above: Layer?
  weak var below: Layer?
  var movingStacks: [Node] = []
  var ignoresDetents: Bool = false
  var draggedDetent: PresentationDetent?

  init(page: Page, style: Style) {
    self.page = page
    self.style = style
    page.ownLayer = self
    page.controller.becomeRoot(of: style)
  }

  /// Whether the simulator can see into the layer, as it cannot into a system picker.
  var hasContent: Bool { style != .foreign || page.controller.hasContent }

  /// The style as the user sees it, whoever presented the layer.
  var apparentStyle: Style {
    style != .foreign ? style : page.controller.isFullScreen ? .fullScreenCover : .sheet
  }

  var isDismissed: Bool {
    if case .dismissing = phase { true } else { false }
  }

  /// This layer and all above it, lowest first.
  var andAbove: [Layer] { [self] + (above?.andAbove ?? []) }

  /// Whether the layer or its alert is coming or going.
  var isMoving: Bool { phase != .presented || (alert?.phase ?? .presented) != .presented }

  var disablesSwipe: Bool {
    for case .disablesSwipe(true) in page.traitsInSubtree { return true }
    return false
  }

  var detents: (all: Set<PresentationDetent>, selection: Binding<PresentationDetent>?)? {
    guard style == .sheet || style == .popover else { return nil }
    for case .detents(let all, let selection) in page.traitsInSubtree where !ignoresDetents {
      return (all, selection)
    }
    return style == .sheet ? ([.large], nil) : nil
  }

  var selectedDetent: PresentationDetent? {
    guard let detents else { return nil }
    let chosen = detents.selection?.wrappedValue ?? draggedDetent
    if let chosen, detents.all.contains(chosen) { return chosen }
    return detents.all.min { $0.nominalHeight < $1.nominalHeight }
  }
}
