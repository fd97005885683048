extension Tree {
  mutating func go(to target: Tree, equality: ScreenComparison.Equality?) throws(Ignored) {
    if let defect = target.defect { throw Ignored(defect) }
    var merger = Merger(taken: target.ids, equality: equality)
    try change { $0.become(merger.merge($0, into: target)) }
  }

  /// Puts the other tree's scene-wide alerts at the front of the queue, unless they are in it
  /// already.
  mutating func keepAlerts(of other: Tree) {
    let kept = other.alerts.filter { old in
      old.owner == nil && !alerts.contains { $0.id === old.id || $0.alert == old.alert }
    }
    alerts = kept + alerts
  }

  /// Takes another tree's screens and alerts, and keeps the window's id.
  mutating func become(_ other: Tree) {
    let window = layers[0].id
    layers = other.layers
    layers[0].id = window
    alerts = other.alerts
  }
}

/// Gives a target state the ids of the old one, from the root up to the first difference.
private struct Merger {
  /// The ids that the target already has. Giving it one of those again would repeat it.
  let taken: Set<Identity>
  let equality: ScreenComparison.Equality?

  /// For each of the target's entries that gave way to an old one, the old one's id.
  var renamed: [Identity: Identity] = [:]

  mutating func merge(_ old: Tree, into target: Tree) -> Tree {
    var result = target
    var isUnchangedBeneath = true
    for index in target.layers.indices {
      var layer = target.layers[index]
      layer.opener = layer.opener.map { renamed[$0] ?? $0 }
      if index < old.layers.count, keeps(old.layers[index], for: layer, isUnchangedBeneath) {
        let previous = old.layers[index]
        layer.id = previous.id
        layer.zoomSources.merge(previous.zoomSources) { new, _ in new }
        layer.container = merge(previous.container, into: layer.container)
        let known = Set(previous.callbacks.map(ObjectIdentifier.init))
        layer.callbacks =
          previous.callbacks + layer.callbacks.filter { !known.contains(ObjectIdentifier($0)) }
        if let opener = previous.opener,
          result.layers[index - 1].container.location(of: opener, inLayer: index - 1) != nil
        {
          layer.opener = opener
        }
        isUnchangedBeneath = layer.container.activeEntries.hasSameIDs(
          as: previous.container.activeEntries)
      } else {
        isUnchangedBeneath = false
      }
      result.layers[index] = layer
    }
    result.alerts = merge(old.alerts, into: target.alerts, among: result.ids)
    return result
  }

  private func keeps(_ old: Layer, for new: Layer, _ isUnchangedBeneath: Bool) -> Bool {
    if old.style == nil || old.id === new.id { return true }
    guard isUnchangedBeneath, !taken.contains(old.id), old.isPresentedLike(new),
      old.style?.detents == new.style?.detents, old.container.kind == new.container.kind
    else { return false }
    guard old.container.kind != .tabs else { return true }
    return zip(old.container.activeEntries, new.container.activeEntries).prefix(1).contains {
      isSame($0, $1)
    }
  }

  private func isSame(_ old: Entry, _ new: Entry) -> Bool {
    old.id === new.id || (!taken.contains(old.id) && equality?(old.screen, new.screen) == true)
  }

  private mutating func merge(_ old: Container, into new: Container) -> Container {
    guard old.kind == new.kind else { return new }
    var result = new
    if !taken.contains(old.id) { result.id = old.id }
    for index in 0..<min(old.entries.count, new.entries.count) {
      let (previous, entry) = (old.entries[index], new.entries[index])
      guard isSame(previous, entry) else { break }
      guard previous.id !== entry.id || equality?(previous.screen, entry.screen) == true else {
        continue
      }
      renamed[entry.id] = previous.id
      result.entries[index] = previous
    }
    let sources: [Int?] =
      new.kind == .tabs
      ? old.children.indices(continuedBy: new.children) : Array(old.children.indices)
    for (index, source) in zip(new.children.indices, sources) {
      guard let source else { continue }
      let (previous, child) = (old.children[source], new.children[index])
      result.children[index] = merge(previous, into: child)
      result.children[index].key = child.key?.keepingValue(of: previous.key)
    }
    return result
  }

  private func merge(
    _ old: [QueuedAlert], into new: [QueuedAlert], among ids: Set<Identity>
  ) -> [QueuedAlert] {
    new.enumerated().map { index, alert in
      if let previous = old.dropFirst(index).first, previous.alert == alert.alert,
        !taken.contains(previous.id), previous.owner.map(ids.contains) ?? true
      {
        return previous
      }
      var copy = alert
      copy.owner = alert.owner.map { renamed[$0] ?? $0 }
      return copy
    }
  }
}
