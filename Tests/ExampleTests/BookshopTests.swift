import Checkout
import Foundation
import Routeway
import RoutewaySimulator
import RoutewayTesting
import RoutewayUI
import SwiftUI
import Testing

@testable import Bookshop

@MainActor
struct BookshopTests {
  @Test(arguments: profiles)
  func buysABookAfterSigningIn(profile: SimulatorProfile) async throws {
    let app = SimulatedApp(profile: profile) {
      BookshopScene(shop: Shop(), center: NavigationCenter())
    }
    try await app.walk([
      ("Dune", "tabs(*Shop: Library > Dune; Account: -)"),
      ("Buy", "… | fullScreenCover: Sign in"), ("Sign in", "… | sheet: Basket"),
      ("Continue", "… | sheet: Basket > Delivery"), ("Express", "… > Confirm"),
      ("Place order", "… | alert: Thank you"), ("Done", "tabs(*Shop: Library > Dune; Account: -)"),
      ("Remove", "… | dialog: Remove this book?"), ("Remove", "tabs(*Shop: Library; Account: -)"),
    ])
    #expect(app.badge(ofTab: "Account") == "1")
    #expect(!app.visibleTexts.contains("Dune"))
  }

  @Test(arguments: profiles)
  func resumesInNestedSheetsAndLeavesThemByALink(profile: SimulatorProfile) async throws {
    let first = SimulatedApp(profile: profile) {
      BookshopScene(shop: Shop(), center: NavigationCenter())
    }
    try await first.walk([("Settings", "…Settings"), ("About", "…About"), ("Licence", "…Licence")])
    let second = SimulatedApp(profile: profile, sceneStorage: first.sceneStorage) {
      BookshopScene(shop: Shop(), center: NavigationCenter())
    }
    await second.settle()
    #expect(second.location.hasSuffix("| sheet: Settings > About | sheet: Licence"))
    _ = second.open(try #require(URL(string: "bookshop://books/7")))
    await second.settle()
    #expect(second.location == "tabs(*Shop: Library > Dune; Account: -)")
    #expect(second.violations.isEmpty)
  }

  @Test func zoomsAndPointsFromItsRows() async throws {
    let app = SimulatedApp(profile: .iOS26) {
      BookshopScene(shop: Shop(), center: NavigationCenter())
    }
    try await app.walk([("Dune", "…"), ("Reviews", "…")])
    #expect(app.transitions.last?.sourceTexts == ["Reviews"])
    try app.tapBack()
    try await app.walk([("Remove", "… | dialog: Remove this book?")])
    #expect(app.dialogSourceTexts == ["Remove"])
  }

  @Test func theReadmesMapIsTheAppsOwn() async throws {
    let shop = Shop()
    let coordinator = BookshopCoordinator(shop: shop)
    let user = RouterDriver(coordinator.router)
    let app = SimulatedApp(profile: .iOS18) {
      RouterView(coordinator.router) {
        Destination(screen: $0, navigator: $1, coordinator: coordinator, shop: shop)
      }
    }
    let taps = ["Settings", "Done", "Dune", "Buy", "Sign in", "Continue", "Express", "Place order"]
    try await app.walk(taps.map { ($0, "…") })
    let map = FlowMap(user.changes) { screen in
      if case .checkout(let step) = screen {
        "\("\(step)".prefix { $0 != "(" })"
      } else {
        "\(screen)"
      }
    }
    let readme = URL(fileURLWithPath: #filePath + "/../../../README.md").standardized
    #expect(try String(contentsOf: readme, encoding: .utf8).contains(map.mermaid), "\(map.mermaid)")
  }
}
