/// Something that the user has begun to close, and that SwiftUI has yet to report.
struct Gesture {
  enum Kind { case screens, column, layer, alert }
  enum Outcome { case gone, stayed, unknown }

  let kind: Kind

  /// The screen or the column that was on top, the layer, or the alert.
  var top: Identity

  /// What leaves the state if the gesture finishes, lowest first.
  var ids: [Identity]

  /// The column that comes into sight.
  var uncovered: Identity?
  var hasGone: Bool = false

  /// What a look at a screen that is at rest says of it.
  func outcome(on given: Tree, _ seen: Snapshot) -> Outcome {
    switch kind {
    case .alert: return .unknown
    case .layer:
      guard let index = given.layerIndex(of: top), !seen.inWindow.contains(top) else {
        return .stayed
      }
      return seen.presented[given.presenter(ofLayer: index)]?.isNothing == true ? .gone : .unknown
    case .screens:
      guard let here = given.location(of: top), !seen.inWindow.contains(top) else { return .stayed }
      if seen.leaving.contains(top) { return .unknown }
      let stack = given.stack(at: here)
      if seen.hasPopped(stack, from: here.index) { return .gone }
      return seen.depth[stack.id] == nil || hasGone ? .unknown : .stayed
    case .column:
      guard let (split, index) = given.split(withColumn: top) else { return .stayed }
      // Once a split has widened, all of its columns are in the window whatever the user did.
      guard split.isCollapsed else { return hasGone ? .gone : .unknown }
      if seen.inWindow.contains(top) { return .stayed }
      if seen.leaving.contains(top) { return .unknown }
      return split.children[..<index].contains { seen.inWindow.contains($0.id) } ? .gone : .unknown
    }
  }
}

/// The gestures that are open, oldest first. The user need not wait for one to be reported.
struct Gestures {
  private(set) var all: [Gesture] = []

  var leaving: [Identity] { all.flatMap(\.ids) }
  var gone: [Identity] { all.filter(\.hasGone).flatMap(\.ids) }

  /// Opens a gesture if a screen or a layer that SwiftUI still holds has begun to leave.
  mutating func willLeave(_ id: Identity, from given: Tree) {
    let layer = given.layerIndex(of: id)
    guard layer ?? given.location(of: id)?.index ?? 0 > 0, !leaving.contains(id) else { return }
    all.append(Gesture(kind: layer == nil ? .screens : .layer, top: id, ids: [id]))
  }

  /// Opens a gesture if something that is covered has begun to appear, or ends a cancelled one.
  mutating func willAppear(_ id: Identity, in given: Tree, _ seen: Snapshot, changing: [Identity]) {
    // Widening brings back a column that the user has left.
    all.removeAll { $0.top === id && !($0.kind == .column && $0.hasGone) }
    if let (split, index) = given.split(withColumn: id) {
      let later = split.children[(index + 1)...]
      guard split.isCollapsed, index < split.selection,
        let top = later.first(where: { seen.leaving.contains($0.id) })
      else { return }
      let screens = later.flatMap(\.activeEntries).map(\.id)
      return all.append(Gesture(kind: .column, top: top.id, ids: screens, uncovered: id))
    }
    guard let here = given.location(of: id) else { return }
    let stack = given.stack(at: here)
    let above = stack.entries[(here.index + 1)...].map(\.id)
    let screens = all.filter { $0.kind == .screens }
    let taken = Array(above.prefix { id in !screens.contains { $0.ids.contains(id) } })
    guard let top = taken.last else { return }
    // The Back button's menu takes the screens beneath the top one, and they get no callback.
    if let index = all.lastIndex(where: { !$0.hasGone && above.contains($0.top) }) {
      all[index].ids = taken + all[index].ids
    } else if !changing.contains(stack.id) {
      all.append(Gesture(kind: .screens, top: top, ids: taken))
    }
  }

  /// Opens a gesture for a screen that has no probe, if its stack is seen to be without it.
  mutating func notePops(in given: Tree, _ seen: Snapshot, changing: [Identity]) {
    for stack in given.frontStacks where seen.depth[stack.id] ?? .max < stack.entries.count {
      guard let top = stack.entries.last, top.isForeign, !changing.contains(stack.id) else {
        continue
      }
      willLeave(top.id, from: given)
    }
  }

  mutating func alertWillClose(_ id: Identity) {
    all.append(Gesture(kind: .alert, top: id, ids: []))
  }

  mutating func note(_ signal: Signal) {
    for (index, gesture) in all.enumerated()
    where signal == .disappeared(gesture.top) || signal == gesture.uncovered.map(Signal.appeared) {
      all[index].hasGone = true
    }
  }

  /// Ends the gestures that are seen to have been cancelled.
  mutating func look(at given: Tree, _ seen: Snapshot) {
    all.removeAll { $0.outcome(on: given, seen) == .stayed }
    for index in all.indices where all[index].outcome(on: given, seen) == .gone {
      all[index].hasGone = true
    }
  }

  /// Ends what has been reported. A chain of links reports one gesture's screens one by one.
  mutating func keep(within given: Tree) {
    all = all.compactMap { gesture in
      guard gesture.kind != .alert else { return gesture }
      var rest = gesture
      rest.ids.removeAll { given.location(of: $0) == nil && given.layerIndex(of: $0) == nil }
      guard let top = rest.ids.last else { return nil }
      if gesture.kind == .screens { rest.top = top }
      return rest
    }
  }

  @discardableResult
  mutating func end(where isOver: (Gesture) -> Bool) -> [Gesture] {
    defer { all.removeAll(where: isOver) }
    return all.filter(isOver)
  }
}
