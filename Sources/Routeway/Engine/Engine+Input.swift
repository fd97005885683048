/// A tap on a tab. A reselect also goes, as a message, to the screen that was on top of that tab.
public struct TabTap: Hashable, Sendable {
  /// The tab that was tapped.
  public let tab: TabKey
  /// Whether it was already selected.
  public let isReselect: Bool
}

/// What the user does on the screen.
extension Engine {
  /// Stores a change that has already happened on screen.
  package func record(_ verb: Verb, _ cause: NavigationCause, from entry: Identity? = nil) {
    var command = Command(verb, cause)
    command.hasHappened = true
    command.origin.entry = entry
    submit(command)
  }

  /// Stores a Back or a swipe that has ended, but for what a later request has asked for.
  ///
  /// It counts as made when it began, so it drops no request that came while it played. A Back that
  /// has got past unsaved work is only a request, so the screens come back and the user is asked.
  func recordRemoval(of ids: [Identity], cause: NavigationCause) {
    synchronize()
    let ids = ids.filter { !displays.reclaimed.contains($0) }
    let starts = ids.compactMap { id in displays.gestureStarts[id].map { (id: id, start: $0) } }
    var command = Command(.remove(ids), cause)
    var next = tree
    next.remove(ids)
    // SwiftUI's `dismiss` comes with no gesture, and is the app's own decision.
    command.hasHappened =
      cause != .userBack || starts.isEmpty
      || (starts.allSatisfy(\.start.drafts.isEmpty) && !wouldLoseWork(goingTo: next))
    let drafts = command.hasHappened ? [] : starts
    for (id, start) in drafts { protect(id, start.drafts, by: .gesture) }
    submit(command, madeAt: starts.map(\.start.serial).min())
    for (id, _) in drafts { protect(id, [], by: .gesture) }
  }

  /// Takes out the screen of a link that the guards have not allowed. What has been opened since stays.
  func removePlaceholder(_ id: Identity) {
    let verb = Verb.edit { tree, handoff in
      var next = tree
      if let here = next.location(of: id) {
        next.modifyStack(at: here) { $0.remove(at: here.index) }
      }
      next.adoptOrphanedLayers()
      return (next, handoff)
    }
    var command = Command(verb, .cancellation)
    command.hasHappened = true
    // Counted as the oldest of requests, it does not drop the link while that waits.
    submit(command, madeAt: 0)
  }

  /// Records the entries and layers that the user is swiping away, and which are out of sight.
  func setLeaving(_ ids: [Identity], gone: [Identity]) {
    let starts = ids.map { id in
      let drafts = activeProtections(of: id).map(\.frozen)
      return (id, displays.gestureStarts[id] ?? GestureStart(serial: nextSerial(), drafts: drafts))
    }
    displays.gestureStarts = Dictionary(starts) { first, _ in first }
    displays.reclaimed = displays.reclaimed.filter(ids.contains)
    displays.gone = gone.filter { !displays.reclaimed.contains($0) }
    let own = ids.isEmpty ? [] : ids.filter(tree.ids.subtracting(displays.reclaimed).contains)
    guard displays.leaving != own else { return }
    displays.leaving = own
    synchronize()
  }

  /// Closes an alert as the user did: by the button at an index, or with no button.
  package func answerAlert(_ id: Identity, button index: Int?, typed: [String] = []) {
    synchronize()
    guard let queued = tree.alerts.first(where: { $0.id === id }) else { return }
    let button = index.flatMap { queued.alert.buttons.dropFirst($0).first }
    let texts = queued.alert.texts(typed: typed)
    results[id]?.resume(with: button?.answer(with: texts), reportingTo: report)
    record(.remove([id]), .userAnswer)
    button?.action?()
    button?.submission?.action?(texts)
  }

  /// Handles a tap on one of a container's tabs.
  package func tapTab(_ key: TabKey, in tabs: Identity) {
    synchronize()
    guard let (layer, route) = tree.place(ofContainer: tabs) else { return }
    let container = tree.layers[layer].container[route[...]]
    let selected = container.children[container.selection]
    // The container's own key has the app's value, which one made from a name lacks.
    guard let key = container.children.first(where: { $0.key == key })?.key else { return }
    let tap = TabTap(tab: key, isReselect: selected.key == key)
    if tap.isReselect { send(tap, as: .tap, to: selected.activeEntries.last) }
    guard onTabTap?(tap) ?? true, let root = selected.activeEntries.first else { return }
    // Tabs inside these can have the same keys, so the container is named too.
    let select = Verb.edit { ($0.tree.selecting(key, inTabs: tabs), $0.handoff) }
    var command = Command(tap.isReselect ? .uncover : select, .userSelectTab)
    command.origin.entry = root.id
    submit(command)
  }
}
