import RoutewaySimulator
import Testing

@MainActor
struct ContainmentTests {
  let model = Model()

  @Test func aScreenIsInItsStacksNavigationController() async throws {
    let app = await launchProbed(model)
    await app.after { model.path = [1] }
    let stack = try #require(model[probe: "1"].navigationController)
    #expect(stack.viewControllers == ["0", "1"].map { model[probe: $0].parent })
    #expect(stack.topViewController?.parent === stack)
    #expect(model[probe: "1"].layerRoot === model[probe: "1"].view.window?.rootViewController)
    #expect(model[probe: "window"].navigationController == nil)
    await app.midway { model.path = [] }
    #expect(stack.viewControllers.count == 1)
  }

  @Test func aControllerHasNoParentUntilItsScreenIsFirstShown() async {
    let app = await launchProbed(model)
    await app.after { model.path = [1, 2] }
    #expect(model.probes["1"] != nil)
    #expect(model[probe: "1"].parent == nil)
    #expect(model[probe: "0"].parent != nil)
    await app.midway { model.path = [1] }
    #expect(model[probe: "1"].parent != nil)
  }

  @Test func aPushAndATabTakeAViewOutOfItsWindowButACoverDoesNot() async {
    let app = await launchProbed(model)
    func inWindow() -> [String] { model.probes.filter(\.value.isInWindow).keys.sorted() }
    await app.midway { model.path = [1] }
    #expect(inWindow() == ["0", "1", "window"])
    await app.settle()
    #expect(inWindow() == ["1", "window"])
    await app.after { model.tab = "b" }
    await app.after { model.flags[0] = true }
    #expect(inWindow() == ["b", "sheet", "window"])
    await app.after { model.flags = [false, true, false] }
    #expect(inWindow() == ["b", "cover", "window"])
  }

  @Test func aCoverGivesItsPresenterNoAppearanceCallbacks() async {
    let app = await launchProbed(model)
    for flag in [true, false] { await app.after { model.flags[1] = flag } }
    #expect(model.log.contains("cover didAppear") && !model.log.contains { $0.hasPrefix("0") })
  }

  @Test func aPushHasACoordinatorThatOnlyItsStackSees() async throws {
    let app = await launchProbed(model)
    await app.midway { model.path = [1] }
    #expect(model[probe: "window"].transitionCoordinator == nil)
    let coordinator = try #require(model[probe: "0"].transitionCoordinator)
    coordinator.animate(alongsideTransition: nil) { model.log.append("end \($0.isCancelled)") }
    await app.settle()
    #expect(model.log.suffix(2) == ["1 didAppear", "end false"])
    #expect(model[probe: "1"].transitionCoordinator == nil)
  }

  @Test func anUnanimatedPushHasNoCoordinator() async {
    let app = await launchProbed(model)
    var transaction = Transaction()
    transaction.disablesAnimations = true
    withTransaction(transaction) { model.path = [1] }
    await app.advance(seconds: 0)
    #expect(app.isTransitioning)
    #expect(model[probe: "1"].transitionCoordinator == nil)
  }

  @Test func aCancelledSwipeLooksLikeAPopUntilItEnds() async throws {
    model.path = [1]
    let app = await launchProbed(model)
    let stack = try #require(model[probe: "1"].navigationController)
    try app.swipeBack(cancelled: true)
    #expect(stack.viewControllers.count == 1)
    let coordinator = try #require(stack.transitionCoordinator)
    #expect(coordinator.initiallyInteractive && !coordinator.isCancelled)
    await app.settle()
    #expect(coordinator.isCancelled)
    #expect(stack.viewControllers.count == 2)
  }

  @Test func turningOffTheRecognizerStopsTheSwipeAndNotBack() async throws {
    model.path = [1]
    let app = await launchProbed(model)
    model[probe: "1"].navigationController?.interactivePopGestureRecognizer?.isEnabled = false
    #expect(throws: InteractionError.backSwipeDisabled) { try app.swipeBack() }
    try await app.after { try app.tapBack() }
    #expect(model.path == [])
  }

  @Test(arguments: 0..<3)
  func aPresentationIsOneControllerFromStartToEnd(flag: Int) async throws {
    let app = await launchProbed(model)
    let screen = model[probe: "0"]
    await app.midway { model.flags[flag] = true }
    let presented = try #require(screen.presentedViewController)
    #expect(presented.isAlert == (flag == 2))
    #expect(presented.isBeingPresented && screen.transitionCoordinator != nil)
    #expect(presented.presentingViewController === screen.layerRoot)
    await app.settle()
    #expect(!presented.isBeingPresented && presented.transitionCoordinator == nil)
    await app.midway { model.flags[flag] = false }
    #expect(screen.presentedViewController === presented)
    #expect(presented.isBeingDismissed && presented.transitionCoordinator != nil)
    await app.settle()
    #expect(screen.presentedViewController == nil)
    #expect(presented.presentingViewController == nil)
  }
}
