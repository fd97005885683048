/// Decides whose screens a router has, when a save is shown, and when one may be written.
///
/// Events come in, and effects go out. It reads no clock, no store and no screen.
struct LaunchState<Saved: Hashable>: Hashable {
  indirect enum Phase: Hashable {
    /// The account's store has not been read.
    case noStore
    case awaitingTabs(Saved)

    /// The guards have the save.
    case restoring(Saved)

    /// A request has come in its way, and it is tried again when that has ended.
    case behindRequest(Saved)

    /// A held link has its place, and keeps it if that link takes effect.
    case behindLink(Saved)

    /// The store has something that only navigation may overwrite.
    case sparing
    case running
  }

  /// What has happened that a save cannot go beneath.
  enum Lead { case none, root, move }

  /// What vouches for the account.
  private enum Witness {
    /// The router alone holds it.
    case router

    /// A view names it. One that has left, or has not run since a reset, may be out of date.
    case view, absentView
  }

  private(set) var account: String?
  private(set) var phase: Phase = .noStore
  private(set) var isInBackground: Bool = false

  /// What the view's `account:` last read.
  private(set) var named: String?
  private var witness: Witness?
  private var lead: Lead = .none

  /// Whether a link has taken effect for this account, or for the guest before it.
  private(set) var hasLink: Bool = false

  /// Whether a request has been kept since the guards got the save.
  private var hasKeptSinceSubmit: Bool = false

  /// Whether the screen has shown the launch's or the account's first screens.
  private(set) var hasArrived: Bool = false

  /// Whether there has been a reset since the view ran, which may begin another account.
  private var wasReset: Bool = false

  /// Whether the view has just changed the account, so that a reset would be the other half of that.
  private(set) var awaitsStart: Bool = false
  private var needsSave: Bool = false

  /// Whether the app has had this account's save deleted, so that no other may take its place.
  private var isForgotten: Bool = false

  /// Whether restored screens may yet bring the app down.
  private var isOnTrial: Bool = false
  private var isMarked: Bool = false

  init(account: String? = nil) { self.account = account }

  /// The save that has been read and has not had its turn.
  var pending: Saved? {
    switch phase {
    case .awaitingTabs(let saved), .restoring(let saved), .behindRequest(let saved),
      .behindLink(let saved):
      saved
    case .noStore, .sparing, .running: nil
    }
  }

  var followsView: Bool { witness == .view || witness == .absentView }

  private var isVouched: Bool { !followsView || (witness == .view && !wasReset) }

  mutating func handle(_ event: Event) -> [Effect] {
    switch event {
    case .read(let name): return read(name)
    case .viewRan(let naming, let wasStale): return viewRan(naming, wasStale: wasStale)
    case .viewDisappeared:
      defer { needsSave = needsSave || followsView }
      return save(followsView ? .stateSeenByView : .state)
    case .viewLeft: if followsView { witness = .absentView }
    case .switched(let new, let hasStart):
      awaitsStart = false
      return change(to: new, hasStart ? .givenState : .firstState)
    case .nested(let name): if account == nil, witness == nil { account = name }
    case .outerSwitched(let new):
      return new == account ? [] : change(to: new, account == nil ? .presentScreens : .firstState)
    case .forgot(let name):
      guard name == account else { return [.delete(account: name)] }
      (phase, lead, isForgotten) = (.running, .none, true)
      return [.delete(account: name)]
    case .willReset(let name): return willReset(name)
    case .changed(let activity):
      var effects = note(activity)
      effects += updateMark()
      return effects
    case .draftsChanged: return setNeedsSave()
    case .idle(let status): return advance(status)
    case .loaded(let found): return take(found)
    case .arrived: (hasArrived, awaitsStart, wasReset) = (true, false, wasReset && followsView)
    case .sceneDidChange(let isActive, let isInBackground):
      if isInBackground, !self.isInBackground { isOnTrial = false }
      self.isInBackground = isInBackground
      return updateMark() + (isActive ? [] : save())
    case .saveIsDue: return save()
    case .storeIsBehind: needsSave = true
    case .survived:
      isOnTrial = false
      return updateMark()
    }
    return []
  }

  // MARK: Accounts

  /// Takes what the view names, and returns whether that is another account.
  private mutating func isSwitch(_ name: String?) -> Bool {
    defer { named = name }
    return name != named && name != account
  }

  private mutating func read(_ name: String?, wasStale: Bool = false) -> [Effect] {
    guard isSwitch(name) else { return [] }
    let isFirstName = witness == nil && account == nil
    let start: Start = wasReset ? .earlierReset : isFirstName ? .presentScreens : .firstState
    awaitsStart = start == .firstState
    return change(to: name, start, saving: wasStale ? .stateSeenByView : .state)
  }

  private mutating func viewRan(_ naming: Naming, wasStale: Bool) -> [Effect] {
    var effects: [Effect] = []
    if case .account(let name) = naming { effects = read(name, wasStale: wasStale) }
    if wasReset, phase != .noStore, pending == nil { effects.append(.forgetKept()) }
    (witness, wasReset) = (naming == .silent ? .router : .view, false)
    return effects + (needsSave ? [.scheduleSave] : [])
  }

  private mutating func willReset(_ name: String?) -> [Effect] {
    if isSwitch(name) {
      awaitsStart = false
      return change(to: name, .comingReset)
    }
    var effects = followsView ? save() + [.close(account: account), .askViewToRun] : []
    wasReset = witness != .router
    if awaitsStart {
      (phase, lead, awaitsStart, needsSave, isOnTrial) = (.noStore, .none, false, true, false)
      return effects + updateMark() + [.forgetKept(butLinks: true)]
    }
    effects.append(.forgetKept(butLinks: account == nil && wasReset))
    (lead, hasLink) = (.root, false)
    if phase == .sparing { phase = .running }
    return effects
  }

  private mutating func change(to new: String?, _ start: Start, saving content: Content = .state)
    -> [Effect]
  {
    let isGuest = account == nil
    isOnTrial = false
    var effects = updateMark()
    if !isGuest || new == nil {
      effects += save(content) + [.close(account: account)]
    }
    // A guest's save that was out of reach at sign-in must not come back at sign-out.
    if isGuest ? new != nil && phase != .noStore : new == nil {
      effects.append(.delete(account: nil))
    }
    effects.append(.beginAccount(start, after: isGuest ? .guest(lead) : .account))
    (account, phase, lead, wasReset, isForgotten) = (new, .noStore, .none, false, false)
    hasLink = hasLink && isGuest
    if start != .presentScreens {
      (hasArrived, needsSave) = (false, start != .firstState || hasLink)
    }
    return effects + [.askViewToRun]
  }

  // MARK: Changes

  /// Whether a save may still come beneath what is asked for now.
  private var keepsMoves: Bool {
    if lead == .move { return false }
    if phase == .noStore { return witness != nil || !hasArrived }
    return !hasArrived && (pending != nil || account == nil)
  }

  private mutating func note(_ activity: Activity) -> [Effect] {
    var effects: [Effect] = followsView ? [.askViewToRun] : []
    let maySlideUnder = lead != .move && (phase == .noStore || pending != nil || account == nil)
    switch activity {
    case .restoration:
      (phase, lead, wasReset, isOnTrial, isMarked) = (.running, .none, false, true, false)
      if account != nil { effects.append(.forgetKept()) }
    case .savedRequest: (isOnTrial, isMarked) = (true, false)
    case .other: break
    case .link, .earlyLink, .tabs, .earlyMove:
      hasLink = hasLink || activity == .link || activity == .earlyLink
      awaitsStart = awaitsStart && activity != .link
      if maySlideUnder || wasReset { effects += keep() }
    case .move where keepsMoves, .root where keepsMoves:
      awaitsStart = false
      effects += keep()
    case .move, .unrepeatableMove, .root:
      (lead, awaitsStart) = (activity == .root ? .root : .move, false)
      if activity == .unrepeatableMove { wasReset = wasReset && followsView }
      if wasReset, activity != .unrepeatableMove {
        effects += keep()
      } else {
        effects.append(.forgetKept())
      }
      // Before the first screens have appeared, it is the app that moves and not the user.
      if hasArrived, phase == .sparing { phase = .running }
      if hasArrived { isOnTrial = false }
    }
    effects += setNeedsSave()
    return effects
  }

  private mutating func keep() -> [Effect] {
    hasKeptSinceSubmit = true
    return [.keep]
  }

  // MARK: Restoring

  private mutating func take(_ found: Found) -> [Effect] {
    switch found {
    case .save(let saved) where lead == .none: phase = .awaitingTabs(saved)
    case .unusable where lead == .none || !hasArrived: phase = .sparing
    case .spent: return run()
    default: phase = .running
    }
    return needsSave && phase == .running ? [.scheduleSave] : []
  }

  private mutating func advance(_ status: Status) -> [Effect] {
    switch phase {
    case .noStore: return status.hasStore && isVouched ? [.load(account: account)] : []
    case .awaitingTabs(let saved): return status.hasTabs ? submit(saved) : []
    case .restoring(let saved):
      if status.restoration == .waitsForUser, hasLink { return [.yield] + run() }
      guard status.restoration == .none else { return updateMark() }
      if status.holdsLink {
        phase = .behindLink(saved)
      } else if status.hasWaitingRequest || hasKeptSinceSubmit {
        phase = .behindRequest(saved)
      } else if lead == .none {
        phase = .sparing
      } else {
        return run()
      }
      return updateMark() + advance(status)
    case .behindRequest(let saved):
      if status.hasWaitingRequest { return [] }
      return lead == .none ? submit(saved) : run()
    case .behindLink(let saved):
      if status.holdsLink || status.hasWaitingRequest { return [] }
      return hasLink ? [.yield] + run() : lead == .move ? run() : submit(saved)
    case .sparing, .running: return []
    }
  }

  /// Decoding runs the app's code too, so the mark goes up first.
  private mutating func submit(_ saved: Saved) -> [Effect] {
    (phase, lead, hasKeptSinceSubmit) = (.restoring(saved), .none, false)
    isMarked = !isInBackground
    return (isMarked ? [.mark(true, account: account)] : []) + [.submit(saved)]
  }

  /// Gives up whatever the store has.
  private mutating func run() -> [Effect] {
    (phase, needsSave) = (.running, true)
    return updateMark() + (account == nil ? [] : [.forgetKept()]) + [.scheduleSave]
  }

  /// Being ended in the background is no crash.
  private mutating func updateMark() -> [Effect] {
    guard isMarked != (isOnTrial && !isInBackground) else { return [] }
    isMarked.toggle()
    return [.mark(isMarked, account: account)]
  }

  // MARK: Saving

  private mutating func setNeedsSave() -> [Effect] {
    needsSave = true
    return phase == .noStore || phase == .sparing ? [] : [.scheduleSave]
  }

  private mutating func save(_ content: Content = .state) -> [Effect] {
    guard needsSave, isVouched, !isForgotten, phase != .noStore, phase != .sparing else {
      return []
    }
    needsSave = false
    // Once the user has moved on, the turn of a save that no guard has may never come.
    guard let saved = pending, lead != .move || phase == .restoring(saved) else {
      return [.save(content, account: account)]
    }
    return [.save(.earlier(saved), account: account)]
  }
}
