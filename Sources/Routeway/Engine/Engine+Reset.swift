/// A reset, which takes the old screens away whatever the guards make of the new ones.
extension Engine {
  /// The state to begin again from, with new views.
  var freshFirstState: Tree {
    (firstState?() ?? Tree(tree.layers[0].container.roots)).withFreshIDs()
  }

  /// Records the present screens as the router's first state, unless it already has one.
  func keepFirstState() {
    var first = tree.withFreshIDs()
    first.alerts = []
    firstState = firstState ?? { first }
  }

  private var freshRoots: Tree { Tree(freshFirstState.layers[0].container.roots) }

  /// Carries out a reset, or an edit that has turned out to hold one.
  func reset(to target: Tree, by command: inout Command) -> NavigationOutcome {
    command.verb = .reset(target)
    (command.origin, command.progress.formerTop) = (Origin(), nil)
    if command.cause == .edit { command.cause = .reset }
    let isFirstTry = command.progress.ending == nil
    if isFirstTry { begin(&command) }

    var next = target
    // The old screens' alerts left when the wait began, so these have been raised since.
    if command.progress.waitedAt != nil { next.keepAlerts(of: tree) }
    let change = Change(from: tree, to: next, cause: command.cause)
    guard !command.hasHappened, let outcome = consultGuards(about: change, &command) else {
      store(next, by: command)
      return .applied
    }
    if isFirstTry, outcome != .redirected {
      var next = tree
      next.become(freshRoots)
      var clearing = Command(.reset(next), .reset, .disabled)
      clearing.number = nextSerial()
      (clearing.progress.ending, clearing.progress.senders) = (
        command.progress.ending, command.progress.senders
      )
      store(next, by: clearing)
    }
    return outcome
  }

  /// The state to show when a guard redirects a reset. Layers that still hold screens from before
  /// the reset are replaced by the first state's roots.
  func withoutScreens(of old: Tree, _ target: Tree) -> Tree {
    let ids = Set(old.allEntries.map(\.id))
    let new = target.layers.drop { $0.container.allEntries.contains { ids.contains($0.id) } }
    if new.count == target.layers.count { return target }
    return new.reduce(into: freshRoots) { $0.append($1) }
  }

  private func begin(_ command: inout Command) {
    let ending = delegate?.willReset(by: command) ?? .screens
    command.progress.ending = ending
    closeWindows()
    if ending == .account { return }
    let older = guards.suspended.filter {
      ($0.command.cause != .link || $0.command.isReset) && !command.progress.senders.contains($0.id)
    }
    for request in older {
      let followers = request.command.progress.followers
      command.progress.followers += followers.filter { $0.cause == .link }
      request.command.progress.followers = followers.filter { $0.cause != .link }
    }
    drop(older, hasConsent: true)
  }
}
