extension Tree {
  /// Removes a screen and those above it in its stack.
  mutating func pop(_ here: Location) throws(Ignored) {
    guard here.index > 0, here.index < entries(at: here).count else { throw Ignored(.atRoot) }
    modifyStack(at: here) { $0.removeSubrange(here.index...) }
  }

  mutating func closeLayers(from index: Int) throws(Ignored) {
    guard index > 0, index < layers.count else { throw Ignored(.nothingPresented) }
    layers.removeSubrange(index...)
  }

  /// Closes the layers and alerts whose entry has gone, and lets go of its callbacks.
  mutating func closeOrphans() {
    let orphan = layers.indices.dropFirst().first { index in
      layers[index].opener.map { layers[index - 1].container.location(of: $0, inLayer: 0) == nil }
        ?? false
    }
    if let orphan { layers.removeSubrange(orphan...) }
    for index in layers.indices where !layers[index].callbacks.isEmpty {
      let ids = Set(layers[index].container.allEntries.map(\.id))
      layers[index].callbacks.removeAll { $0.entry.map(ids.contains) == false }
    }
    if alerts.isEmpty { return }
    let entries = Set(allEntries.map(\.id))
    alerts.removeAll { $0.owner.map(entries.contains) == false }
  }

  /// Gives each layer whose opener has gone to the top screen beneath it.
  mutating func adoptOrphanedLayers() {
    for index in layers.indices.dropFirst() where layers[index].opener.flatMap(location(of:)) == nil
    {
      layers[index].opener = layers[index - 1].container.activeEntries.last?.id
    }
  }

  mutating func back(from here: Location) throws(Ignored) {
    if here.index > 0 { return try pop(here) }
    for split in enclosing(.split, at: here) where here.route[split.count] > 0 {
      return emptyColumns(from: here.route[split.count], ofSplit: split, inLayer: here.layer)
    }
    guard here.layer > 0 else { throw Ignored(.atRoot) }
    try closeLayers(from: here.layer)
  }

  mutating func popToRoot(from here: Location, in flow: FlowScope?) throws(Ignored) {
    var first = here
    first.index = extent(of: flow, at: here).lowerBound + 1
    try pop(first)
  }

  mutating func back(from here: Location, where isMatch: (Any) -> Bool) throws(Ignored) {
    let before = self
    let beneath = sequence(first: here) { before.beneath($0) }
    guard let match = beneath.first(where: { !before[$0].isUnnamed && isMatch(before[$0].screen) })
    else {
      throw Ignored(.noMatch)
    }
    try change { $0.uncover(match) }
  }

  mutating func backToRoot() throws(Ignored) {
    let before = self
    if let root = activeEntries.first.flatMap({ location(of: $0.id) }) { uncover(root) }
    if isIdentical(to: before) { throw Ignored(.atRoot) }
  }

  /// Removes the screens that match, with the views that they opened. Other layers stay.
  ///
  /// - Returns: What to tell the app if one of them had to stay.
  mutating func remove(where isMatch: (Any) -> Bool) throws(Ignored) -> Defect? {
    var matches: [Identity] = []
    for entry in allEntries {
      let opener = entry.isUnnamed ? location(of: entry.id).flatMap(predecessor(of:)) : nil
      let goes = opener.map { matches.contains(self[$0].id) }
      if goes ?? (!entry.isUnnamed && isMatch(entry.screen)) { matches.append(entry.id) }
    }
    try remove(entries: matches)
    return allEntries.first { matches.contains($0.id) }.map {
      Defect(
        kind: .rootStays,
        message: "The screen '\(ScreenComparison.name(of: $0.screen))' is a root, so it stays.",
        fix: "Replace it with `setRoot`, `setTabs`, `reset` or `switchAccount`.")
    }
  }

  mutating func remove(entries matches: [Identity]) throws(Ignored) {
    if matches.isEmpty { throw Ignored(.noMatch) }
    var result = Tree()
    result.layers = []
    for layer in layers {
      let entries = layer.container.allEntries
      let losesRoot = entries.prefix(1).allSatisfy { matches.contains($0.id) }
      let losesAll = losesRoot && entries.allSatisfy { $0.isUnnamed || matches.contains($0.id) }
      if layer.style != nil, losesAll { continue }
      var single = Tree(layer.container)
      single.remove(matches)
      result.append(layer)
      let index = result.layers.count - 1
      result.layers[index].container = single.layers[0].container
      if let opener = layer.opener, result.location(of: opener) != nil {
        result.layers[index].opener = opener
      }
    }
    result.alerts = alerts
    if result.isIdentical(to: self) { throw Ignored(.atRoot) }
    self = result
  }

  /// Makes a screen the top one, by selecting its tabs and removing whatever is above it.
  mutating func uncover(_ target: Location) {
    layers.removeSubrange((target.layer + 1)...)
    modifyStack(at: target) { $0.removeSubrange((target.index + 1)...) }
    for split in enclosing(.split, at: target) {
      emptyColumns(from: target.route[split.count] + 1, ofSplit: split, inLayer: target.layer)
    }
    for tabs in enclosing(.tabs, at: target) {
      layers[target.layer].container.modify(at: tabs) { $0.selection = target.route[tabs.count] }
    }
  }

  mutating func emptyColumns(from first: Int, ofSplit route: ArraySlice<Int>, inLayer layer: Int) {
    layers[layer].container.modify(at: route) { split in
      for column in split.children.indices.dropFirst(first) where !split.children[column].isEmpty {
        split.children[column] = Container()
      }
    }
  }

  /// Removes some entries, layers and alerts, and leaves the screens above them in their stacks.
  ///
  /// When the last entry of a stack goes, its column empties or its layer closes. The root of the
  /// window or of a tab stays.
  package mutating func remove(_ ids: [Identity]) {
    for id in ids.reversed() {
      if let layer = layerIndex(of: id) {
        try? closeLayers(from: layer)
      } else if let here = location(of: id) {
        removeViews(standingOn: here)
        if stack(at: here).entries.count > 1 {
          modifyStack(at: here) { $0.remove(at: here.index) }
        } else {
          try? back(from: here)
        }
      } else {
        alerts.removeAll { $0.id === id }
      }
    }
    closeOrphans()
  }

  /// Removes the views with no enum case that depend on an entry which is about to go.
  ///
  /// A value of the app's own `NavigationLink` can be kept only with the whole path beneath it, and
  /// a view with no case cannot become a stack's root.
  private mutating func removeViews(standingOn here: Location) {
    var above = stack(at: here).entries[(here.index + 1)...]
    guard above.contains(where: \.isUnnamed) else { return }
    above.removeAll(where: \.isForeign)
    if here.index == 0 { above = above.drop(while: \.isUnnamed) }
    modifyStack(at: here) { $0.replaceSubrange((here.index + 1)..., with: above) }
  }
}
