import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Systems whose transitions begin some time after the update that asks for them.
@MainActor
struct LateStartTests {
  @Test(arguments: [0, 0.4, 1.2], [World.AlertController.usual, .ofAnotherClass])
  func aPushFollowsAnAlertThatIsWithdrawn(delay: Double, kind: World.AlertController) async {
    var world = World()
    (world.startDelay, world.alertController) = (delay, kind)
    let router = Router<Screen>(root: .home)
    router.onIssue = { Issue.record("\($0)") }
    let app = SimulatedApp(world: world) { RouterView(router) { Page($0) } }
    router.showAlert(NavigationAlert("Hi"))
    await app.advance(seconds: 5)
    router.dismissAlert()
    router.push(.a)
    await app.settle()
    #expect(app.location == "home > a" && router.state.description == "home > a")
  }
}
