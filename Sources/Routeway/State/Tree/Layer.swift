/// The window, or one presentation on the layer before it.
package struct Layer {
  private struct Fields {
    var id: Identity = Identity()
    var style: PresentationStyle?
    var container: Container
    var isStackless: Bool
    var opener: Identity?
    var callbacks: [DismissCallback] = []
    var zoomSources: [Identity: SourceID] = [:]
    var anchor: Identity?
  }

  @Boxed private var fields: Fields

  package var id: Identity {
    get { fields.id }
    set { fields.id = newValue }
  }

  /// How the layer is presented; `nil` for the window.
  package var style: PresentationStyle? {
    get { fields.style }
    set { fields.style = newValue }
  }

  package var container: Container {
    get { fields.container }
    _modify { yield &fields.container }
  }

  /// Whether the layer is one screen with no navigation bar.
  package var isStackless: Bool {
    get { fields.isStackless }
    set { fields.isStackless = newValue }
  }

  /// The entry that opened this layer, in the layer beneath. The layer leaves with it.
  var opener: Identity? {
    get { fields.opener }
    set { fields.opener = newValue }
  }

  var callbacks: [DismissCallback] {
    get { fields.callbacks }
    _modify { yield &fields.callbacks }
  }

  /// The views that the layer and its pushed screens zoom from, by their ids.
  var zoomSources: [Identity: SourceID] {
    get { fields.zoomSources }
    _modify { yield &fields.zoomSources }
  }

  /// The marked view that presents it. Only a rendered tree has one.
  package var anchor: Identity? {
    get { fields.anchor }
    set { fields.anchor = newValue }
  }

  package init(window container: Container, isStackless: Bool = false) {
    fields = Fields(container: container, isStackless: isStackless)
  }

  /// Creates a presentation. It has a stack, whatever the style, if it holds more than one screen.
  init(_ container: Container, style: PresentationStyle, onDismiss: DismissCallback.Action? = nil) {
    let hasStack = style.hasStack || container.entries.count != 1
    fields = Fields(
      style: style.withStack(hasStack), container: container, isStackless: !hasStack,
      callbacks: onDismiss.map { [DismissCallback($0)] } ?? [])
  }

  /// Whether the layer is drawn inside the one beneath, with no presentation by the system.
  package var isOverlay: Bool { style?.kind == .overlay }

  /// Whether one of the two can become the other while it stays on screen.
  func isPresentedLike(_ other: Layer) -> Bool {
    isStackless == other.isStackless && style?.kind == other.style?.kind
  }
}

/// A closure that runs at most once, however many copies of the state hold it.
package final class DismissCallback: Sendable {
  typealias Action = @MainActor () -> Void

  @MainActor private var action: Action?

  /// The pushed screen whose leaving it waits for, or `nil` if it waits for its layer's.
  let entry: Identity?

  init(_ action: @escaping Action, entry: Identity? = nil) {
    self.entry = entry
    self.action = action
  }

  @MainActor func fire() {
    let pending = action
    action = nil
    pending?()
  }
}
