/// Why the model changed nothing.
enum PlainReason: Error, CaseIterable {
  case screenLeft, atRoot, nothingPresented, noMatch, unchanged, refused, invalid
  case doubleTap, unhandledLink
}

/// A state that verbs are changing, and the source of its new ids.
struct PlainEdit {
  var state: PlainState
  var lastID: Int

  /// The state when the verb was held. What has happened since is not undone by a `go`.
  var heldAt: PlainState?

  /// The screen, layer or alert that the last verb opened.
  private(set) var opened: Int?

  /// A screen, and the one that the last verb put in its place.
  private(set) var handover: (from: Int, to: Int)?

  init(state: PlainState, lastID: Int) {
    self.state = state
    self.lastID = lastID
  }

  /// Applies a verb from a screen. `awaited` has the screens and layers whose result is awaited.
  mutating func apply(
    _ verb: VerbCall, from id: Int, isRouter: Bool = true, awaited: Set<Int> = []
  ) throws(PlainReason) {
    guard let here = state.place(of: id) else { throw .screenLeft }
    switch verb {
    case .push(let topics): push(topics, from: id, at: here)
    case .present(let topic, let style, _): present([topic], as: style, from: id, at: here)
    case .pop:
      guard here.index > 0 else { throw .atRoot }
      state[here].removeSubrange(here.index...)
    case .dismiss:
      guard here.layer > 0 else { throw .nothingPresented }
      state.closeLayers(from: here.layer)
    case .back: try close(here)
    case .popToRoot:
      guard state[here].count > 1 else { throw .atRoot }
      state[here].removeSubrange(1...)
    case .dismissAll:
      guard state.layers.count > 1 else { throw .nothingPresented }
      state.closeLayers(from: 1)
    case .backTo(let topic):
      let below = state.places(downFrom: id)
      guard let match = below.first(where: { state[$0][$0.index].topic == topic }) else {
        throw .noMatch
      }
      uncover(match)
    case .replace(let topic):
      state[here][here.index] = screens([topic])[0]
      handover = (id, lastID)
    case .update(let topic):
      state[here][here.index].topic = topic
      state[here][here.index].updates += 1
    case .setPath(let topics):
      let old = state[here]
      let kept = zip(old.dropFirst(), topics).prefix { $0.topic == $1 }.count
      state[here] = Array(old[...kept])
      push(Array(topics[kept...]), from: old[0].id, at: here)
    case .setRoot(let topic):
      let root = state[here][0].id
      state[here] = screens([topic])
      handover = (root, lastID)
    case .show(let topic, let column): show(topic, in: column, from: id, at: here)
    case .go(let parts): go(to: makeState(parts))
    case .reset(let parts): state = makeState(parts)
    case .selectTab(let key):
      let (layer, path) = try tabs(near: here) { $0.children.contains { $0.key == key } }
      state.layers[layer].pane[path].selected = key
    case .setTabs(let keys): try setTabs(keys, near: here)
    case .selectDetent(let large):
      guard state.layers[here.layer].style?.atLowestDetent == .mediumSheet else { throw .noMatch }
      state.layers[here.layer].style = large ? .largeSheet : .mediumSheet
    case .showAlert(let ticket):
      state.alerts.append(PlainAlert(id: newID(), title: ticket, owner: isRouter ? nil : id))
      opened = lastID
    case .dismissAlert:
      guard !state.alerts.isEmpty else { throw .nothingPresented }
      state.alerts.removeFirst()
    case .finish, .finishReturning:
      let target = nearest(of: awaited, from: id)
      if let target { remove(target) } else { try close(here) }
    }
    state.closeOrphans()
  }

  /// The nearest of some screens and layers on the way down from a screen.
  func nearest(of candidates: Set<Int>, from id: Int) -> Int? {
    for screen in state.trail(from: id) {
      if candidates.contains(screen) { return screen }
      let layer = state.layers.first { $0.pane.all.first?.id == screen }
      if let layer, candidates.contains(layer.id) { return layer.id }
    }
    return nil
  }

  /// Closes a screen, a layer or an alert.
  mutating func remove(_ id: Int) {
    if let place = state.place(of: id) { try? close(place) }
    if let index = state.layers.firstIndex(where: { $0.id == id }) {
      state.closeLayers(from: index)
    }
    state.alerts.removeAll { $0.id == id }
    state.closeOrphans()
  }

  mutating func go(to target: PlainState) {
    var target = target.renumbered { newID() }
    if let heldAt { target.catchUp(from: heldAt, to: state) }
    target.keepScreens(of: state)
    let old = state
    state = target
    keepRoutersAlerts(of: old)
    state.closeOrphans()
  }

  mutating func keepRoutersAlerts(of old: PlainState) {
    let titles = state.alerts.map(\.title)
    state.alerts =
      old.alerts.filter { $0.owner == nil && !titles.contains($0.title) } + state.alerts
  }

  /// Makes a screen the top one, by selecting its tabs and closing all that is above it.
  mutating func uncover(_ place: PlainState.Place) {
    for (path, tab) in state.enclosing(.tabs, of: place) {
      let key = state.layers[place.layer].pane[path + [tab]].key
      state.layers[place.layer].pane[path].selected = key
    }
    state.closeLayers(from: place.layer + 1)
    state[place].removeSubrange((place.index + 1)...)
    for (path, column) in state.enclosing(.split, of: place) {
      emptyColumns(from: column + 1, of: path, layer: place.layer)
    }
  }

  private mutating func newID() -> Int {
    lastID += 1
    return lastID
  }

  private mutating func screens(_ topics: [Topic]) -> [PlainScreen] {
    topics.map { PlainScreen(id: newID(), topic: $0) }
  }

  private mutating func push(_ topics: [Topic], from id: Int, at here: PlainState.Place) {
    guard !topics.isEmpty else { return }
    guard state.layers[here.layer].style?.hasStack ?? true else {
      present(topics, as: .sheet, from: id, at: here)
      opened = state.layers[here.layer + 1].pane.stack[0].id
      return
    }
    let pushed = screens(topics)
    state[here] += pushed
    opened = pushed[0].id
  }

  private mutating func present(
    _ topics: [Topic], as style: LayerStyle, from id: Int, at here: PlainState.Place
  ) {
    state.closeLayers(from: here.layer + 1)
    let pane = PlainPane(stack: screens(topics))
    state.layers.append(PlainLayer(id: newID(), pane: pane, style: style, opener: id))
    opened = lastID
  }

  /// Pops, empties the column, or dismisses: whichever closes a screen.
  private mutating func close(_ here: PlainState.Place) throws(PlainReason) {
    if here.index > 0 {
      state[here].removeSubrange(here.index...)
    } else if let split = state.enclosing(.split, of: here).first(where: { $0.child > 0 }) {
      emptyColumns(from: split.child, of: split.path, layer: here.layer)
    } else {
      guard here.layer > 0 else { throw .atRoot }
      state.closeLayers(from: here.layer)
    }
  }

  private mutating func emptyColumns(from first: Int, of path: [Int], layer: Int) {
    for column in state.layers[layer].pane[path].children.indices.dropFirst(first) {
      state.layers[layer].pane[path + [column]] = PlainPane()
    }
  }

  private mutating func show(
    _ topic: Topic, in choice: ColumnChoice, from id: Int, at here: PlainState.Place
  ) {
    guard let (path, own) = state.enclosing(.split, of: here).first else {
      return push([topic], from: id, at: here)
    }
    let last = state.layers[here.layer].pane[path].children.count - 1
    let column =
      switch choice {
      case .next: min(own + 1, last)
      case .sidebar: 0
      case .content: 1
      case .detail: last
      }
    let old = state.layers[here.layer].pane[path + [column]].stack.prefix(1)
    let root = old.first?.topic == topic ? Array(old) : screens([topic])
    emptyColumns(from: column, of: path, layer: here.layer)
    state.layers[here.layer].pane[path + [column]].stack = root
  }

  /// The nearest tabs that pass a test: round a screen, or round the top of a layer beneath it.
  private func tabs(
    near here: PlainState.Place, where isMatch: (PlainPane) -> Bool
  ) throws(PlainReason) -> (layer: Int, path: [Int]) {
    let tops = state.layers[..<here.layer].reversed().compactMap(\.pane.active.last?.id)
    for place in [here] + tops.compactMap(state.place) {
      for (path, _) in state.enclosing(.tabs, of: place)
      where isMatch(state.layers[place.layer].pane[path]) {
        return (place.layer, path)
      }
    }
    throw .invalid
  }

  private mutating func setTabs(_ keys: [Int], near here: PlainState.Place) throws(PlainReason) {
    guard let first = keys.first, Set(keys).count == keys.count else { throw .invalid }
    let (layer, path) = try tabs(near: here) { _ in true }
    var pane = state.layers[layer].pane[path]
    let old = pane.children
    pane.children = keys.map { key in
      old.first { $0.key == key } ?? PlainPane(stack: screens([.item(key)]), key: key)
    }
    if !keys.contains(pane.selected) { pane.selected = first }
    state.layers[layer].pane[path] = pane
  }

  private mutating func makeState(_ parts: [StatePart]) -> PlainState {
    var made = PlainState(layers: [])
    for part in parts {
      switch part {
      case .alert(let title): made.alerts.append(PlainAlert(id: newID(), title: title))
      case .layer(let style, let outline):
        var layer = PlainLayer(id: newID(), pane: makePane(outline))
        if !made.layers.isEmpty { (layer.style, layer.opener) = (style, made.top) }
        made.layers.append(layer)
      }
    }
    return made
  }

  private mutating func makePane(_ outline: Outline) -> PlainPane {
    switch outline {
    case .stack(let topics): return PlainPane(stack: screens(topics))
    case .split(let columns): return PlainPane(kind: .split, children: columns.map { makePane($0) })
    case .tabs(let tabs, let selected):
      var children = tabs.map { makePane($0) }
      for index in children.indices { children[index].key = index }
      return PlainPane(kind: .tabs, children: children, selected: selected)
    }
  }
}
