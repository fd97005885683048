/// What becomes of a router whose view is in one of another's screens.
extension Engine {
  /// Ends the awaits and callbacks of the routers in screens that have left, which nobody can answer.
  func endWaitsOfRouters(in entries: [Entry]) {
    for entry in entries {
      for child in displays.all.flatMap({ $0.childEngines(in: entry.id) }) where child !== self {
        child.endWaitsOfRouters(in: child.tree.allEntries)
        // A binding's state is the app's, and a router that is shown elsewhere goes on there.
        if !child.hasStorage, child.displays.all.filter(\.hasView).count <= 1 { child.endWaits() }
      }
    }
  }

  private func endWaits() {
    drop(guards.suspended, hasConsent: true)
    discardHeld()
    let observed = tree.layers.flatMap { layer in layer.callbacks.map { $0.entry ?? layer.id } }
    let ids = observed + results.targets
    if !ids.isEmpty { record(.remove(ids), .cancellation) }
  }
}
