import RoutewayPlatform

/// Runs the reconcilers of nested views, which share one screen and so take one step at a time.
///
/// It has the only timer, which ticks while one of them waits.
@MainActor
final class StepScheduler {
  /// The seconds from one tick to the next.
  private static let tickInterval: Double = 0.25

  private let platform: Platform
  private var tick: (isBounded: Bool, cancel: @MainActor () -> Void)?

  /// In the order made, so an enclosing view comes before those inside it.
  private var members: [WeakDriver] = []
  private var isTurnScheduled: Bool = false
  private var isActive: Bool = true

  /// Transitions can stand still in the background, so there are no ticks there.
  private(set) var isInBackground: Bool = false

  /// Grows with each step and gesture of any member.
  private(set) var moveCount: Int = 0

  /// Whether one of the members' alerts has been seen as a presented controller.
  var hasSeenAlert: Bool = false

  /// Whether every member was found to have no step left, with nothing having happened since.
  private(set) var hasArrived: Bool = false {
    didSet { while hasArrived, let result = arrivalResults.popLast() { result.abandon() } }
  }
  private var arrivalResults: [PendingResult] = []

  init(platform: Platform) { self.platform = platform }

  func add(_ driver: SceneDriver) {
    members.append(WeakDriver(driver: driver))
    setNeedsTurn()
  }

  func resumeOnArrival(_ result: PendingResult) { arrivalResults.append(result) }

  /// Holds steps back while the scene is out of sight or, for links, merely inactive.
  func setScene(isActive: Bool, isInBackground: Bool) {
    (self.isActive, self.isInBackground) = (isActive, isInBackground)
    setNeedsTurn()
  }

  /// Looks again on the next turn of the run loop, so that all of one action's verbs count as one.
  @inline(never) func setNeedsTurn() {
    hasArrived = false
    guard !isTurnScheduled else { return }
    isTurnScheduled = true
    _ = platform.schedule(0) { [weak self] in self?.turn(isTick: false) }
  }

  /// Gives a move that has just begun the whole of its first tick.
  func moveDidBegin() {
    moveCount += 1
    setTick(isBounded: nil)
    setNeedsTurn()
  }

  /// SwiftUI has applied the last step, whichever member took it.
  func didRender() { for member in members { member.driver?.receive(.signal(.rendered)) } }

  private func turn(isTick: Bool) {
    let live = members.compactMap(\.driver).filter(\.hasView)
    // The flag stays up while the states are read, because reading one can report it as changed.
    for driver in live { driver.readState(isTick: isTick) }
    if !isTick { isTurnScheduled = false }
    let looks = live.map { (driver: $0, found: $0.look(isTick: isTick)) }
    let isWaiting = proceed(looks)
    let isBounded = live.contains { $0.reconciler.countsTicks || $0.engine.isWaitingForStorage }
    let keepsLooking = isWaiting || live.contains { $0.reconciler.keepsLooking || $0.isFrozen }
    setTick(isBounded: !isInBackground && (isBounded || keepsLooking) ? isBounded : nil)
  }

  /// Lets one member act, if all are at rest. Returns whether something is in the way.
  private func proceed(_ looks: [(driver: SceneDriver, found: (Snapshot, Request))]) -> Bool {
    let live = looks.map(\.driver)
    if live.contains(where: { $0.reconciler.isBusy || $0.engine.isWaitingForStorage }) {
      return false
    }
    if live.contains(where: \.reconciler.isMoving) {
      for driver in live { driver.note(.obstruction("a transition to end")) }
      return true
    }
    for driver in live { driver.didComeToRest() }
    for member in members where member.driver?.hasView != true { member.engine?.viewDidLeave() }
    members.removeAll { $0.driver == nil }
    // Coming to rest can change the requests, as when a screen with an inlined stack has left.
    guard !isTurnScheduled else { return false }
    let usesLinks = live.contains { $0.reconciler.planner.rules.pushesOneAtATime }
    guard !isInBackground, isActive || !usesLinks else {
      for driver in live { driver.note(.obstruction("the scene to be active")) }
      return false
    }

    // Inner views close what they present before the views round them move, and open it after.
    let closing = looks.dropFirst().filter { driver, found in
      let kind = driver.reconciler.planner.step(from: driver.rendered, to: found.1.tree)?.kind
      return kind == .closeAlert || kind == .dismiss
    }
    var isObstructed = false
    for (driver, (seen, request)) in closing.reversed() + looks {
      for effect in driver.handle(.mayStep(seen, request)) {
        guard case .wait = effect else { return false }
        isObstructed = true
      }
    }
    hasArrived = !isObstructed
    for driver in live { driver.didTakeAllSteps(isObstructed: isObstructed) }
    return isObstructed
  }

  /// - Parameter isBounded: Whether some number of ticks will end the wait, or `nil` to stop.
  private func setTick(isBounded: Bool?) {
    guard isBounded != tick?.isBounded else { return }
    tick?.cancel()
    tick = isBounded.map { isBounded in
      let cancel = (isBounded ? platform.schedule : platform.poll)(Self.tickInterval) {
        [weak self] in
        self?.tick = nil
        self?.turn(isTick: true)
      }
      return (isBounded, cancel)
    }
  }
}
