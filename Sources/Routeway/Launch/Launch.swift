import Foundation
import RoutewayPlatform

/// Joins an engine to its links, its store and its view, and carries out what `LaunchState` decides.
@MainActor
package final class Launch {
  typealias State = LaunchState<SavedFormat>

  /// How long changes are gathered before they are saved, in seconds.
  private static let saveDelay: Double = 0.25

  /// For how many seconds a crash is blamed on the screens that were restored.
  private static let trialTime: Double = 5

  /// Those of this process that restore.
  private static var all: [Weak<Launch>] = []

  package let engine: Engine
  let links: LinkOpener
  weak var router: AnyObject?

  /// The app's center, which a window inherits from its opener.
  package var center: Center?

  /// The tabs at launch, by which a restoration tells those an update added from those closed.
  let firstTabs: [TabKey]

  private(set) var state: State = State()
  private(set) var settings: RestorationSettings?
  private(set) weak var view: (any RestoringView)?

  /// The store that the app has given. With none, the view has the scene's.
  @DeferredRelease private(set) var store: (any NavigationStore)? = nil

  @DeferredRelease var kept: KeptRequests = KeptRequests()
  @DeferredRelease var visit: Visit = Visit()
  @DeferredRelease var resumption: Resumption? = nil

  /// The latest reset, which may turn out to have begun another account.
  var lastReset: (serial: Int, senders: [Identity]) = (0, [])

  /// The accounts whose saves are to be deleted as soon as their store is within reach.
  package internal(set) var accountsToDelete: [String?] = []

  /// Grows with each account that begins with nothing of the last one's.
  package internal(set) var accountCount: Int = 0

  /// Those whose views have been in this one's screens, and that have its account.
  var nested: [Weak<Launch>] = []

  /// Whether the app has called `switchAccount`.
  var hasSwitched: Bool = false

  private var cancelSave: (@MainActor () -> Void)?
  private var cancelTrial: (@MainActor () -> Void)?
  private var savesWhenIdle: Bool = false
  private var isAdvancing: Bool = false
  private var hasLookedForOthers: Bool = false

  package init(_ engine: Engine) {
    self.engine = engine
    links = LinkOpener(engine)
    firstTabs = engine.tree.layers[0].container.children.compactMap(\.key)
    engine.delegate = self
  }

  /// The clock of the view that shows the engine.
  package var platform: Platform {
    get { links.platform }
    set { links.platform = newValue }
  }

  /// The screens of the requests that may yet be made again on a save.
  package var keptEntries: [Entry] { kept.entries }

  /// The others of this process that restore.
  var others: [Launch] { Self.all.compactMap(\.object).filter { $0 !== self } }

  /// The account's slot, while its crash mark stands.
  var markedSlot: SaveSlot? { cancelTrial == nil ? nil : slot(for: account) }

  @inline(never) func slot(for account: String?) -> SaveSlot? {
    guard let settings, let store = store ?? view?.sceneStore(for: account) else { return nil }
    return SaveSlot(store: store, settings: settings, account: account)
  }

  // MARK: What the app and the view say

  /// Opens a link, and calls `miss` if it leads nowhere, whether at once or after a lookup.
  @discardableResult
  package func open(
    _ url: URL, from sender: LinkSender, at source: SourcePosition,
    miss: (@MainActor (_ isLate: Bool) -> Void)? = nil
  ) -> NavigationOutcome {
    checkAccount()
    var link = Command(.uncover, .link, at: source)
    link.link = url
    return links.open(link, from: sender, miss: miss)
  }

  func open(_ plan: LinkPlan, at source: SourcePosition) -> NavigationOutcome {
    checkAccount()
    return links.follow(plan, as: Command(.uncover, .link, at: source)) {}
  }

  /// Takes what a view that restores has been given. The first call reads the store.
  package func viewDidRun(
    _ view: any RestoringView, _ settings: RestorationSettings, store: (any NavigationStore)?,
    wasStale: Bool
  ) {
    engine.inTurn { [self] in
      if self.settings == nil {
        Self.all = Self.all.filter { $0.object != nil } + [Weak(self)]
        engine.keepFirstState()
      }
      if view !== self.view { send(.viewLeft) }
      (self.view, self.settings, self.store) = (view, settings, store)
      let naming = view.readAccount.map { State.Naming.account($0()) } ?? .silent
      send(.viewRan(naming, wasStale: wasStale), sparing: [])
      if state.followsView { visit.seenByView = savableTree }
      deleteForgottenSaves()
    }
  }

  /// Saves what the view has seen, since it may not be there to vouch for a later save.
  package func viewDidDisappear() {
    checkAccount()
    send(.viewDisappeared)
  }

  /// Whether a new view that names an account would first show the screens of another.
  package func hasScreens(ofAnotherThan name: String?) -> Bool {
    account != nil && name != account && name != state.named
  }

  /// Changes to the account that a new view names, before that view shows anything.
  package func viewWillAppear(naming name: String?) {
    engine.inTurn { [self] in
      view = nil
      send(.viewLeft)
      send(.read(name), sparing: [])
    }
  }

  package func screenDidArrive() {
    if !state.hasArrived { visit.readyAt = engine.nextSerial() }
    send(.arrived)
    // The first view has appeared and brought no store, so no save will come beneath its screens.
    if settings == nil, !kept.hasOnlyLinks { send(.changed(.unrepeatableMove)) }
    guard !hasLookedForOthers else { return }
    hasLookedForOthers = true
    reportSharedSave()
    guard !engine.isInRoutedWindow, !engine.hasStorage else { return }
    if engine.outer?.screenType != engine.screenType { AppWindows.of(platform).add(main: engine) }
  }

  /// Saves before the system can end the app.
  package func sceneDidChange(isActive: Bool, isInBackground: Bool) {
    checkAccount()
    // The maximum age counts from the last use, not from the last move.
    if isInBackground, settings?.maximumAge != nil, visit.hasSave { send(.storeIsBehind) }
    send(.sceneDidChange(isActive: isActive, isInBackground: isInBackground))
    if isActive { center?.didComeToFront(self) }
  }

  // MARK: Running the reducer

  /// Hands an event to the reducer, carries out its effects, and returns them.
  ///
  /// - Parameter carryOut: Gets the effects that need what only the caller has.
  @discardableResult @inline(never)
  func send(_ event: State.Event, carryOut: (State.Effect) -> Void = { _ in }) -> [State.Effect] {
    let effects = state.handle(event)
    for effect in effects {
      switch effect {
      case .load(let account): load(account)
      case .submit(let saved): submit(saved)
      case .yield: yieldToLink()
      case .save(let content, let account): save(content, for: account)
      case .scheduleSave: scheduleSave()
      case .close(let account): removeHeading(for: account)
      case .delete(let account): delete(account)
      case .mark(let isOn, let account): setMark(isOn, for: account)
      case .forgetKept(let butLinks): kept = butLinks ? kept.links : KeptRequests()
      case .askViewToRun: view?.requestUpdate()
      case .keep, .beginAccount: carryOut(effect)
      }
    }
    return effects
  }

  private func scheduleSave() {
    // An app in the background can be suspended before any timer fires.
    if state.isInBackground { savesWhenIdle = true }
    guard cancelSave == nil, !state.isInBackground else { return }
    cancelSave = platform.schedule(Self.saveDelay) { [weak self] in
      self?.cancelSave = nil
      self?.checkAccount()
      self?.send(.saveIsDue)
    }
  }

  private func setMark(_ isOn: Bool, for account: String?) {
    if isOn == (cancelTrial == nil) { attempt { try slot(for: account)?.setMark(isOn) } }
    cancelTrial?()
    cancelTrial =
      isOn ? platform.schedule(Self.trialTime) { [weak self] in self?.send(.survived) } : nil
  }

  private var status: State.Status {
    let guards = engine.guards
    var status = State.Status(hasStore: slot(for: account) != nil)
    if case .awaitingTabs(let saved) = state.phase, let settings {
      status.hasTabs = !awaitsTabs(saved, coding: settings.coding)
    }
    if guards.held?.cause == .restoration || restorations.contains(where: \.needsUser) {
      status.restoration = .waitsForUser
    } else if guards.waiting.contains(where: { $0.cause == .restoration }) {
      status.restoration = .waitsForApp
    }
    status.hasWaitingRequest = guards.waiting.contains { $0.cause != .restoration }
    status.holdsLink = guards.held?.cause == .link
    return status
  }

  private func reportSharedSave() {
    guard let own = slot(for: account), let view else { return }
    let neighbours = others.filter { other in
      guard let theirs = other.view, other.platform.app === platform.app else { return false }
      // Only the routers of one scene can share its storage.
      return store == nil || (view.scene != nil && view.scene == theirs.scene)
    }
    let slots = neighbours.compactMap { $0.slot(for: $0.account) }
    guard slots.contains(where: { own.isShared(with: $0) }) else { return }
    engine.report(
      NavigationIssue(
        .sharedSave, "Two routers of one scene share a save, so each overwrites the other's.",
        fix: "Pass each its own `id` in `restoresNavigation`.", at: own.settings.source))
  }
}

extension Launch: EngineDelegate {
  var awaitsSave: Bool {
    if case .restoring = state.phase { return true }
    return view != nil && state.phase == .noStore
  }

  func didRun(_ command: Command, _ change: Change?) {
    let cause = command.cause
    if change != nil,
      command.verb.isNavigation || [.userAnswer, .update, .userDismiss].contains(cause)
    {
      links.didMove(by: command)
    }
    if cause == .restoration { resumption?.isDue = true }
    let activity = activity(of: command, change)
    // With nothing to do here, a request may still have something to do on the save.
    if change == nil, ![.restoration, .link, .earlyLink].contains(activity), state.phase != .noStore
    {
      return
    }
    var isRepeatable = true
    send(.changed(activity)) { _ in isRepeatable = kept.add(command, change) }
    if !isRepeatable { send(.changed(.unrepeatableMove)) }
    if activity == .restoration { visit.didRestore(state.followsView ? savableTree : nil) }
  }

  private func activity(of command: Command, _ change: Change?) -> State.Activity {
    if command.cause == .restoration, case .restoring = state.phase { return .restoration }
    let senders = command.progress.senders
    let isForRequest = engine.guards.suspended.contains { senders.contains($0.id) }
    if isForRequest || command.isReset || command.cause == .userAnswer { return .other }
    if command.isFromSave { return .savedRequest }
    if command.cause == .link {
      return command.serial < visit.beganAt ? .earlyLink : .link
    }
    let isOutOfSight =
      command.cause == .edit
      && change.map { $0.from.activeEntries.hasSameIDs(as: $0.to.activeEntries) } == true
    if command.cause == .setTabs || isOutOfSight { return .tabs }
    if command.cause == .cancellation || command.cause == .presentationFailed {
      return .other
    }
    guard command.verb.isNavigation || [.userBack, .userDismiss].contains(command.cause) else {
      return .other
    }
    if state.pending != nil, command.serial < visit.readyAt { return .earlyMove }
    return command.verb.isSetRoot ? .root : .move
  }

  func draftsMayHaveChanged() {
    guard settings != nil, case let drafts = drafts, drafts != visit.drafts else { return }
    visit.drafts = drafts
    send(.draftsChanged)
    saveIfInBackground()
  }

  private func saveIfInBackground() {
    guard savesWhenIdle, !engine.isBusy else { return }
    savesWhenIdle = false
    send(.saveIsDue)
  }

  func didBecomeIdle() {
    guard settings != nil || resumption != nil, !isAdvancing else { return }
    isAdvancing = true
    defer { isAdvancing = false }
    repeat { checkAccount() } while !send(.idle(status)).isEmpty
    if let next = resumption, status.restoration == .none {
      resumption = nil
      if next.isDue { next.run() }
    }
    if visit.noteHeading(headingRequest?.command.serial) { send(.changed(.other)) }
    saveIfInBackground()
  }

  func start(inWindowOf account: String?, hasScreen: Bool) {
    state = State(account: account)
    if hasScreen { send(.changed(.unrepeatableMove)) }
  }

  func inherit(from opener: any EngineDelegate) {
    guard let opener = opener as? Launch else { return }
    center = center ?? opener.center
    links.parsers.inherit(from: opener.links.parsers)
    links.onUnhandled = links.onUnhandled ?? opener.links.onUnhandled
    if let account = opener.account { switchAccount(to: account, startingAt: nil) }
  }
}
