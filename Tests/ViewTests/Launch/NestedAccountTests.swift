import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// A router in one of another's screens, when that one's account changes.
@MainActor
struct NestedAccountTests {
  struct Inner: View {
    let store: (any NavigationStore)?
    @StateObject private var router = Router<Screen>(root: .a)

    var body: some View {
      RouterView(router) { screen, navigator in
        Button("Open") { navigator.push(.item(1)) }.navigationTitle("\(screen)")
      }
      .restoresNavigation(store: store)
    }
  }

  let router = Router<Screen>(root: .home)
  let inner = Router<Screen>(root: .a)
  let memory = LaunchTests.MemoryStore()

  func launch(store: (any NavigationStore)?) async -> SimulatedApp {
    router.switchAccount(to: "ana")
    let app = SimulatedApp {
      RouterView(router) { _ in Inner(store: store) }.restoresNavigation(store: store)
    }
    await app.settle()
    return app
  }

  func showInner() async -> SimulatedApp {
    let app = SimulatedApp {
      RouterView(router) { screen in
        if screen == .b { RouterView(inner) { Page($0) } } else { Page(screen) }
      }
    }
    router.present(.b)
    await app.settle()
    return app
  }

  @Test(arguments: [false, true]) func eachAccountHasItsOwnSave(hasStore: Bool) async throws {
    let app = await launch(store: hasStore ? memory : nil)
    try await app.press("Open")
    router.switchAccount(to: "ben")
    await app.expect("a")
    router.switchAccount(to: "ana")
    await app.expect("a > item(1)")

    router.switchAccount(to: "ben")
    await app.settle()
    if hasStore {
      router.forgetAccount("ana")
      #expect(memory.values.keys.filter { $0.hasSuffix("ana") } == [])
    }
  }

  @Test func aSaveFromBeforeAccountsOpensForOneAccountOnly() async throws {
    memory.values["routeway.state"] = try Router<Screen>(.stack(.a, .c)).save()
    let app = await launch(store: memory)
    await app.expect("a > c")
    router.switchAccount(to: "ben")
    await app.expect("a")
  }

  @Test func aRouterThatOutlivesItsScreenLosesTheAccountsScreens() async {
    router.switchAccount(to: "ana")
    let app = await showInner()
    inner.push(.item(1))
    router.dismiss()
    await app.settle()
    router.switchAccount(to: "ben")
    #expect(inner.account == "ben" && inner.screens == [.a])
  }

  @Test func aGuestsScreensStay() async {
    let app = await showInner()
    inner.push(.item(1))
    await app.settle()
    router.switchAccount(to: "ana")
    await app.expect("home | sheet: a > item(1)")
    #expect(inner.account == "ana")
  }

  @Test func aRouterThatTheAppSwitchesKeepsItsOwnAccount() async {
    inner.switchAccount(to: "work")
    let app = await showInner()
    router.switchAccount(to: "ana")
    await app.settle()
    #expect(inner.account == "work")
  }
}
