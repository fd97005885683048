/// How the driver feeds its reconciler, and carries out the effects.
extension SceneDriver {
  /// Hands over an event that came from the screen, which calls for another look.
  @inline(never) func receive(_ event: Reconciler.Event) {
    handle(event)
    scheduler.setNeedsTurn()
  }

  func receive(_ write: WriteBack) {
    hasGivenUp = false
    receive(.wroteBack(write, snapshot()))
  }

  @discardableResult
  func handle(_ event: Reconciler.Event) -> [Reconciler.Effect] {
    // This keeps the old trees until the end, since a payload's `deinit` may navigate.
    let before = reconciler
    defer { withExtendedLifetime(before) {} }
    let effects = reconciler.handle(event)
    let (old, new) = (before.gestures, reconciler.gestures)
    for effect in effects { run(effect, from: before.given) }
    if old.leaving != new.leaving || old.gone != new.gone { shareGestures() }
    return effects
  }

  /// Shows the latest values of the screens that are there, and sees how the screen is getting on.
  func look(isTick: Bool) -> (Snapshot, Request) {
    for gesture in reconciler.gestures.all
    where gesture.kind == .alert && !engine.tree.alerts.contains(where: { $0.id === gesture.top }) {
      handle(.answered(gesture.top))
    }
    let request = Request(
      tree: requestedTree, animation: animation, holdsPresentations: holdsPresentations,
      tabsKeepingNoViews: tabsKeepingNoViews)
    let seen = snapshot()
    handle(.looked(seen, request, isTick: isTick))
    if reconciler.isWithin(request.tree) {
      for driver in withInlined { driver.shownState = driver.engine.tree }
    }
    return (seen, request)
  }

  func snapshot() -> Snapshot {
    var seen = renderer?.look(at: rendered, and: reconciler.earlierContainers) ?? Snapshot()
    if !rendered.alerts.isEmpty, seen.presented[rendered.frontID]?.controller?.isAlert == true {
      scheduler.hasSeenAlert = true
    }
    seen.showsAlerts = scheduler.hasSeenAlert
    seen.isInSight = rendered.frontLayer > 0 || isInSight
    return seen
  }

  @inline(never) func note(_ event: @autoclosure () -> Event) {
    for driver in withInlined { driver.engine.note(event()) }
  }

  func userDidRemove(_ ids: [Identity], cause: NavigationCause) {
    for driver in withInlined {
      driver.shownState.remove(ids)
      driver.engine.recordRemoval(of: ids, cause: cause)
    }
  }

  private func run(_ effect: Reconciler.Effect, from before: Tree) {
    switch effect {
    case .refresh: return renderer?.refresh(rendered) ?? ()
    case .wait(let obstruction): return note(.obstruction(obstruction))
    case .perform(let step):
      note(.step(step.summary(from: before)))
      renderer?.perform(step)
    case .undo(let step, let failure):
      note(.obstruction("a step that the system dropped"))
      if let failure { stepDidFail(failure) }
      renderer?.perform(step)
    case .closePresented:
      note(.step("close another presentation or alert"))
      renderer?.closePresented(on: rendered.frontID)
    case .popViews(let count, let stack, let animated):
      note(.step("pop views that the app's links pushed"))
      renderer?.popViews(count, in: stack, animated: animated)
    case .record(let ids, let cause): userDidRemove(ids, cause: cause)
    case .leaveColumns(let screens):
      // The columns still have their views, so unsaved work can come back and ask its question.
      guard let root = screens.first, screens.contains(where: { isProtected($0) }) else {
        return userDidRemove(screens, cause: .userBack)
      }
      shareGestures()
      send(.didAskToClose(root))
    case .answerNil(let alert): engine.answerAlert(alert, button: nil)
    case .losePatience:
      watchdogCount += 1
      return note(.obstruction("a signal that never came"))
    }
    scheduler.moveDidBegin()
  }

  private func shareGestures() {
    let gestures = reconciler.gestures
    for driver in withInlined { driver.engine.setLeaving(gestures.leaving, gone: gestures.gone) }
    scheduler.moveDidBegin()
  }
}
