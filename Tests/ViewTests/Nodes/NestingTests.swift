import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Coordinators inside one another's screens.
@MainActor
struct NestingTests {
  @Test(arguments: profiles)
  func aChildsPushesStayWhenItsParentPushes(profile: SimulatorProfile) async throws {
    let (parent, child) = (Box<[Screen]>([.a]), Box<[Int]>([1]))
    let app = SimulatedApp(profile: profile) {
      NavigationView {
        Bound(box: parent) {
          NStack($0) { screen in
            if screen == .b { Bound(box: child) { NStack($0) { Page($0) } } } else { Page(screen) }
          }
        }
      }
      .navigationViewStyle(.stack)
    }
    parent.value.append(.b)
    child.value += [2, 3]
    await app.expect("a > 1 > 2 > 3")
    try app.tapBack()
    await app.expect("a > 1 > 2")
    parent.value.append(.d)
    await app.expect("a > 1 > 2 > d")
    try app.longPressBack(levels: 2)
    await app.expect("a > 1")
    #expect(parent.value == [.a, .b] && child.value == [1])
  }

  @Test(arguments: profiles, [false, true])
  func anNStackJoinsARouterViewsStack(profile: SimulatorProfile, hasOwnContainer: Bool) async throws
  {
    let router = Router<Screen>(root: .home)
    let child = Box<[Int]>([1, 2])
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        if screen == .a {
          Bound(box: child) { NStack($0, providesContainer: hasOwnContainer) { Page($0) } }
        } else {
          Page(screen)
        }
      }
    }
    router.push(.a)
    await app.expect("home > 1 > 2")
    router.pop()
    await app.expect("home")
  }

  @Test(arguments: profiles)
  func aScreenGetsItsOwnCoordinatorsNavigator(profile: SimulatorProfile) async throws {
    let (outer, inner) = (Router<Screen>(.stack(.home, .a)), Router(root: 1))
    let app = SimulatedApp(profile: profile) {
      RouterView(outer) { screen in
        if screen == .a {
          RouterView(inner) { number in
            VStack {
              RouterLink("Next", push: number + 1)
              RouterLink("Outer", present: Screen.s1)
            }
            .navigationTitle("\(number)")
          }
        } else {
          Page(screen)
        }
      }
    }
    try await app.press("Next", "Next", "Outer")
    await app.expect("home > 1 > 2 > 3 | sheet: s1")
    #expect(inner.state.screens == [1, 2, 3])
  }

  @Test(arguments: profiles)
  func aCoordinatorInTheAppsOwnSheetHasItsOwnStack(profile: SimulatorProfile) async throws {
    let router = Router<Screen>(root: .home)
    let (isShown, child) = (Box(false), Box<[Int]>([1, 2, 3]))
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        Bound(box: isShown) {
          Page(screen).sheet(isPresented: $0) {
            NavigationView { Bound(box: child) { NStack($0) { Page($0) } } }
              .navigationViewStyle(.stack)
          }
        }
      }
    }
    await app.settle()
    isShown.value = true
    await app.expect("home | sheet: 1 > 2 > 3")
  }

  @Test(arguments: profiles)
  func coordinatorsSitInTheAppsOwnTabView(profile: SimulatorProfile) async throws {
    let paths = [Box<[Screen]>([.home, .a]), Box<[Screen]>([.b, .c, .d])]
    let app = SimulatedApp(profile: profile) {
      TabView {
        ForEach(0..<2) { index in
          NavigationView { Bound(box: paths[index]) { NStack($0) { Page($0) } } }
            .navigationViewStyle(.stack).tabItem { Text("\(index)") }.tag(index)
        }
      }
    }
    await app.settle()
    try app.tapTab("1")
    await app.expect("tabs(0: home > a; *1: b > c > d)")
  }

  @Test(arguments: profiles)
  func aPStackAndItsNStackTakeTurns(profile: SimulatorProfile) async throws {
    let (layers, path) = (Box(PFlow<Screen>(root: .home)), Box<[Int]>([1]))
    let app = SimulatedApp(profile: profile) {
      Bound(box: layers) {
        PStack($0) { screen in
          if screen == .home {
            Bound(box: path) { NStack($0, providesContainer: true) { Page($0) } }
          } else {
            Page(screen)
          }
        }
      }
    }
    await app.settle()
    path.value += [2, 3]
    layers.value.present(.s1)
    await app.expect("1 > 2 > 3 | sheet: s1")
  }
}
