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

  weak var delegate: (any EngineDelegate)?

  /// The state to begin again from, if the engine has kept one.
  @DeferredRelease package var firstState: (@MainActor () -> Tree)? = nil

  /// Set while the callbacks of an account that has ended run. They can reach any router.
  private static var isEndingAccount: Bool = false

  /// The requests that ended with their account. Their tasks may still be running.
  var endedRequests: Set<Identity> = []

  /// The engines that each screen has shown.
  var nestedEngines: [Identity: [Weak<Engine>]] = [:]

  /// The engine in whose screen this one's view is, or last was.
  package internal(set) weak var outer: Engine?

  /// How many commands the engine has been sent.
  private var commandCount: Int = 0

  /// The window that it was made for, if a window group made it.
  weak var window: RoutedWindow?

  /// The app's windows, once one of them follows this engine.
  weak var appWindows: AppWindows?

  /// The one weak reference that its navigators share, so that equal navigators have equal bytes.
  let reference: Weak<Engine> = Weak(nil)
  let screenType: Any.Type
  let equality: ScreenComparison.Equality?
  let guards: GuardChain = GuardChain()
  let scopes: ScreenScopes = ScreenScopes()
  let displays: Displays = Displays()
  let observers: Handlers<@MainActor (Change) -> Void> = Handlers()
  let eventObservers: Handlers<@MainActor (Event) -> Void> = Handlers()
  package let mailbox: Mailbox = Mailbox()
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
    reference.object = self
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

  /// The drivers of the views that show it.
  package var views: [AnyObject] { displays.all }

  var isBusy: Bool { queue.isBusy }
  package var hasStorage: Bool { storage != nil }
  var isWaitingForStorage: Bool { storage?.isWaiting == true }
  var top: Location? { tree.top(passingOver: displays.leaving) }

  @inline(never) package func report(_ issue: NavigationIssue) {
    (onIssue ?? NavigationIssue.defaultHandler)(issue)
  }

  /// The one way to change the state.
  ///
  /// - Parameter serial: Its place in the order of requests, if it was made before now.
  @discardableResult
  package func submit(_ command: Command, madeAt serial: Int? = nil) -> NavigationOutcome {
    displays.willSubmit()
    var command = command
    command.serial = serial ?? nextSerial()
    command.number = command.number ?? command.serial
    if !guards.suspended.isEmpty || !endedRequests.isEmpty {
      command.progress.senders += SuspendedRequest.current
    }
    if isFromEndedAccount(command) { return finish(&command, as: .ignored(.screenLeft)) }
    if let result = command.result, result.target == nil { adopt(result, of: command) }
    if queue.isBusy {
      queue.append(.command(command))
      note(.request(command, .pending, detail: "waits for another change to end"))
      return .pending
    }
    if command.progress.senders.isEmpty { return exclusively { run(&command) } }
    // What the app's callbacks and observers do next is not the deciding guard's own navigation.
    return SuspendedRequest.$current.withValue([]) { exclusively { run(&command) } }
  }

  /// Whether a command comes from a callback, a guard or a lookup of an account that has ended.
  func isFromEndedAccount(_ command: Command) -> Bool {
    if Self.isEndingAccount, !command.hasHappened, command.cause != .restoration { return true }
    return !endedRequests.isEmpty
      && (command.progress.senders + SuspendedRequest.current).contains(
        where: endedRequests.contains)
  }

  func nextSerial() -> Int {
    commandCount += 1
    return commandCount
  }

  /// Does some work, and then runs the commands that it set off. Within a change, it only does it.
  func exclusively<Result>(_ work: () -> Result) -> Result {
    if queue.isBusy { return work() }
    defer {
      delegate?.didBecomeIdle()
      sortMail()
    }
    return queue.exclusively(work, run: { run(&$0) }, drop: dropLoop)
  }

  /// Does some work as a change of its own, after any that is under way.
  @inline(never) func inTurn(_ work: @escaping @MainActor () -> Void) {
    if queue.isBusy { return queue.append(.work(work)) }
    SuspendedRequest.$current.withValue([]) { exclusively(work) }
  }

  private func dropLoop(_ dropped: [Command]) {
    for command in dropped {
      command.result?.abandon()
      note(.request(command, .ignored(.invalid), detail: "was part of a loop"))
    }
    report(
      NavigationIssue(
        .loop, "Each change set off another, \(CommandQueue.loopLimit) times over.",
        fix: "Check for an observer or callback that always navigates.",
        at: dropped.first?.source ?? source))
  }

  @discardableResult
  func run(_ command: inout Command) -> NavigationOutcome {
    readStorage()
    // A guest's sign-in screen sets the account and then closes itself, and must still be there.
    let isSigningIn = !guards.suspended.isEmpty && delegate?.account == nil && isOwned(command)
    if !command.isReset, !isSigningIn { delegate?.checkAccount(sparing: command.progress.senders) }
    let outcome = attempt(&command)
    displays.didRun(command, outcome)
    return finish(&command, as: outcome)
  }

  /// Runs a command ahead of the one that is about to run, which has shown it to be due.
  func runNow(_ command: Command) {
    var command = command
    command.number = nextSerial()
    let outcome = attempt(&command)
    displays.didRun(command, outcome)
    finish(&command, as: outcome)
  }

  /// Tells what became of a command, and gives the same fate to those that wait behind it.
  @discardableResult
  func finish(_ command: inout Command, as outcome: NavigationOutcome) -> NavigationOutcome {
    if case .ignored = outcome { command.result?.abandon() }
    note(.request(command, outcome))
    closeTicket(of: command, as: outcome)
    let followers = command.progress.followers
    if followers.isEmpty || outcome == .pending { return outcome }
    command.progress.followers = []
    let goesOn = outcome == .applied || outcome.hadNothingToDo
    for var follower in followers {
      if goesOn || (follower.outlastsRoot && outcome != .ignored(.dropped)) {
        queue.append(.command(follower))
      } else {
        finish(&follower, as: .ignored(.dropped))
      }
    }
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
    if command.ticket?.isWithdrawn == true { return .ignored(.dropped) }
    if command.isFromPushedView, let outcome = popPushedView(by: &command) { return outcome }
    if command.cause == .link { command.progress.senders += requests(finishedBy: command) }
    let superseded = requests(supersededBy: command)
    var base = tree
    if !superseded.isEmpty { base.remove(superseded.flatMap(\.opened)) }
    if case .go(let target) = command.verb, let earlier = command.progress.waitedAt {
      command.verb = .go(target.rebased(from: earlier, onto: base, equality: equality))
      command.progress.waitedAt = base
    }

    var origin = origin(of: command, in: base)
    let opener = windowOpener(for: command)
    // A window takes the place of no layer, so the guards see it above them all.
    if opener != nil { origin.entry = nil }

    var next = base
    var effects = Effects()
    var ignored: Ignored?
    do {
      effects = try next.apply(command.verb, from: origin)
      next.noteZoom(of: command.animation, since: base)
    } catch {
      // To close what a guard has opened is something to do.
      let closesOpened = !superseded.isEmpty && error.defect == nil && !base.isIdentical(to: tree)
      (next, ignored) = (base, closesOpened ? nil : error)
    }
    if effects.isReset { return reset(to: next, by: &command) }
    if !guards.suspended.isEmpty, goBehindAnother(command) { return .pending }
    if let outcome = closeWindow(by: &command, from: origin) { return outcome }
    if command.cause == .link { next.closeAlerts(coveredSince: base) }
    if command.cause == .restoration { next.keepLayers(guards.opened, of: tree) }

    let change = Change(from: base, to: next, cause: command.cause)
    if let ignored {
      if let outcome = holdLink(&command, ignored, change) { return outcome }
      if NavigationOutcome.ignored(ignored.reason).hadNothingToDo, ignored.reason != .noMatch,
        let outcome = askAboutDrafts(closedBy: change, &command, hadNothingToDo: true)
      {
        return outcome
      }
      if let defect = ignored.defect { report(NavigationIssue(defect, at: command.source)) }
      if ignored.reason != .screenLeft { delegate?.didRun(command, nil) }
      return .ignored(ignored.reason)
    }
    if !command.hasHappened {
      let exempt = effects.answered == nil ? nil : origin.entry ?? topID
      if let outcome = askAboutDrafts(closedBy: change, &command, finishing: exempt)
        ?? consultGuards(about: change, &command)
      {
        return outcome
      }
    }
    if let outcome = supersede(superseded, by: &command, goingTo: next) { return outcome }
    if let opener { return openWindow(for: command, with: opener) }
    if let defect = effects.shortfall { report(NavigationIssue(defect, at: command.source)) }
    store(next, by: command, effects)
    return .applied
  }

  var topID: Identity? { top.map { tree[$0].id } }

  func origin(of command: Command, in base: Tree) -> Origin {
    var origin = command.origin
    (origin.equality, origin.leaving, origin.keepsAlerts) = (equality, displays.leaving, true)
    // The state must take the very screens that are showing, and not equal ones.
    if command.cause == .presentationFailed { origin.equality = nil }
    if case .finish = command.verb { origin.awaited = results.targets }
    if let entry = origin.entry {
      // A screen that a guard opened can ask for something that takes its own place.
      if !guards.suspended.isEmpty, base.location(of: entry) == nil, tree.location(of: entry) != nil
      {
        origin.entry = nil
      }
      return origin
    }
    guard let top = command.progress.formerTop else { return origin }
    switch command.verb {
    // These are about one screen, so they must not pass to whichever has taken its place.
    case .update, .selectDetent, .setDetents: origin.entry = top
    // The router's alerts belong to the scene.
    case .showAlert: break
    default: origin.entry = base.location(of: top) == nil ? nil : top
    }
    return origin
  }

  func store(_ next: Tree, by command: Command, _ effects: Effects = Effects()) {
    note(.request(command, .applied))
    let change = Change(from: tree, to: next, cause: command.cause)
    let owners = guards.suspended.filter { $0.owns(command, top: topID) }
    for request in owners { request.note(change, by: command) }
    announcer.announce { tree = next }
    if command.cause == .restoration { mailbox.followRestoration(to: tree) }
    if !guards.suspended.isEmpty { carryRequests(through: change, by: command) }
    animation = command.animation.forSteps(of: command.verb)
    displays.reclaim(effects.reclaimed)
    if let opener = command.origin.entry, command.verb.awaitedID != nil,
      let entry = command.verb.entries.last
    {
      displays.noteArrival(of: entry, from: opener)
    }
    if let (old, new) = effects.handover, command.origin.flow != nil, let scope = scopes[old] {
      scopes.scope(of: new).inheritFlowModels(from: scope)
    }
    if scopes.hasFlowModels { scopes.shareFlowModels(with: command.verb.entries, in: tree) }
    if owners.isEmpty {
      delegate?.didRun(command, change)
    } else {
      var owned = command
      owned.progress.senders += owners.map(\.id)
      delegate?.didRun(owned, change)
    }
    results.update(after: command, effects, reportingTo: report)
    if storage?.write(storedState) ?? true {
      // No result ends with a new alert, and looking through a long queue for each would be slow.
      if case .showAlert = command.verb {} else { results.finish(missingFrom: next, report) }
      let wasEnding = Self.isEndingAccount
      if let ending = command.progress.ending, ending != .screens { Self.isEndingAccount = true }
      finish(whatLeft: change.from)
      Self.isEndingAccount = wasEnding
    }
    for (_, observe) in observers.all { observe(change) }
    displays.notify()
  }

  /// Ends the tasks, scopes and callbacks of whatever an earlier tree has and this one lacks.
  private func finish(whatLeft before: Tree) {
    scopes.screensDidLeave(before.entries(missingFrom: tree))
    if !nestedEngines.isEmpty { endWaitsOfRouters(in: before.entries(missingFrom: tree)) }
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
    let round = results.cancelled.round(ofCallAt: command.source, isShowing: displays.isShowing)
    result.onCancel = { [weak self, weak result, source = command.source] in
      guard let self, let target = result?.target else { return }
      drop(guards.suspended.filter { $0.command.result === result })
      if let loop = results.cancelled.note(target, round: round, at: source) { return report(loop) }
      submit(Command(.close(target), .cancellation))
    }
  }
}

extension NavigationOutcome {
  var hadNothingToDo: Bool {
    [.unchanged, .atRoot, .nothingPresented, .noMatch].contains { self == .ignored($0) }
  }
}
