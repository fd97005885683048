import RoutewayPlatform

/// What a sequencer needs from its owner.
@MainActor
protocol SequencerDelegate: AnyObject {
  /// Whether the view is still in the hierarchy. SwiftUI can keep one alive long after that.
  var hasView: Bool { get }

  /// Whether the view is in a screen that is in sight, so that its own screens can appear.
  var isInSight: Bool { get }

  var renderer: (any Renderer)? { get }
  var animation: NavigationAnimation { get }

  var holdsPresentations: Bool { get }

  /// Whether the app's binding has yet to apply a write.
  var isWaitingForStorage: Bool { get }

  /// Whether edits of the app's binding may go unreported.
  var isFrozen: Bool { get }

  /// Catches up with a state that the app keeps in a binding.
  func readState(givingUp: Bool)

  /// The latest request, as it should look on this screen.
  var requestedTree: Tree { get }

  /// No transition is under way, so whatever is not in `rendered` has gone.
  func didComeToRest()

  /// The screen shows all of the state that nothing keeps it from showing.
  func didTakeAllSteps(isObstructed: Bool)

  /// The screens that a step would hide in a tab container which keeps no hidden views.
  func entriesLosingViews(from old: Tree, to new: Tree) -> [Entry]

  func dismissalsDidChange(to ids: [Identity], gone: [Identity])
  func userDidRemove(_ ids: [Identity], cause: NavigationCause)
  func userAskedToClose(_ entry: Identity)
  func isProtected(_ entry: Identity) -> Bool

  /// All that is on screen is in the state.
  func screenIsWithinState()

  /// The screen will not change, so the state must.
  func stepDidFail(_ failure: StepFailure)

  func note(_ event: @autoclosure () -> Event)
}

/// Gives SwiftUI one step at a time, and waits for each to end before it plans the next.
@MainActor
final class Sequencer {
  /// How long to wait for a signal that may have been lost, in seconds.
  static let watchdogDelay: Double = 1

  /// What SwiftUI has been given.
  @DeferredRelease var rendered: Tree

  /// How many waits the watchdog has had to end.
  private(set) var watchdogCount: Int = 0

  weak var delegate: (any SequencerDelegate)?
  let planner: Planner
  let platform: Platform
  let group: SequencerGroup

  /// Whether screens have hidden controllers that report their transitions.
  let reportsTransitions: Bool

  var awaited: Set<Signal> = []

  /// The gestures that SwiftUI has yet to report, oldest first. The user need not wait for that.
  var dismissals: [InteractiveDismissal] = []

  /// A screen that `rendered` lacks has begun to leave, which is usually the last step's doing.
  var unrenderedDismissal: InteractiveDismissal?

  /// The columns that the user has begun to go back from, and the screens that this takes. Widening
  /// can hide how that ended.
  var leftColumns: [Identity: [Identity]] = [:]

  /// Whether the last step has set anything moving.
  var start: StepStart = .begun

  /// The signals since the last step. A write-back can come before its signal or after.
  var receivedSignals: Set<Signal> = []

  /// The tree that the screen was last seen to show, and the controller of its alert.
  @DeferredRelease var confirmed: Tree
  weak var alertController: AnyObject?

  /// Whether the alert did not come at once, so that one which is there now may be the app's own.
  var isAlertInDoubt: Bool = false

  /// How many times the last step has failed, and whether the watchdog ended this attempt.
  var attempts: Int = 0
  var hasTimedOut: Bool = false

  /// Whether a stack out of sight has kept failing to change, and is not being tried for now.
  var isPutOff: Bool = false
  var foreign: ForeignPresentation?
  var clearing: Clearing = Clearing()

  private var holds: Int = 0
  private var cancelWatchdog: (@MainActor () -> Void)?

  /// Creates a sequencer. A nested one joins the group of the one round it.
  init(firstFrame: Tree, traits: RendererTraits, platform: Platform, parent: Sequencer?) {
    self.rendered = firstFrame
    self.confirmed = Tree()
    self.planner = Planner(rules: traits.rules)
    self.platform = platform
    self.group = parent?.group ?? SequencerGroup(platform: platform)
    self.reportsTransitions = traits.reportsTransitions
    confirmed.layers[0].id = firstFrame.layers[0].id
    // A nested view comes in with a step of the enclosing one's, and may not be in sight at all.
    wait(
      for: reportsTransitions && parent == nil ? Set(rendered.topsInSight.map(Signal.appeared)) : []
    )
  }

  var isBusy: Bool { isInTransition || holds > 0 }

  private var isInTransition: Bool {
    !awaited.isEmpty || !dismissals.isEmpty || delegate?.isWaitingForStorage == true
  }

  func setNeedsStep() { group.setNeedsTurn() }

  /// Takes no step until some work has run, on the next turn or after some seconds.
  func hold(for delay: Double = 0, then work: @escaping @MainActor () -> Void = {}) {
    holds += 1
    _ = platform.schedule(delay) { [weak self] in
      work()
      self?.holds -= 1
      self?.setNeedsStep()
    }
  }

  func receive(_ signal: Signal) {
    receivedSignals.insert(signal)
    if awaited.remove(signal) != nil, awaited.isEmpty { wait(for: []) }
    if signal == .rendered { watchForStart() }
  }

  /// Lets the next turn plan, once these signals and any others that are awaited have come.
  func wait(for signals: Set<Signal>) {
    awaited.formUnion(signals)
    if !signals.isEmpty { group.transitionCount += 1 }
    restartWatchdog()
    if !isInTransition { setNeedsStep() }
  }

  /// Shows the latest values of the screens that are there, and returns the latest request.
  func refresh() -> Tree? {
    findEndedGestures()
    guard let requested = delegate?.requestedTree else { return nil }
    rendered = rendered.withValues(from: requested)
    delegate?.renderer?.refresh(rendered)
    noteIfWithin(requested)
    if isInTransition != (cancelWatchdog != nil) { restartWatchdog() }
    return requested
  }

  func noteIfWithin(_ requested: Tree) {
    if rendered.isWithin(requested), confirmed.isWithin(requested) {
      delegate?.screenIsWithinState()
    }
  }

  func take(_ step: Step) {
    let step = adaptingToColumns(adaptingToForeignScreens(step))
    let (before, isInWindow) = (rendered, look()?.isInWindow ?? true)
    delegate?.note(.step(step.summary(from: before)))
    rendered = step.tree
    (receivedSignals, hasTimedOut, unrenderedDismissal, start) = ([], false, nil, .given)
    delegate?.renderer?.perform(step)
    // Nothing appears out of the window, unless the step itself uncovers it.
    let hidden =
      !isInWindow && step.kind != .dismiss
      ? rendered.allEntries : delegate?.isInSight == false ? rendered.withoutModals.allEntries : []
    var signals = step.signals.subtracting(hidden.map { .appeared($0.id) })
    if !reportsTransitions, step.kind == .changePaths, !signals.isEmpty {
      signals = Set(
        Set(before.topsInSight).subtracting(rendered.topsInSight).map(Signal.disappeared))
    }
    wait(for: signals.isEmpty && isInWindow ? [.rendered] : signals)
  }

  func restartWatchdog() {
    cancelWatchdog?()
    cancelWatchdog = nil
    guard isInTransition, !group.isInBackground else { return }
    // The group must hear of it even if this view has gone by then, or the others would wait on.
    cancelWatchdog = platform.schedule(Self.watchdogDelay) { [weak self, weak group] in
      self?.watchdogDidFire()
      group?.setNeedsTurn()
    }
  }

  private func watchdogDidFire() {
    cancelWatchdog = nil
    guard !group.isInBackground else { return }
    watchdogCount += 1
    delegate?.note(.obstruction("a signal that never came"))
    (awaited, hasTimedOut) = ([], true)
    if delegate?.isWaitingForStorage == true { delegate?.readState(givingUp: true) }
    dismissalsDidTimeOut()
  }
}

extension Tree {
  /// Whether another tree has every layer, screen and alert of this one.
  fileprivate func isWithin(_ other: Tree) -> Bool {
    layers.allSatisfy { other.layerIndex(of: $0.id) != nil } && entries(missingFrom: other).isEmpty
      && (alerts.isEmpty || alerts.first?.id === other.alerts.first?.id)
  }

  /// This tree with another's screen values and detents, which change with no transition.
  fileprivate func withValues(from other: Tree) -> Tree {
    var result = withScreens(from: other)
    for (index, layer) in other.layers.prefix(layers.count).enumerated()
    where layer.id === layers[index].id && layer.isPresentedLike(layers[index]) {
      result.layers[index].style = layer.style
    }
    return result
  }
}
