import RoutewayUI

/// Checks that the state loses what the user took away, and nothing else.
///
/// A library that believed a stale write-back would still end with screen and state alike.
@MainActor
final class Gestures {
  private var serials: [Identity: Int] = [:]
  private var entries: [Identity] = []

  /// The layer that each entry has been seen in.
  private var layers: [Identity: Identity] = [:]

  /// The screens of overlays that the user has asked to close, which a guard may put off.
  private var escaped: Set<Identity> = []

  /// The screens that have come back to ask about unsaved work, which may yet go.
  private var questioned: Set<Identity> = []

  // Since the last check.
  private var count: Int = 0
  private var popped: Set<Identity> = []
  private var dismissed: Set<Identity> = []
  private var askedAgain: Set<Identity> = []
  private var namedAgain: Set<Int> = []
  private var unexplained: [String] = []
  private var isExcused: Bool = false

  func serial(of entry: Identity) -> Int {
    if let known = serials[entry] { return known }
    serials[entry] = entries.count
    entries.append(entry)
    return entries.count - 1
  }

  func place(_ tree: Tree) {
    for layer in tree.layers {
      for entry in layer.container.allEntries { layers[entry.id] = layer.id }
    }
  }

  /// Records a finished gesture, by the simulator's location before and after it.
  func note(from before: String, to after: String, closesLayer: Bool) {
    count += 1
    let gone = ids(in: before).subtracting(ids(in: after))
    if closesLayer { dismissed.formUnion(gone) } else { popped.formUnion(gone) }
  }

  /// Unsaved work that a Back has got past comes back to ask.
  func noteUnsavedWork(in engine: Engine) {
    guard popped.contains(where: { engine.isProtected($0) || engine.wouldLoseWork(closing: $0) })
    else { return }
    askedAgain.formUnion(popped)
    questioned.formUnion(popped)
  }

  func noteEscape(at location: String) {
    let overlay = location.split(separator: "|").last { $0.hasPrefix(" overlay") }
    escaped.formUnion(ids(in: String(overlay ?? "")))
  }

  func noteReturn(of states: [NavigationState<Screen>]) {
    for state in states { askedAgain.formUnion(state.tree.ids) }
  }

  /// A request that names a screen keeps it, if it comes before the gesture has been written back.
  func noteRequest(for number: Int) { if count > 0 { namedAgain.insert(number) } }

  /// Looks for the gesture behind a change that the app did not make.
  func explain(from old: Tree, to new: Tree, hasIDs: Bool) {
    let staying = new.ids
    guard hasIDs else {
      if new.activeEntries.count < old.activeEntries.count, count == 0 {
        unexplained.append("\(old)")
      }
      return
    }
    // Whatever is above the lowest loss goes with it.
    for layer in old.layers {
      let lost = losses(of: layer.container, staying: staying)
      guard !lost.isEmpty else { continue }
      let isLayer = !staying.contains(layer.id)
      let wasSwiped = isLayer && hasSwiped(layer)
      if !wasSwiped, !popped.contains(lost[0]), !questioned.contains(lost[0]) {
        unexplained.append("'\(old)' became '\(new)'")
      }
      return
    }
  }

  /// Leaves out the next check.
  func excuseAll() { isExcused = true }

  func check(against sites: [Site]) throws(Failure) {
    defer {
      (count, popped, dismissed, askedAgain, namedAgain) = (0, [], [], [], [])
      (unexplained, isExcused) = ([], false)
    }
    if isExcused { return }
    if let first = unexplained.first {
      throw Failure(.unaskedRemoval, "Nobody asked for it, but \(first).")
    }
    let gone = popped.union(dismissed).subtracting(askedAgain)
    guard !gone.isEmpty else { return }
    func isUndone(_ entry: Entry) -> Bool {
      gone.contains(entry.id) && !namedAgain.contains((entry.screen as? Screen)?.card.number ?? -1)
    }
    for site in sites where site.state.tree.allEntries.contains(where: { isUndone($0) }) {
      throw Failure(.undoneGesture, "A screen that the user closed is in '\(site.state)'.")
    }
  }

  /// The entries that have gone, without the hidden tabs of a container that has gone whole.
  private func losses(of container: Container, staying: Set<Identity>) -> [Identity] {
    let isWhole = !container.allEntries.contains { staying.contains($0.id) }
    if isWhole { return container.activeEntries.map(\.id) }
    return container.entries.map(\.id).filter { !staying.contains($0) }
      + container.children.flatMap { losses(of: $0, staying: staying) }
  }

  private func hasSwiped(_ layer: Layer) -> Bool {
    dismissed.union(escaped).contains { layers[$0] === layer.id }
  }

  private func ids(in location: String) -> Set<Identity> {
    let serials = location.split(separator: "#").dropFirst().compactMap {
      Int($0.prefix(while: \.isNumber))
    }
    return Set(serials.map { entries[$0] })
  }
}
