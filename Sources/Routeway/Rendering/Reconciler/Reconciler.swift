/// Brings one view's screen to its state, a step at a time. Events come in, and effects go out.
///
/// Silence only makes it wait, and for a bounded time. It takes a step back only when a look has found
/// the old screen still there. When it cannot tell, it goes on as plain SwiftUI would.
struct Reconciler {
  static let attemptLimit: Int = 3

  /// What SwiftUI's bindings hold.
  private(set) var given: Tree
  private(set) var gestures: Gestures = Gestures()

  /// Whether a move waits for the app's own presentation to close, which sends no signal.
  private(set) var keepsLooking: Bool = false

  private let traits: RendererTraits
  private var awaited: [Move] = []
  private var signals: Set<Signal> = []

  /// The moves that have been seen neither to arrive nor to fail.
  private var unchecked: [Move] = []

  /// How many attempts in a row have been taken back.
  private var failures: Int = 0
  private var patience: Patience = Patience()
  private var clearance: Clearance = Clearance()

  /// - Parameter awaitsAppearance: Whether the first frame must appear before any step.
  init(firstFrame: Tree, traits: RendererTraits, awaitsAppearance: Bool) {
    (given, self.traits) = (firstFrame, traits)
    keep(Moves(from: Tree(), to: given, seen: Snapshot(), traits: traits).unseen)
    if awaitsAppearance { awaited = given.topsInSight.map(Move.appear) }
  }

  var planner: Planner { Planner(rules: traits.rules) }

  /// Whether a step or a gesture is under way.
  var isBusy: Bool { !awaited.isEmpty || !gestures.all.isEmpty }
  var isMoving: Bool { patience.isMoving }

  /// Whether it is in a wait that some number of ticks will end.
  var countsTicks: Bool { isBusy || patience.trustsCallback }

  /// The stacks that may not yet hold what they have been given.
  private var changing: [Identity] { earlierContainers.map(\.id) }

  /// The stacks and splits that the screen may still hold, so that a look takes them in too.
  var earlierContainers: [Container] { (awaited + unchecked).compactMap(\.oldContainer) }

  /// Whether a tree has everything that may be on screen.
  func isWithin(_ tree: Tree) -> Bool {
    given.isWithin(tree) && !awaited.contains { $0.removes(from: given) }
  }

  mutating func handle(_ event: Event) -> [Effect] {
    switch event {
    case .looked(let seen, let request, let isTick): return look(seen, request, isTick: isTick)
    case .mayStep(let seen, let request): return isBusy ? [] : step(seen, request)
    case .wroteBack(let write, let seen): return take(write, seen)
    case .signal(let signal):
      if !awaited.isEmpty { signals.insert(signal) }
      gestures.note(signal)
      // A screen from the app's own destination has no probe, and the app's links can push the
      // stack back to its old depth. So the appearance of the new top screen ends the move.
      awaited.removeAll { move in
        guard let old = move.oldContainer, old.entries.last?.isForeign == true else { return false }
        return signal == given.container(old.id)?.entries.last.map { .appeared($0.id) }
      }
    case .willAppear(let id, let seen):
      gestures.willAppear(id, in: given, seen, changing: changing)
      patience.renew()
    case .willLeave(let id): return willLeave(id)
    case .answered(let id): gestures.end { $0.top === id }
    case .resized(let widths): given = widths.resizing(given)
    case .asked(let clearing): clearance.ask(for: clearing)
    }
    return []
  }

  // MARK: Steps

  private mutating func step(_ seen: Snapshot, _ request: Request) -> [Effect] {
    let planned = planner.step(from: given, to: request.tree, animation: request.animation)
    switch clearance.decide(on: planned, from: given, request, seen, changing: changing) {
    case .wait(let obstruction): return [.wait(for: obstruction)]
    case .closePresented:
      // The presenting screen stays for a tick, so that SwiftUI can reset the app's `isPresented`.
      wait(for: [.pause()])
      return [.closePresented]
    case .popViews(let count, let stack, let animated):
      wait(for: [.pause()])
      return [.popViews(count, in: stack, animated: animated)]
    case .go: break
    }
    guard var step = planned else {
      failures = 0
      return []
    }
    var moves = Moves(from: given, to: step.tree, seen: seen, traits: traits)
    // A foreign screen reports nothing, and only an animated transition has a coordinator.
    for case .path(let old) in moves.awaited
    where step.tree.container(old.id)?.entries.last?.isForeign == true { step.isAnimated = true }
    // If an alert came late or never, the controller that is there may be the app's own.
    if case .closeAlert(let alert, let controller, _) = moves.awaited.first,
      unchecked.contains(where: { $0.alert === alert.id })
    {
      let isAlert = seen.presented[given.frontID]?.controller?.isAlert == true
      moves.awaited[0] = .closeAlert(alert, controller: controller, isSurelyItsOwn: isAlert)
    }
    if moves.hasUnseenColumn {
      if moves.awaited.isEmpty { step.isAnimated = false }
      moves.awaited.append(.pause())
    }
    given = step.tree
    keep(moves.unseen)
    wait(for: moves.awaited.isEmpty && seen.mayBeInWindow ? [.signal(.rendered)] : moves.awaited)
    return [.perform(step)]
  }

  private mutating func wait(for moves: [Move]) {
    if awaited.isEmpty { signals = [] }
    awaited += moves
    patience.renew()
  }

  private mutating func keep(_ moves: [Move]) {
    // Keep only the latest. With probes that never answer, the list would grow without limit.
    unchecked = (unchecked + moves.compactMap(\.forLater)).suffix(16)
  }

  // MARK: Looks

  private mutating func look(_ seen: Snapshot, _ request: Request, isTick: Bool) -> [Effect] {
    given = given.withValues(from: request.tree)
    patience.look(seen, isTick: isTick)
    if let step = stepFillingColumn(seen, request) {
      given = step.tree
      return [.perform(step)]
    }
    if !isBusy { gestures.notePops(in: given, seen, changing: changing) }
    guard !isMoving else { return [.refresh] }
    gestures.look(at: given, seen)
    if !gestures.all.isEmpty { return [.refresh] + endOverdueGestures(seen) }
    let effects = awaited.isEmpty ? [] : judgeAttempt(seen)
    if awaited.isEmpty {
      checkEarlierMoves(seen)
      clearance.look(at: given, seen)
    }
    return [.refresh] + effects
  }

  /// A list begins to push an empty column before the app has said what it shows.
  private func stepFillingColumn(_ seen: Snapshot, _ request: Request) -> Step? {
    for case .column(let old) in awaited {
      guard let split = given.container(old.id), split.topColumn?.isEmpty == true,
        seen.foreign(over: given) == nil, let step = planner.step(from: given, to: request.tree),
        step.kind == .arrange, step.tree.container(old.id)?.selection == split.selection
      else { continue }
      return step
    }
    return nil
  }

  private mutating func judgeAttempt(_ seen: Snapshot) -> [Effect] {
    var (shown, failure) = (given, StepFailure?.none)
    for move in awaited where move.isInSight(in: given, seen) {
      guard case .stillOld(let tree, let found) = move.verdict(on: shown, seen) else { continue }
      (shown, failure) = (tree, found)
    }
    let open = awaited.filter {
      !$0.hasEnded(on: given, seen, signals: signals, quietTicks: patience.quietTicks)
    }
    if open.isEmpty, failure == nil {
      if awaited.contains(where: { $0.verdict(on: given, seen).hasArrived }) { failures = 0 }
      keep(awaited.filter { $0.isLateAlert || $0.verdict(on: given, seen).isStillOld })
      awaited = []
      return []
    }
    guard patience.quietTicks >= Patience.limit << failures else {
      if signals.contains(.rendered) { awaited = awaited.map(\.late) }
      return []
    }
    keep(failure == nil ? awaited : [])
    awaited = []
    guard let failure else { return [.losePatience] }

    // SwiftUI acts only on a binding that changes, so it must first hold what is showing.
    given = shown
    failures = (failures + 1) % Self.attemptLimit
    wait(for: [.signal(.rendered), .pause(ticks: failures > 1 ? 6 : 1)])
    return [.undo(Step(kind: .changePaths, tree: shown), failures == 0 ? failure : nil)]
  }

  private mutating func checkEarlierMoves(_ seen: Snapshot) {
    let moves = unchecked
    (unchecked, keepsLooking) = ([], false)
    for move in moves {
      let verdict = move.verdict(on: given, seen)
      if verdict.isStillOld, move.isInSight(in: given, seen) {
        wait(for: [move])
      } else if !verdict.hasArrived {
        unchecked.append(move)
        keepsLooking = keepsLooking || move.waitsForForeign(verdict, in: given, seen)
      }
    }
  }

  // MARK: Gestures

  private mutating func willLeave(_ id: Identity) -> [Effect] {
    // A screen that a step moves to another depth leaves its old place.
    let changesDepth = earlierContainers.contains {
      $0.entries.last?.id === id && given.location(of: id)?.index != $0.entries.count - 1
    }
    if changesDepth { return [] }
    let count = gestures.all.count
    gestures.willLeave(id, from: given)
    guard gestures.all.count > count else { return [] }
    patience.renew()
    // No gesture can be made under an alert, so one that was never seen is not showing.
    guard let alert = given.alerts.first?.id,
      (awaited + unchecked).contains(where: { $0.alert === alert })
    else { return [] }
    given.alerts = []
    return [.refresh]
  }

  /// Settles, from what is on screen, the gestures that SwiftUI has not written to a binding in
  /// time. A write that comes later does no harm, because it names the ids to remove.
  private mutating func endOverdueGestures(_ seen: Snapshot) -> [Effect] {
    guard patience.quietTicks >= Patience.limit else { return [] }
    var effects: [Effect] = []
    for gesture in gestures.all {
      if gesture.kind == .alert {
        effects.append(.answerNil(gesture.top))
        continue
      }
      effects.append(.losePatience)
      guard gesture.outcome(on: given, seen) == .gone else { continue }
      if let (split, index) = gesture.uncovered.flatMap(given.split(withColumn:)) {
        effects += take(.showedColumn(index, split: split.id), seen)
      } else {
        effects += take(
          gesture.kind == .layer ? .closedLayer(gesture.top) : .popped(gesture.ids), seen)
      }
    }
    gestures = Gestures()
    patience.renew()
    return effects
  }

  // MARK: Write-backs

  private mutating func take(_ write: WriteBack, _ seen: Snapshot) -> [Effect] {
    let before = given
    switch write {
    case .popped(let ids): return pop(ids, seen)
    case .deactivatedLink(let id):
      guard let here = given.location(of: id) else { return pop([id], seen) }
      let stack = given.stack(at: here)
      let (ids, leaving) = (stack.entries[here.index...].map(\.id), gestures.leaving)
      // SwiftUI can write `false` to a covered `NavigationLink` though nothing was popped. Take the
      // write as a pop only if the screens are seen to be leaving or to have left.
      let isBelieved =
        ids.dropFirst().allSatisfy(leaving.contains) || leaving.contains(id)
        || seen.inWindow.contains(id) || seen.hasPopped(stack, from: here.index)
      return isBelieved || !traits.reportsTransitions ? pop(ids, seen) : []
    case .pushed(let entry, let origin):
      // Otherwise the write is refused, and the planner makes the push once the way is clear.
      guard gestures.all.isEmpty, let here = given.location(of: origin),
        seen.depth[given.stack(at: here).id] ?? 0 <= here.index + 1
      else { return [] }
      given.modifyStack(at: here) { $0.append(entry) }
    case .showedColumn(let index, let id): return showColumn(index, of: id, seen)
    case .selectedTab(let key, let tabs): given = given.selecting(key, inTabs: tabs)
    case .closedLayer(let id):
      guard let index = given.layerIndex(of: id), index > 0 else { return forget([id]) }
      given.removeFromScreen([id])
      gestures.keep(within: given)
      // Without controllers, a popover has told of its end before the write.
      if traits.reportsTransitions || before.layers[index].style?.kind != .popover {
        follow(from: before, seen)
      }
      return [.refresh, .record([id], .userDismiss)]
    case .closedAlert(let id):
      guard given.alerts.first?.id === id else { return [] }
      given.alerts = []
      // The button's action can come after the write.
      gestures.alertWillClose(id)
      patience.renew()
      return [.refresh]
    }
    follow(from: before, seen)
    return [.refresh]
  }

  /// Waits for whatever a write has set moving.
  private mutating func follow(from before: Tree, _ seen: Snapshot) {
    let moves = Moves(from: before, to: given, seen: seen, traits: traits)
    keep(moves.unseen)
    wait(for: moves.awaited)
  }

  private mutating func pop(_ written: [Identity], _ seen: Snapshot) -> [Effect] {
    guard let lowest = written.lazy.compactMap(given.location(of:)).first, lowest.index > 0
    else { return forget(written) }
    var before = given
    let stack = given.stack(at: lowest)
    let ids = stack.entries[lowest.index...].map(\.id).filter(written.contains)
    let isGesture = gestures.all.contains { $0.kind == .screens && $0.ids.contains(ids[0]) }
    let hasBegun = isGesture || seen.hasPopped(stack, from: lowest.index)
    // A path that a list has emptied stays in the state, and the planner pushes it again.
    let isByList = seen.isChangingSelection && !isGesture
    let record: [Effect] = isByList ? [] : [.record(ids, .userBack)]
    // The system could lose a pop that `dismiss` asks for during a transition, so a step makes it.
    let mustWait = seen.isMoving || !seen.leaving.isEmpty || (isBusy && !isByList)
    if !hasBegun, mustWait, seen.exposure != .unknown { return record }

    let isOver = hasBegun && !stack.entries.suffix(1).contains { seen.isOnScreen($0.id) }
    given.removeFromScreen(ids)
    gestures.keep(within: given)
    awaited.removeAll { $0.oldContainer?.id === stack.id }
    unchecked.removeAll { $0.oldContainer?.id === stack.id }
    // Screens of a dropped push can remain above those that have gone, and have yet to come.
    if isOver { before.removeFromScreen(stack.entries[lowest.index...].map(\.id)) }
    if traits.reportsTransitions { follow(from: before, seen) }
    return [.refresh] + record
  }

  /// Removes what the user has closed from the trees kept for undoing a dismissal, so that an undo
  /// does not bring it back.
  private mutating func forget(_ ids: [Identity]) -> [Effect] {
    awaited = awaited.map { move in
      guard case .dismiss(let id, var before, let controller) = move else { return move }
      before.removeFromScreen(ids.filter { $0 !== id })
      return .dismiss(id, before: before, controller: controller)
    }
    return []
  }

  private mutating func showColumn(_ index: Int, of id: Identity, _ seen: Snapshot) -> [Effect] {
    guard let split = given.container(id), split.kind == .split,
      split.children.indices.contains(index), index != split.selection
    else { return [] }
    let (before, later) = (given, split.children[(index + 1)...])
    let ended = gestures.end { gesture in later.contains { $0.id === gesture.top } }
    // SwiftUI also writes when a step changes the selection of a list.
    let isUnprompted = split.isCollapsed && awaited.isEmpty && !seen.isChangingSelection
    let isBack = index < split.selection && (!ended.isEmpty || isUnprompted)
    given.modifyContainer(id) { $0.selection = index }
    follow(from: before, seen)
    return [.refresh] + (isBack ? [.leaveColumns(later.flatMap(\.activeEntries).map(\.id))] : [])
  }
}
