extension Engine {
  static let unsavedWorkGuardID: Identity = Identity()

  /// Replaces one claimant's claims on a screen.
  package func protect(_ entry: Identity, _ claims: [Protection], by claimant: Claimant) {
    guard !claims.isEmpty || scopes[entry] != nil else { return }
    guard tree.location(of: entry) != nil else { return }
    scopes.setProtections(claims, on: entry, by: claimant)
    displays.notify()
  }

  /// Whether a screen has any claim, even one that is not in force now.
  package func hasClaims(_ entry: Identity) -> Bool { scopes.claimed.contains(entry) }

  package func isProtected(_ entry: Identity) -> Bool { !activeProtections(of: entry).isEmpty }

  package func asksOnGestures(_ entry: Identity) -> Bool {
    activeProtections(of: entry).contains(where: \.asksOnGestures)
  }

  /// The claims in force on a screen, with those on the screens of any coordinator inside it.
  private func activeProtections(of entry: Identity) -> [Protection] {
    let nested = displays.all.flatMap { $0.childEngines(in: entry) }.filter { $0 !== self }
      .flatMap { engine in engine.tree.allEntries.flatMap { engine.activeProtections(of: $0.id) } }
    return (scopes[entry]?.protections ?? []).filter { $0.isActive() } + nested
  }

  /// Refuses a change that would lose unsaved work, or asks first. The result is `nil` if none would.
  ///
  /// - Parameter finishing: A screen that hands its work to its caller, and so loses nothing.
  func askAboutDrafts(closedBy change: Change, _ command: inout Command, finishing: Identity? = nil)
    -> NavigationOutcome?
  {
    guard !scopes.claimed.isEmpty || !displays.isEmpty, !command.isReset else { return nil }
    let handsOver = if case .finish(.some) = command.verb { true } else { false }
    let leaving = change.leaving.filter { !handsOver || $0.id !== finishing }
    let hidden = displays.all.flatMap { $0.entriesLosingViews(from: change.from, to: change.to) }
    let claims =
      leaving.reversed().flatMap { activeProtections(of: $0.id) }
      + hidden.reversed().flatMap { scopes[$0.id]?.viewProtections.filter { $0.isActive() } ?? [] }
    var seen = Set(command.progress.releasedDrafts)
    let drafts = claims.filter { seen.insert($0.draft).inserted }
    if drafts.isEmpty { return nil }

    // The command goes on only if the user lets every one of them go.
    command.progress.releasedDrafts += drafts.map(\.draft)
    let alerts = drafts.compactMap { $0.alert() }
    let verdict: Verdict =
      alerts.count < drafts.count
      ? .refuse
      : .wait { [ask] in
        for (index, (draft, alert)) in zip(drafts, alerts).enumerated() {
          // An earlier answer may have saved this draft too.
          guard index == 0 || draft.isActive() else { continue }
          let question = QueuedAlert(alert: alert.askingWhetherToGoOn)
          if await ask(Command(.showAlert(question), .showAlert)) as? Bool != true {
            return .refuse
          }
        }
        return .allow
      }
    return follow(
      verdict, ofGuard: Self.unsavedWorkGuardID, at: command.source, on: &command, change)
  }
}

extension NavigationAlert {
  /// This alert, with every button but a cancel answering `true`.
  fileprivate var askingWhetherToGoOn: NavigationAlert {
    var question = NavigationAlert(
      title, message: message, style: style,
      buttons: buttons.map { $0.answering($0.role != .cancel) })
    (question.source, question.textFields) = (source, textFields)
    return question
  }
}
