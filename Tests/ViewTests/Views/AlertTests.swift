import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct AlertTests {
  @Test(arguments: profiles)
  func alertsQueueAndRunOneActionInEitherOrder(profile: SimulatorProfile) async throws {
    for faults in [Faults([], seed: 1), Faults([.alertWriteBeforeAction], probability: 1, seed: 1)]
    {
      let rig = await Rig.settled(profile, .stack(.home).presenting(.stack(.s1)))
      rig.app.faults = faults
      var taps: [String] = []
      let buttons = ["x", "y", "z"].map { name in AlertButton("\(name)") { taps.append(name) } }
      rig.router.showAlert(NavigationAlert("One", message: "\(3) left", buttons: buttons))
      rig.router.showAlert(NavigationAlert("Two", style: .confirmationDialog, buttons: buttons))
      await rig.app.expect("home | sheet: s1 | alert: One")
      #expect(rig.app.visibleTexts == ["One", "3 left", "x", "y", "z"])
      try rig.app.tap("y")
      let form = profile >= .iOS26 ? "alert" : "dialog"
      await rig.expect("home | sheet: s1 | dialog: Two", shown: "home | sheet: s1 | \(form): Two")
      try rig.app.tap("z")
      await rig.expect("home | sheet: s1")
      #expect(taps == ["y", "z"])
    }
  }

  @Test(arguments: profiles)
  func anAlertsActionCanRaiseAnotherOrPresent(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile)
    let router = rig.router
    let second = NavigationAlert("Two", buttons: [AlertButton("Go") { router.present(.s1) }])
    router.showAlert(
      NavigationAlert("One", buttons: [AlertButton("Go") { router.showAlert(second) }]))
    try await rig.app.press("Go", "Go")
    await rig.expect("home | sheet: s1")
  }

  @Test(arguments: profiles)
  func anAlertMovesAboveANewSheet(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile)
    rig.router.showAlert(NavigationAlert("Offline"))
    await rig.expect("home | alert: Offline")
    rig.router.present(.s1)
    await rig.expect("home | sheet: s1 | alert: Offline")
    rig.router.dismissAlert()
    await rig.expect("home | sheet: s1")
  }

  @Test(arguments: profiles)
  func anAlertRaisedAsAPickerClosesIsTriedAgain(profile: SimulatorProfile) async throws {
    for state in [NavigationState<Screen>.stack(.home, .a), .stack(.home).presenting(.stack(.s1))] {
      let rig = await Rig.settled(profile, state)
      try rig.app.presentForeignController()
      rig.router.showAlert(NavigationAlert("Unreadable"))
      await rig.app.advance(seconds: 0.4)
      try rig.app.dismissForeignController()
      await rig.expect("\(state) | alert: Unreadable")
      #expect(rig.log.issues.isEmpty)
    }
  }

  @Test(arguments: profiles)
  func anAlertThatCannotShowIsReportedAndBlocksNoOther(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile)
    // Only a system that has been seen to present alerts can be seen to refuse one.
    rig.router.showAlert(NavigationAlert("Zero"))
    try await rig.app.press("OK")
    rig.app.faults = Faults([.refusedPresentation])
    let answer = Task { await rig.router.showAlert(NavigationAlert("One"), returning: Int.self) }
    await rig.expect("home")
    try #require(rig.log.issues.map(\.message) == ["The system did not show an alert."])
    rig.app.faults = .none
    rig.router.showAlert(NavigationAlert("Two"))
    await rig.expect("home | alert: Two")
    #expect(await answer.value == nil)
  }

  @Test(arguments: profiles)
  func anAwaitedDialogIsAnsweredOrCancelled(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile)
    let dialog = NavigationAlert(
      "Size", style: .confirmationDialog, buttons: [AlertButton("Big", answer: 9)])
    let first = Task { await rig.router.showAlert(dialog, returning: Int.self) }
    try await rig.app.press("Big")
    #expect(await first.value == 9)
    let second = Task { await rig.router.showAlert(dialog, returning: Int.self) }
    await rig.app.settle()
    try profile >= .iOS26 ? rig.app.tap("Cancel") : rig.app.swipeDown()
    await rig.expect("home")
    #expect(await second.value == nil)
  }
}
