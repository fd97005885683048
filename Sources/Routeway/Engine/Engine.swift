/// A router with its screen type erased: the state, and the one pipeline that changes it.
///
/// A `Router` has one, and so does each view over a binding.
@MainActor
package final class Engine {
  @DeferredRelease package private(set) var tree: Tree
  @DeferredRelease package var onIssue: (@MainActor (NavigationIssue) -> Void)? = nil
  @DeferredRelease var onTabTap: (@MainActor (TabTap) -> Bool)? = nil

  /// The choice made by the latest change.
  private(set) var animation: NavigationAnimation = .automatic

  /// Hears of each change as soon as it is stored, before any code of the app's does.
  var onStore: (@MainActor (Command) -> Void)?

  /// Hears of each command that asked for the state as it already was.
  var onUnchanged: (@MainActor (Command) -> Void)?

  /// Runs when a change, and all that it set off, is over.
  var onIdle: (@MainActor () -> Void)?

  /// How many commands the engine has been sent.
  private var commandCount: Int = 0

  /// The window that it was made for, if a window group made it.
  weak var window: RoutedWindow?

  let screenType: Any.Type
  let equality: ScreenComparison.Equality?
  let guards: GuardChain = GuardChain()
  let scopes: ScreenScopes = ScreenScopes()
  let displays: Displays = Displays()
  let observers: Handlers<@MainActor (Change) -> Void> = Handlers()
  let eventObservers: Handlers<@MainActor (Event) -> Void> = Handlers()
  package let results: PendingResults = PendingResults()
  package let announcer: Announcer = Announcer()

  private let queue: CommandQueue = CommandQueue()
  private let storage: StorageSync?
  private let source: SourcePosition

  package init(
    _ tree: Tree, screenType: Any.Type, storage: (any Storage)? = nil, at source: SourcePosition
  ) {
    self.tree = tree
    self.screenType = screenType
    self.equality = ScreenComparison.equality(of: screenType)
    self.storage = storage.map { [equality] in StorageSync($0, holding: tree, equality: equality) }
    self.source = source
    guards.onDrop = { [weak self] in self?.note(.request($0, .ignored(.dropped))) }
    guard let defect = tree.defect else { return }
    report(NavigationIssue(defect, at: source))
    for index in tree.layers.indices {
      self.tree.layers[index].container = tree.layers[index].container.repaired()
    }
  }

  /// The state, read so that Observation and an app's binding both count.
  var observedTree: Tree {
    announcer.didRead()
    return queue.isBusy ? tree : storage?.peek(after: tree)?.tree ?? tree
  }

  var isBusy: Bool { queue.isBusy }
  var hasStorage: Bool { storage != nil }
  var isWaitingForStorage: Bool { storage?.isWaiting == true }
  var top: Location? { tree.top(passingOver: displays.leaving) }

  package func report(_ issue: NavigationIssue) {
    (onIssue ?? NavigationIssue.defaultHandler)(issue)
  }

  /// The one way to change the state.
  @discardableResult
  package func submit(_ command: Command) -> NavigationOutcome {
    displays.willSubmit()
    var command = command
    command.serial = nextSerial()
    command.number = command.number ?? command.serial
    if !guards.suspended.isEmpty { command.senders += SuspendedRequest.current }
    if let result = command.result, result.target == nil { adopt(result, of: command) }
    if queue.isBusy {
      queue.append(command)
      note(.request(command, .pending, detail: "waits for another change to end"))
      return .pending
    }
    if command.senders.isEmpty { return exclusively { run(&command) } }
    // What the app's callbacks and observers do next is not the deciding guard's own navigation.
    return SuspendedRequest.$current.withValue([]) { exclusively { run(&command) } }
  }

  func nextSerial() -> Int {
    commandCount += 1
    return commandCount
  }

  /// Does some work, and then runs the commands that it set off. Within a change, it only does it.
  func exclusively<Result>(_ work: () -> Result) -> Result {
    if queue.isBusy { return work() }
    defer { onIdle?() }
    return queue.exclusively(work, run: { run(&$0) }, drop: dropLoop)
  }

  private func dropLoop(_ dropped: [Command]) {
    for command in dropped {
      command.result?.abandon()
      note(.request(command, .ignored(.invalid), detail: "was part of a loop"))
    }
    report(
      NavigationIssue(
        .loop, "Each change set off another, \(CommandQueue.loopLimit) times over.",
        fix: "Check for an observer or callback that always navigates.", at: dropped[0].source))
  }

  @discardableResult
  func run(_ command: inout Command) -> NavigationOutcome {
    readStorage()
    let outcome = attempt(&command)
    if case .ignored = outcome { command.result?.abandon() }
    note(.request(command, outcome))
    displays.didRun(command, outcome)
    return outcome
  }

  /// Catches up with what the app has done to its own copy of the state.
  ///
  /// After a few ticks, the writes that the app has not applied are taken as refused.
  func synchronize(isTick: Bool = false) {
    guard let storage, !queue.isBusy else { return }
    exclusively { readStorage(givingUp: isTick && storage.countTick()) }
  }

  private func attempt(_ command: inout Command) -> NavigationOutcome {
    let hasGone = command.origin.entry.map { displays.hasGone($0, in: tree) } ?? false
    if hasGone || command.result?.isWaiting == false { return .ignored(.screenLeft) }
    if command.cause == .link { command.senders += requests(finishedBy: command) }
    let superseded = guards.suspended.isEmpty ? [] : guards.superseded(by: command, top: topID)
    var base = tree
    if !superseded.isEmpty { base.remove(superseded.flatMap(\.opened)) }
    if case .go(let target) = command.verb, let earlier = command.waitedAt {
      command.verb = .go(target.rebased(from: earlier, onto: base, equality: equality))
      command.waitedAt = base
    }

    var origin = origin(of: command, in: base)
    if let outcome = closeWindow(by: command, from: origin) { return outcome }
    let opener = windowOpener(for: command)
    // A window takes the place of no layer, so the guards see it above them all.
    if opener != nil { origin.entry = nil }

    var next = base
    var effects = Effects()
    var ignored: Ignored?
    do {
      effects = try next.apply(verb(of: command, in: base), from: origin)
      next.noteZoom(of: command.animation, since: base)
    } catch {
      (next, ignored) = (base, error)
    }
    // Asking for where the user already is still replaces an older request.
    let isMeant = ignored.map {
      ![.screenLeft, .invalid].contains($0.reason) && !command.hasHappened
    }
    if isMeant ?? true, let outcome = supersede(superseded, by: command, goingTo: next) {
      return outcome
    }
    let change = Change(from: base, to: next, cause: command.cause)
    if let ignored {
      if let outcome = holdLink(command, ignored, change) { return outcome }
      if let defect = ignored.defect { report(NavigationIssue(defect, at: command.source)) }
      if ignored.reason == .unchanged { onUnchanged?(command) }
      return .ignored(ignored.reason)
    }
    if !command.hasHappened, let outcome = consultGuards(about: change, command) { return outcome }
    if let opener { return openWindow(for: command, with: opener) }
    store(next, by: command, effects)
    return .applied
  }

  /// The link that launched the app opens in the app's first state, if it can.
  private func verb(of command: Command, in base: Tree) -> Verb {
    guard var first = command.launchState else { return command.verb }
    if let earlier = command.waitedAt {
      first = first.rebased(from: earlier, onto: base, equality: equality)
    }
    first.alerts = base.alerts
    first.closeOrphans()
    do {
      try first.apply(command.verb, from: Origin(equality: equality))
    } catch {
      if error.defect != nil { return command.verb }
    }
    return .go(first)
  }

  private var topID: Identity? { top.map { tree[$0].id } }

  private func origin(of command: Command, in base: Tree) -> Origin {
    var origin = command.origin
    (origin.equality, origin.leaving) = (equality, displays.leaving)
    if case .finish = command.verb { origin.awaited = results.targets }
    guard origin.entry == nil, let top = command.formerTop else { return origin }
    switch command.verb {
    // These are about one screen, so they must not pass to whichever has taken its place.
    case .update, .selectDetent, .setDetents: origin.entry = top
    // The router's alerts belong to the scene.
    case .showAlert: break
    default: origin.entry = base.location(of: top) == nil ? nil : top
    }
    return origin
  }

  private func store(_ next: Tree, by command: Command, _ effects: Effects) {
    note(.request(command, .applied))
    let change = Change(from: tree, to: next, cause: command.cause)
    for request in guards.suspended where request.owns(command, top: topID) { request.note(change) }
    announcer.announce { tree = next }
    animation = command.animation.forSteps(of: command.verb)
    displays.reclaim(effects.reclaimed)
    if let opener = command.origin.entry, command.verb.awaitedID != nil,
      let entry = command.verb.entries.last
    {
      displays.noteArrival(of: entry, from: opener)
    }
    if let (old, new) = effects.handover, let scope = scopes[old] {
      scopes.scope(of: new).inheritFlowModels(from: scope)
    }
    if scopes.hasFlowModels { scopes.shareFlowModels(with: command.verb.entries, in: tree) }
    onStore?(command)
    results.update(after: command, effects, reportingTo: report)
    if storage?.write(storedState) ?? true {
      // No result ends with a new alert, and looking through a long queue for each would be slow.
      if case .showAlert = command.verb {} else { results.finish(missingFrom: next, report) }
      finish(whatLeft: change.from)
    }
    for (_, observe) in observers.all { observe(change) }
    displays.notify()
  }

  /// Ends the tasks, scopes and callbacks of whatever an earlier tree has and this one lacks.
  private func finish(whatLeft before: Tree) {
    scopes.screensDidLeave(before.entries(missingFrom: tree))
    if !displays.isEmpty { endWaitsOfRouters(in: before.entries(missingFrom: tree)) }
    displays.updateArrivals { tree.location(of: $0.id) == nil ? nil : $0 }
    releaseDeparted()
    for callback in tree.callbacks(closedAmong: before.callbacks) { callback.fire() }
  }

  func releaseDeparted() { scopes.releaseDeparted(from: tree, isShown: displays.isShowing) }

  private var storedState: StoredState {
    let gesture = displays.gesture.map(GestureReference.init)
    return (tree, Handoff(animation: animation, leaving: displays.leaving, gesture: gesture))
  }

  private func readStorage(givingUp: Bool = false) {
    let wasWaiting = isWaitingForStorage
    guard let storage,
      let ((stored, handoff), applied) = storage.take(after: tree, givingUp: givingUp)
    else { return }
    if let defect = stored.defect {
      if storage.correct(to: storedState, if: true) { report(NavigationIssue(defect, at: source)) }
      return
    }
    let before = tree
    tree.become(stored)
    animation = handoff.animation
    displays.reclaim(handoff.reclaimed)
    storage.correct(to: storedState, if: !handoff.isLike(storedState.handoff))
    for issue in handoff.issues { report(issue) }
    let isChanged = wasWaiting || !tree.isIdentical(to: before)
    if isChanged { results.finish(missingFrom: tree, report) }
    for callback in handoff.callbacks { callback.fire() }
    for earlier in applied { finish(whatLeft: earlier) }
    if isChanged { displays.notify() }
  }

  private func adopt(_ result: PendingResult, of command: Command) {
    result.target = command.verb.awaitedID
    result.onCancel = { [weak self, weak result] in
      guard let self, let target = result?.target else { return }
      drop(guards.suspended.filter { $0.command.result === result })
      submit(Command(.close(target), .cancellation))
    }
  }
}
