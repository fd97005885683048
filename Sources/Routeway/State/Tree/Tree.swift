/// A navigation state with its screen type erased.
///
/// `NavigationState` puts the type back on. Erasing it once, here, lets every verb, the planner and
/// the views be written without generics, and lets a child flow act on its parent's state.
package struct Tree {
  /// The window, then each presentation. Never empty.
  package var layers: [Layer]

  package var alerts: [QueuedAlert] = []

  @inline(never) package init(window: Layer) {
    layers = [window]
  }

  package init(_ container: Container = Container()) {
    self.init(window: Layer(window: container))
  }

  @inline(never) package var activeEntries: [Entry] { layers.flatMap(\.container.activeEntries) }

  @inline(never) package var allEntries: [Entry] { layers.flatMap(\.container.allEntries) }

  /// The id of every layer, container, entry and alert.
  @inline(never) package var ids: Set<Identity> {
    var ids = Set(alerts.map(\.id))
    for layer in layers {
      ids.insert(layer.id)
      layer.container.forEachContainer { container in
        ids.insert(container.id)
        for entry in container.entries { ids.insert(entry.id) }
      }
    }
    return ids
  }

  package func mappingEntries(_ transform: (Entry) -> Entry) -> Tree {
    var copy = self
    for index in layers.indices {
      copy.layers[index].container = layers[index].container.mappingEntries(transform)
    }
    return copy
  }

  /// Adds a layer on top, opened by the top entry beneath it.
  mutating func append(_ layer: Layer) {
    var layer = layer
    layer.opener = layers.last?.container.activeEntries.last?.id
    layers.append(layer)
  }

  /// A copy that shares no id with this one, and has no callbacks.
  ///
  /// It keeps the alerts of the scene. Those that a screen raised leave with that screen.
  func withFreshIDs() -> Tree {
    var copy = Tree()
    copy.layers = []
    for var layer in layers {
      layer.id = Identity()
      layer.container = layer.container.withFreshIDs()
      layer.callbacks = []
      copy.append(layer)
    }
    copy.alerts = alerts.filter { $0.owner == nil }.map { QueuedAlert(alert: $0.alert) }
    return copy
  }
}
