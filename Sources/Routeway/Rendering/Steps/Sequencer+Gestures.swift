/// How far a gesture has got, as its hidden controller tells.
package enum GestureProgress {
  case continuing
  /// It is continuing, and a finger began it, so it may yet be cancelled.
  case swiping
  /// It has stopped, and the screen is still in its stack.
  case stayed
  case finished
}

/// A Back or a swipe that has begun. SwiftUI writes no binding until well after it has ended.
struct InteractiveDismissal {
  /// The layer, or the screen or the column that was on top.
  var id: Identity

  let progress: @MainActor () -> GestureProgress

  /// The screens under the top one that the Back button's menu takes with it, lowest first.
  var beneath: [Identity] = []

  /// The index of the column that comes into sight, if a column is leaving.
  var uncoveredColumn: Int?

  /// Whether it moves a stack that a dropped step should have changed.
  var followsDroppedStep: Bool = false

  /// Whether no step can have begun it, even if the last one asked for just this.
  var isByUser: Bool = false

  var hasGone: Bool = false

  /// How many more times the watchdog will believe that it is continuing.
  var checksLeft: Int = 10

  var ids: [Identity] { beneath + [id] }
}

/// What the hidden controllers report. The end of a transition can go unreported; its start cannot.
extension Sequencer {
  /// A screen or a layer is about to come into sight.
  func willAppear(_ id: Identity) {
    if dismissals.contains(where: { $0.id === id }) {
      // The gesture has been cancelled, and what it moved is springing back.
      dismissals.removeAll { $0.id === id }
      return dismissalsDidChange(awaiting: [.appeared(id)])
    }
    unrenderedScreenWillLeave(uncovering: id)
    if start != .begun, rendered.location(of: id) != nil { noteMovement() }
    columnWillAppear(id)
    foreignScreenWillLeave(uncovering: id)
    guard let last = dismissals.last, !last.hasGone,
      case let shown = last.followsDroppedStep ? confirmed : rendered,
      let revealed = shown.location(of: id)
    else { return }
    let above = shown.stack(at: revealed).entries[(revealed.index + 1)...].map(\.id)
    guard let top = above.firstIndex(of: last.id) else { return }
    dismissals[dismissals.count - 1].beneath = Array(above[..<top])
    dismissalsDidChange(awaiting: [])
  }

  /// A screen or a layer has finished coming into sight.
  func didAppear(_ id: Identity) {
    if dismissals.contains(where: { $0.id === id }) { willAppear(id) }
    foreignScreenDidLeave(uncovering: id)
    columnDidAppear(id)
    receive(.appeared(id))
  }

  /// A screen is about to be popped, or a layer dismissed.
  func willLeave(_ id: Identity, progress: @escaping @MainActor () -> GestureProgress) {
    if let layer = confirmed.location(of: id)?.layer { withdrawDroppedDismissal(of: layer) }
    var dismissal = InteractiveDismissal(id: id, progress: progress)
    noteMovement()
    // A step takes things out of `rendered` first, so whatever leaves from there is the user's doing.
    guard rendered.layerIndex(of: id) ?? rendered.location(of: id)?.index ?? 0 > 0 else {
      // No step is interactive.
      dismissal.isByUser = start == .stalled || progress() == .swiping
      return unrenderedWillLeave(dismissal)
    }
    dismissal.followsDroppedStep = isOnTopOfDroppedStep(id)
    if dismissal.followsDroppedStep { confirmExchanges(under: id) }
    dismissals.append(dismissal)
    dismissalsDidChange(awaiting: [])
  }

  /// A screen or a layer has finished leaving.
  func didLeave(_ id: Identity) {
    if unrenderedDismissal?.id === id { unrenderedDismissal = nil }
    receive(.disappeared(id))
    foreignScreenDidStay(covering: id)
    // Hidden on its way in, as by a change of the app's own tab, it will never finish appearing.
    if awaited.remove(.appeared(id)) != nil, awaited.isEmpty { wait(for: []) }
    if let index = dismissals.firstIndex(where: { $0.id === id }) {
      dismissals[index].hasGone = true
      withdrawDroppedStep(after: dismissals[index])
      dismissalsDidChange(awaiting: [])
    }
  }

  /// Goes by the controllers where a write-back is overdue.
  func dismissalsDidTimeOut() {
    // A screen whose column a rotation has hidden disappears, whether or not it was popped.
    dismissals.removeAll { $0.progress() == .stayed }
    for dismissal in dismissals where dismissal.hasGone {
      if let index = dismissal.uncoveredColumn {
        guard let split = rendered.split(withColumn: dismissal.id)?.split else { continue }
        columnWasShown(index, in: split.id)
        continue
      }
      let isLayer = rendered.layerIndex(of: dismissal.id) != nil
      accept(removalOf: dismissal.ids, cause: isLayer ? .userDismiss : .userBack, until: nil)
    }
    for index in dismissals.indices {
      dismissals[index].hasGone = dismissals[index].progress() == .finished
      dismissals[index].checksLeft -= 1
    }
    dismissals.removeAll { $0.checksLeft <= 0 && !$0.hasGone }
    dismissalsDidChange(awaiting: [])
  }

  func dismissalsDidChange(awaiting signals: Set<Signal>) {
    group.transitionCount += 1
    delegate?.dismissalsDidChange(
      to: dismissals.flatMap(\.ids), gone: dismissals.filter(\.hasGone).flatMap(\.ids))
    wait(for: signals)
  }
}
