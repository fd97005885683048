import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// An unknown link of the app's own scheme, which the system would hand straight back.
@MainActor
struct OwnSchemeTests {
  private struct Linking: View {
    let router: Router<String>
    let link: URL
    let didMiss: (URL) -> Void
    @Environment(\.openURL) private var openURL: OpenURLAction

    var body: some View {
      Button("Link") { openURL(link) }.onAppear {
        router.onUnhandledLink = {
          didMiss($0)
          openURL($0)
        }
      }
    }
  }

  private func makeRouter(for pattern: String) throws -> Router<String> {
    let router = Router(root: "home")
    let table = try LinkTable<String>(
      prefixes: ["shop://"], rules: [LinkRule(pattern, to: "found")])
    router.handleLinks(table) { screen in
      pattern == "/late" ? .resolve { nil } : .push(screen)
    }
    return router
  }

  @Test(arguments: ["shop://removed", "SHOP://removed", "shop://late"], [true, false])
  func itReachesTheAppOnceAndNeverTheSystem(text: String, isTapped: Bool) async throws {
    let (router, link) = (try makeRouter(for: "/late"), try #require(URL(string: text)))
    var missed: [URL] = []
    let app = SimulatedApp {
      RouterView(router) { _ in Linking(router: router, link: link) { missed.append($0) } }
        .opensLinks()
    }
    await app.settle()
    if isTapped { try app.tap("Link") } else { app.open(link) }
    await app.settle()
    #expect(missed == [link] && app.externallyOpenedURLs.isEmpty)
  }

  @Test func anOuterRouterCanStillTakeIt() async throws {
    let (outer, inner) = (try makeRouter(for: "/outer"), try makeRouter(for: "/inner"))
    let link = try #require(URL(string: "shop://outer"))
    var missed: [URL] = []
    let app = SimulatedApp {
      RouterView(outer) { screen in
        if screen == "home" {
          RouterView(inner) { _ in Linking(router: inner, link: link) { missed.append($0) } }
            .opensLinks()
        }
      }
      .opensLinks()
    }
    await app.settle()
    try app.tap("Link")
    await app.settle()
    #expect(outer.state.description == "home > found" && missed.isEmpty)
  }
}
