import Foundation
import RoutewaySimulator
import RoutewayUI

extension Run {
  func perform(_ action: Action) async throws(Failure) {
    switch action {
    case .wait(let milliseconds):
      let seconds = Double(milliseconds) / 1000
      if mayHaveTasks {
        await app.advance(seconds: seconds)
      } else {
        app.advanceWithoutTasks(seconds: seconds)
      }
    case .settle:
      if app.scenePhase != .active { app.scenePhase = .active }
      while true {
        while openGate(allow: true) {}
        if mayHaveTasks { await app.settle() } else { app.settleWithoutTasks() }
        try checkViolations()
        try checkLock()
        guard gates.isEmpty else { continue }
        guard try liftObstruction() else { break }
      }
      try checkAtRest()
      trail.states.append("\(root.family.map(\.state))")
      trail.transitions = app.transitions.count
    default:
      let isBusy = app.isTransitioning
      isActing = true
      let kind = act(action)
      isActing = false
      if hasProtected {
        for engine in root.family.compactMap(\.router?.engine) {
          gestures.noteUnsavedWork(in: engine)
        }
      }
      if kind == nil, !script.skipsImpossibleActions {
        throw Failure(.impossibleAction, "\(Script.source(action)) at '\(app.location)'.")
      }
      tally[kind.map { "actions: \($0)" } ?? "attempts that were not possible"] += 1
      if kind != nil { tally["actions"] += 1 }
      if kind != nil, isBusy { tally["actions during a transition"] += 1 }
    }
    try checkViolations()
    try checkLock()
  }

  /// Returns what kind of action it was, or `nil` if it was not possible.
  private func act(_ action: Action) -> String? {
    switch action {
    case .app(let move):
      return make(move, in: root, from: nil) ? "verbs" : nil
    case .nested(let index, let move):
      let sites: [Site] = root.family.dropFirst().reversed()
      return !sites.isEmpty && make(move, in: sites[index % sites.count], from: nil)
        ? "verbs on a nested state" : nil
    case .navigator(let index, let move):
      guard let screen = built.dropLast(index).last ?? built.first,
        let site = screen.site
      else { return nil }
      return make(move, in: site, from: screen.navigator) ? "verbs on a navigator" : nil
    case .openLink(let number):
      return URL(string: "app://screens/\(number)").map(app.open) == true ? "links" : nil
    case .rotate:
      hasHiddenMovingColumn =
        hasHiddenMovingColumn || (app.isTransitioning && app.location.contains("split("))
      app.horizontalSizeClass = app.horizontalSizeClass == .compact ? .regular : .compact
      return "rotations"
    case .toggleScene(let background):
      app.scenePhase = app.scenePhase != .active ? .active : background ? .background : .inactive
      return "scene phases"
    case .toggleLock:
      guard [.router, .binding].contains(root.frontEnd) else { return nil }
      toggleLock()
      return "locks and unlocks"
    case .toggleNeighbour:
      guard let router = shell.neighbour else { return nil }
      if router.state.screens.count > 1 { router.dismissAll() } else { router.present(1) }
      return "verbs of another tab's router"
    case .setStore(let store):
      self.store = store
      return "changes of store"
    case .decide(let allow):
      return openGate(allow: allow) ? "late decisions" : nil
    case .cancelTask:
      return promises.cancelLatest() ? "cancelled tasks" : nil
    default:
      let kind = app.scenePhase == .active ? try? touch(action) : nil
      if kind != nil { hasTouched = true }
      return kind
    }
  }

  private func touch(_ action: Action) throws -> String? {
    switch action {
    case .tap(let control):
      try app.tap(control.rawValue)
      return "taps"
    case .answerAlert(let button):
      try answerAlert(with: Promises.buttons[button])
      return "alert answers"
    case .back(let levels):
      try watching { try app.longPressBack(levels: levels) }
      return "Back buttons"
    case .swipeBack(let cancelled):
      try watching { try app.swipeBack(cancelled: cancelled) }
      return cancelled ? "cancelled swipes" : "back swipes"
    case .swipeDown(let cancelled):
      try watching { try app.swipeDown(cancelled: cancelled) }
      return cancelled ? "cancelled swipes" : "swipes down"
    case .tapTab(let index):
      try watching { try app.tapTab("t\(index)") }
      return "tab taps"
    case .dragSheet(let toLarge):
      try app.dragSheet(to: toLarge ? .large : .medium)
      return "sheet drags"
    case .escape:
      try watching { try app.performEscape() }
      if !app.isTransitioning { gestures.noteEscape(at: app.location) }
      return "escape gestures"
    case .toggleForeignController:
      try app.isShowingForeignController
        ? app.dismissForeignController() : app.presentForeignController()
      return "foreign controllers"
    case .showOwn(let own):
      try show(own)
      return "the app's own presentations"
    case .closeOwn:
      try closeOwn()
      return "the app's own dismissals"
    case .toggleAppTab:
      try app.tapTab(shell.tab == "main" ? "other" : "main")
      return "taps on the app's own tabs"
    default:
      return nil
    }
  }

  /// Notes which screens a gesture takes away.
  private func watching(_ gesture: () throws -> Void) throws {
    if app.isTransitioning { throw InteractionError.transitionUnderWay }
    // Setting the phase brings the views up to date, and runs no timer.
    app.scenePhase = .active
    let (before, count) = (app.location, app.transitions.count)
    try gesture()
    let kinds = app.transitions[count...].map(\.kind)
    guard kinds.contains(.pop) || kinds.contains(.dismiss) else { return }
    // A screen that has not been built has no title to know it by.
    if before.contains("?") { gestures.excuseAll() }
    gestures.note(from: before, to: app.location, closesLayer: kinds.contains(.dismiss))
  }

  private func answerAlert(with button: String) throws {
    guard app.visibleButtons.contains(button), let title = app.visibleTexts.first else {
      throw InteractionError.notFound(label: button, available: [])
    }
    let isAsked = root.family.contains { site in
      // A slow store still has an alert that a verb has withdrawn.
      let latest = built.last { $0.site === site }?.navigator.engine?.tree
      return site.state.alerts.contains { $0.title.description == title }
        && latest?.alerts.contains { $0.alert.title.description == title } != false
    }
    try app.tap(button)
    if isAsked { promises.noteTap(on: button, ofAlert: title) }
  }

  func openGate(allow: Bool) -> Bool {
    guard !gates.isEmpty else { return false }
    gates.removeFirst().resume(returning: allow)
    return true
  }
}
