import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Which screens appear on the way to a state, and with what.
@MainActor
struct AppearanceTests {
  let appeared = Box<[String]>([])

  @Test(arguments: modernProfiles)
  func aLinkToASiblingGoesStraightThere(profile: SimulatorProfile) async {
    let router = Router<Screen>(.stack(.home, .item(1)))
    let app = SimulatedApp(profile: profile) { [appeared] in
      RouterView(router) { screen in Page(screen).onAppear { appeared.value.append("\(screen)") } }
    }
    await app.settle()
    appeared.value = []
    router.open(.go(to: .stack(.home, .item(2))))
    await app.expect("home > item(2)")
    #expect(appeared.value == ["item(2)"])
  }

  @Test(arguments: profiles)
  func aScreenThatTheBackMenuUncoversHasTheLatestValue(profile: SimulatorProfile) async throws {
    let (router, name) = (Router<Screen>(.stack(.home, .a, .b, .c)), Box("old"))
    let app = SimulatedApp(profile: profile) { [appeared] in
      Bound(box: name) { binding in
        let name = binding.wrappedValue
        RouterView(router) { screen in
          Page(screen).onAppear { appeared.value.append("\(screen) \(name)") }
        }
      }
    }
    await app.settle()
    name.value = "new"
    await app.settle()
    appeared.value = []
    try app.longPressBack(levels: 3)
    await app.expect("home")
    #expect(appeared.value == ["home new"])
  }

  @Test(arguments: profiles, [0, 0.2, 0.55])
  func aRequestDuringBackKeepsTheScreenThatWasLeaving(profile: SimulatorProfile, delay: Double)
    async throws
  {
    let rig = await Rig.settled(profile, .stack(.home, .a))
    try rig.app.tapBack()
    await rig.app.advance(seconds: delay)
    rig.router.go(to: .stack(.home, .a, .b))
    await rig.expect("home > a > b")
  }

  @Test(arguments: profiles)
  func settledWaitsForAnAlertThatIsHeld(profile: SimulatorProfile) async {
    let (router, isLocked, hasSettled) = (Router<Screen>(root: .home), Box(true), Box(false))
    let app = SimulatedApp(profile: profile) {
      Bound(box: isLocked) { RouterView(router) { Page($0) }.holdsPresentations($0.wrappedValue) }
    }
    await app.settle()
    router.showAlert(NavigationAlert("Hi"))
    Task {
      await router.settled()
      hasSettled.value = true
    }
    await app.settle()
    #expect(!hasSettled.value)
    isLocked.value = false
    await app.settle()
    #expect(hasSettled.value && app.visibleButtons == ["OK"])
  }

  @Test(arguments: profiles)
  func aNestedRoutersWaitsEndWhenItsScreenLeaves(profile: SimulatorProfile) async {
    let (outer, inner) = (Router<Screen>(.stack(.home, .a)), Router<Screen>(root: .s1))
    let ended = Box<Set<String>>([])
    let app = SimulatedApp(profile: profile) {
      RouterView(outer) { if $0 == .a { RouterView(inner) { Page($0) } } else { Page($0) } }
    }
    await app.settle()
    inner.push(.s2, onPop: { ended.value.insert("onPop") })
    Task {
      let result = await inner.present(.s3, returning: Int.self)
      ended.value.insert("result \(result as Any)")
    }
    await app.expect("home > s1 > s2 | sheet: s3")
    outer.pop()
    await app.expect("home")
    #expect(ended.value == ["onPop", "result nil"])
  }

  @Test func aNestedRouterWhoseViewWasSwappedEndsItsWaitsWithTheScreen() async {
    let (outer, inner) = (Router<Screen>(.stack(.home, .a)), Router<Screen>(root: .s1))
    let app = SimulatedApp {
      RouterView(outer) { if $0 == .a { RouterView(inner) { Page($0) } } else { Page($0) } }
    }
    await app.settle()
    inner.push(.s2, onPop: { appeared.value.append("onPop") })
    await app.settle()
    outer.edit { $0.update(to: .b) }
    await app.expect("home > b")
    outer.pop()
    #expect(appeared.value == ["onPop"])
  }

  @Test(arguments: profiles)
  func aSwipeBackToUnsavedWorkIsNotCancelled(profile: SimulatorProfile) async throws {
    let router = Router<Screen>(.stack(.home, .a, .b))
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { Page($0).protectsUnsavedWork($0 == .a) }
    }
    await app.settle()
    try app.swipeBack()
    await app.expect("home > a")
    try? app.swipeBack()
    await app.expect("home > a")
  }

  @Test(arguments: [SimulatorProfile.iOS18, .iOS26])
  func aZoomedScreenWithUnsavedWorkCannotBeDraggedAway(profile: SimulatorProfile) async throws {
    let router = Router<Screen>(root: .home)
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { Page($0).navigationSource("\($0)").protectsUnsavedWork($0 == .a) }
    }
    await app.settle()
    router.push(.a, animation: .zoom(from: "home"))
    await app.expect("home > a")
    try? app.swipeBack()
    await app.expect("home > a")
  }
}
