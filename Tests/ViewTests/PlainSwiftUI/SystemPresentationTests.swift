import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Searches, menus and alerts that the app's screens present for themselves.
@MainActor
struct SystemPresentationTests {
  let router = Router<Screen>(.stack(.home, .a))

  private func launch(_ profile: SimulatorProfile, @ViewBuilder top: @escaping () -> some View)
    async -> SimulatedApp
  {
    let app = SimulatedApp(profile: profile) { [router] in
      RouterView(router) { screen in
        if screen == .a { VStack { top() }.navigationTitle("a") } else { Page(screen) }
      }
    }
    await app.settle()
    return app
  }

  @Test(arguments: profiles)
  func aSearchResultPresentsAndTheSearchStays(profile: SimulatorProfile) async throws {
    let text = Box("")
    let app = await launch(profile) {
      Bound(box: text) { Text("results").searchable(text: $0, prompt: "Find") }
    }
    try app.type("dune", into: "Find")
    router.present(.s1)
    await app.expect("home > a | sheet: s1")
    router.dismiss()
    router.showAlert(NavigationAlert("Hi"))
    try await app.press("OK")
    await app.expect("home > a")
    #expect(text.value == "dune" && !app.hasPendingTimers)
    router.pop()
    await app.expect("home")
  }

  @Test(arguments: profiles, [("Present", "home > a | sheet: s1"), ("Pop", "home")])
  func aMenuItemNavigates(profile: SimulatorProfile, item: (label: String, end: String))
    async throws
  {
    let app = await launch(profile) { [router] in
      Menu("More") {
        Button("Present") { router.present(.s1) }
        Button("Pop") { router.pop() }
      }
    }
    try await app.press("More", item.label)
    await app.expect(item.end)
  }

  @Test(arguments: profiles)
  func aSheetWaitsForAnOpenMenu(profile: SimulatorProfile) async throws {
    let app = await launch(profile) { Menu("More") { Button("Nothing") {} } }
    try await app.press("More")
    router.present(.s1)
    await app.expect("home > a")
    try await app.press("Nothing")
    await app.expect("home > a | sheet: s1")
  }

  @Test(arguments: profiles)
  func aScreenWhoseAlertKeepsComingBackCanBeClosed(profile: SimulatorProfile) async {
    let isOffline = Box(false)
    let app = await launch(profile) {
      Bound(box: isOffline) {
        Text("feed").alert("Offline", isPresented: .constant($0.wrappedValue)) { Button("OK") {} }
      }
    }
    isOffline.value = true
    await app.settle()
    router.pop()
    await app.advance(seconds: 60)
    #expect(app.location == "home")
  }
}
