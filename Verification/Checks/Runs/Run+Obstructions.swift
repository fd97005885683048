import RoutewaySimulator
import RoutewayUI

/// All that can be in Routeway's way: the app's own presentations, its lock, and its other tab.
extension Run {
  private var showsOwn: Bool { app.location.hasSuffix(": own") }

  /// Presents something at a moment when plain SwiftUI would accept it.
  func show(_ own: Own) throws {
    app.scenePhase = .active
    if app.isTransitioning { throw InteractionError.transitionUnderWay }
    let count = app.transitions.count
    switch own {
    case .picker, .camera:
      try app.presentForeignController(animated: true, isFullScreen: own == .camera)
    default:
      // The app's own presentation is not tried again, so it would leave its flag stuck.
      try withoutFaults { try app.tap("\(own)") }
    }
    transitionsBeforeLock += app.transitions[count...].filter(\.isOpening).count
  }

  func closeOwn() throws {
    app.scenePhase = .active
    if app.isTransitioning { throw InteractionError.transitionUnderWay }
    if app.isShowingForeignController { return try app.dismissForeignController(animated: true) }
    try withoutFaults { try app.tap("close") }
  }

  func toggleLock() {
    root.isLocked.toggle()
    // The view must have heard of it before anything is counted.
    app.scenePhase = app.scenePhase
    transitionsBeforeLock = app.transitions.filter(\.isOpening).count
    // One presentation that was given before the lock may have yet to start.
    if world.startsLate, root.family.contains(where: \.isPresenting) { transitionsBeforeLock += 1 }
  }

  func checkLock() throws(Failure) {
    guard root.isLocked, shell.neighbour == nil, !mayHaveRaced,
      app.transitions.filter(\.isOpening).count > transitionsBeforeLock
    else { return }
    throw Failure(.mismatch, "Something came up over the lock, in \(app.location).")
  }

  /// Checks the screen as far as it can have got, and takes one thing out of the way.
  ///
  /// Returns whether there was anything.
  func liftObstruction() throws(Failure) -> Bool {
    let hasOwn = showsOwn || app.isShowingForeignController
    let hasNeighbour = shell.neighbour?.state.screens.count ?? 1 > 1
    guard hasOwn || hasNeighbour || root.isLocked || shell.tab != "main" else { return false }
    if !root.isLocked, !hasNeighbour, shell.tab == "main" {
      let parts = app.location.split(separator: " | ").dropLast(showsOwn ? 1 : 0)
      let expected = Expectation(of: self)
      tally["checks under the app's own presentation"] += 1
      // A presentation hides what is beneath, where the system may be putting a change off.
      let mayLag = world.isLazy || hasLostStep || Variation.isBlind(script.world)
      guard mayLag || expected.matchesLowerLayers(parts.joined(separator: " | ")) else {
        throw Failure(.mismatch, "The state is \(expected.text), and the screen \(app.location).")
      }
    }
    if hasOwn {
      do { try closeOwn() } catch {
        throw Failure(.mismatch, "The app's own presentation is stuck in \(app.location).")
      }
    } else if hasNeighbour {
      shell.neighbour?.dismissAll()
    } else if root.isLocked {
      toggleLock()
    } else {
      shell.tab = "main"
    }
    return true
  }

  private func withoutFaults(_ work: () throws -> Void) rethrows {
    let probability = app.faults.probability
    app.faults.probability = 0
    defer { app.faults.probability = probability }
    try work()
    app.scenePhase = .active
  }
}

extension SimulatedTransition {
  fileprivate var isOpening: Bool { kind == .present || kind == .showAlert }
}
