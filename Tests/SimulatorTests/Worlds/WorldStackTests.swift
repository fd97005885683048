import RoutewaySimulator
import Testing

/// What a plain `NavigationStack` builds and writes, in the usual world and in others.
@MainActor
struct WorldStackTests {
  private struct Logged: View {
    let number: Int
    let model: Model

    var body: some View {
      let _ = model.log.append("body \(number)")
      Text("\(number)")
    }
  }

  let model = Model()

  private func launchStack(in world: World, path: Binding<[Int]>? = nil) async -> SimulatedApp {
    await launch(model, in: world) { [model] bindings in
      NavigationStack(path: path ?? bindings.path) {
        NavigationLink("Nine", value: 9).navigationTitle("0").background(
          Probe(name: "0", model: model)
        )
        .navigationDestination(for: Int.self) { number in
          let _ = model.log.append("closure \(number)")
          Logged(number: number, model: model)
        }
      }
    }
  }

  @Test(arguments: [
    (World(), []), (.with(\.earlyDestination, .closure), ["closure 9"]),
    (.with(\.earlyDestination, .body), ["closure 9", "body 9"]),
  ])
  func aDestinationCanBeBuiltBeforeItsLinkIsTapped(world: World, log: [String]) async {
    let app = await launchStack(in: world)
    #expect(Set(model.log.filter { $0.hasSuffix("9") }) == Set(log) && app.location == "0")
  }

  @Test(arguments: [
    (World(), 1), (.with(\.repeatedDestination, .closure), 1),
    (.with(\.repeatedDestination, .body), 2),
  ])
  func aDestinationCanBeBuiltTwice(world: World, bodies: Int) async {
    let app = await launchStack(in: world)
    await app.after { model.path = [1] }
    #expect(model.log.count { $0 == "body 1" } == bodies)
    #expect(model.log.count { $0 == "closure 1" } == (world.repeatedDestination == nil ? 1 : 2))
  }

  @Test(arguments: [(World(), true), (.with(\.buildsScreensLazily, true), false)])
  func aCoveredScreenCanStayUnbuilt(world: World, isBuilt: Bool) async throws {
    let app = await launchStack(in: world)
    await app.after { model.path = [1, 2] }
    #expect(model.log.contains("body 1") == isBuilt)
    try await app.after { try app.tapBack() }
    #expect(app.visibleTexts == ["1"])
  }

  @Test(arguments: [(World(), true), (.with(\.buildsScreensAfterUpdate, true), false)])
  func aFirstBodyCanRunATurnLate(world: World, isBuilt: Bool) async throws {
    let app = await launchStack(in: world)
    model.log = []
    try await app.after { try app.tap("Nine") }
    #expect((model.log.first == "closure 9") == isBuilt && model.log.contains("0 willDisappear"))
    #expect(app.visibleTexts == ["9"])
  }

  @Test(arguments: [(World(), true), (.with(\.updatesCoveredScreensLazily, true), false)])
  func aCoveredScreenCanKeepItsOldViews(world: World, isUpdated: Bool) async throws {
    let app = await launchStack(in: world)
    await app.after { model.path = [1, 2] }
    await app.after { model.path = [3, 2] }
    #expect(model.log.contains("body 3") == isUpdated)
    try await app.after { try app.tapBack() }
    #expect(app.visibleTexts == ["3"])
  }

  @Test(arguments: [(World(), true), (.with(\.updatesHiddenStacksLazily, true), false)])
  func aHiddenStackCanWaitUntilItIsBack(world: World, isPushed: Bool) async throws {
    let app = await launchProbed(model, in: world)
    await app.after { model.tab = "b" }
    await app.after { model.path = [1] }
    #expect((model.probes["1"] != nil) == isPushed)
    await app.after { model.tab = "a" }
    #expect(app.visibleTexts.contains("1"))
  }

  @Test(arguments: [
    (World(), [0, 0]), (.with(\.echo, .atStart), [1, 1]), (.with(\.echo, .atEnd), [0, 1]),
  ])
  func aStackCanWriteItsPathBack(world: World, writes: [Int]) async {
    let app = await launchStack(in: world)
    await app.midway { (model.path, model.writes) = ([1], 0) }
    let early = model.writes
    await app.settle()
    #expect([early, model.writes] == writes && model.path == [1])
  }

  @Test(arguments: [(World(), false), (.with(\.linkPushesAtOnce, true), true)])
  func aLinkCanPushThoughItsWriteIsRefused(world: World, isPushed: Bool) async throws {
    let app = await launchStack(in: world, path: .constant([]))
    try await app.midway { try app.tap("Nine") }
    #expect(app.isTransitioning == isPushed)
    await app.settle()
    #expect(app.location == "0")
  }

  @Test(arguments: [(World(), [1]), (.with(\.writesToLatestBinding, true), [3])])
  func backCanShortenTheLatestPath(world: World, path: [Int]) async throws {
    let app = await launchStack(in: world)
    await app.after { model.path = [1, 2] }
    try await app.midway { try app.tapBack() }
    await app.after { model.path = [3, 2] }
    #expect(model.path == path)
  }
}
