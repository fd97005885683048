/// What SwiftUI's bindings report.
extension Sequencer {
  /// SwiftUI has cleared the binding that presents a layer.
  func layerWasClosed(_ id: Identity) {
    guard let index = rendered.layerIndex(of: id), index > 0 else { return }
    let layer = rendered.layers[index]
    let hasEnd = !layer.isOverlay && (reportsTransitions || layer.style?.kind != .popover)
    accept(removalOf: [id], cause: .userDismiss, until: hasEnd ? .dismissed(id) : nil)
  }

  /// SwiftUI has written a path that lacks these screens, lowest first.
  func screensWerePopped(_ ids: [Identity]) {
    guard let lowest = ids.lazy.compactMap(rendered.location(of:)).first else {
      return unrenderedScreensWerePopped(ids)
    }
    guard lowest.index > 0 else { return }
    let entries = rendered.entries(at: lowest)
    let popped = entries[lowest.index...].map(\.id).filter(ids.contains)
    if mustWaitToPop(popped) { return delegate?.userDidRemove(popped, cause: .userBack) ?? () }
    // After SwiftUI's `dismiss` the write comes first, and the screen beneath is yet to appear.
    let beneath = entries[lowest.index - 1]
    let end: Signal? = reportsTransitions && !beneath.isForeign ? .appeared(beneath.id) : nil
    accept(removalOf: popped, cause: .userBack, until: end)
  }

  /// Whether a screen has called SwiftUI's `dismiss` during another transition. The system could
  /// lose that pop, so a step makes it afterwards.
  private func mustWaitToPop(_ ids: [Identity]) -> Bool {
    guard reportsTransitions, let lowest = rendered.location(of: ids[0]),
      !dismissals.contains(where: { $0.ids.contains(ids[0]) }),
      isBusy || look()?.isMoving == true
    else { return false }
    // A stack cannot be seen until one of these screens has appeared, so no Back has taken them.
    let sighting = delegate?.renderer?.look(at: rendered.stack(at: lowest))
    return sighting.map { $0.depth > lowest.index } ?? true
  }

  /// SwiftUI has deactivated the link that pushes an entry.
  func linkWasDeactivated(_ id: Identity) {
    guard let location = rendered.location(of: id) else {
      let isTop = confirmed.location(of: id).map { confirmed.entries(at: $0).last?.id === id }
      let ids = dismissals.first { $0.id === id }?.ids ?? (isTop == true ? [id] : [])
      return unrenderedScreensWerePopped(ids)
    }
    guard location.index > 0 else { return }
    let entries = rendered.stack(at: location).entries
    let ids = entries[location.index...].map(\.id)
    // A buried link can be written false for no reason. Believe it only if its screen is in sight.
    let leaving = dismissals.flatMap(\.ids)
    guard
      leaving.contains(id) || ids.dropFirst().allSatisfy(leaving.contains) || !reportsTransitions
        || receivedSignals.contains(.appeared(entries[location.index - 1].id))
        || isOnTopOfDroppedStep(id)
    else { return }
    screensWerePopped(ids)
  }

  /// The user has closed the alert that was showing.
  func alertWasClosed(_ id: Identity) -> Bool {
    guard rendered.alerts.first?.id === id else { return false }
    rendered.alerts = []
    delegate?.renderer?.refresh(rendered)
    receive(.appeared(id))
    return true
  }

  /// The tab bar has selected a tab.
  func tabWasSelected(_ key: TabKey, in tabs: Identity) {
    guard rendered.place(ofContainer: tabs) != nil else { return }
    // The app's own bar can take a stack away in the middle of a push, whose end is then not told.
    if look()?.isMoving == true { hold(for: Self.watchdogDelay) }
    let before = rendered
    rendered = before.selecting(key, inTabs: tabs)
    delegate?.renderer?.refresh(rendered)
    // The tab that has just been left may never finish appearing.
    awaited.subtract(Set(before.topsInSight).subtracting(rendered.topsInSight).map(Signal.appeared))
    wait(for: planner.signals(arranging: before, into: rendered))
  }

  /// Takes what has left the screen out of `rendered` and the state, and waits for `end` if need be.
  func accept(removalOf ids: [Identity], cause: NavigationCause, until end: Signal?) {
    let isOver =
      end.map(receivedSignals.contains) ?? true
      || dismissals.contains { $0.hasGone && $0.ids.contains(ids[0]) }
    let writesFirst = !isOver && dismissals.isEmpty
    confirmPresence(of: ids[0])
    rendered.removeFromScreen(ids)
    if !isOver { hasTimedOut = false }
    let remaining = rendered.ids
    awaited = awaited.filter { signal in
      if case .appeared(let id) = signal { remaining.contains(id) } else { true }
    }
    // An earlier Back from a dropped step's screens may have had no report of its own.
    let unreported = dismissals.filter { cause == .userBack && $0.isUnreportedPop(besides: ids) }
      .flatMap(\.ids).filter { !remaining.contains($0) }
    dismissals = dismissals.compactMap { $0.keeping(remaining) }
    delegate?.renderer?.refresh(rendered)
    delegate?.userDidRemove(ids + unreported, cause: cause)
    dismissalsDidChange(awaiting: isOver ? [] : Set([end].compactMap { $0 }))
    if writesFirst {
      start = .given
      watchForStart()
    }
  }
}

extension InteractiveDismissal {
  @MainActor fileprivate func isUnreportedPop(besides reported: [Identity]) -> Bool {
    hasGone && uncoveredColumn == nil && !ids.contains(where: reported.contains)
      && progress() == .finished
  }

  /// What is left to report. Links report the screens of one gesture one by one.
  fileprivate func keeping(_ remaining: Set<Identity>) -> InteractiveDismissal? {
    let left = ids.filter(remaining.contains)
    guard let top = left.last else { return nil }
    var rest = self
    (rest.id, rest.beneath) = (top, left.dropLast())
    return rest
  }
}

extension Tree {
  /// Removes just what SwiftUI has removed. The planner closes whatever should follow it.
  mutating func removeFromScreen(_ ids: [Identity]) {
    for id in ids {
      if let layer = layerIndex(of: id) {
        layers.removeSubrange(layer...)
        alerts = []
      } else if let location = location(of: id) {
        modifyStack(at: location) { $0.remove(at: location.index) }
      }
    }
  }
}
