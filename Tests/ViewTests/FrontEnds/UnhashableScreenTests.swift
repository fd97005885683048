import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct UnhashableScreenTests {
  private enum Route {
    case list
    case picker(onPick: @MainActor (Int) -> Void)
  }

  @Test(arguments: profiles)
  func aScreenCanCarryAClosure(profile: SimulatorProfile) async throws {
    let router = Router<Route>(root: .list)
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { route in
        switch route {
        case .list: Text("list")
        case .picker(let onPick): Button("Pick") { onPick(7) }.navigationTitle("picker")
        }
      }
    }
    var picks: [Int] = []
    router.push(.picker { picks.append($0) })
    router.present(.picker { picks.append(-$0) })
    await app.expect("list > picker | sheet: picker")
    try await app.press("Pick")
    try app.swipeDown()
    try await app.press("Pick")
    await app.expect("list > picker")
    #expect(picks == [-7, 7])
  }
}
