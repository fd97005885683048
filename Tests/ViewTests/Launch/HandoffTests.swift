import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct HandoffTests {
  let isLocked = Box(false)

  private func launch(prefix: String) async throws -> (Router<Screen>, SimulatedApp) {
    let links = try LinkTable<Screen>(
      prefixes: [prefix], rules: [LinkRule("/items/:id", to: Screen.item)])
    let router = Router<Screen>(root: .home)
    router.handleLinks(links)
    let app = SimulatedApp {
      Bound(box: isLocked) {
        RouterView(router) { Page($0) }
          .advertisesLinks(links, as: "view") { screen, activity in activity.title = "\(screen)" }
          .lockScreen(isPresented: $0.wrappedValue) { Text("Locked") }
      }
    }
    await app.settle()
    return (router, app)
  }

  @Test(arguments: [("https://example.com", "https://example.com/items/8"), ("shop://", nil)])
  func theTopScreenOpensOnAnotherDevice(prefix: String, webpage: String?) async throws {
    let (router, app) = try await launch(prefix: prefix)
    router.push(.item(7))
    await app.settle()
    router.update(to: .item(8))
    await app.settle()
    let activity = try #require(app.advertisedActivities.first)
    #expect(activity.webpageURL?.absoluteString == webpage && activity.title == "item(8)")
    let (_, other) = try await launch(prefix: prefix)
    #expect(other.continueUserActivity(activity))
    await other.expect("home > item(8)")
  }

  @Test func aScreenWithNoLinkAndALockedSceneAdvertiseNothing() async throws {
    let (router, app) = try await launch(prefix: "shop://")
    router.push(.item(7), .a)
    await app.settle()
    #expect(app.advertisedActivities.isEmpty)
    try app.tapBack()
    await app.settle()
    #expect(app.advertisedActivities.count == 1)
    isLocked.value = true
    await app.settle()
    #expect(app.advertisedActivities.isEmpty)
  }
}
