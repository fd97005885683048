import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

private struct Player: View {
  let track: String
  @State private var skips: Int = 0
  @State private var isSharing: Bool = false
  @EnvironmentObject private var volume: Box<Int>
  @Environment(\.scenePhase) private var phase: ScenePhase

  var body: some View {
    Text(verbatim: "player \(track) \(skips) \(volume.value) \(phase)")
    Button("Skip") { skips += 1 }
    Button("Share") { isSharing = true }.sheet(isPresented: $isSharing) { Text("share") }
  }
}

@MainActor
struct FloatingOverlayTests {
  private let router: Router<Screen> = Router(root: .home)
  private let track: Box<String> = Box("a")
  private let volume: Box<Int> = Box(5)

  private func launch(_ profile: SimulatorProfile) async throws -> SimulatedApp {
    router.onIssue = { Issue.record("\($0)") }
    let app = SimulatedApp(profile: profile, horizontalSizeClass: .regular) {
      Bound(box: track) { binding in
        let track = binding.wrappedValue
        RouterView(router) { Page($0) }
          .floatingOverlay { Player(track: track) }
          .layerOverlay { _ in Text("lock") }
          .environmentObject(volume)
      }
    }
    try await app.press("Skip")
    return app
  }

  @Test(arguments: [SimulatorProfile.iOS18, .iOS26])
  func aCoverZoomsFromASourceInIt(profile: SimulatorProfile) async {
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { Page($0) }.floatingOverlay { Text("Track").navigationSource("mini") }
    }
    await app.settle()
    router.present(.s1, as: .fullScreenCover, animation: .zoom(from: "mini"))
    await app.expect("home | fullScreenCover: s1")
    #expect(app.transitions.last { $0.kind == .present }?.sourceTexts == ["Track"])
  }

  private func players(in app: SimulatedApp) -> [String] {
    app.visibleTexts.filter { $0.hasPrefix("player") }
  }

  @Test(arguments: profiles, [PresentationStyle.sheet, .fullScreenCover, .overlay])
  func itKeepsItsStateAsLayersComeAndGo(profile: SimulatorProfile, style: PresentationStyle)
    async throws
  {
    let app = try await launch(profile)
    router.present(.s1, as: style)
    router.present(.s2)
    await app.expect("home | \(style): s1 | sheet: s2")
    try await app.press("Skip")
    try app.swipeDown(cancelled: true)
    try await app.press("Skip")
    try app.swipeDown()
    try await app.press("Skip")
    #expect(players(in: app) == ["player a 4 5 active"] && app.visibleTexts.last == "lock")
    router.reset(to: .stack(.a))
    await app.expect("a")
    #expect(players(in: app) == ["player a 4 5 active"])
  }

  @Test(arguments: profiles)
  func itFollowsWhatItCapturesAndTheEnvironment(profile: SimulatorProfile) async throws {
    let app = try await launch(profile)
    router.present(.s1, as: .fullScreenCover)
    await app.settle()
    (track.value, volume.value, app.scenePhase) = ("b", 9, .inactive)
    await app.expect("home | fullScreenCover: s1")
    #expect(players(in: app) == ["player b 1 9 inactive"])
  }

  @Test(arguments: profiles)
  func itStaysOutOfAPopover(profile: SimulatorProfile) async throws {
    let app = try await launch(profile)
    router.present(.s1, as: .popover)
    await app.expect("home | popover: s1")
    #expect(players(in: app) == [])
    router.dismiss()
    await app.expect("home")
    #expect(players(in: app) == ["player a 1 5 active"])
  }

  @Test(arguments: profiles)
  func itsOwnSheetClosesBeforeItsLayerDoes(profile: SimulatorProfile) async throws {
    let app = try await launch(profile)
    router.present(.s1)
    try await app.press("Share")
    await app.expect("home | sheet: s1 | sheet: share")
    router.dismiss()
    await app.expect("home")
    #expect(players(in: app) == ["player a 1 5 active"])
  }

  @Test func itIsReleasedWithItsRouterView() async {
    struct Owner: View {
      @StateObject var model: Box<Int>
      var body: some View { Text("owner") }
    }
    weak var model: Box<Int>?
    func makeModel() -> Box<Int> {
      let made = Box(0)
      model = made
      return made
    }
    let isShown = Box(true)
    let app = SimulatedApp(profile: .iOS18) {
      Bound(box: isShown) {
        if $0.wrappedValue {
          RouterView(router) { Page($0) }.floatingOverlay { Owner(model: makeModel()) }
        }
      }
    }
    await app.settle()
    #expect(model != nil)
    isShown.value = false
    for _ in 0..<2 { await app.settle() }
    #expect(model == nil)
  }
}
