/// The end of a transition, as the views report it. Any of these can go missing.
enum Signal: Hashable {
  case appeared(Identity)
  case disappeared(Identity)
  /// A sheet's or cover's `onDismiss` ran.
  case dismissed(Identity)
  /// SwiftUI has applied the update.
  case rendered
}

/// One thing that should follow from a change of the bindings.
///
/// A move holds what was there before, and is judged against what SwiftUI has been given since.
indirect enum Move {
  case path(old: Container)
  case column(old: Container)
  case present(Identity)
  case dismiss(Identity, before: Tree, controller: Identity?)
  /// With `isLate`, the alert did not appear with its update. UIKit may have refused it, so an
  /// alert that is presented later may be one of the app's own.
  case showAlert(Identity, isLate: Bool)
  case closeAlert(QueuedAlert, controller: Identity?, isSurelyItsOwn: Bool = true)
  /// A stack comes into sight with this screen on top.
  case appear(Identity)
  case signal(Signal)
  /// A change whose end is never reported, so the reconciler waits for some quiet ticks instead.
  case pause(ticks: Int = 1)

  /// The stack or the split as it was.
  var oldContainer: Container? {
    switch self {
    case .path(let old), .column(let old): old
    default: nil
    }
  }

  /// Whether the screen may still hold something that a tree lacks.
  func removes(from tree: Tree) -> Bool {
    switch self {
    case .dismiss, .closeAlert: true
    case .column(let old): tree.container(old.id)?.selection ?? 0 < old.selection
    case .path(let old):
      old.entries.commonIDCount(with: tree.container(old.id)?.entries ?? []) < old.entries.count
    default: false
    }
  }

  var alert: Identity? { if case .showAlert(let id, _) = self { id } else { nil } }
  var isLateAlert: Bool { if case .showAlert(_, true) = self { true } else { false } }

  /// This move, marked as not having begun with its update. Only an alert keeps that mark.
  var late: Move { alert.map { .showAlert($0, isLate: true) } ?? self }

  /// The move as it is kept for a later look, which must keep no screen's value alive.
  var forLater: Move? {
    let unnamed = { (entry: Entry) in Entry(UnnamedScreen(entry.id), id: entry.id) }
    return switch self {
    case .path(let old): .path(old: old.mappingEntries(unnamed))
    case .column(let old): .column(old: old.mappingEntries(unnamed))
    case .present, .showAlert: late
    default: nil
    }
  }
}

/// The moves between two trees.
struct Moves {
  var awaited: [Move] = []

  /// Changes of stacks that are out of sight, which the system may put off.
  private(set) var unseen: [Move] = []

  /// Whether a collapsed split changes its column out of sight, which it plays all the same.
  private(set) var hasUnseenColumn: Bool = false

  init(from old: Tree, to new: Tree, seen: Snapshot, traits: RendererTraits) {
    addPresentation(from: old, to: new, seen)
    let tops = seen.mayBeInWindow ? new.topsInSight : []
    // A chain of links that is being built must be on screen before it takes another push.
    let awaitsNewTops =
      traits.rules.pushesOneAtATime && seen.isInSight && old.layers.count == new.layers.count
    var earlier: [Identity: Container] = [:]
    for layer in old.layers { layer.container.forEachContainer { earlier[$0.id] = $0 } }

    for layer in new.layers {
      layer.container.forEachContainer { now in
        let was = earlier[now.id].flatMap { $0.kind == now.kind ? $0 : nil }
        if now.isCollapsed, let was, was.selection != now.selection, let top = was.topColumn {
          let isSelected = layer.container.activeEntries.contains { $0 === now.activeEntries.first }
          let isSeen = isSelected && seen.mayBeInWindow && !seen.outOfWindow.contains(top.id)
          if isSeen { awaited.append(.column(old: was)) } else { hasUnseenColumn = true }
        }
        guard let top = now.entries.last?.id else { return }
        if let was, let oldTop = was.entries.last?.id, !was.entries.hasSameIDs(as: now.entries) {
          let isMove = oldTop !== top || was.entries.count != now.entries.count
          // Beneath a sheet too, one link must have pushed before the next is made active.
          let isChained =
            traits.rules.pushesOneAtATime && now.entries.count > was.entries.count
            && seen.inWindow.contains(oldTop)
            && layer.container.activeEntries.contains { $0.id === top }
          if !isMove || !(tops.contains(top) || isChained) || seen.outOfWindow.contains(oldTop) {
            unseen.append(.path(old: was))
          } else if traits.reportsTransitions {
            awaited.append(.path(old: was))
          } else if oldTop !== top {
            awaited.append(.signal(.disappeared(oldTop)))
          }
          return
        }
        if was == nil, now.entries.count > 1 { unseen.append(.path(old: now.roots)) }
        if awaitsNewTops, tops.contains(top), !old.topsInSight.contains(top) {
          awaited.append(.appear(top))
        }
      }
    }
  }

  private mutating func addPresentation(from old: Tree, to new: Tree, _ seen: Snapshot) {
    let presented = seen.presented[new.frontID]
    if new.frontLayer > old.frontLayer {
      awaited.append(.present(new.frontID))
    } else if let layer = old.layers.dropFirst(new.layers.count).first(where: { !$0.isOverlay }) {
      // A layer that never came has no dismissal to wait for.
      guard presented == nil || seen.presented[layer.id] != nil else { return }
      awaited.append(.dismiss(layer.id, before: old, controller: presented?.controller?.id))
    } else if old.alerts.isEmpty, let alert = new.alerts.first {
      awaited += [.showAlert(alert.id, isLate: false), .signal(.rendered)]
    } else if new.alerts.isEmpty, let alert = old.alerts.first {
      awaited += [.closeAlert(alert, controller: presented?.controller?.id), .signal(.rendered)]
    }
  }
}
