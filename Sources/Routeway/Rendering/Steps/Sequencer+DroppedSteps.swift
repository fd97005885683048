/// Until a dropped step has been found out, the screen shows `confirmed` and not `rendered`. A gesture
/// acts on the first, so the step is taken back, and the planner makes it again afterwards.
extension Sequencer {
  /// A screen or a layer that `rendered` lacks is about to leave.
  func unrenderedWillLeave(_ dismissal: InteractiveDismissal) {
    if confirmed.layerIndex(of: dismissal.id) != nil {
      guard dismissal.isByUser else { return }
      dismissals.append(dismissal)
      return dismissalsDidChange(awaiting: [])
    }
    unrenderedDismissal = dismissal
    confirmExchanges(under: dismissal.id)
    // By the next turn it is known what the gesture uncovers.
    if planner.rules.pushesOneAtATime {
      hold { [weak self] in self?.reactivateLinks(under: dismissal) }
    }
  }

  /// A root, or any screen of a chain of links, is exchanged within its view, which the system
  /// cannot drop.
  func confirmExchanges(under id: Identity) {
    guard let top = confirmed.location(of: id) else { return }
    let shown = confirmed.stack(at: top)
    guard let wanted = rendered.container(shown.id)?.entries else { return }
    let exchanged = wanted.prefix(planner.rules.pushesOneAtATime ? top.index : 1)
    guard exchanged.count > shown.entries.commonIDCount(with: wanted) else { return }
    let rest = shown.entries.dropFirst(exchanged.count)
    if rest.contains(where: { entry in exchanged.contains { $0.id === entry.id } }) { return }
    confirmed.modifyStack(at: top) { $0 = Array(exchanged + rest) }
  }

  /// Takes back a dismissal that has not begun, because the user is going back in one of its layers.
  func withdrawDroppedDismissal(of layer: Int) {
    let leaving = confirmed.layers.dropFirst(rendered.layers.count)
    guard start != .begun, leaving.indices.contains(layer),
      let first = leaving.first(where: { !$0.isOverlay }),
      awaited.remove(.dismissed(first.id)) != nil
    else { return }
    rendered.layers += leaving.prefix {
      $0.isOverlay || delegate?.renderer?.isMounted($0.id) == true
    }
    start = .begun
    delegate?.renderer?.refresh(rendered)
    wait(for: [])
  }

  /// Takes the leaving of a screen that `rendered` lacks for the user's doing if the step cannot explain it.
  func unrenderedScreenWillLeave(uncovering id: Identity) {
    guard var dismissal = unrenderedDismissal else { return }
    unrenderedDismissal = nil
    guard let here = confirmed.location(of: id) else { return }
    let stack = confirmed.stack(at: here)
    let above = stack.entries[(here.index + 1)...].map(\.id)
    guard above.last === dismissal.id else { return }
    if let wanted = rendered.container(stack.id)?.entries {
      if !dismissal.isByUser, wanted.count == here.index + 1 || wanted.last?.id === id { return }
    } else if rendered.layerIndex(of: confirmed.layers[here.layer].id) != nil {
      return
    }
    (dismissal.beneath, dismissal.followsDroppedStep) = (above.dropLast(), true)
    dismissals.append(dismissal)
    dismissalsDidChange(awaiting: [])
  }

  /// Gives a chain of links the stack that the user is moving. A covered screen whose link is still
  /// inactive when the gesture ends may be updated no more.
  private func reactivateLinks(under gesture: InteractiveDismissal) {
    guard let top = confirmed.location(of: gesture.id), top.index > 0,
      rendered.location(of: gesture.id) == nil,
      let dismissal = dismissals.first(where: { $0.id === gesture.id })
    else { return }
    var shown = confirmed.stack(at: top)
    guard let wanted = rendered.container(shown.id)?.entries, wanted.count <= top.index,
      shown.entries.last?.id === gesture.id
    else { return }
    // A swipe may yet be cancelled.
    if gesture.progress() != .swiping { shown.entries.removeLast(dismissal.ids.count) }
    withdrawDroppedStep(from: shown)
    dismissalsDidChange(awaiting: [])
  }

  /// The step must be withdrawn before the write-back, so the end of such a gesture is looked for.
  func findEndedGestures() {
    for dismissal in dismissals
    where dismissal.followsDroppedStep && !dismissal.hasGone && dismissal.progress() == .finished {
      didLeave(dismissal.id)
    }
  }

  /// Gives SwiftUI the stack that the user has left it with, before it reads its bindings again.
  func withdrawDroppedStep(after dismissal: InteractiveDismissal) {
    // A layer's binding is clear already, so no write will name it.
    if rendered.layerIndex(of: dismissal.id) == nil, confirmed.layerIndex(of: dismissal.id) != nil {
      return accept(removalOf: [dismissal.id], cause: .userDismiss, until: nil)
    }
    guard dismissal.followsDroppedStep, let lowest = confirmed.location(of: dismissal.ids[0])
    else { return }
    var left = confirmed.stack(at: lowest)
    left.entries.removeSubrange(lowest.index...)
    withdrawDroppedStep(from: left)
  }

  private func withdrawDroppedStep(from shown: Container) {
    guard let (layer, route) = rendered.place(ofContainer: shown.id) else { return }
    var entries = shown.entries
    rendered.layers[layer].container.modify(at: route[...]) { stack in
      // A root is exchanged within its view, which the system cannot drop.
      if let root = stack.entries.first, !entries.isEmpty,
        !entries.contains(where: { $0.id === root.id })
      {
        entries[0] = root
      }
      stack.entries = entries
    }
    delegate?.renderer?.refresh(rendered)
  }

  /// SwiftUI reports that the user has popped screens which a dropped step should have removed.
  func unrenderedScreensWerePopped(_ ids: [Identity]) {
    guard ids.lazy.compactMap(confirmed.location(of:)).first?.index ?? 0 > 0 else { return }
    confirmed.removeFromScreen(ids)
    delegate?.userDidRemove(ids, cause: .userBack)
    dismissals.removeAll { ids.contains($0.id) }
    // This starts the watchdog afresh, so the step is not tried again while the pop is playing.
    dismissalsDidChange(awaiting: [])
  }

}
