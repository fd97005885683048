import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Saved requests, splash screens and accounts, where they meet.
extension LifeTests {
  private var tabs: NavigationState<Screen> {
    .tabs(["x": .stack(.a), "y": .stack(.b)], selected: "x")
  }

  private func text(account: String? = nil) -> String {
    let data = store.values["routeway.state" + (account.map { ".\($0)" } ?? "")]
    return String(decoding: data ?? Data(), as: UTF8.self)
  }

  private func seed(_ state: NavigationState<Screen>, heading: String) throws {
    try seed(state)
    store.values["routeway.state"] = Data(("{\"heading\":\(heading)," + text().dropFirst()).utf8)
  }

  private func holdWhileClosed(_ router: Router<Screen>) {
    router.addGuard { [.link, .restoration].contains($0.cause) && !isOpen.value ? .hold : .allow }
  }

  @Test func signingOutDoesNotBringBackTheRequestThatLedToSignIn() async {
    let life = Life(store, prepare: requireSignIn)
    life.router.push(.item(7))
    await life.app.settle()
    (isOpen.value, life.account.value) = (true, "member")
    life.router.dismiss()
    await life.app.expect("home > item(7)")
    (isOpen.value, life.account.value) = (false, nil)
    await life.app.expect("home")
  }

  @Test(arguments: [false, true])
  func aHeldLinkLeavesTheStoreWithItsAccount(resets: Bool) async {
    let life = Life(store, account: "first", prepare: holdWhileClosed)
    life.router.open(link)
    await life.app.settle()
    #expect(text(account: "first").contains("heading"))
    if resets { life.router.reset(to: .stack(.home)) }
    life.account.value = "second"
    await life.app.settle()
    #expect(!text(account: "first").contains("heading") && stored(account: "first") == "home")
  }

  @Test func aResetThatTheViewHasSeenIsTheOldAccounts() async {
    let life = Life(store, account: "first")
    await life.app.settle()
    life.router.reset(to: .stack(.home, .b))
    await life.app.advance(seconds: 0.1)
    life.account.value = "second"
    await life.app.expect("home")
    #expect(life.app.visibleTexts.contains("of second"))
  }

  @Test func aLaunchLinkOutlastsAnAccountThatIsLearntAMomentLater() async throws {
    try seed(.stack(.home, .a), account: "member")
    let life = Life(store) { $0.open(link) }
    await life.app.advance(seconds: 0.5)
    life.account.value = "member"
    await life.app.expect("home > a > item(7)")
  }

  @Test func aLaunchLinkReplacesASavedRequest() async throws {
    try seed(.stack(.home, .a), heading: #"{"link":"app://earlier"}"#)
    await Life(store) { $0.open(.push(.b)) }.app.expect("home > a > b")
  }

  @Test func aLaunchLinkReplacesAHeldRestoration() async throws {
    try seed(.stack(.home, .a))
    let life = Life(store) {
      $0.addGuard { $0.cause == .restoration && !isOpen.value ? .hold : .allow }
    }
    life.app.open(link)
    isOpen.value = true
    life.router.resumeHeldRequest()
    await life.app.expect("home > item(7)")
  }

  @Test(arguments: [false, true])
  func aLaunchLinkKeepsTabsThatTheAppHasJustSet(waits: Bool) async {
    let life = Life(store, first: tabs) { if waits { requireSignIn($0) } }
    if waits { life.app.open(link) }
    await life.app.advance(seconds: 0.1)
    life.router.setTabs([("x", .stack(.a)), ("z", .stack(.c))])
    isOpen.value = true
    if waits { life.router.dismiss() } else { life.app.open(link) }
    await life.app.settle()
    #expect(life.router.state.description == "tabs(*x: a > item(7); z: c)")
  }

  @Test func aSavedRequestGoesOnWhenTheSplashEndsOnTheSavedScreens() async throws {
    try seed(tabs, heading: #"{"link":"app://items/7"}"#)
    let life = Life(store, prepare: holdWhileClosed)
    isOpen.value = true
    life.router.reset(to: tabs)
    life.router.resumeHeldRequest()
    #expect(life.router.state.description == "tabs(*x: a > item(7); y: b)")
  }

  @Test func aLinkThatFailsAfterTheSplashLeavesTheSavedState() async throws {
    try seed(.stack(.b, .a))
    let life = Life(store) {
      holdWhileClosed($0)
      $0.addGuard { $0.cause == .link ? .refuse : .allow }
    }
    life.app.open(link)
    isOpen.value = true
    life.router.reset(to: .stack(.b))
    life.router.resumeHeldRequest()
    await life.app.expect("b > a")
  }

  @Test(arguments: [false, true])
  func aLaunchLinkThatIsHeldOverASplashOpensInTheTabs(isEarly: Bool) async throws {
    try seed(.tabs(["x": .stack(.a, .c), "y": .stack(.b)], selected: "y"))
    let life = Life(store) {
      holdWhileClosed($0)
      if isEarly { $0.open(link) }
    }
    await life.app.settle()
    if !isEarly { life.app.open(link) }
    await life.app.advance(seconds: 5)
    isOpen.value = true
    life.router.reset(to: tabs)
    life.router.resumeHeldRequest()
    await life.app.settle()
    #expect(life.router.state.description == "tabs(*x: a > item(7); y: b)")
    #expect(stored() == "tabs(*x: a > item(7); y: b)")
  }

  @Test func aRestorationThatChangesNothingLeavesNoMark() async throws {
    try seed(.stack(.home))
    let router = Router<Screen>(root: .home)
    var lookup: CheckedContinuation<Void, Never>?
    router.open(
      .resolve {
        await withCheckedContinuation { lookup = $0 }
        return nil
      })
    let app = SimulatedApp { RouterView(router) { Page($0) }.restoresNavigation(store: store) }
    await app.settle()
    try #require(lookup).resume()
    await app.settle()
    #expect(store.values["routeway.restoring"] == nil)
  }

  @Test func aLinkThatOpensBeforeTheFirstFrameIsSaved() async {
    let life = Life(store) { $0.open(link) }
    await life.app.settle()
    #expect(stored() == "home > item(7)")
  }

  @Test func anUpdateAtLaunchDoesNotCostTheSavedState() async throws {
    try seed(.stack(.home, .a))
    await Life(store) { $0.update(to: .d) }.app.expect("home > a")
  }

  @Test func aSavedRequestThatLeadsNowhereIsAskedForOnce() async throws {
    try seed(.stack(.home), heading: #"{"link":"app://items/7"}"#)
    let life = Life(store) { $0.addGuard { _ in .refuse } }
    await life.app.settle()
    #expect(!text().contains("heading"))
  }

  @Test func aSavedRequestIsMarkedUntilItsScreenHasAppeared() async throws {
    try seed(.stack(.home), heading: #"{"link":"app://items/7"}"#)
    let life = Life(store, prepare: holdWhileClosed)
    await life.app.settle()
    isOpen.value = true
    life.router.resumeHeldRequest()
    #expect(store.values["routeway.restoring"] != nil)
    await life.app.expect("home > item(7)")
    #expect(store.values["routeway.restoring"] == nil)
  }

  @Test func aHandledLinkAtLaunchLeavesTheSavedState() async throws {
    try seed(.stack(.home, .a))
    let life = Life(store) { $0.open(.handled) }
    life.router.open(.handled)
    await life.app.expect("home > a")
  }

  @Test func aReportThatOpensALinkDoesNotRestoreAgain() async throws {
    try seed(.stack(.home, .a))
    let router = Router<Screen>(root: .home)
    router.addGuard { _ in .refuse }
    var count = 0
    let app = SimulatedApp {
      RouterView(router) { Page($0) }.restoresNavigation(store: store) { _ in
        count += 1
        if count < 5 { router.open(.handled) }
      }
    }
    await app.settle()
    #expect(count == 1)
  }

  @Test func aRootThatCannotBeEncodedLeavesTheLastSave() async {
    let router = Router<Decimal>(root: 1)
    var messages: [String] = []
    router.onIssue = { messages.append($0.message) }
    let app = SimulatedApp { RouterView(router) { Page($0) }.restoresNavigation(store: store) }
    router.push(2)
    await app.settle()
    let saved = store.values
    router.setRoot(.nan)
    await app.settle()
    app.scenePhase = .background
    #expect(store.values == saved)
    #expect(messages.count == 1 && messages.allSatisfy { $0.hasPrefix("The last save stands") })
  }

  @Test func aRequestThatIsTooLargeDoesNotCostTheScreens() async {
    let router = Router<String>(root: "home")
    router.addGuard { $0.cause == .go ? .hold : .allow }
    let app = SimulatedApp { RouterView(router) { _ in Page("") }.restoresNavigation(store: store) }
    router.push("a")
    let large = String(repeating: "x", count: 2_200_000)
    router.go(to: .stack(large, large))
    await app.settle()
    #expect(text().contains("\"a\"") && !text().contains("heading"))
  }

  @Test func aSavedRequestIsMigratedAndExpiresWithItsSave() async throws {
    let layers = #"[{"container":{"stack":[{"screen":{"home":{}}},{"screen":{"old":{}}}]}}]"#
    try seed(.stack(.home), heading: #"{"cause":"push","layers":\#(layers)}"#)
    let (saved, router) = (text(), Router<Screen>(root: .home))
    router.restore(
      from: Data(saved.utf8), using: ScreenCoding(version: 2) { s, _ in s.rename("old", to: "b") })
    #expect(router.screens == [.home, .b])
    try seed(.stack(.home), heading: #"{"link":"app://items/7"},"savedAt":1"#)
    await Life(store).app.expect("home")
  }

  @Test func settledReturnsWhenTheViewGoesAway() async {
    let (router, isShown) = (Router<Screen>(root: .home), Box(true))
    let app = SimulatedApp {
      Bound(box: isShown) {
        if $0.wrappedValue { RouterView(router) { Page($0) }.holdsPresentations(true) }
      }
    }
    router.present(.s1)
    let wait = Task {
      await router.settled()
      isOpen.value = true
    }
    await app.settle()
    #expect(!isOpen.value)
    isShown.value = false
    await app.settle()
    #expect(isOpen.value)
    wait.cancel()
  }
}
