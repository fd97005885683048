import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct UIKitHostTests {
  let router = Router<Screen>(.stack(.home, .a))
  let store = LaunchTests.MemoryStore()

  func makeHost() -> Controller {
    UIHostingController(rootView: RouterView(router) { Page($0) }.restoresNavigation(store: store))
  }

  @Test(arguments: profiles, 0..<3)
  func aHostComesAndGoesAndKeepsItsState(profile: SimulatorProfile, form: Int) async throws {
    let (host, root) = (makeHost(), Controller())
    let (navigation, tabs) = (
      StackController(rootViewController: root), TabController()
    )
    tabs.viewControllers = [navigation] + (form == 2 ? [host] : [])
    let app = SimulatedApp(profile: profile, rootViewController: tabs)
    func show(_ isShown: Bool) async {
      await app.settle()
      switch form {
      case 0: isShown ? tabs.present(host, animated: true) : tabs.dismiss(animated: true)
      case 1: navigation.setViewControllers(isShown ? [root, host] : [root], animated: true)
      default: tabs.selectedIndex = isShown ? 1 : 0
      }
      await app.settle()
    }
    await show(true)
    try app.tap("Count 0")
    await show(false)
    #expect(router.state.description == "home > a")
    router.push(.b)
    router.present(.s1)
    await show(true)
    #expect(app.location.contains("home > a > b") && app.location.hasSuffix("sheet: s1"))
    router.back(to: .a)
    await app.settle()
    #expect(app.visibleButtons.contains("Count 1") && app.violations.isEmpty)
  }

  @Test(arguments: profiles)
  func aNavigatorDismissesItsHostOnce(profile: SimulatorProfile) async throws {
    let root = CountingPresenter(nibName: nil, bundle: nil)
    root.title = "root"
    let app = SimulatedApp(profile: profile, rootViewController: root)
    await app.settle()
    let view = RouterView(router) { _, navigator in Button("Done") { navigator.dismiss() } }
    root.present(UIHostingController(rootView: view), animated: true)
    try await app.press("Done")
    await app.expect("root")
    #expect(root.dismissals == 1)
  }

  @Test(arguments: profiles)
  func aHostPausesAndSavesInTheBackground(profile: SimulatorProfile) async {
    router.handleLinks { _ in .push(.b) }
    let app = SimulatedApp(profile: profile, rootViewController: makeHost())
    await app.settle()
    router.pop()
    app.scenePhase = .background
    #expect(store.saves == 1)
    router.open(URL(string: "app://b")!)
    await app.expect("home > a")
    app.scenePhase = .active
    await app.expect("home > b")
  }

  @Test(arguments: profiles)
  func aControllerCanBeAScreen(profile: SimulatorProfile) async throws {
    var made = 0
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        ViewControllerScreen {
          made += 1
          return Controller()
        }
        .navigationTitle("\(screen)")
      }
    }
    await app.expect("home > a")
    router.update(to: .b)
    await app.expect("home > b")
    #expect(made == 2)
  }
}
