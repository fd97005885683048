import Foundation
import RoutewaySimulator
import SwiftUI
import Testing

@testable import Recipes

@MainActor
struct RecipesTests {
  enum Stage: CaseIterable { case plain, swapped, moved }

  static let places: [(taps: [String], place: String)] = [
    ([], "Recipes"), (["About"], "Recipes > About"), (["Soup"], "Recipes > Soup"),
    (["Soup", "Leek"], "Recipes > Soup > Leek"),
    (["Soup", "Share"], "Recipes > Soup | sheet: Share"),
    (["Soup", "Delete"], "Recipes > Soup | alert: Delete?"),
  ]

  func launch(_ stage: Stage, on profile: SimulatorProfile) -> SimulatedApp {
    SimulatedApp(profile: profile) {
      switch stage {
      case .plain: PlainRoot()
      case .swapped: SwappedRoot()
      case .moved: MovedRoot()
      }
    }
  }

  @Test(arguments: profiles.dropFirst(), Stage.allCases)
  func theSameWalkWorksAtEachStage(profile: SimulatorProfile, stage: Stage) async throws {
    let app = launch(stage, on: profile)
    try await app.walk([("About", "Recipes > About")])
    try app.tapBack()
    try await app.walk([("Soup", "Recipes > Soup"), ("Leek", "Recipes > Soup > Leek")])
    try app.swipeBack()
    try await app.walk([("Share", "Recipes > Soup | sheet: Share")])
    try app.swipeDown()
    try await app.walk([("Delete", "Recipes > Soup | alert: Delete?"), ("Keep", "Recipes > Soup")])
    try app.tapBack()
    await app.settle()
    #expect(app.location == "Recipes" && app.visibleButtons == ["Soup", "About"])
  }

  @Test(arguments: profiles.dropFirst(), [Stage.swapped, .moved])
  func aLinkArrivesFromEveryScreen(profile: SimulatorProfile, stage: Stage) async throws {
    for (taps, place) in Self.places {
      for name in ["Pie", "Soup"] {
        let app = launch(stage, on: profile)
        try await app.walk(taps.map { ($0, "…") })
        #expect(app.location == place)
        app.open(try #require(URL(string: "recipes://open/\(name)")))
        try await app.walk([])
        #expect(app.location == "Recipes > \(name)", "from \(place)")
      }
    }
  }
}
