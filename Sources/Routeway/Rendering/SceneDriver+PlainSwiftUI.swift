/// How the sheets and pushed views of plain SwiftUI live beside the state.
extension SceneDriver {
  func didRun(_ command: Command, _ outcome: NavigationOutcome) {
    // A sheet that will not close must not bring back what a sign-out has taken away.
    if command.isReset { shownState = engine.tree }
    let hadNothingToDo = outcome.hadNothingToDo && outcome != .ignored(.noMatch)
    guard outcome == .applied || outcome == .redirected || outcome == .pending || hadNothingToDo
    else { return }
    let closesAll = command.goesElsewhere || command.cause == .dismissAll
    var wanted = Clearing(
      pushedViews: command.pushedViewsToPop(hadNothingToDo: hadNothingToDo),
      presentations: closesOtherPresentations && closesAll)
    // A new root would take the views over an inlined stack with it, and send no signal.
    let root = (rendered.layers[0].container.entries.first?.id).flatMap(engine.tree.location(of:))
    if root == nil, hosting == .inlined, isInSight { wanted.pushedViews = .max }
    if outcome == .pending { wanted.pushedViews = 0 }
    guard wanted.presentations || wanted.pushedViews > 0 else { return }
    receive(.asked(wanted))
    for driver in sequence(first: self, next: \.stackOwner).dropFirst() {
      driver.receive(.asked(Clearing(pushedViews: wanted.pushedViews)))
    }
  }

  func hasPushedView(over entry: Identity) -> Bool { driverWithPushedView(over: entry) != nil }

  func popPushedView(over entry: Identity) {
    driverWithPushedView(over: entry)?.receive(.asked(Clearing(pushedViews: 1)))
  }

  /// Whether this view is in another's screen, over which the app has pushed a view of its own.
  package var isUnderPushedView: Bool {
    parentEntry.flatMap { parent?.driverWithPushedView(over: $0) } != nil
  }

  private func driverWithPushedView(over entry: Identity) -> SceneDriver? {
    // The root of an inlined stack is a part of the screen round it.
    if hosting == .inlined, rendered.location(of: entry)?.layer == 0, let parentEntry {
      return parent?.driverWithPushedView(over: parentEntry)
    }
    guard let presenter = presenter(of: entry), let here = presenter.rendered.location(of: entry)
    else { return nil }
    let stack = presenter.rendered.stack(at: here)
    return presenter.renderer?.depth(of: stack) ?? 0 > stack.entries.count ? presenter : nil
  }

  func closeAppsSheet() -> NavigationOutcome? {
    guard parentEntry == nil, renderer?.isInAppsSheet == true else { return nil }
    if engine.tree.allEntries.contains(where: { engine.isProtected($0.id) }) {
      return .ignored(.refused)
    }
    renderer?.closeAppsSheet()
    return .applied
  }
}
