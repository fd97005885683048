/// What one look at a screen that is at rest says of a move.
extension Move {
  enum Verdict {
    case arrived, unknown
    /// The screen has been seen as it was. The tree is the given one with this move taken back.
    indirect case stillOld(Tree, StepFailure)
  }

  func verdict(on given: Tree, _ seen: Snapshot) -> Verdict {
    var shown = given
    switch self {
    case .path(let old): return Self.verdict(onPath: old, given, seen)
    case .column(let old):
      guard let new = given.container(old.id), new.isCollapsed, new.selection != old.selection,
        let top = new.topColumn, !seen.inWindow.contains(top.id)
      else { return .arrived }
      guard new.children.count == old.children.count,
        [old, new].contains(where: { seen.inWindow.contains($0.children[old.selection].id) })
      else { return .unknown }
      shown.modifyContainer(old.id) { $0.selection = old.selection }
      let missing = new.children[(old.selection + 1)...].flatMap(\.allEntries).map(\.id)
      return .stillOld(shown, StepFailure("show '\(top.caseNames)'", missing: missing))
    case .present(let id):
      guard let index = given.layerIndex(of: id), seen.presented[id] == nil,
        !seen.inWindow.contains(id)
      else { return .arrived }
      guard seen.presented[given.presenter(ofLayer: index)]?.isNothing == true else {
        return .unknown
      }
      shown.removeFromScreen([id])
      let names = given.layers[index].container.caseNames
      return .stillOld(shown, StepFailure("present '\(names)'", missing: [id]))
    case .dismiss(let id, let before, let controller):
      guard let presented = seen.presented[given.frontID] else { return .unknown }
      guard let controller, presented.controller?.id === controller,
        let index = before.layerIndex(of: id), index >= given.layers.count
      else { return .arrived }
      shown.layers += before.layers.dropFirst(given.layers.count)
      return .stillOld(shown, StepFailure("dismiss '\(before.layers[index].container.caseNames)'"))
    case .showAlert(let id, _):
      guard let alert = given.alerts.first, alert.id === id else { return .arrived }
      guard seen.showsAlerts, seen.presented[given.frontID]?.isNothing == true else {
        return .unknown
      }
      shown.alerts = []
      return .stillOld(shown, StepFailure("show an alert", missing: [id]))
    case .closeAlert(let alert, let controller, let isSurelyItsOwn):
      guard let presented = seen.presented[given.frontID] else { return .unknown }
      guard let controller, presented.controller?.id === controller else { return .arrived }
      shown.alerts = [alert]
      return isSurelyItsOwn ? .stillOld(shown, StepFailure("close an alert")) : .unknown
    case .appear, .signal, .pause: return .unknown
    }
  }

  private static func verdict(onPath old: Container, _ given: Tree, _ seen: Snapshot) -> Verdict {
    guard let new = given.container(old.id), let top = new.entries.last,
      let oldTop = old.entries.last, !new.entries.hasSameIDs(as: old.entries)
    else { return .arrived }
    let depth = seen.depth[old.id]
    let isResized = old.entries.count != new.entries.count
    let hasOldDepth = isResized && depth == old.entries.count
    var entries = old.entries
    if seen.inWindow.contains(top.id) {
      guard top.id === oldTop.id, hasOldDepth else { return .arrived }
    } else if let index = entries.lastIndex(where: { seen.inWindow.contains($0.id) }) {
      entries.removeSubrange((index + 1)...)
    } else if !(oldTop.isForeign && hasOldDepth) {
      return (isResized || top.isForeign) && new.fits(depth, after: old) ? .arrived : .unknown
    }
    // Replacing a stack's root starts no transition, so UIKit cannot lose it. Keep the new root.
    if entries.count > 1 || new.entries.count > 1,
      !entries.contains(where: { $0.id === new.entries[0].id })
    {
      entries[0] = new.entries[0]
    }
    var shown = given
    shown.modifyContainer(old.id) { $0.entries = entries }
    let isStuck = !shown.entries(missingFrom: given).isEmpty
    let missing = isStuck ? [] : given.entries(missingFrom: shown).map(\.id)
    return .stillOld(
      shown.withScreens(from: given),
      StepFailure("go to '\(new.caseNames)'", missing: missing, stack: old.id))
  }

  /// Whether its transition is known to be over, given that nothing is seen to move.
  func hasEnded(on given: Tree, _ seen: Snapshot, signals: Set<Signal>, quietTicks: Int) -> Bool {
    switch self {
    case .path(let old):
      guard let new = given.container(old.id), let top = new.entries.last,
        let oldTop = old.entries.last, !new.entries.hasSameIDs(as: old.entries),
        !signals.contains(.appeared(top.id))
      else { return true }
      // A screen that the app's own destination shows has no hidden controller.
      if top.isForeign { return new.fits(seen.depth[old.id], after: old) }
      // A screen that has moved to another depth has a new view there, which was never in the window.
      let moved = given.location(of: oldTop.id).map { $0.index != old.entries.count - 1 } ?? false
      if moved, quietTicks == 0 { return false }
      let isPop = new.entries.count < old.entries.count && !oldTop.isForeign
      return seen.inWindow.contains(top.id)
        && (isPop ? !seen.isOnScreen(oldTop.id) : seen.outOfWindow.contains(oldTop.id))
    case .column(let old):
      guard let new = given.container(old.id), new.isCollapsed, new.selection != old.selection,
        let top = new.topColumn, !signals.contains(.appeared(top.id))
      else { return true }
      return seen.inWindow.contains(top.id) && old.topColumn.map { seen.isOnScreen($0.id) } != true
    case .present(let id):
      return signals.contains(.appeared(id)) || seen.presented[id] != nil
        || given.layerIndex(of: id) == nil
    case .dismiss(let id, _, _):
      return signals.contains(.dismissed(id)) || seen.presented[given.frontID] != nil
    case .showAlert(let id, _):
      return given.alerts.first?.id !== id || seen.presented[given.frontID]?.isNothing == false
    case .closeAlert: return verdict(on: given, seen).hasArrived
    case .appear(let id):
      // A column that the split hides never appears. Take the move as over once it is out of the
      // window and another column has appeared.
      let tops = given.topsInSight
      return !signals.isDisjoint(with: [.appeared(id), .disappeared(id)]) || !tops.contains(id)
        || (seen.outOfWindow.contains(id) && tops.contains { signals.contains(.appeared($0)) })
    case .signal(let signal): return signals.contains(signal)
    case .pause(let ticks): return quietTicks >= ticks
    }
  }

  /// Whether the move's stack is visible. The system may put off a change to one that is covered.
  func isInSight(in given: Tree, _ seen: Snapshot) -> Bool {
    guard let old = oldContainer else { return true }
    let tops = given.container(old.id)?.stacksInSight.compactMap(\.entries.last?.id) ?? []
    return seen.isInSight && seen.foreign(over: given) == nil
      && tops.contains(where: given.topsInSight.contains)
  }

  /// Whether it can be judged once a presentation that may be the app's own has closed.
  func waitsForForeign(_ verdict: Verdict, in given: Tree, _ seen: Snapshot) -> Bool {
    switch self {
    case .present(let id):
      given.layerIndex(of: id).flatMap { seen.presented[given.presenter(ofLayer: $0)] } != nil
    case .showAlert: seen.showsAlerts
    default: verdict.isStillOld && seen.foreign(over: given) != nil
    }
  }
}

/// A step that the system has been seen not to make.
final class StepFailure {
  /// What the system did not do, such as `present 'settings'`.
  let description: String

  /// The ids that never came. With none, something would not go.
  let missing: [Identity]
  let stack: Identity?

  init(_ description: String, missing: [Identity] = [], stack: Identity? = nil) {
    (self.description, self.missing, self.stack) = (description, missing, stack)
  }
}

extension Move.Verdict {
  var hasArrived: Bool { if case .arrived = self { true } else { false } }
  var isStillOld: Bool { if case .stillOld = self { true } else { false } }
}
