import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Objects of the app's that use a navigator as they are freed, wherever the library holds them.
@MainActor
struct DeinitTests {
  enum Stop {
    case home
    case holding(Busybody)
  }

  @MainActor final class Busybody {
    let navigator: Navigator<Stop>
    let freed: Box<Int>

    init(_ navigator: Navigator<Stop>, _ freed: Box<Int>) {
      (self.navigator, self.freed) = (navigator, freed)
    }

    deinit {
      MainActor.assumeIsolated {
        _ = (navigator.screens, navigator.previous, navigator.model { 1 })
        navigator.protectUnsavedWork(false)
        navigator.update(to: .home)
        navigator.select(tab: "missing")
        freed.value += 1
      }
    }
  }

  let freed = Box(0)

  @Test(arguments: profiles, [0, 0.1, 2])
  func aPayloadInABinding(profile: SimulatorProfile, seconds: Double) async throws {
    let (state, root) = (Box(NavigationState<Stop>(root: .home)), Box<Navigator<Stop>?>(nil))
    let app = SimulatedApp(profile: profile) {
      Bound(box: state) {
        RouterView($0) { _, navigator in Text("x").onAppear { root.value = root.value ?? navigator }
        }
      }
    }
    await app.settle()
    let navigator = try #require(root.value)
    navigator.engine?.onIssue = { _ in }
    state.value.push(.home)
    await app.advance(seconds: 0.1)
    state.value.push(.holding(Busybody(navigator, freed)))
    await app.advance(seconds: seconds + 0.01)
    state.value.pop()
    await app.settle()
    #expect(freed.value == 1 && state.value.screens.count == 2)
  }

  @Test(arguments: profiles)
  func everythingThatARouterHolds(profile: SimulatorProfile) async throws {
    let router = Router<Stop>(root: .home)
    let app = SimulatedApp(profile: profile) { RouterView(router) { _ in Text("x") } }
    let root = router.topNavigator
    var made = 0
    func make() -> Busybody {
      made += 1
      return Busybody(root, freed)
    }
    func alert() -> NavigationAlert {
      NavigationAlert("Sure?", buttons: [AlertButton("Yes") { [held = make()] in _ = held }])
    }
    router.onIssue = { [held = make()] _ in _ = held }
    router.onIssue = { _ in }
    router.onTabTap = { [held = make()] _ in held.freed.value > 0 }
    router.onTabTap = nil
    router.onUnhandledLink = { [held = make()] _ in _ = held }
    router.onUnhandledLink = nil
    router.observe { [held = make()] _ in _ = held }.cancel()
    router.addGuard { [held = make()] _ in held.freed.value < 0 ? .refuse : .allow }.cancel()
    router.handleLinks { [held = make()] _ in .push(.holding(held)) }.cancel()

    let holding = router.addGuard { $0.cause == .link ? .hold : .allow }
    router.open(.push(.holding(make())))
    router.open(.push(.home))
    holding.cancel()

    root.push(.holding(make()))
    _ = router.topNavigator.model(make)
    router.topNavigator.protectUnsavedWork(true, asking: alert())
    router.topNavigator.protectUnsavedWork(false)
    await app.settle()
    router.update(to: .holding(make()))
    router.present(.holding(make())) { [held = make()] in _ = held }
    router.showAlert(alert())
    await app.settle()
    router.reset(to: .stack(.home))
    await app.settle()
    #expect(freed.value == made)
  }
}
