import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Links, whenever and however often SwiftUI builds their destinations.
@MainActor
struct ValueLinkTests {
  private enum Route: Hashable, CoordinatorRoute { case list, detail }

  private struct Coordinator: FlowCoordinator {
    let asked: Box<[Route]>

    func destination(for route: Route, navigator: Navigator<AnyScreen>) -> some View {
      let _ = asked.value.append(route)
      VStack {
        NavigationLink("Link", value: Route.detail)
        Button("Button") { navigator.push(Route.detail) }
      }
      .navigationTitle("\(route)" as String)
    }
  }

  nonisolated static let worlds: [World] = [
    { _ in }, { $0.buildsScreensAfterUpdate = true }, { $0.linkPushesAtOnce = true },
    { $0.repeatedDestination = .body }, { $0.earlyDestination = .body }, { $0.startDelay = 1.2 },
  ].map { (change: (inout World) -> Void) in
    var world = World()
    change(&world)
    return world
  }

  @Test(arguments: worlds)
  func aValueLinkPassesTheGuards(world: World) async throws {
    let (router, built) = (Router<Screen>(root: .home), Box<Set<Screen>>([]))
    router.addGuard { $0.entering.contains(.b) ? .refuse : .allow }
    let app = SimulatedApp(profile: .iOS18, world: world) {
      RouterView(router) { screen in
        let _ = built.value.insert(screen)
        VStack {
          NavigationLink("Allowed", value: Screen.a)
          NavigationLink("Refused", value: Screen.b)
        }
        .navigationTitle("\(screen)" as String)
      }
    }
    try await app.press("Allowed", "Refused", "Allowed")
    await app.expect("home > a > a")
    #expect(router.state.description == "home > a > a" && built.value == [.home, .a])
  }

  @Test(arguments: worlds)
  func aVerbJustAfterARefusedLinkStands(world: World) async throws {
    let router = Router<Screen>(root: .home)
    router.addGuard { $0.entering.contains(.b) ? .refuse : .allow }
    let app = SimulatedApp(profile: .iOS18, world: world) {
      RouterView(router) {
        NavigationLink("Refused", value: Screen.b).navigationTitle("\($0)" as String)
      }
    }
    await app.settle()
    try app.tap("Refused")
    router.present(.s1)
    await app.expect("home | sheet: s1")
  }

  @Test(arguments: worlds, ["Link", "Button"])
  func aCoordinatorShowsARouteAndIsAskedOnce(world: World, label: String) async throws {
    let (router, asked) = (Router(route: Route.list), Box<[Route]>([]))
    let app = SimulatedApp(profile: .iOS18, world: world) {
      RouterView(router, coordinators: [Coordinator(asked: asked)])
    }
    try await app.press(label)
    await app.expect("list > detail")
    guard world.repeatedDestination == nil, world.earlyDestination == nil else { return }
    #expect(asked.value.count { $0 == .detail } == 1)
  }

  @Test(arguments: profiles)
  func aRouterLinkPushesTheScreenThatItHasNow(profile: SimulatorProfile) async throws {
    let (router, number) = (Router<Screen>(root: .home), Box(1))
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        Bound(box: number) { RouterLink("Row", push: Screen.item($0.wrappedValue)) }
          .navigationTitle("\(screen)" as String)
      }
    }
    await app.settle()
    number.value = 2
    try await app.press("Row")
    await app.expect("home > item(2)")
  }
}
