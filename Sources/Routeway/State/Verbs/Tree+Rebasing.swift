extension Tree {
  /// This tree, which was made when the state was `base`, with what has happened since then.
  ///
  /// Only what does not supersede a request can have happened: alerts, updates, detents and tabs.
  func rebased(from base: Tree, onto now: Tree, equality: ScreenComparison.Equality?) -> Tree {
    guard defect == nil else { return self }
    var merged = base
    try? merged.go(to: self, equality: equality)
    let old = Set(base.allEntries.map(ObjectIdentifier.init))
    let new = Dictionary(now.allEntries.map { ($0.id, $0) }) { $1 }
    var updates: [Identity: Entry] = [:]
    for (own, kept) in zip(allEntries, merged.allEntries) where old.contains(ObjectIdentifier(kept))
    {
      guard let latest = new[kept.id], latest !== kept else { continue }
      updates[own.id] = own.id === latest.id ? latest : own.holding(latest.screen)
    }
    var result = mappingEntries { updates[$0.id] ?? $0 }

    for (index, (before, after)) in zip(base.layers, now.layers).prefix(layers.count).enumerated()
    where merged.layers[index].id === before.id && before.id === after.id {
      if layers[index].style == before.style { result.layers[index].style = after.style }
      result.layers[index].container.followTabs(from: before.container, to: after.container)
    }

    let (earlier, present) = (Set(base.alerts.map(\.id)), Set(now.alerts.map(\.id)))
    result.alerts.removeAll { earlier.contains($0.id) && !present.contains($0.id) }
    let known = earlier.union(result.alerts.map(\.id))
    for alert in now.alerts where !known.contains(alert.id) { result.alerts.append(alert) }
    return result
  }
}

extension Container {
  /// Applies the change of tabs from `old` to `new`, unless this container's tabs differ from
  /// `old`'s.
  fileprivate mutating func followTabs(from old: Container, to new: Container) {
    let keys = children.map(\.key)
    guard kind == .tabs, new.id === old.id, keys == old.children.map(\.key),
      keys != new.children.map(\.key)
    else { return }
    children = new.children.map { tab in keys.firstIndex(of: tab.key).map { children[$0] } ?? tab }
    selection = children.firstIndex { $0.key == keys[selection] } ?? 0
  }
}
