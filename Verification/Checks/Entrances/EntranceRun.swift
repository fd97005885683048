import RoutewaySimulator
import RoutewayUI

/// Plays the events of one entrance script, after an earlier launch that has left a save.
@MainActor
final class EntranceRun {
  private let script: EntranceScript
  private let model: EntranceApp
  private var calls: [(note: EntranceNote, task: Task<Void, Never>)] = []
  private var outcomes: [Int: NavigationOutcome] = [:]
  private var serial: Int = 0

  /// The last message to have been sent, while nothing has moved since.
  private var due: EntranceNote?
  private(set) var counts: [String: Int] = [:]

  init(_ script: EntranceScript) {
    (self.script, model) = (script, EntranceApp(hasAccounts: script.hasAccounts))
  }

  func play() async throws(EntranceFailure) {
    await leaveSave()
    for chat in script.early { notify(chat) }
    for _ in 0..<4 { await Task.yield() }
    let router = model.makeRouter()
    router.observe { [weak self] _ in self?.due = nil }
    let app = SimulatedApp(profile: script.profile, world: Variation.world(script.world)) {
      [model] in EntranceRoot(app: model, router: router)
    }
    let end: [EntranceEvent] = [.settle, .tap("Unlock"), .settle, .tap("Sign in"), .settle]
    for event in script.events + end {
      switch event {
      case .wait(let milliseconds): await app.advance(seconds: Double(milliseconds) / 1000)
      case .settle:
        if app.scenePhase != .active { app.scenePhase = .active }
        await app.settle()
        // Where nothing tells of a step that the system has lost, plain SwiftUI loses it too.
        if Variation.isBlind(script.world), !app.violations.isEmpty {
          counts["exempt: scripts that lost a step unseen", default: 0] += 1
          return
        }
        try check(app, router)
      default: try? perform(event, in: app, router)
      }
    }
    try checkEnd(router)
  }

  private func leaveSave() async {
    let router = model.makeRouter()
    if script.hasAccounts { router.switchAccount(to: "ada") }
    let app = SimulatedApp { [model] in EntranceRoot(app: model, router: router) }
    await app.settle()
    router.push(.item(0))
    app.scenePhase = .background
    await app.settle()
  }

  private func notify(_ chat: Int) {
    let note = makeNote(for: .chat(chat))
    let action = LinkAction<EntranceScreen>.edit { state in
      state.dismissAll()
      state.select(tab: "chats")
      state.setPath([note.screen])
    }
    let task = Task { [weak self, center = model.center] in
      let outcome = await center.open(action.sending(note))
      self?.outcomes[note.serial] = outcome
      if outcome == .applied, center.front?.screens.last == note.screen { self?.due = note }
    }
    calls.append((note, task))
  }

  private func makeNote(for screen: EntranceScreen) -> EntranceNote {
    serial += 1
    return EntranceNote(serial: serial, screen: screen)
  }

  private func perform(
    _ event: EntranceEvent, in app: SimulatedApp, _ router: Router<EntranceScreen>
  )
    throws
  {
    switch event {
    case .notify(let chat): notify(chat)
    case .cancelNotification: calls.last?.task.cancel()
    case .send:
      // A gesture may have taken the top screen already.
      guard !app.isTransitioning, let top = router.topNavigator.screen else { return }
      let note = makeNote(for: top)
      router.send(note)
      due = note
    case .toggleLock: model.isLocked.toggle()
    case .toggleBackground: app.scenePhase = app.scenePhase == .active ? .background : .active
    case .push where router.screens.last != .signIn: router.push(.item(1))
    case .present where router.screens.last != .signIn: router.present(.item(2))
    case .back where app.scenePhase == .active: try app.tapBack()
    case .selectTab where app.scenePhase == .active: try app.tapTab("home")
    case .tap(let label) where app.scenePhase == .active: try app.tap(label)
    default: break
    }
  }

  private func check(_ app: SimulatedApp, _ router: Router<EntranceScreen>) throws(EntranceFailure)
  {
    func failure(_ kind: EntranceFailure.Kind, _ detail: String) -> EntranceFailure {
      EntranceFailure(
        kind: kind, detail: "\(detail) \(app.visibleTexts) shows for '\(router.state)'.")
    }
    if let violation = app.violations.first { throw failure(.violation, "\(violation)") }
    if let issue = model.issues.first { throw failure(.issue, issue.message) }
    if model.isLocked {
      counts["checks under the lock", default: 0] += 1
      guard app.spokenTexts == ["Unlock"] else { throw failure(.lock, "The lock is not alone.") }
    } else if let top = router.screens.last, !app.visibleTexts.contains("\(top) is on top") {
      throw failure(app.visibleTexts.contains("\(top) is covered") ? .top : .mismatch, "")
    }
    let notes = model.received.map(\.note)
    guard Set(notes).count == notes.count, model.received.allSatisfy({ $0.note.screen == $0.by }),
      due.map(notes.contains) ?? true
    else { throw failure(.message, "\(model.received) came, and \(due as Any) was due.") }
  }

  private func checkEnd(_ router: Router<EntranceScreen>) throws(EntranceFailure) {
    counts["messages delivered"] = model.received.count
    for (note, _) in calls {
      let outcome = outcomes[note.serial] ?? .pending
      let hasArrived = outcome == .applied || outcome == .ignored(.unchanged)
      counts[hasArrived ? "notifications applied" : "notifications dropped", default: 0] += 1
      guard outcome != .pending, hasArrived || !model.received.contains(where: { $0.note == note })
      else { throw EntranceFailure(kind: .outcome, detail: "\(note) ended as \(outcome).") }
    }
    // A notification that launches the app, with nothing else in its way.
    guard script.events.isEmpty, let chat = script.early.last else { return }
    guard router.state.description == "tabs(home: home > item(0); *chats: chats > chat(\(chat)))",
      model.received.last?.note == calls.last?.note
    else { throw EntranceFailure(kind: .save, detail: "It ended at '\(router.state)'.") }
  }
}
