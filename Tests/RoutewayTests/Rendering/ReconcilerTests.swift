import Testing

@testable import Routeway

/// The reconciler by itself, with no views and no clock.
struct ReconcilerTests {
  enum Happening: CaseIterable {
    case pushOrPop, presentOrDismiss, changeHabit, back, writeBack, ticks
  }

  let start = NavigationState<Int>.stack(0, 1).tree

  /// Keeps the state within three screens.
  private func play(_ happening: Happening, on screen: inout FakeScreen) {
    let (isFull, top) = (screen.wanted.allEntries.count == 3, Entry(2))
    switch happening {
    case .pushOrPop: _ = try? screen.wanted.apply(isFull ? .back : .push([top]), from: Origin())
    case .presentOrDismiss:
      _ = try? screen.wanted.apply(isFull ? .backToRoot : .present(3, .sheet), from: Origin())
    case .changeHabit:
      let next: [FakeScreen.Habit: FakeScreen.Habit] = [.prompt: .dropping, .dropping: .late]
      screen.habit = screen.isBlind ? .late : next[screen.habit] ?? .prompt
    case .back: screen.goBack()
    case .writeBack: screen.writeBack()
    case .ticks: for _ in 0..<Patience.limit { screen.look(isTick: true) }
    }
    screen.look()
  }

  /// What is wrong once the screen has stopped dropping steps, and time has passed.
  private func fault(atRestAfter start: FakeScreen) -> String? {
    var screen = start
    screen.habit = .prompt
    screen.writeBack()
    var ticks = 0
    repeat {
      screen.look(isTick: true)
      ticks += 1
    } while ticks < 60 && screen.reconciler.countsTicks
    if screen.reconciler.countsTicks { return "It waits for ever." }
    if screen.hasUndoneBlindly { return "It took back a step that had arrived." }
    if screen.isBlind, screen.undoCount > 0 { return "It took back a step with no evidence." }
    guard screen.shown.isIdentical(to: screen.wanted) else {
      return "The screen is '\(screen.shown)', and the state '\(screen.wanted)'."
    }
    let count = screen.steps.count
    if let write = screen.lastWrite { screen.send(.wroteBack(write, screen.snapshot)) }
    for id in screen.shown.topsInSight { screen.send(.signal(.appeared(id))) }
    screen.look()
    let isSame = screen.steps.count == count && screen.shown.isIdentical(to: screen.wanted)
    return isSame ? nil : "A repeated event changed something."
  }

  @Test(arguments: [false, true])
  func everySequenceOfSixEventsComesToRestOnTheState(isBlind: Bool) {
    var (faults, undoCount, visited) = ([String](), 0, 0)
    func explore(_ screen: FakeScreen, after story: [Happening]) {
      (undoCount, visited) = (undoCount + screen.undoCount, visited + 1)
      if let fault = fault(atRestAfter: screen) { return faults.append("\(story): \(fault)") }
      for happening in Happening.allCases where story.count < 6 && faults.count < 5 {
        var next = screen
        play(happening, on: &next)
        // An event that could not happen, or time in which nothing waits, leads nowhere new.
        if [.back, .writeBack].contains(happening), next.hasSameReports(as: screen) { continue }
        if happening == .ticks, !screen.reconciler.countsTicks { continue }
        explore(next, after: story + [happening])
      }
    }
    explore(FakeScreen(start, isBlind: isBlind), after: [])
    #expect(faults == [])
    #expect(visited > 5000)
    #expect((undoCount == 0) == isBlind)
  }

  @Test func aScreenThatTellsNothingGetsEachStepOnce() {
    var screen = FakeScreen(start, isBlind: true)
    var state = NavigationState<Int>(tree: start)
    state.go(to: .stack(0, 2).presenting(.stack(3)).presenting(.stack(4)))
    screen.wanted = state.tree
    for _ in 0..<100 { screen.look(isTick: true) }
    #expect(screen.steps == ["0 > 2", "0 > 2 | sheet: 3", "0 > 2 | sheet: 3 | sheet: 4"])
  }

  @Test func aDroppedStepIsTriedThreeTimesWithDoublingPatience() {
    var screen = FakeScreen(start, isBlind: false)
    screen.habit = .dropping
    play(.pushOrPop, on: &screen)
    var undoTicks: [Int] = []
    for tick in 1...100 {
      screen.look(isTick: true)
      screen.look()
      if screen.undoCount > undoTicks.count { undoTicks.append(tick) }
    }
    #expect(undoTicks == [4, 13, 35] && screen.steps.count == 3 && screen.givenUpCount == 1)
  }

  @Test func ticksInWhichSomethingMovesAreNotCounted() {
    var screen = FakeScreen(start, isBlind: false)
    screen.habit = .dropping
    play(.pushOrPop, on: &screen)
    var moving = screen.snapshot
    moving.isMoving = true
    for _ in 0..<100 { screen.send(.looked(moving, Request(tree: screen.wanted), isTick: true)) }
    #expect(screen.undoCount == 0 && screen.reconciler.isBusy)
  }

  @Test func aCallbackWithNoEndCountsAsMovementForFortyTicks() {
    var screen = FakeScreen(start, isBlind: true)
    var seen = Snapshot()
    seen.isAppearing = true
    let moving = (0..<100).count { _ in
      screen.send(.looked(seen, Request(tree: start), isTick: true))
      return screen.reconciler.isMoving
    }
    #expect(moving == 39 && !screen.reconciler.countsTicks)
  }

  @Test func aBackThatIsNeverWrittenIsRecordedFromTheScreen() {
    var screen = FakeScreen(start, isBlind: false)
    screen.goBack()
    #expect(screen.wanted.description == "0 > 1")
    play(.ticks, on: &screen)
    #expect(screen.wanted.description == "0" && screen.steps == [])
  }
}
