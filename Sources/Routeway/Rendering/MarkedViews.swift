/// A view that the app has marked as a source.
@MainActor
package final class MarkedView {
  package let id: Identity
  package let source: SourceID

  /// The screens that it is inside, nearest last.
  package let entries: [Identity]

  /// Whether it is in the floating overlay, and so over every screen.
  package let isFloating: Bool

  /// What the renderer has for it.
  package private(set) weak var node: AnyObject?

  package init(
    id: Identity, source: SourceID, entries: [Identity], isFloating: Bool = false, node: AnyObject
  ) {
    self.isFloating = isFloating
    (self.id, self.source, self.entries, self.node) = (id, source, entries, node)
  }

  func isOnTop(of layer: Layer) -> Bool {
    layer.container.stacksInSight.contains {
      $0.entries.last.map { entries.contains($0.id) } == true
    }
  }
}

/// The marked views that are on screen. Nested Routeway views share them.
@MainActor
package final class MarkedViews {
  /// In the order in which they appeared.
  @DeferredRelease private var all: [MarkedView] = []
  private var anchors: Set<Identity> = []

  package subscript(id: Identity?) -> MarkedView? {
    id.flatMap { id in all.first { $0.id === id && $0.node != nil } }
  }

  func add(_ view: MarkedView) { all = all.filter { $0.id !== view.id && $0.node != nil } + [view] }

  /// Returns whether anything has pointed at the view.
  func remove(_ id: Identity) -> Bool {
    all = all.filter { $0.id !== id }
    return anchors.remove(id) != nil
  }

  func noteAnchor(_ id: Identity) { anchors.insert(id) }

  func last(_ source: SourceID, where isUsable: (MarkedView) -> Bool) -> MarkedView? {
    all.last { $0.source == source && $0.node != nil && isUsable($0) }
  }
}
