import RoutewaySimulator
import Testing

/// What a represented controller can see, in the usual world and in others.
@MainActor
struct WorldControllerTests {
  let model = Model()

  @Test(arguments: [
    (World.Creation.withView, 2), (.onEnteringWindow, 1), (.never, 0), (.spareFirst, 4),
    (.spareLast, 4),
  ])
  func controllersAreMadeAsTheWorldSays(creation: World.Creation, count: Int) async {
    let app = await launchProbed(model, in: .with(\.creation, creation))
    await app.after { (model.madeProbes, model.path) = (0, [1, 2]) }
    #expect(model.madeProbes == count && app.visibleTexts.contains("2"))
  }

  @Test(arguments: [
    (World.Teardown.atOnce, [true, true, true]), (.after(2), [false, true, true]),
    (.atNextTransition, [false, false, true]), (.never, [false, false, false]),
  ])
  func aPoppedControllerCanBeDismantledLate(teardown: World.Teardown, moments: [Bool]) async {
    let app = await launchProbed(model, in: .with(\.teardown, teardown))
    await app.after { model.path = [1] }
    let probe = model.probes["1"]
    model.path = []
    await app.advance(seconds: 1)
    #expect(probe?.isDismantled == moments[0])
    await app.settle()
    #expect(probe?.isDismantled == moments[1])
    await app.after { model.path = [2] }
    #expect(probe?.isDismantled == moments[2])
  }

  @Test(arguments: [
    (World.Callbacks.usual, ["1 willAppear"]), (.absent, []),
    (.earlyDidAppear, ["1 willAppear", "1 didAppear"]),
  ])
  func callbacksCanBeEarlyOrAbsent(callbacks: World.Callbacks, midway: [String]) async {
    let app = await launchProbed(model, in: .with(\.callbacks, callbacks))
    await app.midway { model.path = [1] }
    #expect(model.log.filter { $0.hasPrefix("1") } == midway)
  }

  @Test(arguments: [
    (World(), ""), (.with(\.givesParent, false), "parent stack"),
    (.with(\.hasWindow, false), "window"), (.with(\.hasCoordinators, false), "coordinator"),
    (.with(\.stacksAreNavigationControllers, false), "stack"),
  ])
  func eachKindOfEvidenceCanBeMissing(world: World, missing: String) async {
    let app = await launchProbed(model, in: world)
    await app.midway { model.path = [1] }
    let probe = model[probe: "1"]
    let evidence = [
      ("parent", probe.parent != nil), ("window", probe.isInWindow),
      ("stack", probe.navigationController != nil),
      ("coordinator", probe.transitionCoordinator != nil || probe.parent == nil),
    ]
    #expect(evidence.filter { !$0.1 }.map(\.0).joined(separator: " ") == missing)
  }

  @Test(arguments: [true, false])
  func aPoppedScreenMayNotSayThatItMoves(says: Bool) async {
    let app = await launchProbed(model, in: .with(\.setsMovingFromParent, says))
    await app.after { model.path = [1] }
    await app.midway { model.path = [] }
    #expect(model.log.contains(says ? "1 willDisappear popped" : "1 willDisappear"))
  }

  @Test(arguments: [true, false])
  func aStackInATabCanBeInsideAnother(isInside: Bool) async {
    let app = await launchProbed(model, in: .with(\.hasOuterNavigationController, isInside))
    #expect((model[probe: "0"].navigationController?.navigationController != nil) == isInside)
    #expect(app.broken == [])
  }

  @Test(arguments: [(false, 2), (true, 1)])
  func aStackCanListItsControllersLate(isLate: Bool, midway: Int) async {
    let app = await launchProbed(model, in: .with(\.changesViewControllersAtEnd, isLate))
    await app.midway { model.path = [1] }
    #expect(model[probe: "0"].navigationController?.viewControllers.count == midway)
    await app.settle()
    #expect(model[probe: "0"].navigationController?.viewControllers.count == 2)
  }

  @Test(arguments: [
    (World.AlertController.usual, true as Bool?), (.ofAnotherClass, false), (.outOfReach, nil),
  ])
  func anAlertsControllerCanBeStrangeOrOutOfReach(kind: World.AlertController, isAlert: Bool?) async
  {
    let app = await launchProbed(model, in: .with(\.alertController, kind))
    await app.after { model.flags[2] = true }
    #expect(model[probe: "window"].presentedViewController?.isAlert == isAlert)
    #expect(app.visibleButtons == ["OK"])
  }
}
