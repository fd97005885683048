import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// The main router, and the routers of the windows that are open.
@MainActor
private final class Desk {
  struct Slot { weak var router: Router<Screen>? }

  let router: Router<Screen> = Router(root: .home)
  var slots: [Slot] = []
  var issues: [NavigationIssue] = []
  var store: FileNavigationStore?

  func view(of router: Router<Screen>) -> TestView {
    let view = RouterView(router) { Page($0) }
    return store.map { view.restoresNavigation(store: $0) } ?? view
  }

  var last: Router<Screen> { get throws { try #require(slots.last?.router) } }
}

private struct DeskApp: App {
  var desk: Desk = Desk()

  var body: some Scene {
    WindowGroup { desk.view(of: desk.router) }
    RouterWindowGroup(
      root: Screen.d, prepare: { desk.slots.append(Desk.Slot(router: $0)) },
      content: { desk.view(of: $0) })
  }
}

@MainActor
struct WindowTests {
  private let desk: Desk = Desk()
  private var router: Router<Screen> { desk.router }

  private func launch(_ profile: SimulatorProfile = .iOS26, hasWindows: Bool = true) async
    -> SimulatedApp
  {
    router.onIssue = { [unowned desk] in desk.issues.append($0) }
    let scenes = DeskApp(desk: desk)
    let app = SimulatedApp(profile: profile, app: scenes)
    app.supportsMultipleWindows = hasWindows
    await app.settle()
    return app
  }

  private func expect(
    _ app: SimulatedApp, _ windows: String..., sourceLocation: SourceLocation = #_sourceLocation
  ) async {
    await app.settle()
    #expect(app.windowLocations == windows, sourceLocation: sourceLocation)
    #expect(app.violations.isEmpty, "\(app.violations)", sourceLocation: sourceLocation)
  }

  @Test(arguments: modernProfiles)
  func aWindowHasItsOwnRouterAndClosesAsASheetWould(profile: SimulatorProfile) async throws {
    let app = await launch(profile)
    let home = router.topNavigator
    router.present(.s1)
    #expect(home.openWindow(.a, otherwise: .sheet) == .applied)
    await expect(app, "home | sheet: s1", "a")
    try desk.last.push(.b, .c)
    try desk.last.present(.s2)
    try desk.last.dismiss()
    try desk.last.back()
    try desk.last.dismissAll()
    await expect(app, "home | sheet: s1", "a > b")
    try desk.last.topNavigator.dismiss()
    await expect(app, "home | sheet: s1")
    #expect(desk.slots.map { $0.router == nil } == [true] && desk.issues.isEmpty)
  }

  @Test(arguments: modernProfiles)
  func anEqualScreenComesForwardAndEachCallerIsAnswered(profile: SimulatorProfile) async throws {
    let app = await launch(profile)
    let first = Task { await router.openWindow(.a, returning: Int.self) }
    await app.settle()
    let editor = try desk.last
    router.openWindow(.b)
    await expect(app, "home", "a", "b")
    let second = Task { await router.openWindow(.a, returning: Int.self) }
    await expect(app, "home", "a", "b")
    #expect(app.location == "a")
    editor.push(.c)
    editor.finish(returning: 7)
    editor.finish(returning: 8)
    await expect(app, "home", "b")
    #expect(await [first.value, second.value] == [7, 7])
    #expect(desk.issues.map(\.kind) == [.unexpectedResult])
  }

  @Test(arguments: modernProfiles, [true, false])
  func closingOrCancellingGivesNil(profile: SimulatorProfile, isCancelled: Bool) async throws {
    let app = await launch(profile)
    let result = Task { await router.openWindow(.a, returning: Int.self) }
    await expect(app, "home", "a")
    if isCancelled { result.cancel() } else { try app.closeWindow(at: 1) }
    await expect(app, "home")
    #expect(await result.value == nil)
    router.openWindow(.a)
    await expect(app, "home", "a")
  }

  @Test func aChildFlowFinishesInAWindow() async throws {
    let app = await launch()
    router.push(.item(0))
    let flow = router.topNavigator.child(Screen.item)
    let result = Task { await flow.openWindow(1, returning: Int.self) }
    await expect(app, "home > item(0)", "item(1)")
    try desk.last.topNavigator.child(Screen.item).push(2)
    await expect(app, "home > item(0)", "item(1) > item(2)")
    try desk.last.topNavigator.child(Screen.item).finish(returning: 7)
    await expect(app, "home > item(0)")
    #expect(await result.value == 7 && desk.issues.isEmpty)
  }

  @Test func closingAWindowEndsWhatWaitsInIt() async throws {
    let app = await launch()
    router.openWindow(.a)
    await app.settle()
    let (editor, dismissals) = (try desk.last, Box(0))
    editor.present(.s1) { dismissals.value += 1 }
    let result = Task { await editor.push(.s2, returning: Int.self) }
    await expect(app, "home", "a | sheet: s1 > s2")
    try app.closeWindow(at: 1)
    await expect(app, "home")
    #expect(await result.value == nil && dismissals.value == 1)
  }

  @Test func aCallerCanGiveUpBeforeTheWindowHasCome() async {
    let app = await launch()
    let result = Task { await router.openWindow(.a, returning: Int.self) }
    await app.advance(seconds: 0.01)
    result.cancel()
    await expect(app, "home")
    #expect(await result.value == nil)
  }

  @Test func theLastWindowStaysUsableAndAnswersOnce() async throws {
    let app = await launch()
    let result = Task { await router.openWindow(.a, returning: Int.self) }
    await app.settle()
    try app.closeWindow(at: 0)
    try desk.last.finish(returning: 1)
    try desk.last.finish(returning: 2)
    try desk.last.push(.b)
    await expect(app, "a > b")
    #expect(await result.value == 1)
    #expect(desk.issues.isEmpty)
  }

  @Test func aWindowPassesTheGuards() async throws {
    let app = await launch()
    let isSignedIn = Box(false)
    router.addGuard { $0.entering.contains(.b) ? .refuse : .allow }
    router.requireSignIn(for: { $0 == .a }, presenting: .s1, isSignedIn: { isSignedIn.value })
    #expect(router.openWindow(.b) == .ignored(.refused))
    #expect(router.openWindow(.a) == .pending)
    await expect(app, "home | fullScreenCover: s1")
    isSignedIn.value = true
    router.dismiss()
    await expect(app, "home", "a")
  }

  @Test func unsavedWorkIsAskedAboutBeforeTheWindowCloses() async throws {
    let app = await launch()
    router.openWindow(.a)
    await app.settle()
    let buttons = [AlertButton("Discard"), AlertButton("Keep", role: .cancel)]
    try desk.last.topNavigator.protectUnsavedWork(
      true, asking: NavigationAlert("Discard?", buttons: buttons))
    try desk.last.dismiss()
    try await app.press("Keep")
    await expect(app, "home", "a")
    try desk.last.dismiss()
    try await app.press("Discard")
    await expect(app, "home")
  }

  @Test(arguments: modernProfiles)
  func aSystemWithOneWindowPresents(profile: SimulatorProfile) async {
    let app = await launch(profile, hasWindows: false)
    let result = Task {
      await router.openWindow(.a, otherwise: .fullScreenCover, returning: Int.self)
    }
    await expect(app, "home | fullScreenCover: a")
    router.finish(returning: 3)
    await expect(app, "home")
    #expect(await result.value == 3)
  }

  @Test(arguments: profiles)
  func anAppWithNoGroupPresents(profile: SimulatorProfile) async {
    let rig = await Rig.settled(profile)
    rig.app.supportsMultipleWindows = true
    rig.router.openWindow(.a, otherwise: .sheet)
    await rig.expect("home | sheet: a")
  }

  @Test func aWindowThatNeverComesIsPresented() async {
    // A group that is made, and never given to the app.
    let app = SimulatedApp(profile: .iOS18) {
      let _ = RouterWindowGroup(root: Screen.d) { _ in EmptyView() }
      RouterView(router) { Page($0) }
    }
    app.supportsMultipleWindows = true
    await app.settle()
    let result = Task { await router.openWindow(.a, returning: Int.self) }
    await app.settle()
    #expect(app.location == "home | sheet: a" && app.violations.map(\.kind) == [.windowNotOpened])
    router.finish(returning: 3)
    #expect(await result.value == 3)
  }

  @Test func aWindowNeitherTakesNorOverwritesTheMainScenesSave() async throws {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    defer { try? FileManager.default.removeItem(at: folder) }
    desk.store = FileNavigationStore(directory: folder)
    let app = await launch()
    router.push(.a)
    await app.settle()
    router.openWindow(.item(1))
    await expect(app, "home > a", "item(1)")
    try desk.last.push(.b)
    await app.settle()
    router.openWindow(.item(2))
    await expect(app, "home > a", "item(1) > b", "item(2)")

    let next = Desk()
    next.store = desk.store
    let scenes = DeskApp(desk: next)
    await expect(SimulatedApp(app: scenes), "home > a")
  }
}
