import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Changes that the system drops for a time.
@MainActor
struct DroppedStepTests {
  private func drop(in rig: Rig, _ change: () -> Void) async {
    rig.app.faults = Faults([.lostStackChange])
    change()
    await rig.app.advance(seconds: 0.2)
    rig.app.faults = .none
    #expect(rig.app.transitions.last?.kind == .lostStackChange)
  }

  @Test(arguments: profiles)
  func aPushThatKeptFailingUnderASheetIsMadeOnceInSight(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home).presenting(.stack(.s1)))
    let home = try rig.navigator(.home)
    try rig.app.swipeDown(cancelled: true)
    rig.app.faults = Faults([.lostStackChange])
    rig.router.push(.a)
    await rig.app.settle()
    rig.app.faults = .none
    #expect(rig.app.location == "home | sheet: s1" && !rig.app.hasPendingTimers)
    home.dismissAll()
    await rig.expect("home > a")
    #expect(rig.log.issues.isEmpty)
  }

  @Test(arguments: profiles, [false, true])
  func aSheetThatWillNotCloseUndoesNoSignOut(profile: SimulatorProfile, switches: Bool) async throws
  {
    let rig = await Rig.settled(profile, .stack(.home, .a))
    rig.router.present(.s1)
    await rig.app.settle()
    rig.app.faults = Faults([.lostDismissal])
    if switches {
      rig.router.switchAccount(to: "ben", startingAt: .stack(.b))
    } else {
      rig.router.reset(to: .stack(.b))
    }
    await rig.app.settle()
    #expect(rig.router.state == .stack(.b))
    #expect(rig.log.issues.map(\.kind) == [.presentationFailed] && !rig.app.hasPendingTimers)
    rig.app.faults = .none
    try rig.app.swipeDown()
    await rig.expect("b")
  }

  @Test(arguments: profiles)
  func aSheetWaitsForAnAlertThatWillNotMakeWay(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile)
    rig.router.showAlert(NavigationAlert("Hi"))
    await rig.app.settle()
    rig.app.faults = Faults([.lostDismissal])
    rig.router.present(.s1)
    await rig.expect("home | sheet: s1 | alert: Hi", shown: "home | alert: Hi")
    #expect(rig.log.issues.map(\.kind) == [.presentationFailed] && !rig.app.hasPendingTimers)
    rig.app.faults = .none
    try rig.app.tap("OK")
    await rig.expect("home | sheet: s1")
  }

  @Test(arguments: profiles)
  func theTopScreenDismissesItselfAfterADroppedPush(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home, .a))
    await drop(in: rig) { rig.router.push(.b) }
    try rig.app.tap("Dismiss")
    await rig.expect("home")
  }

  @Test(arguments: [SimulatorProfile.iOS17, .iOS18, .iOS26])
  func twoBacksTakeADroppedPushWithItsColumn(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(
      profile, .split(sidebar: .stack(.home), content: .stack(.a), detail: .stack(.b)))
    await drop(in: rig) { rig.router.push(.c) }
    try rig.app.tapBack()
    await rig.app.advance(seconds: 0.52)
    try rig.app.tapBack()
    await rig.expect("split(home; -; -)", shown: "home")
  }

  @Test(arguments: modernProfiles)
  func popsThatWereDroppedOutOfSightAreMadeOnReturn(profile: SimulatorProfile) async {
    let (router, tab) = (Router<Screen>(.stack(.home, .a, .b)), Box(0))
    let app = SimulatedApp(profile: profile) {
      Bound(box: tab) { selection in
        TabView(selection: selection) {
          RouterView(router) { Page($0) }.tag(0)
          Page("other").tag(1)
        }
      }
    }
    await app.settle()
    tab.value = 1
    await app.settle()
    app.faults = Faults([.lostStackChange])
    for _ in 1...2 {
      router.pop()
      await app.settle()
    }
    (app.faults, tab.value) = (Faults([]), 0)
    await app.expect("tabs(*0: home; 1: other)")
  }

  @Test func aRequestDuringTheLastAttemptGetsItsOwn() async {
    let rig = await Rig.settled(.iOS18)
    rig.app.faults = Faults([.lostStackChange])
    rig.router.push(.a)
    while rig.app.transitions.count < 3 { await rig.app.advance(seconds: 0.25) }
    rig.app.faults = Faults([])
    rig.router.go(to: .stack(.b))
    await rig.expect("b")
  }

  @Test func aSheetThatWillNotGoKeepsItsNavigator() async throws {
    let rig = await Rig.settled(.iOS18, .stack(.home).presenting(.stack(.a)))
    let navigator = try rig.navigator(.a)
    rig.app.faults = Faults([.lostDismissal])
    rig.router.dismiss()
    rig.router.present(.a)
    await rig.app.settle()
    rig.app.faults = Faults([])
    navigator.dismiss()
    await rig.expect("home")
  }
}
