import Foundation

/// Reading a save, and sending it through the guards.
extension Launch {
  /// The restorations that a guard is deciding.
  var restorations: [SuspendedRequest] {
    engine.guards.suspended.filter { $0.command.cause == .restoration }
  }

  var launchRoots: [String] { engine.freshFirstState.rootNames }

  func load(_ account: String?) {
    deleteForgottenSaves()
    guard let slot = slot(for: account) else { return }
    visit.readyAt = engine.nextSerial()
    do {
      try takeOverSharedSave(into: slot)
      let saved = try slot.load(beside: others.compactMap(\.markedSlot))
      visit.hasSave = saved != nil
      send(.loaded(saved.map { .save($0) } ?? .nothing))
      if saved != nil, state.pending == nil, slot.settings.isForWindow {
        report(RestorationFailure(.linkOpened, "A screen was opened in place of the saved state."))
      }
    } catch {
      let cause = RestorationFailure.summary(of: error)
      let failure =
        error as? RestorationFailure
        ?? RestorationFailure(.unreadable, "The store could not be read: \(cause)")
      send(.loaded([.interrupted, .expired].contains(failure.kind) ? .spent : .unusable))
      report(failure)
    }
  }

  /// Sends a store's save through the guards, with the kept requests on top.
  func submit(_ saved: SavedFormat) {
    guard let settings else { return }
    var (tree, report) = read(saved.layers, of: saved, coding: settings.coding, isAtLaunch: true)
    if let restored = tree, !sharesStart(with: saved, restored) {
      report.failure = RestorationFailure(.differentStart, "The app has started on other roots.")
      tree = nil
    }
    if let tree {
      let (equality, isSame) = (engine.equality, sameness(by: settings.coding))
      // More can be kept while a guard decides, so they are applied only when it has.
      let verb = Verb.edit { [weak self] present, handoff in
        let kept = self?.kept ?? KeptRequests()
        return (kept.applied(to: tree, in: present, equality: equality, isSame: isSame), handoff)
      }
      var command = Command(verb, .restoration, .disabled)
      command.isFromSave = true
      // Requests that would close saved work come after the save, so that the user is asked.
      let whole = kept.applied(to: tree, in: engine.tree, equality: equality, isSame: isSame)
      if tree.savedDraftCount > whole.savedDraftCount, !kept.isEmpty {
        var late = request(toOpen: kept)
        late.number = engine.nextSerial()
        (command.progress.followers, kept) = ([late], KeptRequests())
      }
      resumeLater(saved, coding: settings.coding, isAtLaunch: true)
      report.failure = failure(for: engine.submit(command))
      // One that a request has got in the way of is tried again, and reported then.
      let isInTheWay = !engine.guards.waiting.isEmpty || engine.guards.held?.cause == .link
      if report.failure != nil, state.pending != nil, isInTheWay { return }
    }
    view?.didRestore(report)
  }

  /// Goes to a save that the app has read by itself.
  func restore(_ data: Data, coding: ErasedCoding, isAtLaunch: Bool) -> RestorationReport {
    let saved: SavedFormat
    do { saved = try SavedFormat(data) } catch { return RestorationReport(failure: error) }
    var (tree, report) = read(saved.layers, of: saved, coding: coding, isAtLaunch: isAtLaunch)
    guard let tree else { return report }
    resumeLater(saved, coding: coding, isAtLaunch: isAtLaunch)
    report.failure = failure(for: engine.submit(Command(.go(tree), .restoration, .disabled)))
    return report
  }

  @inline(never) func yieldToLink() {
    engine.exclusively {
      engine.drop(restorations, hasConsent: true)
      if engine.guards.held?.cause == .restoration { engine.discardHeld() }
    }
    report(RestorationFailure(.linkOpened, "A link was opened in place of the saved state."))
  }

  /// Tells whether two entries have the same screen. Without `Equatable`, they would be saved alike.
  func sameness(by coding: ErasedCoding?) -> (Entry, Entry) -> Bool {
    { [equality = engine.equality] lhs, rhs in
      if lhs.isUnnamed || rhs.isUnnamed { return false }
      if let equality { return equality(lhs.screen, rhs.screen) }
      guard let saved = try? coding?.encode(lhs.screen) else { return false }
      return saved == (try? coding?.encode(rhs.screen))
    }
  }

  /// Whether an update that starts on a splash screen has yet to show which tabs it has.
  func awaitsTabs(_ saved: SavedFormat, coding: ErasedCoding) -> Bool {
    guard saved.appVersion != coding.version, !savedTabs(saved).isEmpty, firstTabs.isEmpty,
      engine.tree.layers[0].container.kind != .tabs
    else { return false }
    // An update that has lost its tabs goes on in the one that has its root.
    return saved.launchTabs.isEmpty
      || read(saved.layers, of: saved, coding: coding, isAtLaunch: true).0?.layers[0].container.kind
        == .tabs
  }

  /// Whether the app has started where it did when it saved, or where the save does.
  private func sharesStart(with saved: SavedFormat, _ tree: Tree) -> Bool {
    guard let earlier = saved.launchRoots, account == nil, settings?.isForWindow == false,
      accountCount == 0
    else { return true }
    return !Set(launchRoots).isDisjoint(with: earlier + tree.rootNames)
  }

  private func failure(for outcome: NavigationOutcome) -> RestorationFailure? {
    [.applied, .pending, .ignored(.unchanged)].contains(outcome)
      ? nil : RestorationFailure(.refused, "A guard did not allow the saved state.")
  }

  @inline(never) private func report(_ failure: RestorationFailure) {
    view?.didRestore(RestorationReport(failure: failure))
  }

  /// Asks again for where the user was heading once the save is back, unless a newer request waits.
  private func resumeLater(_ saved: SavedFormat, coding: ErasedCoding, isAtLaunch: Bool) {
    resumption = saved.heading.map { heading in
      Resumption { [weak self] in
        guard let self, headingRequest == nil, !(isAtLaunch && state.hasLink) else { return }
        var command = Command(.uncover, .link, .disabled)
        command.isFromSave = true
        switch heading {
        case .link(let url):
          command.link = url
          _ = links.open(command, from: .code) { _ in }
        case .state(let layers, let cause):
          guard let tree = read(layers, of: saved, coding: coding, isAtLaunch: isAtLaunch).0
          else { return }
          // The guards get the cause that they knew it by, unless it is of a later release.
          (command.verb, command.cause) = (.go(tree), NavigationCause(description: cause) ?? .go)
          engine.submit(command)
        }
      }
    }
  }

  private func read(
    _ layers: [SavedValue], of saved: SavedFormat, coding: ErasedCoding, isAtLaunch: Bool
  ) -> (Tree?, RestorationReport) {
    let isUpdate = saved.appVersion != coding.version
    var (before, now) = (saved.launchTabs, firstTabs)
    // An app that starts on a splash screen has no tabs at launch, so those that it has now count.
    let window = engine.tree.layers[0].container
    if isAtLaunch, isUpdate, now.isEmpty, window.kind == .tabs {
      (before, now) = (
        before.isEmpty ? savedTabs(saved) : before, window.children.compactMap(\.key)
      )
    }
    var reader = StateReader(launchTabs: now) { try coding.decode($0, saved.appVersion) }
    // An app that restores by hand says that it has been updated by raising its version.
    let update = TabUpdate(
      before: before, now: now.map(\.name), isSame: engine.equality ?? ScreenComparison.areSameCase)
    let tree = reader.tree(
      from: layers, present: engine.tree, update: isAtLaunch || isUpdate ? update : nil)
    let failure = RestorationFailure(.rootLost, "The window's root could not be restored.")
    return (tree, RestorationReport(failure: tree == nil ? failure : nil, dropped: reader.losses))
  }

  private func savedTabs(_ saved: SavedFormat) -> [String] {
    saved.layers[0]["container"]?["tabs"]?.array?.compactMap { $0["key"]?.string } ?? []
  }
}

extension Tree {
  fileprivate var savedDraftCount: Int { allEntries.count(where: \.wasSavedWithDraft) }

  /// The cases of the screens at the window's roots.
  fileprivate var rootNames: [String] {
    layers[0].container.roots.allEntries.map { ScreenComparison.name(of: $0.screen) }
  }
}
