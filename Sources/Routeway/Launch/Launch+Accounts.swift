/// Ending one account and beginning the next.
extension Launch {
  package var account: String? { state.account }

  func switchAccount(to new: String?, startingAt start: Tree?) {
    let senders = SuspendedRequest.current
    engine.inTurn { [self] in
      // An app that has found nobody signed in can still say where a guest starts.
      // A nested router has followed the outer one before the app can say where it starts.
      let isFirstStart = (new == nil || engine.outer != nil) && start != nil && !hasSwitched
      if start != nil || new != account { hasSwitched = true }
      guard new != account || isFirstStart else { return }
      if view == nil { send(.viewLeft) }
      send(.switched(to: new, hasStart: start != nil), startingAt: start, sparing: senders)
    }
  }

  /// Deletes an account's save, here and in the app's other routers.
  func forgetAccount(_ name: String) {
    let scenes = others.filter { $0.platform.app === platform.app }
    for launch in [self] + scenes { launch.engine.inTurn { launch.send(.forgot(name)) } }
  }

  /// Catches up with the view's `account:`, between two changes.
  func checkAccount() {
    guard !engine.isBusy, state.followsView else { return }
    guard let read = view?.readAccount, read() != state.named else {
      return checkAccount(sparing: [])
    }
    engine.inTurn { [self, senders = SuspendedRequest.current] in checkAccount(sparing: senders) }
  }

  func checkAccount(sparing requests: [Identity]) {
    guard state.followsView else { return }
    guard let read = view?.readAccount else {
      send(.viewLeft)
      return
    }
    send(.read(read()), sparing: requests)
  }

  func willReset(by command: Command) -> Ending {
    if view == nil { send(.viewLeft) }
    lastReset = (command.serial, command.progress.senders)
    let name = view?.readAccount.map { $0() } ?? state.named
    let isStart = state.awaitsStart
    let isSwitch = send(.willReset(name), sparing: lastReset.senders)
    return isSwitch || isStart ? .account : state.followsView ? .screensOrAccount : .screens
  }

  /// Sends an event that may change the account, and returns whether it did.
  @discardableResult
  func send(_ event: State.Event, startingAt given: Tree? = nil, sparing requests: [Identity])
    -> Bool
  {
    var isSwitch = false
    send(event) { effect in
      guard case .beginAccount(let start, let predecessor) = effect else { return }
      isSwitch = true
      begin(start, after: predecessor, given: given, sparing: requests)
    }
    return isSwitch
  }

  private func begin(
    _ start: State.Start, after predecessor: State.Predecessor, given: Tree?,
    sparing requests: [Identity]
  ) {
    let (isGuest, wasRestored) = (predecessor != .account, visit.wasRestored)
    (visit, resumption) = (Visit(beganAt: engine.nextSerial()), nil)
    links.forgetArrivals()
    engine.announcer.announce {}
    let reset = start == .earlierReset ? lastReset : (serial: .max, senders: [])
    endRequests(isGuest: isGuest, before: reset.serial, sparing: requests + reset.senders)
    for window in engine.windows {
      if !isGuest || (start == .givenState && window.wasAskedFor) { window.abandon() }
      window.engine?.delegate?.switchAccount(to: account, startingAt: nil)
    }
    switchNestedRouters()
    switch (predecessor, start) {
    case (.guest, .presentScreens) where hasDraft, (.guest, .firstState) where hasDraft:
      keepScreens(inPlaceOfSave: true, sparing: requests)
    case (.guest(let lead), .presentScreens):
      keepScreens(inPlaceOfSave: lead == .move, sparing: requests)
    case (.guest(let lead), .firstState)
    where lead != .none || !kept.hasOnlyLinks
      || (hasScreensOfItsOwn && (wasRestored || hasWaitingVerb)):
      keepScreens(
        inPlaceOfSave: hasScreensOfItsOwn && (lead == .move || hasWaitingVerb), sparing: requests)
    default: replaceScreens(start, with: given, isGuest: isGuest, sparing: requests)
    }
    engine.displays.notify()
  }

  private func replaceScreens(
    _ start: State.Start, with given: Tree?, isGuest: Bool, sparing requests: [Identity]
  ) {
    accountCount += 1
    // After a reset, only a guest's links are kept from before it.
    let links =
      isGuest ? kept.takeLinks(before: start == .earlierReset ? lastReset.serial : .max) : nil
    if start != .earlierReset { kept = KeptRequests() }
    if start == .firstState || start == .givenState {
      var next = given?.withFreshIDs() ?? engine.freshFirstState
      if isGuest, given == nil { next.keepAlerts(of: savableTree) }
      var reset = Command(.reset(next), .reset, .disabled)
      (reset.hasHappened, reset.progress.ending) = (true, .account)
      reset.progress.senders = requests
      engine.runNow(reset)
    }
    guard let links, !links.isEmpty else { return }
    // The link's screen is made anew, and knows nothing of what the guest's was sent.
    var link = request(toOpen: links)
    link.ticket = LinkTicket()
    link.ticket?.messages = links.messages
    engine.submit(link, madeAt: 0)
  }

  private var hasDraft: Bool { savableTree.allEntries.contains { engine.isProtected($0.id) } }

  private var hasWaitingVerb: Bool {
    engine.guards.waiting.contains { $0.cause != .link && $0.verb.isNavigation }
  }

  /// Whether the user is anywhere but on the roots that the router started with.
  private var hasScreensOfItsOwn: Bool {
    let (tree, first) = (savableTree, engine.freshFirstState.layers[0].container)
    let window = tree.layers[0].container
    return tree.layers.count > 1 || window.allEntries.count > window.roots.allEntries.count
      || window.selection != first.selection
  }

  /// Drops what waits, unless it is a guest's or has been asked for on the next account's behalf.
  private func endRequests(isGuest: Bool, before serial: Int, sparing requests: [Identity]) {
    func ends(_ command: Command) -> Bool {
      command.cause == .restoration || (!isGuest && command.serial < serial)
    }
    // A link can name its own account. What a user asked for cannot, whatever its guard does.
    let ended = engine.guards.suspended.filter {
      let isSpared = requests.contains($0.id) && (isGuest || $0.command.cause == .link)
      return ends($0.command) && !isSpared && !$0.hasJustLookedUp
    }
    engine.endedRequests.formUnion(ended.map(\.id).filter { !requests.contains($0) })
    engine.drop(ended, hasConsent: true)
    if engine.guards.held.map(ends) == true { engine.discardHeld() }
  }

  /// Leaves a guest's screens, but for those that guards have opened. Their requests then go on.
  private func keepScreens(inPlaceOfSave: Bool, sparing requests: [Identity]) {
    if inPlaceOfSave { send(.changed(.unrepeatableMove)) }
    let ids = engine.tree.ids
    for request in engine.guards.suspended
    where request.opened.contains(where: ids.contains) && !requests.contains(request.id) {
      engine.restart(request)
      var close = Command(.remove(request.opened), .cancellation)
      close.hasHappened = true
      engine.runNow(close)
    }
  }

  /// One link that does again all that some requests have done.
  func request(toOpen links: KeptRequests) -> Command {
    let (equality, isSame) = (engine.equality, sameness(by: settings?.coding))
    let verb = Verb.edit { tree, handoff in
      (links.applied(to: tree, in: tree, equality: equality, isSame: isSame), handoff)
    }
    return Command(verb, .link, .disabled)
  }

  func delete(_ account: String?) {
    if account == self.account { visit.hasSave = false }
    if !accountsToDelete.contains(account) { accountsToDelete.append(account) }
    deleteForgottenSaves()
    if !accountsToDelete.isEmpty { view?.requestUpdate() }
  }

  func deleteForgottenSaves() {
    for account in accountsToDelete {
      guard let slot = slot(for: account) else { continue }
      accountsToDelete.removeAll { $0 == account }
      attempt(slot.delete)
    }
  }
}
