/// How requests wait, and keep their order meanwhile. `SuspendedRequest` has the rules.
extension Engine {
  /// Runs `work` in a task, and then `conclude` as a change of its own, unless the request is dropped.
  @_semantics("optimize.sil.specialize.generic.never") @inline(never)
  func suspend<Answer>(
    _ request: SuspendedRequest, for work: @escaping @MainActor () async -> Answer,
    then conclude: @escaping @MainActor (Engine, inout Command, Answer) -> Void
  ) {
    // A lookup may itself change the account, as a sign-in link does. That must not cancel it.
    let spared = request.reason == .lookup ? [request.id] : []
    let body: @MainActor @Sendable () async -> Void = { [weak self, weak request] in
      if Task.isCancelled { return }
      request?.hasStarted = true
      if !spared.isEmpty {
        self?.checkAccountInTurn()
        if Task.isCancelled { return }
        request?.hasJustLookedUp = true
        Task { [weak self, weak request] in
          self?.checkAccountInTurn()
          request?.hasJustLookedUp = false
        }
      }
      let answer = await work()
      guard let self, let request, !Task.isCancelled else { return }
      inTurn { [self] in
        delegate?.checkAccount(sparing: spared)
        request.task = nil
        var command = request.command
        if guards.remove(request) { conclude(self, &command, answer) }
      }
    }
    guards.add(request)
    let current = request.command.progress.senders + [request.id]
    request.task = SuspendedRequest.$current.withValue(current) { Task { await body() } }
  }

  private func checkAccountInTurn() { inTurn { [self] in delegate?.checkAccount(sparing: []) } }

  /// Whether a command is part of what a guard or a lookup does for a request that waits.
  func isOwned(_ command: Command) -> Bool {
    guards.suspended.contains { $0.owns(command, top: topID) }
  }

  /// Puts a command behind a request that must come first, and returns whether there is one.
  func goBehindAnother(_ command: Command) -> Bool {
    guard let leader = guards.suspended.last(where: { $0.leads(command, top: topID) }) else {
      return false
    }
    leader.command.progress.followers.append(command)
    note(.request(command, .pending, detail: "waits behind \(leader.command.cause)"))
    return true
  }

  /// The requests whose place a command would take.
  func requests(supersededBy command: Command) -> [SuspendedRequest] {
    if guards.suspended.isEmpty || command.isReset { return [] }
    let (top, isOwned) = (topID, isOwned(command))
    // What the user does on a sign-in screen is no reason to stop looking up its callback.
    let older = guards.suspended.filter {
      $0.isSuperseded(by: command, top: top) && !(isOwned && $0.reason == .lookup)
    }
    if older.isEmpty { return guards.suspended.filter { $0.isOutdated(by: command, top: top) } }
    var base = tree
    base.remove(older.flatMap(\.opened))
    let movesUser = [tree, base].contains { before in
      var after = before
      _ = try? after.apply(command.verb, from: origin(of: command, in: before))
      return !after.activeEntries.hasSameIDs(as: before.activeEntries)
    }
    return movesUser ? older : []
  }

  /// The requests whose own screens a link closes, and nothing else, as a sign-in callback does.
  func requests(finishedBy link: Command) -> [Identity] {
    let requests = guards.suspended.filter { !$0.opened.isEmpty }
    guard !requests.isEmpty else { return [] }
    var (before, after) = (tree, tree)
    _ = try? after.apply(link.verb, from: Origin(equality: equality))
    guard after.entries(missingFrom: before).isEmpty else { return [] }
    before.remove(guards.opened)
    after.remove(guards.opened)
    after.alerts = before.alerts
    return after.isIdentical(to: before) ? requests.map(\.id) : []
  }

  /// Drops the requests that a command replaces, unless that would close unsaved work.
  func supersede(_ requests: [SuspendedRequest], by command: inout Command, goingTo next: Tree)
    -> NavigationOutcome?
  {
    if !command.hasHappened, requests.contains(where: { !$0.opened.isEmpty }) {
      let change = Change(from: tree, to: next, cause: command.cause)
      if let outcome = askAboutDrafts(closedBy: change, &command) { return outcome }
    }
    drop(requests, hasConsent: true)
    return nil
  }

  /// Puts a command in the place of the one that a sign-in screen is up for.
  func takePlace(in request: SuspendedRequest, by command: Command, goingTo next: Tree)
    -> NavigationOutcome
  {
    guard command.verb.isNavigation, !request.command.isReset else {
      request.command.progress.followers.append(command)
      return .pending
    }
    drop(requests(supersededBy: command).filter { $0 !== request })
    var (older, newer, destination) = (request.command, command, next)
    // One that was made on the sign-in screen is meant for what lies beneath.
    if newer.origin.entry.map(request.opened.contains) == true { newer.origin.entry = nil }
    destination.remove(request.opened)
    let isOnSignIn = request.owns(command, top: topID)
    (request.command, request.destination) = (newer, isOnSignIn ? nil : destination)
    finish(&older, as: .ignored(.dropped))
    return .pending
  }

  /// Drops suspended requests, and closes what they had opened.
  func drop(_ requests: [SuspendedRequest], hasConsent: Bool = false) {
    for request in requests where guards.remove(request) {
      var command = request.command
      finish(&command, as: .ignored(.dropped))
      for id in request.opened {
        var close = Command(.close(id), .cancellation)
        close.hasHappened = hasConsent
        submit(close)
      }
    }
  }

  /// Makes the requests that outlast a new root act on it, and not on screens that have left.
  func carryRequests(through change: Change, by command: Command) {
    guard command.isReset || command.verb.isSetRoot || command.cause == .restoration else { return }
    let (before, after) = (change.from.ids, change.to.ids)
    let isSwitch = command.progress.ending == .account
    for request in guards.suspended where request.command.verb.isNavigation {
      request.command.progress.formerTop = nil
      if isSwitch { request.command.origin.entry = nil }
      guard request.opened.contains(where: before.contains),
        !request.opened.contains(where: after.contains),
        !command.progress.senders.contains(request.id)
      else { continue }
      // A sign-in screen whose Cancel button resets the router must not come back for ever.
      if isSwitch || !request.command.progress.hasOutlastedReset { restart(request) }
    }
  }

  /// Takes a request from its guard, and lets it meet the guards afresh when this turn has ended.
  func restart(_ request: SuspendedRequest) {
    guards.remove(request)
    var command = request.command
    (command.progress.passedGuards, command.progress.hasOutlastedReset) = ([], true)
    let again = SuspendedRequest(command, to: request.destination, for: .restart)
    suspend(again, for: {}, then: { engine, command, _ in engine.run(&command) })
  }
}

extension Tree {
  /// Closes the alerts that screens raised, if another screen has come to the top.
  mutating func closeAlerts(coveredSince earlier: Tree) {
    guard !alerts.isEmpty, let top = activeEntries.last?.id,
      top !== earlier.activeEntries.last?.id
    else { return }
    alerts.removeAll { $0.owner != nil && $0.owner !== top }
  }

  /// Puts some of another tree's layers back on top.
  mutating func keepLayers(_ ids: [Identity], of other: Tree) {
    for layer in other.layers where ids.contains(layer.id) && layerIndex(of: layer.id) == nil {
      append(layer)
    }
  }
}
