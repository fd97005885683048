import Routeway
import RoutewayPlatform
import Testing

/// The core, driven through the renderer contract alone.
@MainActor
final class RendererTests {
  /// Writes down the steps that it is given, and runs the driver's next turns when asked.
  final class Recorder: Renderer {
    var steps: [String] = []
    var shown = ""
    var ends: [RendererEvent] = []
    var turns: [@MainActor () -> Void] = []

    func perform(_ step: Routeway.Step) {
      steps.append("\(step.kind)\(step.isAnimated ? ", animated" : ""): \(step.tree)")
      let top = step.tree.top.map { step.tree[$0].id }
      ends = [.didRender] + [top, step.tree.frontID].compactMap { $0.map(RendererEvent.didAppear) }
      refresh(step.tree)
    }

    func refresh(_ tree: Tree) { shown = tree.description }
    func releaseDeparted() {}
    func isShowing(_ entry: Identity) -> Bool { false }
    func look(at tree: Tree, and earlier: [Container]) -> Snapshot { Snapshot() }
    func depth(of stack: Container) -> Int? { nil }
    func isNested(_ stack: Identity) -> Bool { false }
    func closePresented(on layer: Identity) {}
    func requestUpdate() {}
    func popViews(_ count: Int, in stack: Container, animated: Bool) {}
    var isInAppsSheet: Bool { false }
    func closeAppsSheet() {}
  }

  let router = Router<Screen>(root: .library)
  let recorder = Recorder()

  func makeDriver(generation: Int, reportsTransitions: Bool = true) -> SceneDriver {
    let platform = Platform(generation: generation) { [recorder] delay, work in
      if delay == 0 { recorder.turns.append(work) }
      return {}
    }
    let driver = SceneDriver(
      engine: router.engine,
      traits: RendererTraits(
        generation: generation, hasSplitView: true, reportsTransitions: reportsTransitions,
        hosting: .own),
      parent: nil, isCompact: true, on: platform, at: SourcePosition())
    driver.renderer = recorder
    driver.send(.didAppear(router.topNavigator.entry))
    return driver
  }

  func runTurns() { while !recorder.turns.isEmpty { recorder.turns.removeFirst()() } }

  func finishSteps(of driver: SceneDriver) {
    runTurns()
    while let end = recorder.ends.popLast() {
      driver.send(end)
      runTurns()
    }
  }

  @Test func aStepWaitsForTheEndOfTheOneBefore() {
    let driver = makeDriver(generation: 18)
    router.go(to: .stack(.library, .book(1), .about).presenting(.stack(.settings)))
    runTurns()
    #expect(recorder.steps == ["changePaths: library > book(1) > about"])
    finishSteps(of: driver)
    #expect(recorder.steps.last == "present, animated: library > book(1) > about | sheet: settings")
  }

  @Test func theTraitsDecideTheSteps() {
    let driver = makeDriver(generation: 15)
    router.push(.book(1), .about)
    finishSteps(of: driver)
    #expect(
      recorder.steps == [
        "changePaths: library > book(1)", "changePaths, animated: library > book(1) > about",
      ])
  }

  @Test func withNoControllersAPushEndsWhenTheScreenBeneathHasGone() {
    let driver = makeDriver(generation: 18, reportsTransitions: false)
    let root = router.topNavigator.entry
    router.push(.about)
    let pushed = router.topNavigator.entry
    router.present(.settings)
    runTurns()
    driver.send(.didAppear(pushed))
    runTurns()
    #expect(recorder.steps.count == 1)
    driver.send(.didLeave(root))
    runTurns()
    #expect(recorder.steps.count == 2)
  }

  @Test func aStepWithNoTransitionEndsWhenTheViewHasAppliedIt() {
    let driver = makeDriver(generation: 18)
    router.present(.about, as: .overlay)
    router.showAlert(NavigationAlert("Offline"))
    runTurns()
    #expect(recorder.steps.count == 1)
    driver.send(.didRender)
    runTurns()
    #expect(recorder.steps.last == "showAlert, animated: library | overlay: about | alert: Offline")
  }

  @Test func anEventChangesTheStateWithNoStep() {
    let driver = makeDriver(generation: 18)
    router.push(.about)
    finishSteps(of: driver)
    let pushed = router.topNavigator.entry
    driver.send(.didPop([pushed]))
    driver.send(.didPop([pushed]))
    finishSteps(of: driver)
    #expect(router.state.description == "library" && recorder.shown == "library")
    #expect(recorder.steps.count == 1)
  }
}
