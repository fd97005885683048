import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Launches, accounts and links, where they meet.
@MainActor
struct LifeTests {
  @MainActor final class Life {
    let router: Router<Screen>
    let account: Box<String?>
    let app: SimulatedApp
    let reports = Box<[RestorationFailure.Kind?]>([])

    init(
      _ store: LaunchTests.MemoryStore, account name: String? = nil, version: Int = 0,
      first: NavigationState<Screen> = .stack(.home), prepare: (Router<Screen>) -> Void = { _ in }
    ) {
      (router, account) = (Router(first), Box(name))
      router.handleLinks { $0.host == "nowhere" ? .resolve { nil } : .push(.item(7)) }
      prepare(router)
      app = SimulatedApp { [router, account, reports] in
        Bound(box: account) { name in
          RouterView(router) { screen, navigator in
            Page(screen).overlay(
              Text(verbatim: navigator.model { "of \(account.value ?? "none")" }))
          }
          .opensLinks()
          .restoresNavigation(
            using: ScreenCoding(version: version), store: store, account: name.wrappedValue,
            maximumAge: 3600
          ) { reports.value.append($0.failure?.kind) }
        }
      }
    }
  }

  let store = LaunchTests.MemoryStore()
  let link = URL(string: "app://items/7")!
  let isOpen = Box(false)

  func seed(_ state: NavigationState<Screen>, account: String? = nil) throws {
    store.values["routeway.state" + (account.map { ".\($0)" } ?? "")] = try Router(state).save()
  }

  func stored(account: String? = nil) -> String? {
    store.values["routeway.state" + (account.map { ".\($0)" } ?? "")].map { data in
      let router = Router<Screen>(root: .d)
      router.handleLinks { _ in .handled }
      router.restore(from: data)
      return router.state.description
    }
  }

  func requireSignIn(_ router: Router<Screen>) {
    router.requireSignIn(for: { $0 == .item(7) }, presenting: .s1, isSignedIn: { isOpen.value })
  }

  @Test(arguments: [false, true], [false, true])
  func nothingCrossesToTheNextAccount(resets: Bool, hasSave: Bool) async throws {
    if hasSave { try seed(.stack(.home, .b), account: "second") }
    let life = Life(store, account: "first") {
      $0.addGuard { $0.entering == [.c] ? .hold : .allow }
    }
    await life.app.settle()
    life.router.push(.a)
    life.router.push(.c)
    if resets { life.router.reset(to: .stack(.home)) }
    life.account.value = "second"
    life.app.scenePhase = .background
    life.app.scenePhase = .active
    await life.app.expect(hasSave ? "home > b" : "home")
    #expect(life.router.resumeHeldRequest() == .ignored(.unchanged))
    life.router.popToRoot()
    await life.app.settle()
    #expect(life.app.visibleTexts.contains("of second"))
    #expect(stored(account: "first") == "home > a")
  }

  @Test func signingInKeepsTheRequestThatAskedForIt() async throws {
    try seed(.stack(.home, .b), account: "member")
    let life = Life(store, prepare: requireSignIn)
    life.router.push(.item(7))
    await life.app.settle()
    (isOpen.value, life.account.value) = (true, "member")
    life.router.dismiss()
    await life.app.expect("home > b > item(7)")
  }

  @Test(arguments: [false, true], [false, true])
  func aLaunchLinkThatFailsLeavesTheSavedState(isEarly: Bool, isRefused: Bool) async throws {
    try seed(.stack(.home, .a))
    let url = isRefused ? link : try #require(URL(string: "app://nowhere"))
    let life = Life(store) {
      requireSignIn($0)
      if isEarly { $0.open(url) }
    }
    await life.app.settle()
    if !isEarly { life.app.open(url) }
    await life.app.settle()
    life.router.dismissAll()
    await life.app.expect("home > a")
    #expect(stored() == "home > a" && life.reports.value == [nil])
  }

  @Test func aLateLinkIsNoLaunchLinkAndCanComeAgain() async throws {
    try seed(.stack(.home, .a))
    let life = Life(store)
    let link = try #require(URL(string: "https://example.com/items/7"))
    for _ in 0..<2 {
      await life.app.advance(seconds: 600)
      life.app.open(link)
      life.app.continueUserActivity(webpageURL: link)
    }
    await life.app.expect("home > a > item(7) > item(7)")
  }

  @Test(arguments: [false, true])
  func beingEndedDuringSignInKeepsTheWayThere(byLink: Bool) async throws {
    let first = Life(store, prepare: requireSignIn)
    await first.app.settle()
    first.router.push(.a)
    _ = byLink ? first.router.open(link) : first.router.push(.item(7))
    await first.app.expect("home > a | fullScreenCover: s1")
    first.app.scenePhase = .background
    let second = Life(store, prepare: requireSignIn)
    await second.app.expect("home > a | fullScreenCover: s1")
    isOpen.value = true
    second.router.dismiss()
    await second.app.expect("home > a > item(7)")
    await Life(store).app.expect("home > a > item(7)")
  }

  @Test func aHeldRestorationStaysInTheStore() async throws {
    try seed(.stack(.home, .a))
    let life = Life(store) {
      $0.addGuard { $0.cause == .restoration && !isOpen.value ? .hold : .allow }
    }
    life.router.push(.b)
    await life.app.settle()
    life.app.scenePhase = .background
    #expect(stored() == "home > a")
    isOpen.value = true
    life.router.resumeHeldRequest()
    #expect(store.values["routeway.restoring"] == nil)
  }

  @Test func twoScenesOnOneStoreAreNoCrash() async throws {
    try seed(.stack(.home, .a))
    for life in [Life(store), Life(store)] { await life.app.expect("home > a") }
  }

  @Test func anAppThatStartsOnASplashFollowsItsNewTabs() async throws {
    try seed(.tabs(["x": .stack(.a, .b), "old": .stack(.c)], selected: "x"))
    let life = Life(store, version: 2)
    await life.app.expect("home")
    life.router.reset(to: .tabs(["x": .stack(.a), "new": .stack(.d)], selected: "x"))
    #expect(life.router.state.description == "tabs(*x: a > b; new: d)")
  }

  @Test func aFailedSaveIsTriedAgain() async {
    let life = Life(store) { $0.onIssue = { _ in } }
    store.isFull = true
    life.router.push(.a)
    await life.app.settle()
    store.isFull = false
    life.app.scenePhase = .inactive
    #expect(stored() == "home > a")
  }

  @Test func aScreenThatCannotBeEncodedCostsOnlyItself() async {
    let router = Router<Decimal>(.stack(1, 2))
    var messages: [String] = []
    router.onIssue = { messages.append($0.message) }
    let app = SimulatedApp { RouterView(router) { Page($0) }.restoresNavigation(store: store) }
    router.push(.nan)
    await app.settle()
    let next = Router<Decimal>(root: 1)
    next.restore(from: store.values["routeway.state"] ?? Data())
    #expect(next.screens == [1, 2])
    #expect(messages.count == 1 && messages.allSatisfy { $0.contains("screen 3 of window") })
  }

  @Test func aHandlerLearnsWhereALinkWas() async throws {
    let router = Router<Screen>(.stack(.home, .a))
    var origins: [String] = []
    router.handleLinks { _, origin in
      origins.append("\(origin.isInApp) \(origin.navigator?.screen.map { "\($0)" } ?? "-")")
      return .push(.b)
    }
    let app = SimulatedApp {
      RouterView(router) { _ in Link("Go", destination: link) }.opensLinks()
    }
    try await app.press("Go")
    await app.advance(seconds: 10)
    app.open(link)
    #expect(origins == ["true a", "false -"])
  }

  @Test(arguments: [false, true])
  func aCallerLearnsThatNothingTookItsLink(hasOuterHandler: Bool) async throws {
    struct Opener: View {
      let done: (Bool) -> Void
      @Environment(\.openURL) var openURL
      var body: some View {
        Button("Go") { openURL(URL(string: "other://app")!, completion: done) }
      }
    }
    let router = Router<Screen>(root: .home)
    router.handleLinks { _ in nil }
    var results: [Bool] = []
    let app = SimulatedApp {
      let view = RouterView(router) { _ in Opener { results.append($0) } }
      if hasOuterHandler {
        view.opensLinks().environment(\.openURL, OpenURLAction { _ in .discarded })
      } else {
        view.opensLinks(.skipsOuterHandlers)
      }
    }
    app.canOpenURL = { _ in hasOuterHandler }
    try await app.press("Go")
    #expect(results == [false])
  }

  @Test func aLinkStaysInItsWindowUnlessTheAppSaysOtherwise() async {
    for (options, count) in [(LinkOpeningOptions(), 0), (.allowsNewWindows, 1)] {
      let rig = Rig(
        .iOS18, prepare: { $0.handleLinks { _ in .handled } }, configure: { $0.opensLinks(options) }
      )
      rig.app.supportsMultipleWindows = true
      rig.app.open(link)
      #expect(rig.app.urlsOpenedInNewWindows.count == count)
    }
  }

  @Test(arguments: profiles)
  func settledReturnsWhenTheScreenShowsTheState(profile: SimulatorProfile) async throws {
    await Router(root: Screen.home).settled()
    let rig = await Rig.settled(profile)
    rig.router.go(to: .stack(.home, .a, .b).presenting(.stack(.s1)))
    let seen = Task {
      await rig.router.settled()
      return (rig.app.location, rig.app.isTransitioning)
    }
    await rig.app.settle()
    #expect(await seen.value == ("home > a > b | sheet: s1", false))
  }
}
