import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Ordinary sequences that are easy to get wrong in SwiftUI.
@MainActor
struct PitfallTests {
  @Test(arguments: profiles)
  func aPushBeforeASwipesWriteBackLandsInTheWindow(profile: SimulatorProfile) async throws {
    for delay in [0, 0.2, 0.55] {
      let rig = await Rig.settled(profile, .stack(.home).presenting(.stack(.s1)))
      try rig.app.swipeDown()
      await rig.app.advance(seconds: delay)
      rig.router.push(.a)
      await rig.expect("home > a")
    }
  }

  @Test(arguments: profiles)
  func aSwipedSheetIsDismissedOnce(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home, .a).presenting(.stack(.s1)))
    try rig.app.swipeDown()
    await rig.expect("home > a")
    #expect(rig.app.transitions.filter { $0.kind == .dismiss }.count == 1)
  }

  @Test(arguments: profiles)
  func dismissWithNothingPresentedChangesNothing(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile)
    #expect(rig.router.dismiss() == .ignored(.nothingPresented))
    await rig.expect("home")
  }

  @Test(arguments: profiles)
  func swiftUIsDismissClosesACoverAndPopsAPush(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(
      profile, .stack(.home, .a).presenting(.stack(.s1), as: .fullScreenCover))
    try rig.app.tap("Dismiss")
    await rig.expect("home > a")
    try rig.app.tap("Dismiss")
    rig.router.push(.b)
    await rig.expect("home > b")
  }

  @Test(arguments: profiles)
  func eachBackInATabRemovesOneScreen(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .tabs(["t": .stack(.home, .a, .b, .c)], selected: "t"))
    for expected in ["home > a > b", "home > a", "home"] {
      try rig.app.tapBack()
      await rig.expect("tabs(*t: \(expected))")
    }
  }

  @Test(arguments: profiles)
  func popThenPushInOneActionAnimatesAsAPush(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home, .a, .b))
    rig.router.pop()
    rig.router.push(.c)
    await rig.expect("home > a > c")
    #expect(rig.app.transitions.last?.kind == .push)
    #expect(rig.app.transitions.last?.isAnimated == true)
  }

  @Test(arguments: profiles)
  func aStackSwappedInForASplashShowsItsPath(profile: SimulatorProfile) async throws {
    let isReady = Box(false)
    let router = Router<Screen>(.stack(.home, .a, .b))
    let app = SimulatedApp(profile: profile) {
      Bound(box: isReady) {
        if $0.wrappedValue { RouterView(router) { Page($0) } } else { Text("Splash") }
      }
    }
    await app.expect("Splash")
    isReady.value = true
    await app.expect("home > a > b")
  }

  @Test(arguments: profiles)
  func pushesInTheBackgroundArrive(profile: SimulatorProfile) async throws {
    for phase in [ScenePhase.background, .inactive] {
      let rig = await Rig.settled(profile)
      rig.app.scenePhase = phase
      rig.router.push(.a)
      await rig.app.settle()
      rig.router.push(.b)
      await rig.app.settle()
      rig.app.scenePhase = .active
      await rig.expect("home > a > b")
    }
  }

  @Test(arguments: profiles)
  func aRepeatedWriteBackPopsOnce(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home, .a, .b))
    rig.app.faults = Faults([.repeatedWriteBack], probability: 1, seed: 1)
    try rig.app.tapBack()
    await rig.expect("home > a")
  }

  @Test(arguments: profiles)
  func aTabKeepsItsStackWhileAnotherIsSelected(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(
      profile, .tabs(["x": .stack(.home), "y": .stack(.b)], selected: "x"))
    rig.router.push(.a)
    await rig.app.settle()
    try rig.app.tapTab("y")
    await rig.expect("tabs(x: home > a; *y: b)")
  }

  @Test(arguments: profiles)
  func aSheetOpenedByAModelKeepsThatModel(profile: SimulatorProfile) async throws {
    let router = Router<Screen>(.stack(.home, .a))
    var made = 0
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen, navigator in
        if screen == .a {
          let open = navigator.model { () -> () -> Void in
            made += 1
            return { navigator.present(.s1) }
          }
          Button("Open") { open() }.navigationTitle("a")
        } else {
          Page(screen)
        }
      }
    }
    try await app.press("Open")
    await app.expect("home > a | sheet: s1")
    #expect(made == 1)
  }

  @Test(arguments: profiles)
  func aLinkReplacesATabsPath(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .tabs(["t": .stack(.home, .item(44))], selected: "t"))
    rig.router.go(to: .tabs(["t": .stack(.home, .item(2))], selected: "t"))
    await rig.expect("tabs(*t: home > item(2))")
    rig.router.go(to: .tabs(["t": .stack(.home)], selected: "t"))
    await rig.expect("tabs(*t: home)")
  }

  @Test(arguments: profiles)
  func aSheetReturnsToAScreenBeneathIt(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home, .a).presenting(.stack(.s1)))
    try rig.navigator(.s1).back(to: .home)
    await rig.expect("home")
  }

  @Test(arguments: profiles)
  func aLeakedSheetLeavesNothingInTheState(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home).presenting(.stack(.s1)))
    rig.app.faults = Faults([.leakedView], probability: 1, seed: 1)
    try rig.app.swipeDown()
    await rig.expect("home")
    #expect(try rig.navigator(.s1).push(.a) == .ignored(.screenLeft))
  }

  @Test(arguments: profiles)
  func anAlertFollowsADismissalInOneAction(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home).presenting(.stack(.s1)))
    rig.router.dismiss()
    rig.router.showAlert(NavigationAlert("Saved", buttons: [AlertButton("OK")]))
    await rig.expect("home | alert: Saved")
    try rig.app.tap("OK")
    rig.router.present(.s1)
    await rig.expect("home | sheet: s1")
  }

  @Test(arguments: profiles)
  func aPoppedScreenKeepsItsContentUntilItHasGone(profile: SimulatorProfile) async throws {
    let router = Router<Screen>(.stack(.home, .a))
    var hasGone = false
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        Page(screen).onDisappear { hasGone = hasGone || screen == .a }
      }
    }
    await app.settle()
    router.pop()
    await app.advance(seconds: 0.4)
    #expect(!hasGone)
    await app.expect("home")
    #expect(hasGone)
  }

  @Test(arguments: profiles)
  func nestedSheetsSurviveTheBackground(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(
      profile, .stack(.home).presenting(.stack(.s1)).presenting(.stack(.s2)))
    try await rig.app.press("Count 0")
    rig.router.push(.a)
    await rig.app.settle()
    rig.app.scenePhase = .background
    await rig.app.settle()
    rig.app.scenePhase = .active
    await rig.expect("home | sheet: s1 | sheet: s2 > a")
    try rig.app.tapBack()
    await rig.app.settle()
    #expect(rig.app.visibleTexts.contains("Count 1"))
  }
}
