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
}
