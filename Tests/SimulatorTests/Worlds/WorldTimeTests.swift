import RoutewaySimulator
import Testing

/// When things happen to plain SwiftUI, in the usual world and in others.
@MainActor
struct WorldTimeTests {
  let model = Model()

  private func timeOfPush(in world: World, animated: Bool = true) async -> Double {
    let app = await launchProbed(model, in: world)
    var transaction = Transaction()
    transaction.disablesAnimations = !animated
    return await app.time(
      of: { withTransaction(transaction) { model.path = [1] } },
      until: { model.log.contains("1 didAppear") })
  }

  @Test(arguments: [
    (World(), 0.5), (.with(\.animatedTime, 2), 2), (.with(\.disablesAnimations, true), 0.04),
    (.with(\.startDelay, 1), 1.5), (.with(\.alertDelay, 1), 0.5),
    (.with(\.stall, .atStart(2)), 2.5), (.with(\.stall, .midway(2)), 2.26),
  ])
  func aPushTakesTheWorldsTime(world: World, seconds: Double) async {
    #expect(await timeOfPush(in: world) == seconds)
  }

  @Test func aStallCanComeBetweenAnUpdateAndItsTransition() async {
    var world = World.with(\.startDelay, 0)
    world.stall = .beforeStart(2)
    #expect(await timeOfPush(in: world) == 2.5)
  }

  @Test(arguments: [(World(), 0.04), (.with(\.unanimatedTime, 0.3), 0.3)])
  func anUnanimatedPushTakesTheWorldsTime(world: World, seconds: Double) async {
    #expect(await timeOfPush(in: world, animated: false) == seconds)
  }

  @Test(arguments: [(World(), 0), (.with(\.alertDelay, 1), 1)])
  func anAlertCanStartLate(world: World, seconds: Double) async {
    let app = await launchProbed(model, in: world)
    #expect(
      await app.time(of: { model.flags[2] = true }, until: { app.isTransitioning }) == seconds)
  }

  @Test(arguments: [
    (World(), 0.6), (.with(\.swipeTime, 3), 3.1), (.with(\.writeBack, .beforeStart), 0),
    (.with(\.writeBack, .afterStart), 0), (.with(\.writeBack, .atEnd), 0.5),
    (.with(\.writeBack, .afterEnd(2)), 2.5),
  ])
  func aSwipeReachesThePathInTheWorldsTime(world: World, seconds: Double) async throws {
    let app = await launchProbed(model, in: world)
    await app.after { model.path = [1] }
    #expect(try await app.time(of: { try app.swipeBack() }, until: { model.path == [] }) == seconds)
  }

  @Test(arguments: [(World(), ["OK"]), (.with(\.alertAnswer, .writeFirst), [])])
  func anAlertWritesAtTheTap(world: World, log: [String]) async throws {
    let app = await launchProbed(model, in: world)
    await app.after { model.flags[2] = true }
    try await app.midway { try app.tap("OK") }
    #expect(!model.flags[2])
    #expect(model.log == log)
    await app.settle()
    #expect(model.log == ["OK"])
  }

  @Test func anAlertCanAnswerOnceItHasGone() async throws {
    let app = await launchProbed(model, in: .with(\.alertAnswer, .afterClosing))
    await app.after { model.flags[2] = true }
    try await app.midway { try app.tap("OK") }
    #expect(model.flags[2] && model.log == [])
    await app.settle()
    #expect(!model.flags[2] && model.log == ["OK"])
  }
}
