import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
private final class Routers {
  let main = Router<Screen>(root: .home)
  var windows: [Router<Screen>] = []
  var prepare: (Router<Screen>) -> Void = { _ in }
}

private struct InheritingApp: App {
  var routers = Routers()

  var body: some Scene {
    WindowGroup { RouterView(routers.main) { Page($0) } }
    RouterWindowGroup(
      root: Screen.d,
      prepare: {
        routers.windows.append($0)
        routers.prepare($0)
      }, content: { RouterView($0) { Page($0) } })
  }
}

/// What a window, a tab and a nested view have from the router that they belong to.
@MainActor
struct InheritanceTests {
  private let routers = Routers()
  let link = URL(string: "app://link")!

  func openWindow() async throws -> (SimulatedApp, Router<Screen>) {
    let scenes = InheritingApp(routers: routers)
    let app = SimulatedApp(app: scenes)
    app.supportsMultipleWindows = true
    await app.settle()
    routers.main.openWindow(.a)
    await app.settle()
    return (app, try #require(routers.windows.last))
  }

  @Test func aWindowHasItsOpenersAccountGuardsAndLinks() async throws {
    routers.main.switchAccount(to: "ana")
    routers.main.requireSignIn(for: { $0 == .b }, presenting: .s1, isSignedIn: { false })
    routers.main.handleLinks { _ in .push(.b) }
    let (app, window) = try await openWindow()
    window.open(link)
    await app.settle()
    #expect(app.windowLocations == ["home", "a | fullScreenCover: s1"] && window.account == "ana")
  }

  @Test func aGuardThatPrepareAddsRunsOnce() async throws {
    var count = 0
    routers.prepare = {
      $0.addGuard { _ in
        count += 1
        return .allow
      }
    }
    routers.prepare(routers.main)
    let (_, window) = try await openWindow()
    count = 0
    window.push(.b)
    #expect(count == 1)
  }

  @Test(arguments: [false, true], [false, true])
  func aWindowEndsWithItsOpenersScreens(switches: Bool, hasOpened: Bool) async throws {
    routers.main.switchAccount(to: "ana")
    let (app, window) = try await openWindow()
    if !hasOpened { routers.main.openWindow(.b) }
    if switches {
      routers.main.switchAccount(to: "ben")
    } else {
      routers.main.reset(to: .stack(.home))
    }
    #expect(window.screens == [.d] && window.account == routers.main.account)
    await app.settle()
    #expect(app.windowLocations == ["home"])
  }

  @Test func aGuestsWindowStaysThroughSignIn() async throws {
    let (app, window) = try await openWindow()
    routers.main.switchAccount(to: "ana")
    await app.settle()
    #expect(app.windowLocations == ["home", "a"] && window.account == "ana")
  }

  @Test(arguments: profiles)
  func aTabIsBuiltOnlyOnceItsGuardHasAllowedIt(profile: SimulatorProfile) async {
    let isOpen = Box(false)
    let rig = Rig(
      profile, .tabs(["x": .stack(.a), "y": .stack(.b, .c)], selected: "x"),
      prepare: { $0.addGuard { _ in isOpen.value ? .allow : .refuse } },
      configure: {
        $0.tabContainer { (tabs: RouterTabs<String>) in
          ZStack {
            ForEach(tabs.keys, id: \.self) {
              tabs[$0].opacity($0 == tabs.selection.wrappedValue ? 1 : 0)
            }
          }
        }
      })
    rig.router.select(tab: "y")
    await rig.app.settle()
    #expect(Set(rig.log.builds) == [.a])
    isOpen.value = true
    rig.router.select(tab: "y")
    await rig.app.settle()
    #expect(rig.app.visibleTexts.contains("c") && rig.app.violations.isEmpty)
  }

  @Test(arguments: profiles)
  func aNestedRoutersSheetGetsTheOuterOverlay(profile: SimulatorProfile) async {
    struct Feature: View {
      let router: Router<Screen>
      var body: some View { RouterView(router) { Text(verbatim: "\($0)") } }
    }
    let (inner, isLocked) = (Router<Screen>(root: .a), Box(false))
    let app = SimulatedApp(profile: profile) { [routers] in
      Bound(box: isLocked) { _ in
        let text = isLocked.value ? "locked" : "open"
        RouterView(routers.main) { _ in Feature(router: inner) }
          .layerOverlay { isTop in Text(verbatim: isTop ? text : "beneath") }
      }
    }
    await app.settle()
    #expect(app.visibleTexts == ["a", "open"])
    inner.present(.s1)
    await app.settle()
    isLocked.value = true
    await app.settle()
    #expect(app.visibleTexts == ["s1", "locked"])
    inner.dismiss()
    await app.settle()
    #expect(app.visibleTexts == ["a", "locked"])
  }
}
