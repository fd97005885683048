import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// The recipes of "Moving to Routeway", each from a pushed screen in a sheet.
@MainActor
struct MigrationTests {
  enum Recipe: CaseIterable {
    case append, removeLast, emptyPath, sheet, cover, alert, goBack, goBackTo, goBackToRoot
    case oneGo, oneEdit, twoVerbs, previous
  }

  @Test(arguments: profiles, Recipe.allCases)
  func aRecipeDoesWhatTheGuideSays(profile: SimulatorProfile, recipe: Recipe) async throws {
    let rig = await Rig.settled(profile, .stack(.home, .a).presenting(.stack(.s1, .b, .c)))
    let (router, navigator) = (rig.router, try rig.navigator(.c))
    let (outcome, expected): (NavigationOutcome?, String) =
      switch recipe {
      case .append: (navigator.push(.d), "home > a | sheet: s1 > b > c > d")
      case .removeLast: (navigator.pop(), "home > a | sheet: s1 > b")
      case .emptyPath: (navigator.popToRoot(), "home > a | sheet: s1")
      case .sheet: (navigator.present(.d), "home > a | sheet: s1 > b > c | sheet: d")
      case .cover:
        (
          navigator.present(.d, as: .fullScreenCover),
          "home > a | sheet: s1 > b > c | fullScreenCover: d"
        )
      case .alert:
        (navigator.showAlert(NavigationAlert("Hi")), "home > a | sheet: s1 > b > c | alert: Hi")
      case .goBack: (navigator.back(), "home > a | sheet: s1 > b")
      case .goBackTo: (navigator.back(to: .a), "home > a")
      case .goBackToRoot: (navigator.backToRoot(), "home")
      case .oneGo: (router.go(to: .stack(.home, .d)), "home > d")
      case .oneEdit:
        (
          navigator.edit {
            $0.dismiss()
            $0.push(.d)
          }, "home > a > d"
        )
      case .twoVerbs: ([router.dismiss(), router.push(.d)].last, "home > a > d")
      case .previous: (try rig.navigator(.s1).previous?.present(.d), "home > a | sheet: d")
      }
    #expect(outcome == .applied)
    await rig.expect(expected)
  }
}
