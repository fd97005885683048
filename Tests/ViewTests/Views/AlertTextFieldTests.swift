import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct AlertTextFieldTests {
  private let rename: NavigationAlert = NavigationAlert(
    "Rename", textFields: [AlertTextField("Name", text: "Old")],
    buttons: [.submit("Save"), AlertButton("Cancel", role: .cancel)])

  @Test(arguments: profiles)
  func theAnswerIsTheText(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile)
    let rounds: [(String?, String, String?)] = [
      ("New", "Save", "New"), ("Lost", "Cancel", nil), (nil, "Save", "Old"),
    ]
    for (typed, button, expected) in rounds {
      let answer = Task { await rig.router.showAlert(rename, returning: String.self) }
      await rig.expect("home | alert: Rename")
      if let typed, profile > .iOS15 { try rig.app.type(typed, into: "Name") }
      try await rig.app.press(button)
      #expect(await answer.value == (profile == .iOS15 && expected != nil ? "Old" : expected))
    }
    #expect(rig.log.issues.isEmpty)
  }

  @Test(arguments: modernProfiles)
  func anActionGetsEveryTextThoughALayerCameBetween(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile)
    var received: [[String]] = []
    let alert = NavigationAlert(
      "Sign in", textFields: [AlertTextField("User"), AlertTextField("Password", isSecure: true)],
      buttons: [.submit("Go") { received.append($0) }])
    let answer = Task { await rig.router.showAlert(alert, returning: [String].self) }
    await rig.app.settle()
    try rig.app.type("ann", into: "User")
    rig.router.present(.s1)
    await rig.expect("home | sheet: s1 | alert: Sign in")
    try rig.app.type("secret", into: "Password")
    try await rig.app.press("Go")
    #expect(await answer.value == ["ann", "secret"])
    #expect(received == [["ann", "secret"]])
  }
}
