extension TabKey {
  /// The more informative of two keys for one tab: the app's value, then a saved one, then a name.
  func keepingValue(of earlier: TabKey?) -> TabKey {
    switch (base, earlier?.base) {
    case (.nameOnly, _), (.saved, .value): earlier ?? self
    default: self
    }
  }

  /// Whether one key holds the app's value, and the other only what was restored from a save.
  func differsInValue(from other: TabKey?) -> Bool {
    (saved != nil && other?.appValue != nil) || (appValue != nil && other?.saved != nil)
  }

  /// Whether this restored key can neither be matched with the other nor ruled out, so that only
  /// their positions can pair them.
  func mayStand(for other: TabKey) -> Bool {
    guard let saved, let value = other.appValue else { return false }
    return value.inspect(saved.stands(for:)) == nil
  }
}

extension [Container] {
  /// For each of `tabs`, the index of the same tab in this array, or `nil` if it is new.
  ///
  /// No index is used twice, even if a key that has only a name equals several keys.
  func indices(continuedBy tabs: [Container]) -> [Int?] {
    var unpaired = Dictionary(grouping: indices) { self[$0].key?.name }
    func take(for tab: Container, where isMatch: (TabKey, TabKey) -> Bool) -> Int? {
      guard let key = tab.key,
        let position = unpaired[key.name]?.firstIndex(where: { index in
          self[index].key.map { isMatch($0, key) } ?? false
        })
      else { return nil }
      return unpaired[key.name]?.remove(at: position)
    }
    let equal = tabs.map { take(for: $0, where: ==) }
    return zip(tabs, equal).map { tab, index in
      index ?? take(for: tab) { $0.mayStand(for: $1) || $1.mayStand(for: $0) }
    }
  }
}
