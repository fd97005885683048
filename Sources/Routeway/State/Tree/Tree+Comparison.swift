extension Tree {
  /// Whether the two have the same structure, selection, styles and alerts, and matching entries.
  @inline(never) package func matches(_ other: Tree, by isSame: (Entry, Entry) -> Bool) -> Bool {
    alerts.elementsEqual(other.alerts) { $0.alert == $1.alert }
      && layers.elementsEqual(other.layers) {
        $0.isPresentedAs($1) && $0.container.matches($1.container, by: isSame)
      }
  }

  /// Whether nothing at all would change by exchanging one for the other.
  package func isIdentical(to other: Tree) -> Bool {
    layers.elementsEqual(other.layers) {
      $0.isPresentedAs($1) && $0.container.isIdentical(to: $1.container)
        && $0.callbacks.elementsEqual($1.callbacks, by: ===)
    } && alerts.elementsEqual(other.alerts) { $0.id === $1.id }
  }

  /// The entries that another tree lacks, from the root up.
  package func entries(missingFrom other: Tree) -> [Entry] {
    let own = entries(differingFrom: other)
    if own.isEmpty { return [] }
    let others = other.entries(differingFrom: self)
    if others.isEmpty { return own.map(\.entry) }
    let staying = Set(others.map(\.entry.id))
    return own.compactMap { staying.contains($0.entry.id) ? nil : $0.entry }
  }

  /// The entries that an earlier tree lacks, has with another value, or has in an unselected tab.
  func entries(enteringSince old: Tree) -> [PlacedEntry] {
    let own = entries(differingFrom: old)
    let others = own.isEmpty ? [] : old.entries(differingFrom: self)
    if others.isEmpty { return own }
    let wasActive = Dictionary(others.map { (ObjectIdentifier($0.entry), $0.isActive) }) { $1 }
    return own.filter { entry, isActive in
      wasActive[ObjectIdentifier(entry)].map { isActive && !$0 } ?? true
    }
  }

  /// This tree with the values that another has for the same entries.
  func withScreens(from other: Tree) -> Tree {
    let others = entries(differingFrom: other).isEmpty ? [] : other.entries(differingFrom: self)
    if others.isEmpty { return self }
    let latest = Dictionary(others.map { ($0.entry.id, $0.entry) }) { $1 }
    return mappingEntries { latest[$0.id] ?? $0 }
  }

  /// The entries of each stack from the first that the other tree does not have in that place.
  private func entries(differingFrom other: Tree) -> [PlacedEntry] {
    var found: [PlacedEntry] = []
    for index in layers.indices {
      if index >= other.layers.count {
        layers[index].container.collect(differingFrom: Container(), (true, true), into: &found)
      } else if layers[index].container.kind == .stack {
        // Reading only the entries spares a copy of both containers.
        layers[index].container.entries.collect(
          differingFrom: other.layers[index].container.entries, isActive: true, into: &found)
      } else {
        layers[index].container.collect(
          differingFrom: other.layers[index].container, (true, true), into: &found)
      }
    }
    return found
  }
}

/// An entry, and whether it is outside every unselected tab.
typealias PlacedEntry = (entry: Entry, isActive: Bool)

extension [Entry] {
  fileprivate func collect(
    differingFrom other: [Entry], isActive: Bool, into found: inout [PlacedEntry]
  ) {
    for index in identicalCount(with: other)..<count { found.append((self[index], isActive)) }
  }
}

extension Container {
  fileprivate func collect(
    differingFrom other: Container, _ isActive: (own: Bool, other: Bool),
    into found: inout [PlacedEntry]
  ) {
    entries.collect(
      differingFrom: isActive.own == isActive.other ? other.entries : [], isActive: isActive.own,
      into: &found)
    for index in children.indices {
      let isShown = (
        isActive.own && shownChildren.contains(index),
        isActive.other && other.shownChildren.contains(index)
      )
      children[index].collect(
        differingFrom: index < other.children.count ? other.children[index] : Container(), isShown,
        into: &found)
    }
  }
}

extension Layer {
  @inline(never) fileprivate func isPresentedAs(_ other: Layer) -> Bool {
    style == other.style && isStackless == other.isStackless
  }
}

extension Container {
  /// Whether the two have the very same entries, and neither has a restored key where the other has
  /// the app's value.
  func isIdentical(to other: Container) -> Bool {
    kind == other.kind && key == other.key && selection == other.selection
      && key?.differsInValue(from: other.key) != true
      && entries.count == other.entries.count
      && entries.identicalCount(with: other.entries) == entries.count
      && children.elementsEqual(other.children) { $0.isIdentical(to: $1) }
  }

  func matches(_ other: Container, by isSame: (Entry, Entry) -> Bool) -> Bool {
    kind == other.kind && key == other.key && selection == other.selection
      && entries.elementsEqual(other.entries, by: isSame)
      && children.elementsEqual(other.children) { $0.matches($1, by: isSame) }
  }
}

extension Tree {
  /// Whether a screen keeps its view, and so its `@State` and whatever that presents.
  func keepsView(of entry: Identity, onTheWayTo other: Tree) -> Bool {
    guard let here = location(of: entry), let there = other.location(of: entry),
      here.layer == there.layer, here.index == there.index, here.route.count == there.route.count
    else { return false }
    let isSameLayer = (0...here.layer).allSatisfy {
      layers[$0].id === other.layers[$0].id && layers[$0].isPresentedLike(other.layers[$0])
    }
    let isSameContainer = (0...here.route.count).allSatisfy { depth in
      let old = layers[here.layer].container[here.route[..<depth]]
      let new = other.layers[here.layer].container[there.route[..<depth]]
      // A split of two columns is another view than one of three.
      return old.id === new.id && old.kind == new.kind
        && (old.kind != .split || old.children.count == new.children.count)
    }
    return isSameLayer && isSameContainer
      && stack(at: here).entries.commonIDCount(with: other.stack(at: there).entries) > here.index
  }
}
