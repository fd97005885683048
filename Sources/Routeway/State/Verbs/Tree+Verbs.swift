extension Tree {
  /// Applies a verb. If it has nothing to do, the tree stays as it was and the error says why.
  @discardableResult
  mutating func apply(_ verb: Verb, from origin: Origin) throws(Ignored) -> Effects {
    var effects = Effects()
    do {
      try apply(verb, from: origin, effects: &effects)
    } catch {
      // Asking for a screen that the user is swiping away keeps it, though the tree does not
      // change.
      guard error.reason == .unchanged,
        !(effects.reclaimed + reclaimed(by: verb, from: origin)).isEmpty
      else { throw error }
    }
    if !origin.leaving.isEmpty { effects.reclaimed += reclaimed(by: verb, from: origin) }
    return effects
  }

  /// The leaving entries and layers that a verb has just kept in place of screens that it names.
  private func reclaimed(by verb: Verb, from origin: Origin) -> [Identity] {
    origin.leaving.filter { id in
      let layer = layerIndex(of: id).map { layers[$0].container.activeEntries }
      guard verb.isNavigation, let kept = layer?.first ?? location(of: id).map({ self[$0] })
      else { return false }
      return verb.entries.contains {
        $0.id === kept.id
          || (location(of: $0.id) == nil && origin.equality?($0.screen, kept.screen) == true)
      }
    }
  }

  private mutating func apply(_ verb: Verb, from origin: Origin, effects: inout Effects)
    throws(Ignored)
  {
    let location = origin.entry.map(location(of:)) ?? top(passingOver: origin.leaving)
    if origin.entry != nil, location == nil { throw Ignored(.screenLeft) }
    switch (verb, location) {
    case (.push(let entries, let onPop), let here?):
      try push(entries, at: here)
      if let onPop, let layer = onPop.entry.flatMap(self.location(of:))?.layer {
        layers[layer].callbacks.append(onPop)
      }
      // A push onto a stack removes nothing, so it leaves no orphans.
      if !layers[here.layer].isStackless { return }
    case (.present(let layer), let here?):
      if let defect = layer.container.defect { throw Ignored(defect) }
      present(layer, at: here)
    case (.pop, let here?): try pop(here)
    case (.dismiss, let here?): try closeLayers(from: here.layer)
    case (.back, let here?): try back(from: here)
    case (.popToRoot, let here?): try popToRoot(from: here, in: origin.flow)
    case (.dismissAll, _): try closeLayers(from: 1)
    case (.backToRoot, _): try backToRoot()
    case (.removeWhere(let isMatch), _): effects.shortfall = try remove(where: isMatch)
    case (.backTo(let isMatch), let here?): try back(from: here, where: isMatch)
    case (.replace(let entry), let here?):
      effects = replace(here.index..<here.index + 1, at: here, by: entry)
    // This entry is drawn by the app's own `navigationDestination`, which cannot draw a `Screen`.
    case (.update(let screen), let here?) where self[here].isForeign:
      effects = replace(here.index..<here.index + 1, at: here, by: Entry(screen))
    case (.update(let screen), let here?):
      modifyStack(at: here) { $0[here.index] = $0[here.index].holding(screen) }
    case (.setPath(let path), let here?): try setPath(path, at: here, from: origin)
    case (.setRoot(let root), let here?):
      effects = replace(extent(of: origin.flow, at: here), at: here, by: root)
    case (.show(let entry, let column), let here?): try show(entry, in: column, at: here, origin)
    case (.go(var target), _):
      if origin.keepsAlerts { target.keepAlerts(of: self) }
      try go(to: target, equality: origin.equality)
    case (.edit(let edit), _):
      let (target, handoff) = edit((self, Handoff(leaving: origin.leaving, isInEdit: true)))
      if let issue = handoff.issues.first {
        throw Ignored(Defect(kind: issue.kind, message: issue.message, fix: issue.fix))
      }
      if handoff.wasReset { return try apply(.reset(target), from: origin, effects: &effects) }
      effects.reclaimed = handoff.reclaimed
      try go(to: target, equality: origin.equality)
    case (.reset(let target), _):
      if let defect = target.defect { throw Ignored(defect) }
      become(target)
      effects.isReset = true
    case (.selectTab(let key), _): try select(key, from: location)
    case (.setTabs(let tabs, let keepsLayers), _):
      try setTabs(tabs, from: location)
      if keepsLayers { adoptOrphanedLayers() }
    case (.selectDetent(let detent), let here?): try select(detent, inLayer: here.layer)
    case (.setDetents(let detents, let selected), let here?):
      try setDetents(detents, selected: selected, inLayer: here.layer)
    case (.showAlert(var alert), _):
      alert.owner = origin.entry
      return alerts.append(alert)
    case (.dismissAlert, _):
      guard let alert = alerts.first else { throw Ignored(.nothingPresented) }
      return alerts.removeAll { $0.id === alert.id }
    case (.finish(let result), let here?):
      effects.answered = try finish(at: here, hasResult: result != nil, from: origin)
    case (.reuse(let entry), let here?): try reuse(entry, at: here, from: origin)
    case (.uncover, let here?): try change { $0.uncover(here) }
    case (.remove(let ids), _): try change { $0.remove(ids) }
    case (.close(let id), _):
      guard let here = self.location(of: id) else { return try change { $0.remove([id]) } }
      try back(from: here)
    case (_, nil): throw Ignored(.screenLeft)
    }
    closeOrphans()
  }

  /// Makes a change that may turn out to be none.
  mutating func change(_ body: (inout Tree) -> Void) throws(Ignored) {
    let before = self
    body(&self)
    if isIdentical(to: before) { throw Ignored(.unchanged) }
  }

  mutating func push(_ entries: [Entry], at here: Location) throws(Ignored) {
    if entries.isEmpty { throw Ignored(.unchanged) }
    if layers[here.layer].isStackless {
      return present(Layer(Container(entries: entries), style: .sheet), at: here)
    }
    modifyStack(at: here) { $0 += entries }
  }

  private mutating func present(_ layer: Layer, at here: Location) {
    var layer = layer
    layer.opener = self[here].id
    layers.replaceSubrange((here.layer + 1)..., with: [layer])
  }

  private mutating func select(_ detent: SheetDetent, inLayer layer: Int) throws(Ignored) {
    guard layers[layer].style?.detents.contains(detent) == true else { throw Ignored(.noMatch) }
    try change { $0.layers[layer].style?.selectedDetent = detent }
  }

  private mutating func setPath(_ path: [Entry], at here: Location, from origin: Origin)
    throws(Ignored)
  {
    if layers[here.layer].isStackless { return try push(path, at: here) }
    let range = extent(of: origin.flow, at: here).dropFirst()
    let old = Array(stack(at: here).entries[range])
    let kept = zip(old, path).prefix { origin.equality?($0.screen, $1.screen) ?? false }.count
    if kept == old.count, kept == path.count { throw Ignored(.unchanged) }
    modifyStack(at: here) { $0.replaceSubrange(range.dropFirst(kept), with: path.dropFirst(kept)) }
  }

  private mutating func replace(_ range: Range<Int>, at here: Location, by entry: Entry) -> Effects
  {
    let old = stack(at: here).entries[range.lowerBound]
    // Whichever flows began at the old screen still begin at the new one.
    let depth = [old.flowDepth, entry.flowDepth].compactMap { $0 }.min()
    modifyStack(at: here) {
      $0.replaceSubrange(range, with: [Entry(entry.screen, id: entry.id, flowDepth: depth)])
    }
    return Effects(handover: (old.id, entry.id))
  }
}
