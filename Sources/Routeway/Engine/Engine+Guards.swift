/// Asking the guards, and carrying out what they decide.
extension Engine {
  private static let redirectLimit: Int = 16

  /// Asks each guard in turn. The result is `nil` if they all allow the change.
  ///
  /// With `onlyToWait`, a guard that refuses or redirects counts as allowing it.
  func consultGuards(about change: Change, _ command: inout Command, onlyToWait: Bool = false)
    -> NavigationOutcome?
  {
    for (id, current) in guards.handlers.all where guards.isDue(id, for: command) {
      switch current.decide(change, self) {
      case .allow: continue
      case .refuse where onlyToWait, .redirect where onlyToWait: return nil
      case .redirect(let target) where target.matches(change.to, by: isSameScreen): continue
      case let verdict:
        return follow(verdict, ofGuard: id, at: current.source, on: &command, change)
      }
    }
    return nil
  }

  /// Whether the app's guards would all allow a state at once. No other decision is carried out.
  func guardsAllow(_ next: Tree, cause: NavigationCause) -> Bool {
    let change = Change(from: tree, to: next, cause: cause)
    return guards.handlers.all.allSatisfy { _, current in
      if case .allow = current.decide(change, self) { true } else { false }
    }
  }

  package var hasGuards: Bool { !guards.handlers.isEmpty }

  /// Lets a guard hold a link that does nothing yet, such as one into tabs that come after sign-in.
  func holdLink(_ command: inout Command, _ ignored: Ignored, _ change: Change)
    -> NavigationOutcome?
  {
    // A link that asks for nothing must not take the place of one that does.
    guard command.cause == .link, ignored.reason != .unchanged || guards.held == nil else {
      return nil
    }
    return consultGuards(about: change, &command, onlyToWait: true)
  }

  private func isSameScreen(_ lhs: Entry, _ rhs: Entry) -> Bool {
    lhs === rhs || equality?(lhs.screen, rhs.screen) == true
  }

  func follow(
    _ verdict: Verdict, ofGuard id: Identity, at source: SourcePosition, on command: inout Command,
    _ change: Change
  ) -> NavigationOutcome {
    note(.request(command, .pending, detail: "\(verdict.summary) \(name(ofGuard: id, at: source))"))
    switch verdict {
    case .allow:
      command.progress.passedGuards.append(id)
      return run(&command)
    case .refuse: return .ignored(.refused)
    case .redirect(let target): return redirect(&command, to: target, change, at: source)
    case .hold:
      // Only one request is held, and a link matters more than the saved state.
      if command.cause == .restoration, guards.held?.cause == .link { return .ignored(.refused) }
      command.progress.waitedAt = change.from
      hold(command)
    case .wait(let isSignIn, let decide):
      let top = change.from.top(passingOver: displays.leaving).map { change.from[$0].id }
      command.progress.formerTop = command.progress.formerTop ?? top
      command.progress.waitedAt = change.from
      let older = guards.suspended.first { $0.guardID === id }
      // A save can be tried again, so it never competes with a request for one guard's screens.
      if command.isFromSave, command.cause == .restoration, older != nil {
        return .ignored(.refused)
      }
      if isSignIn, let older { return takePlace(in: older, by: command, goingTo: change.to) }
      let superseded = requests(supersededBy: command)
      if id === Self.unsavedWorkGuardID {
        drop(superseded.filter { $0.guardID === id })
      } else if let outcome = supersede(superseded, by: &command, goingTo: change.to) {
        return outcome
      }
      let request = SuspendedRequest(
        command, to: change.to, for: isSignIn ? .signIn(by: id) : .decision(by: id))
      suspend(request, for: decide) { engine, command, verdict in
        let outcome = engine.follow(verdict, ofGuard: id, at: source, on: &command, change)
        engine.finish(&command, as: outcome)
      }
    }
    return .pending
  }

  private func name(ofGuard id: Identity, at source: SourcePosition) -> String {
    if id === Self.unsavedWorkGuardID { return "the protection of unsaved work" }
    return source.isInApp ? "the guard at \(source.fileID):\(source.line)" : "a guard"
  }

  private func redirect(
    _ original: inout Command, to target: Tree, _ change: Change, at source: SourcePosition
  ) -> NavigationOutcome {
    guard original.progress.redirectCount < Self.redirectLimit else {
      let screens = target.activeEntries.map { ScreenComparison.name(of: $0.screen) }
      report(
        NavigationIssue(
          .loop,
          "Guards redirected one request \(Self.redirectLimit) times, last to "
            + "'\(screens.joined(separator: " > "))'.",
          fix: "Let each guard allow the states that guards redirect to.", at: source))
      return .ignored(.invalid)
    }
    var command = original
    (command.source, command.origin, command.opensWindow) = (source, Origin(), false)
    (command.progress.passedGuards, command.progress.formerTop) = ([], nil)
    command.progress.redirectCount += 1
    if original.isReset {
      command.verb = .reset(withoutScreens(of: change.from, target).withFreshIDs())
      original.progress.followers = []
    } else {
      command.verb = .go(target)
      command.progress.followers = []
    }
    switch run(&command) {
    case .applied: return .redirected
    case .ignored(.unchanged): return .ignored(.refused)
    case .pending:
      // What waits behind a request was meant for where that was going.
      let followers = original.progress.followers
      for var follower in followers { finish(&follower, as: .ignored(.dropped)) }
      return .pending
    case let outcome: return outcome
    }
  }

  /// Sets a command aside in place of any earlier one. It will pass every guard afresh.
  private func hold(_ command: Command) {
    var command = command
    (command.progress.passedGuards, command.progress.releasedScreens) = ([], [])
    command.progress.formerTop = nil
    discardHeld()
    guards.held = command
  }

  func discardHeld() {
    if var command = guards.takeHeld() { finish(&command, as: .ignored(.dropped)) }
  }

  /// Submits a command and awaits its result, without keeping the engine alive meanwhile.
  var ask: @MainActor (Command) async -> Any? {
    { [weak self] command in
      await PendingResult.wait(for: Any.self, at: command.source) { result in
        var command = command
        command.result = result
        self?.submit(command)
      }
    }
  }
}
