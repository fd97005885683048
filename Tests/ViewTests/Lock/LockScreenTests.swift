import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct LockScreenTests {
  private struct Lock: View {
    @EnvironmentObject private var isLocked: Box<Bool>
    @State private var isWrong = false
    let appearances: Box<Int>

    var body: some View {
      VStack {
        Text("Locked")
        Button("Wrong") { isWrong = true }
        Button("Unlock") { isLocked.value = false }
      }
      .alert("Wrong code", isPresented: $isWrong) { Button("Again") {} }
      .onAppear { appearances.value += 1 }
    }
  }

  private struct Secret: View {
    let screen: Screen
    @State private var isSharing = false
    @State private var note = ""

    var body: some View {
      VStack {
        Page(screen)
        TextField("Note", text: $note)
        Text("Note: \(note)" as String)
        Button("Share") { isSharing = true }.sheet(isPresented: $isSharing) { Text("own sheet") }
      }
    }
  }

  let router = Router<Screen>(root: .home)
  let isLocked = Box(false)
  let appearances = Box(0)
  let lockTexts = ["Locked", "Wrong", "Unlock"]

  private func launch(_ profile: SimulatorProfile, world: World = World()) -> SimulatedApp {
    SimulatedApp(profile: profile, world: world) {
      Bound(box: isLocked) {
        RouterView(router) { Secret(screen: $0) }
          .lockScreen(isPresented: $0.wrappedValue) { Lock(appearances: appearances) }
          .environmentObject(isLocked)
      }
    }
  }

  @Test(arguments: profiles, ["own sheet", "alert", "picker"])
  func itCoversWhatIsPresentedAndClosesNothing(profile: SimulatorProfile, top: String) async throws
  {
    let app = launch(profile)
    router.present(.s1)
    try await app.press("Count 0")
    switch top {
    case "own sheet": try app.tap("Share")
    case "alert": router.showAlert(NavigationAlert("Hi"))
    default: try app.presentForeignController()
    }
    await app.settle()
    let (location, texts, count) = (app.location, app.visibleTexts, app.transitions.count)
    isLocked.value = true
    await app.settle()
    #expect(app.visibleTexts == lockTexts && app.spokenTexts == lockTexts)
    #expect(throws: InteractionError.self) { try app.swipeDown() }
    try await app.press("Unlock")
    await app.expect(location)
    #expect(app.visibleTexts == texts && app.spokenTexts == texts && app.transitions.count == count)
    #expect(app.isShowingForeignController == (top == "picker"))
  }

  @Test(arguments: profiles, [World.Callbacks.usual, .absent])
  func aLockedLaunchNeverShowsAScreen(profile: SimulatorProfile, callbacks: World.Callbacks)
    async throws
  {
    var world = World()
    world.callbacks = callbacks
    isLocked.value = true
    router.present(.s1)
    let app = launch(profile, world: world)
    for _ in 0..<40 {
      #expect(app.visibleTexts == lockTexts)
      await app.advance(seconds: 0.05)
    }
    try await app.press("Unlock")
    await app.expect("home | sheet: s1")
    #expect(appearances.value == 1 && !app.hasPendingTimers)
  }

  @Test func itPutsTheKeyboardAwayAndKeepsTheText() async throws {
    let app = launch(.iOS18)
    await app.settle()
    try app.type("draft", into: "Note")
    #expect(app.isKeyboardShowing)
    isLocked.value = true
    await app.settle()
    #expect(!app.isKeyboardShowing)
    try await app.press("Unlock")
    #expect(app.visibleTexts.contains("Note: draft"))
  }

  @Test(arguments: profiles)
  func itsOwnAlertShowsAndIsGoneAtTheNextLock(profile: SimulatorProfile) async throws {
    isLocked.value = true
    let app = launch(profile)
    try await app.press("Wrong", "Again", "Wrong")
    #expect(app.visibleButtons == ["Again"])
    isLocked.value = false
    await app.expect("home")
    isLocked.value = true
    await app.expect("home")
    #expect(app.visibleTexts == lockTexts && appearances.value == 2)
  }

  @Test func oneLockStillHidesTheAppWhenAnotherHasGone() async {
    isLocked.value = true
    let app = SimulatedApp {
      Bound(box: isLocked) {
        Text("Secret").lockScreen(isPresented: true) { Text("Code") }
          .lockScreen(isPresented: $0.wrappedValue) { Text("Blur") }
      }
    }
    await app.settle()
    isLocked.value = false
    await app.settle()
    #expect(app.spokenTexts == ["Code"])
  }

  @Test func withNoWindowEachLayerDrawsItAndNewOnesWait() async throws {
    var world = World()
    world.creation = .never
    let app = launch(.iOS18, world: world)
    router.present(.s1)
    await app.settle()
    isLocked.value = true
    await app.settle()
    router.present(.s2)
    await app.settle()
    #expect(app.visibleTexts == lockTexts && !app.location.contains("s2"))
    try await app.press("Unlock")
    await app.expect("home | sheet: s1 | sheet: s2")
  }
}
