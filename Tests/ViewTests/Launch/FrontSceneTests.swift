import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Which of an app's scenes its center opens a link in.
@MainActor
struct FrontSceneTests {
  private struct TwoWindows: App {
    var center = NavigationCenter<Screen>()
    var router = Router<Screen>(root: .home)

    var body: some Scene {
      WindowGroup { RouterView(router) { Page($0) }.navigationCenter(center) }
      RouterWindowGroup(root: Screen.d) { RouterView($0) { Page($0) } }
    }
  }

  @Test(arguments: modernProfiles)
  func itIsTheOneLastInFront(profile: SimulatorProfile) async throws {
    let windows = TwoWindows()
    let app = SimulatedApp(profile: profile, horizontalSizeClass: .regular, app: windows)
    app.supportsMultipleWindows = true
    await app.settle()
    windows.router.openWindow(.s1)
    await app.settle()
    #expect(windows.center.routers.count == 2)
    await windows.center.open(.push(.a))
    try app.activateWindow(at: 0)
    await windows.center.open(.push(.b))
    await app.settle()
    #expect(app.windowLocations == ["home > b", "s1 > a"])
    try app.closeWindow(at: 0)
    await windows.center.open(.push(.c))
    await app.settle()
    #expect(app.windowLocations == ["s1 > a > c"])
  }

  @Test func aRouterInTheAppsHiddenTabIsNotInFrontAndAdvertisesNothing() async throws {
    let (center, routers) = (
      NavigationCenter<Screen>(), [Router<Screen>(root: .a), Router(root: .b)]
    )
    let app = SimulatedApp {
      TabView {
        ForEach(0..<2) { index in
          RouterView(routers[index]) { Page($0) }.navigationCenter(center)
            .advertisesLinks({ URL(string: "https://example.com/\($0)") }, as: "view")
            .tabItem { Text("tab \(index)" as String) }
        }
      }
    }
    for index in [1, 0, 1] {
      await app.settle()
      try app.tapTab("tab \(index)")
      await app.settle()
      app.scenePhase = .background
      app.scenePhase = .active
      #expect(center.front === routers[index])
      #expect(app.advertisedActivities.map(\.webpageURL?.path) == [["/a", "/b"][index]])
    }
  }

  @Test(arguments: profiles)
  func aLinkInTheBackgroundIsAppliedAndShownLater(profile: SimulatorProfile) async {
    let windows = TwoWindows()
    let app = SimulatedApp(profile: profile) {
      RouterView(windows.router) { Page($0) }.navigationCenter(windows.center)
    }
    await app.settle()
    app.scenePhase = .background
    #expect(await windows.center.open(.push(.a)) == .applied)
    app.scenePhase = .active
    await app.expect("home > a")
  }
}
