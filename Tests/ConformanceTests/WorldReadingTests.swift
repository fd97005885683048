import RoutewaySimulator
import Testing

@testable import Conformance

@MainActor
struct WorldReadingTests {
  /// A world, and the members that nothing in it can show.
  struct Case: CustomTestStringConvertible, Sendable {
    let testDescription: String
    var world: World = World()
    let hidden: Set<String>

    init(_ name: String, hiding hidden: Set<String> = [], _ change: (inout World) -> Void) {
      (testDescription, self.hidden) = (name, hidden)
      change(&world)
    }
  }

  nonisolated static let cases: [Case] = [
    Case("usual") { _ in },
    Case("slow") {
      ($0.animatedTime, $0.unanimatedTime, $0.swipeTime) = (0.8, 0.1, 1.2)
      ($0.writeBack, $0.teardown) = (.afterEnd(0.4), .after(1.5))
    },
    Case("late") { ($0.startDelay, $0.alertDelay, $0.alertAnswer) = (0.3, 0.6, .afterClosing) },
    Case("next turn") { ($0.startDelay, $0.echo, $0.linkPushesAtOnce) = (0, .atEnd, true) },
    Case("stall before") { ($0.startDelay, $0.stall) = (0.1, .beforeStart(1)) },
    Case("stall at the start") { ($0.stall, $0.teardown) = (.atStart(0.5), .never) },
    Case("stall midway", hiding: ["animatedTime", "swipeTime"]) { $0.stall = .midway(0.5) },
    Case("unanimated", hiding: ["animatedTime", "hasCoordinators", "changesViewControllersAtEnd"]) {
      $0.disablesAnimations = true
    },
    Case("early writes", hiding: ["writesToLatestBinding"]) {
      ($0.writeBack, $0.alertAnswer, $0.creation) = (.beforeStart, .writeFirst, .spareFirst)
    },
    Case("writes after the start", hiding: ["writesToLatestBinding"]) {
      ($0.writeBack, $0.echo, $0.creation) = (.afterStart, .atStart, .spareLast)
    },
    Case("writes at the end") {
      ($0.writeBack, $0.writesToLatestBinding, $0.teardown) = (.atEnd, true, .atNextTransition)
    },
    Case("lazy") {
      ($0.buildsScreensLazily, $0.updatesCoveredScreensLazily) = (true, true)
      ($0.updatesHiddenStacksLazily, $0.creation) = (true, .onEnteringWindow)
    },
    Case("built late") { ($0.buildsScreensAfterUpdate, $0.callbacks) = (true, .earlyDidAppear) },
    Case("rehearsed") { ($0.repeatedDestination, $0.earlyDestination) = (.body, .closure) },
    Case("other controllers") {
      ($0.repeatedDestination, $0.earlyDestination) = (.closure, .body)
      ($0.setsMovingFromParent, $0.hasCoordinators, $0.hasWindow) = (false, false, false)
      ($0.hasOuterNavigationController, $0.changesViewControllersAtEnd) = (true, true)
      $0.alertController = .ofAnotherClass
    },
    Case("no navigation controller", hiding: needNavigationController.union(needAlert)) {
      ($0.stacksAreNavigationControllers, $0.alertController) = (false, .outOfReach)
    },
    Case("no callbacks", hiding: needCallbacks) { $0.callbacks = .absent },
    Case("no parent", hiding: needParent) { $0.givesParent = false },
    Case(
      "no controller",
      hiding: needParent.union(needCallbacks)
        .union(["teardown", "callbacks", "givesParent", "hasWindow"])
    ) { $0.creation = .never },
  ]

  private nonisolated static let needAlert: Set<String> = ["alertDelay", "alertAnswer"]
  private nonisolated static let needNavigationController: Set<String> = [
    "writeBack", "writesToLatestBinding", "updatesHiddenStacksLazily",
    "hasOuterNavigationController", "changesViewControllersAtEnd",
  ]
  private nonisolated static let needCallbacks: Set<String> = [
    "disablesAnimations", "buildsScreensAfterUpdate", "setsMovingFromParent", "hasCoordinators",
    "changesViewControllersAtEnd",
  ]
  private nonisolated static let needParent: Set<String> = needNavigationController.union(needAlert)
    .union([
      "setsMovingFromParent", "hasCoordinators", "stacksAreNavigationControllers",
      "alertController",
    ])

  /// Each member of a world, as Swift. One that follows from another is spelled out.
  private func literals(of world: World) -> [String: String] {
    var world = world
    world.swipeTime = world.swipeTime ?? world.animatedTime
    world.alertDelay = world.alertDelay ?? world.startDelay
    world.buildsScreensLazily = world.buildsScreensLazily || world.buildsScreensAfterUpdate
    return Dictionary(
      uniqueKeysWithValues: Mirror(reflecting: world).children.map {
        ($0.label ?? "", swift($0.value))
      })
  }

  private func swift(_ value: Any) -> String {
    let mirror = Mirror(reflecting: value)
    if mirror.displayStyle == .optional {
      return mirror.children.first.map { swift($0.value) } ?? "nil"
    }
    return mirror.displayStyle == .enum ? ".\(value)" : "\(value)"
  }

  private func misreadings(of world: World, hiding hidden: Set<String>, in lines: [String])
    -> [String]
  {
    literals(of: world).sorted(by: <).compactMap { member, value in
      let line = lines.first { $0.contains("world.\(member) ") } ?? "no line for \(member)"
      let isRight =
        hidden.contains(member) ? line.hasPrefix("//") : line == "world.\(member) = \(value)"
      return isRight ? nil : "\(line), where it is \(value)"
    }
  }

  @Test(arguments: cases.prefix(isThorough ? .max : 4))
  func aWorldIsReadBack(_ test: Case) async throws {
    let lines = try await SimulatedRun(readings: Reading.all, world: test.world).finishWithFinger()
    #expect(misreadings(of: test.world, hiding: test.hidden, in: lines) == [])
  }

  @Test(arguments: [SimulatorProfile.iOS15, .iOS26])
  func theUsualWorldIsReadBack(on profile: SimulatorProfile) async throws {
    let needPath: Set<String> = [
      "writesToLatestBinding", "echo", "linkPushesAtOnce", "buildsScreensLazily",
      "buildsScreensAfterUpdate", "updatesCoveredScreensLazily", "repeatedDestination",
      "earlyDestination",
    ]
    let lines = try await SimulatedRun(readings: Reading.all, on: profile).finishWithFinger()
    #expect(misreadings(of: World(), hiding: profile == .iOS15 ? needPath : [], in: lines) == [])
  }
}
