import Foundation

/// Writing the state to the store.
extension Launch {
  /// The state without what a guard has opened, which means nothing without the request it is for.
  var savableTree: Tree { savable(engine.tree) }

  var drafts: Set<Identity> { Set(engine.tree.allEntries.filter { engine.hasDraft($0) }.map(\.id)) }

  /// A tree as saved data, and what had to be left out of it.
  func save(_ tree: Tree, coding: ErasedCoding) -> (SavedFormat, losses: [StateWriter.Loss]) {
    var tree = savable(tree)
    try? tree.remove(entries: tree.allEntries.filter(\.isUnnamed).map(\.id))
    var writer = StateWriter(encode: coding.encode, launchTabs: firstTabs)
    writer.drafts = drafts
    let saved = SavedFormat(
      appVersion: coding.version, layers: writer.layers(of: tree), launchTabs: firstTabs.map(\.name)
    )
    return (saved, writer.losses)
  }

  func save(_ content: State.Content, for account: String?) {
    guard let slot = slot(for: account) else {
      send(.storeIsBehind)
      return
    }
    var heading = heading(coding: slot.settings.coding)
    var saved: SavedFormat
    if case .earlier(let earlier) = content {
      // A link is all that can be added to data which the app may yet have to migrate.
      if case .state = heading { heading = nil }
      guard heading != nil || visit.saveBeforeHeading != nil else { return }
      saved = earlier
    } else {
      guard let tree = content == .state ? engine.tree : visit.seenByView else { return }
      if content == .stateSeenByView { heading = nil }
      let losses: [StateWriter.Loss]
      (saved, losses) = save(tree, coding: slot.settings.coding)
      (saved.savedAt, saved.launchRoots) = (Date().timeIntervalSince1970, launchRoots)
      let isUseless = !losses.isEmpty && saved.lacksRoot
      report(
        losses,
        as: isUseless
          ? "The last save stands, since Routeway cannot save" : "Navigation was saved without")
      if isUseless { return }
    }
    var headed = saved
    headed.heading = heading
    // A request that takes the save past its limits must not cost the screens.
    let data = heading == nil ? nil : try? headed.data()
    if attempt({ try slot.write(data ?? saved.data()) }) {
      (visit.hasSave, visit.saveBeforeHeading) = (true, data == nil ? nil : saved)
    } else if account == self.account {
      send(.storeIsBehind)
    }
  }

  @inline(never) func removeHeading(for account: String?) {
    guard let saved = visit.saveBeforeHeading else { return }
    visit.saveBeforeHeading = nil
    attempt { try slot(for: account)?.write(saved.data()) }
  }

  /// The request that says where the user is going, if one waits.
  var headingRequest: (command: Command, destination: Tree?)? {
    let guards = engine.guards
    let suspended = guards.suspended.filter { $0.guardID != Engine.unsavedWorkGuardID }
    var requests: [(Command, Tree?)] = suspended.map { ($0.command, $0.destination) }
    if let held = guards.held {
      // Any other verb that is held is meant for a state that has yet to come.
      requests.append((held, { if case .go(let target) = held.verb { target } else { nil } }()))
    }
    return requests.first { (command: Command, destination: Tree?) -> Bool in
      guard command.cause == .link || destination != nil else { return false }
      return command.verb.isNavigation && !command.isReset && command.cause != .restoration
    }
  }

  /// Writes to the store, and reports a failure. The result is whether it went well.
  @discardableResult
  @inline(never) func attempt(_ write: () throws -> Void) -> Bool {
    do {
      try write()
      return true
    } catch {
      report(
        "Navigation could not be saved, so the last save stands: "
          + RestorationFailure.summary(of: error),
        fix: "Check that the store can be written, and that the state is within the limits.")
      return false
    }
  }

  private func savable(_ tree: Tree) -> Tree {
    var tree = tree
    tree.remove(engine.guards.opened)
    return tree
  }

  private func heading(coding: ErasedCoding) -> Heading? {
    guard let (command, destination) = headingRequest else { return nil }
    guard let url = command.link else {
      return destination.map {
        .state(layers: save($0, coding: coding).0.layers, cause: "\(command.cause)")
      }
    }
    // A URL can hold all that its screens do, so it is stored only if they would be.
    var screens = command.verb.entries
    if case .edit(let edit) = command.verb {
      screens = edit((engine.tree, Handoff())).tree.entries(missingFrom: engine.tree)
    }
    let isLookup = engine.guards.suspended.contains {
      $0.reason == .lookup && $0.command.link == url
    }
    let isSavable = screens.allSatisfy { (try? coding.encode($0.screen)) != nil }
    return isSavable && !isLookup ? .link(url) : nil
  }

  private func report(_ losses: [StateWriter.Loss], as outcome: String) {
    let messages = losses.map { "\(outcome) \($0)" }
    let new = messages.filter { !visit.reportedLosses.contains($0) }
    visit.reportedLosses = messages
    for message in new {
      report(message, fix: "Make it encodable, or leave it out with a ScreenCoding.")
    }
  }

  @inline(never) private func report(_ message: String, fix: String) {
    let source = settings?.source ?? SourcePosition()
    engine.report(NavigationIssue(.restorationFailed, message, fix: fix, at: source))
  }
}

extension SavedFormat {
  /// Whether the window's root was left out, so that nothing could be restored.
  fileprivate var lacksRoot: Bool {
    layers.first?["container"]?["stack"]?.array?.first?["omitted"] != nil
  }
}
