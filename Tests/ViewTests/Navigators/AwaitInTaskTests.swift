import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct AwaitInTaskTests {
  @Test(arguments: SimulatorProfile.allCases, [NavigationAnimation.automatic, .disabled])
  func aPushAwaitedInAViewsTaskComesToRestAndIsReported(
    profile: SimulatorProfile, animation: NavigationAnimation
  ) async {
    let router = Router(root: "home")
    var issues: [NavigationIssue.Kind] = []
    router.onIssue = { issues.append($0.kind) }
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen, navigator in
        Text(screen).task {
          guard screen == "home" else { return }
          _ = await navigator.push("picker", returning: Int.self, animation: animation)
        }
      }
    }
    await app.advance(seconds: 20)
    #expect(router.state.description == "home > picker" && !app.isTransitioning)
    #expect(issues == [.loop])
  }

  @Test func oneCallCanBeCancelledAnyNumberOfTimes() async {
    let router = Router(root: "home")
    let app = SimulatedApp { RouterView(router) { Text($0) } }
    for _ in 1...5 {
      let task = Task { await router.push("picker", returning: Int.self) }
      await app.settle()
      #expect(router.state.description == "home > picker")
      task.cancel()
      await app.settle()
      #expect(router.state.description == "home")
    }
  }
}
