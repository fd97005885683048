/// The claims that screens have on unsaved work, and the questions that they lead to.
extension Engine {
  static let unsavedWorkGuardID: Identity = Identity()

  private typealias Draft = (screen: Identity, claim: Protection)

  /// Replaces one claimant's claims on a screen.
  package func protect(_ entry: Identity, _ claims: [Protection], by claimant: Claimant) {
    guard !claims.isEmpty || scopes[entry] != nil else { return }
    // A value link's view appears before its screen is in the state.
    let isInState = tree.location(of: entry) != nil
    guard isInState || (claimant.isPushedView && displays.isShowing(entry)) else { return }
    _ = scopes.scope(of: entry, isInState: isInState)
    scopes.setProtections(claims, on: entry, by: claimant)
    displays.notify()
    delegate?.draftsMayHaveChanged()
  }

  /// Hears that a screen which was saved with unsaved work has its views, and so speaks for itself.
  package func didShowRestoredDraft(_ entry: Identity) {
    guard tree.location(of: entry) != nil else { return }
    scopes.scope(of: entry).wasShown = true
    delegate?.draftsMayHaveChanged()
  }

  /// Whether a screen has any claim, even one that is not in force now.
  package func hasClaims(_ entry: Identity) -> Bool { scopes.claimed.contains(entry) }

  package func isProtected(_ entry: Identity) -> Bool { !activeProtections(of: entry).isEmpty }

  package func asksOnGestures(_ entry: Identity) -> Bool {
    activeProtections(of: entry).contains(where: \.asksOnGestures)
  }

  /// Whether a view that the app's own link has pushed is over a screen, or is that screen.
  package func hasPushedView(at entry: Identity) -> Bool {
    tree.entry(entry)?.isForeign == true || displays.hasPushedView(over: entry)
  }

  /// Whether a screen has unsaved work of its own, or had when it last had views.
  func hasDraft(_ entry: Entry) -> Bool {
    isUnseenDraft(entry) || !claims(on: entry.id) { !$0.isPushedView }.isEmpty
  }

  /// Whether to close a screen would take any with unsaved work, in sight or not.
  package func wouldLoseWork(closing entry: Identity) -> Bool {
    var next = tree
    _ = try? next.apply(.close(entry), from: Origin())
    return wouldLoseWork(goingTo: next)
  }

  func wouldLoseWork(goingTo next: Tree) -> Bool {
    tree.entries(missingFrom: next).contains { isProtected($0.id) || isUnseenDraft($0) }
  }

  /// The claims in force on a screen, with those on the screens of any coordinator inside it.
  @inline(never) func activeProtections(
    of entry: Identity, by isIncluded: (Claimant) -> Bool = { _ in true }
  )
    -> [Protection]
  {
    let nested = displays.all.flatMap { $0.childEngines(in: entry) }.filter { $0 !== self }
      .flatMap { engine in engine.tree.allEntries.flatMap { engine.activeProtections(of: $0.id) } }
    return claims(on: entry, by: isIncluded) + nested
  }

  /// Refuses a change that would lose unsaved work, or asks first. The result is `nil` if none would.
  ///
  /// - Parameter finishing: A screen that hands its work to its caller, and so loses nothing.
  func askAboutDrafts(
    closedBy change: Change, _ command: inout Command, finishing: Identity? = nil,
    hadNothingToDo: Bool = false
  ) -> NavigationOutcome? {
    guard !scopes.claimed.isEmpty || !displays.isEmpty, !command.hasHappened else { return nil }
    let handsOver = if case .finish(.some) = command.verb { true } else { false }
    let leaving = change.leaving.filter { !handsOver || $0.id !== finishing }.reversed()
    var drafts: [Draft] = leaving.flatMap { entry in
      activeProtections(of: entry.id).map { (entry.id, $0) }
    }
    for entry in displays.all.flatMap({ $0.entriesLosingViews(from: change.from, to: change.to) }) {
      drafts += claims(on: entry.id) { $0 != .model }.map { (entry.id, $0) }
    }
    for entry in Array(scopes.claimed) + nestedEngines.keys
    where !displays.isEmpty && change.rebuildsViews(of: entry) {
      drafts += activeProtections(of: entry) { $0 != .model }.map { (entry, $0) }
    }
    let popsViews = command.pushedViewsToPop(hadNothingToDo: hadNothingToDo) > 0
    for entry in scopes.claimed {
      let pushed = claims(on: entry, by: \.isPushedView)
      guard !pushed.isEmpty, change.popsViews(over: entry, ofFrontStacks: popsViews) else {
        continue
      }
      drafts += pushed.map { (entry, $0) }
    }
    if let outcome = ask(about: drafts, change, &command) { return outcome }
    let released = command.progress.releasedScreens
    let unseen = leaving.first { isUnseenDraft($0) && !released.contains($0.id) }
    guard let unseen, !displays.isEmpty else { return nil }
    return show(unseen.id, before: &command, change)
  }

  /// Goes back from a view that the app's own link has pushed. The result is `nil` if there is none.
  func popPushedView(by command: inout Command) -> NavigationOutcome? {
    guard command.verb.isOneStepBack, let entry = command.origin.entry,
      let display = displays.all.first(where: { $0.hasPushedView(over: entry) })
    else { return nil }
    let inSight = claims(on: entry) { if case .view = $0 { true } else { false } }
    let change = Change(from: tree, to: tree, cause: command.cause)
    if let outcome = ask(about: inSight.map { (entry, $0) }, change, &command) { return outcome }
    display.popPushedView(over: entry)
    return conclude(command, as: .applied, "pops a view that a link of the app's pushed")
  }

  private func claims(on entry: Identity, by isIncluded: (Claimant) -> Bool) -> [Protection] {
    scopes[entry]?.protections(by: isIncluded).filter { $0.isActive() } ?? []
  }

  private func isUnseenDraft(_ entry: Entry) -> Bool {
    guard hasClaims(entry.id) else {
      return entry.wasSavedWithDraft && scopes[entry.id]?.wasShown != true
    }
    return scopes[entry.id]?.protections().contains { $0.hasLostView() } == true
  }

  /// Asks once about each draft that the user has not let go already.
  private func ask(about all: [Draft], _ change: Change, _ command: inout Command)
    -> NavigationOutcome?
  {
    var seen: Set<Identity> = []
    let drafts = all.filter {
      !command.progress.releasedScreens.contains($0.screen) && seen.insert($0.claim.draft).inserted
    }
    if drafts.isEmpty { return nil }
    let questions = drafts.compactMap { draft in draft.claim.alert().map { (draft.claim, $0) } }
    guard questions.count == drafts.count else { return carryOut(.refuse, on: &command, change) }
    // The command goes on only if the user agrees to every one of them.
    command.progress.releasedScreens += drafts.map(\.screen)
    let wait = Verdict.wait { [ask] in
      for (index, (claim, alert)) in questions.enumerated() {
        // An earlier answer may have saved this draft too.
        guard index == 0 || claim.isActive() else { continue }
        let question = QueuedAlert(alert: alert.askingWhetherToGoOn)
        let answer = await ask(Command(.showAlert(question), .showAlert)) as? Consent
        guard answer == .given || (answer == .ifSaved && !claim.isActive()) else { return .refuse }
      }
      return .allow
    }
    return carryOut(wait, on: &command, change)
  }

  /// Brings a screen that has no views into sight before a command closes it, so that its views can decide.
  private func show(_ entry: Identity, before command: inout Command, _ change: Change)
    -> NavigationOutcome
  {
    var uncover = Command(.uncover, .back, .disabled)
    (uncover.origin.entry, uncover.progress.releasedScreens) = (
      entry, command.progress.releasedScreens
    )
    let wait = Verdict.wait { [weak self, displays, uncover] in
      self?.submit(uncover)
      await displays.settled()
      guard let self, topID === entry || tree.location(of: entry) == nil else { return .refuse }
      didShowRestoredDraft(entry)
      let views = scopes[entry]?.protections { $0 == .views } ?? []
      protect(entry, views.filter { !$0.hasLostView() }, by: .views)
      return .allow
    }
    return carryOut(wait, on: &command, change)
  }

  private func carryOut(_ verdict: Verdict, on command: inout Command, _ change: Change)
    -> NavigationOutcome
  {
    follow(verdict, ofGuard: Self.unsavedWorkGuardID, at: command.source, on: &command, change)
  }
}

extension Change {
  /// Whether a screen stays but loses its `@State`, as it does when one beneath it is removed.
  fileprivate func rebuildsViews(of entry: Identity) -> Bool {
    from.location(of: entry) != nil && to.location(of: entry) != nil
      && !from.keepsView(of: entry, onTheWayTo: to)
  }

  /// Whether the views over a screen go: they do before its stack changes, or if they are asked to.
  fileprivate func popsViews(over entry: Identity, ofFrontStacks isAsked: Bool) -> Bool {
    guard let old = from.location(of: entry), let new = to.location(of: entry) else { return false }
    let isInFront = to.layers.last?.container.activeEntries.contains { $0.id === entry } == true
    return (isAsked && isInFront) || !from.entries(at: old).hasSameIDs(as: to.entries(at: new))
  }
}

extension Claimant {
  fileprivate var isPushedView: Bool { if case .pushedView = self { true } else { false } }
}

/// Whether a button lets a screen with unsaved work close.
private enum Consent { case given, ifSaved, withheld }

extension NavigationAlert {
  /// This alert, with each button answering a `Consent`.
  fileprivate var askingWhetherToGoOn: NavigationAlert {
    // With no cancel button, a plain one may well be "Keep editing".
    let plain: Consent = buttons.contains { $0.role == .cancel } ? .given : .ifSaved
    let answering = buttons.map {
      $0.answering($0.role == .cancel ? .withheld : $0.role == .destructive ? .given : plain)
    }
    var question = NavigationAlert(title, message: message, style: style, buttons: answering)
    (question.source, question.textFields) = (source, textFields)
    return question
  }
}
