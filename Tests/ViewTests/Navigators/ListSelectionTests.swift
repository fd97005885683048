import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Splits whose lists are bound with `@RouterSelection`, which SwiftUI moves by itself.
@MainActor
struct ListSelectionTests {
  private struct Column: View {
    let screen: Screen
    let rows: [Screen]
    @RouterSelection private var selection: Screen?

    var body: some View {
      List(rows, id: \.self, selection: $selection) {
        NavigationLink("Row \($0)" as String, value: $0)
      }
      .navigationTitle("\(screen)" as String)
    }
  }

  let router = Router<Screen>(.split(sidebar: .stack(.home), content: nil))

  private func launch(_ profile: SimulatorProfile) async throws -> SimulatedApp {
    let app = SimulatedApp(profile: profile, horizontalSizeClass: .regular) { [router] in
      RouterView(router) { screen in
        switch screen {
        case .home: Column(screen: screen, rows: [.a, .b])
        case .a, .b: Column(screen: screen, rows: [.item(1), .item(2)])
        default: Page(screen)
        }
      }
    }
    try await app.press("Row b")
    router.go(to: .split(sidebar: .stack(.home), content: .stack(.a), detail: .stack(.item(1), .c)))
    return app
  }

  @Test(arguments: modernProfiles)
  func aNewSelectionKeepsWhatIsPushedInTheDetail(profile: SimulatorProfile) async throws {
    let app = try await launch(profile)
    await app.expect("split(home; a; item(1) > c)")
    router.pop()
    let detail = router.topNavigator
    detail.push(.d)
    await app.settle()
    detail.update(to: .item(2))
    await app.expect("split(home; a; item(2) > d)")
  }

  @Test(arguments: modernProfiles, [0, 0.02, 0.1, 0.3, 0.6, 5])
  func aSplitThatNarrowsAfterAJumpShowsItsDetail(profile: SimulatorProfile, delay: Double)
    async throws
  {
    let app = try await launch(profile)
    await app.advance(seconds: delay)
    app.horizontalSizeClass = .compact
    await app.expect("home > a > item(1) > c")
    #expect(router.state.description == "split(home; a; item(1) > c)")
  }
}
