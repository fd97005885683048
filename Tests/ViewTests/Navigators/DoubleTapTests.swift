import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct DoubleTapTests {
  final class Model {
    let row: Int

    init(row: Int) { self.row = row }
  }

  enum Route {
    case list
    case row(Int, onDone: () -> Void)
    case model(Model)
  }

  @Test(arguments: [false, true], [1, 2])
  func anotherRowIsNoDoubleTapWithoutEquatable(hasModel: Bool, second: Int) async {
    let router = Router<Route>(root: .list)
    let app = SimulatedApp { RouterView(router) { _ in Text("screen") } }
    await app.settle()
    let list = router.topNavigator
    let outcomes = [1, second].map { list.push(hasModel ? .model(Model(row: $0)) : .row($0) {}) }
    #expect(outcomes == [.applied, second == 1 ? .ignored(.doubleTap) : .applied])
  }

  @Test func aDoubleTapAsksOnce() async throws {
    let rig = await Rig.settled(.iOS18)
    for title: AlertText in ["Pay?", "Pay?", "Sure?"] {
      try rig.navigator(.home).showAlert(NavigationAlert(title))
    }
    #expect(rig.router.state.description == "home | alert: Pay? | alert: Sure?")
  }

  @Test(arguments: profiles)
  func aBackDropsNoRequestThatCameWhileItPlayed(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home, .a))
    var lookup: CheckedContinuation<Void, Never>?
    try rig.app.tapBack()
    rig.router.open(
      .resolve {
        await withCheckedContinuation { lookup = $0 }
        return .push(.b)
      })
    await rig.expect("home")
    lookup?.resume()
    await rig.expect("home > b")
  }
}
