import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct MessageTests {
  let router = Router<Screen>(.tabs(["x": .stack(.home), "y": .stack(.d)], selected: "x"))
  let log = Box<[String]>([])

  private func page(_ screen: Screen) -> some View {
    Page(screen)
      .onNavigationMessage(Int.self) { log.value.append("\(screen) \($0)") }
      .onNavigationMessage(TabTap.self) { _ in log.value.append("\(screen) tap") }
  }

  private func launch(_ profile: SimulatorProfile) -> SimulatedApp {
    SimulatedApp(profile: profile) { RouterView(router) { page($0) } }
  }

  @Test(arguments: profiles)
  func eachComesOnceToTheScreenThatWasOnTop(profile: SimulatorProfile) async throws {
    router.send(1)
    let app = launch(profile)
    await app.settle()
    router.push(.a)
    router.send(2)
    router.send("of a type that nobody takes")
    router.send(3)
    await app.settle()
    router.push(.b)
    router.send(4)
    router.pop()
    router.push(.c)
    await app.settle()
    try app.tapBack()
    await app.settle()
    #expect(log.value == ["home 1", "a 2", "a 3"])
  }

  @Test(arguments: profiles)
  func aLinkSendsWhetherOrNotItMoves(profile: SimulatorProfile) async {
    let app = launch(profile)
    router.addGuard { $0.entering.contains(.c) ? .refuse : .allow }
    let actions: [LinkAction<Screen>] = [
      .reuse(.a), .reuse(.a), .push(.c), .reuse(.d), .resolve { .reuse(.a) }, .handled,
      .edit { $0.update(to: .b) },
    ]
    for (index, action) in actions.enumerated() {
      router.open(action.sending(index))
      await app.settle()
    }
    #expect(log.value == ["a 0", "a 1", "d 3", "a 4", "a 5", "b 6"])
  }

  @Test(arguments: profiles)
  func aReselectGoesToTheScreenThatWasOnTop(profile: SimulatorProfile) async throws {
    let app = launch(profile)
    router.push(.a)
    for tab in ["x", "x", "y"] {
      await app.settle()
      try app.tapTab(tab)
    }
    await app.settle()
    #expect(log.value == ["a tap", "home tap"])
  }

  @Test func aColdLinksMessageReachesTheSavedScreenThatTakesItsPlace() async {
    let store = MessageStore()
    let earlier = Router<Screen>(.stack(.home))
    let first = SimulatedApp { RouterView(earlier) { Page($0) }.restoresNavigation(store: store) }
    await first.settle()
    earlier.push(.b, .a)
    await first.settle()
    first.scenePhase = .background
    let router = Router<Screen>(.stack(.home))
    router.open(.reuse(.a).sending(1))
    let app = SimulatedApp { RouterView(router) { page($0) }.restoresNavigation(store: store) }
    await app.expect("home > b > a")
    #expect(log.value == ["a 1"])
  }

  @Test func aLinksMessageIsSentAgainWhenALateAccountRebuildsItsScreen() async {
    let app = launch(.iOS18)
    router.open(.push(.a).sending(1))
    await app.settle()
    log.value = []
    router.switchAccount(to: "ada")
    await app.settle()
    #expect(log.value == ["a 1"])
  }

  @Test func aLinksMessageDoesNotPassToAnEqualScreen() async {
    let app = launch(.iOS18)
    await app.settle()
    router.open(.push(.a).sending(1))
    router.reset(to: .stack(.a))
    await app.expect("a")
    #expect(log.value == [])
  }

  @Test func aReceiverThatIsSwappedInTheSameUpdateLosesNothing() async {
    let generation = Box(0)
    let app = SimulatedApp {
      RouterView(router) { screen in Bound(box: generation) { page(screen).id($0.wrappedValue) } }
    }
    await app.settle()
    router.send(1)
    generation.value += 1
    await app.settle()
    #expect(log.value == ["home 1"])
  }

  @Test func anEditOfAHiddenTabGoesOnTopOfALateAccountsSave() async {
    let store = MessageStore()
    let earlier = Router(router.state)
    earlier.switchAccount(to: "ada")
    let first = SimulatedApp { RouterView(earlier) { Page($0) }.restoresNavigation(store: store) }
    await first.settle()
    earlier.push(.a)
    first.scenePhase = .background
    let app = SimulatedApp { RouterView(router) { Page($0) }.restoresNavigation(store: store) }
    await app.settle()
    router.edit(in: .tab("y")) { $0.setPath([.b]) }
    router.switchAccount(to: "ada")
    await app.settle()
    #expect(router.state.description == "tabs(*x: home > a; y: d > b)")
  }

  @Test func aModelReceivesThroughItsNavigator() async {
    router.push(.a)
    router.send(1)
    let app = SimulatedApp {
      RouterView(router) { screen, navigator in
        let _ = navigator.model {
          navigator.onMessage(Int.self) { log.value.append("\(screen) \($0)") }
        }
        Page(screen)
      }
    }
    await app.settle()
    router.send(2)
    #expect(log.value == ["a 1", "a 2"] && app.violations.isEmpty)
  }

  @Test func aNestedRoutersTopScreenHearsTheOuterRouter() async {
    let inner = Router<Screen>(.stack(.a, .b))
    let app = SimulatedApp { RouterView(router) { _ in RouterView(inner) { page($0) } } }
    await app.settle()
    router.send(1)
    await app.settle()
    #expect(log.value == ["b 1"])
  }

  private final class MessageStore: NavigationStore {
    private var values: [String: Data] = [:]

    func load(key: String) -> Data? { values[key] }
    func save(_ data: Data?, key: String) { values[key] = data }
  }
}
