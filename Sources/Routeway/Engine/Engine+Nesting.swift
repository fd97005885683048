/// What becomes of a router whose view is in one of another's screens.
extension Engine {
  /// This engine, and then those that it is nested in or whose window it is, nearest first.
  var lineage: [Engine] { [self] + (outer?.lineage ?? window?.lineage ?? []) }

  /// Ends the awaits and callbacks of the routers in screens that have left, which nobody can answer.
  func endWaitsOfRouters(in entries: [Entry]) {
    for entry in entries {
      let shown = displays.all.flatMap { $0.childEngines(in: entry.id) }
      for child in nestedEngines.removeValue(forKey: entry.id)?.compactMap(\.object) ?? [] {
        child.endWaitsOfRouters(in: child.tree.allEntries)
        // A binding's state is the app's, and a router that is shown elsewhere goes on there.
        let viewsHere = shown.contains { $0 === child } ? 1 : 0
        if !child.hasStorage, child.displays.all.count(where: \.hasView) <= viewsHere {
          child.endWaits()
        }
      }
    }
  }

  /// Remembers a router that a screen shows, since a task can keep one after its view has gone.
  func note(_ child: Engine, nestedIn entry: Identity) {
    guard child !== self, tree.location(of: entry) != nil else { return }
    let others = nestedEngines[entry]?.filter { $0.object != nil && $0.object !== child } ?? []
    nestedEngines[entry] = others + [child.reference]
  }

  private func endWaits() {
    drop(guards.suspended, hasConsent: true)
    discardHeld()
    let observed = tree.layers.flatMap { layer in layer.callbacks.map { $0.entry ?? layer.id } }
    let ids = observed + results.targets
    if !ids.isEmpty { record(.remove(ids), .cancellation) }
  }
}
