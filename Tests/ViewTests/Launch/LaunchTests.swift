import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Links and restoration, through the views.
@MainActor
struct LaunchTests {
  final class MemoryStore: NavigationStore {
    var values: [String: Data] = [:]
    var saves = 0
    var isFull = false

    func load(key: String) -> Data? { values[key] }

    func save(_ data: Data?, key: String) throws {
      if isFull { throw CocoaError(.fileWriteOutOfSpace) }
      values[key] = data
      saves += 1
    }
  }

  final class Reports {
    var kinds: [RestorationFailure.Kind?] = []
  }

  let store = MemoryStore()
  let reports = Reports()
  let link = URL(string: "app://items/7")!

  func launch(maximumAge: Double? = nil, prepare: (Router<Screen>) -> Void = { _ in }) throws -> Rig
  {
    let table = try LinkTable(
      prefixes: ["app://"], rules: [LinkRule("/items/:id", to: Screen.item)])
    return Rig(
      .iOS18,
      prepare: {
        $0.handleLinks(table)
        prepare($0)
      },
      configure: {
        $0.opensLinks().restoresNavigation(store: store, maximumAge: maximumAge) {
          reports.kinds.append($0.failure?.kind)
        }
      })
  }

  func saveARun() async throws {
    let rig = try launch()
    rig.router.go(to: .stack(.home, .a, .b))
    await rig.app.settle()
  }

  @Test(arguments: profiles)
  func sceneStorageBringsTheAppBackWithNoAnimation(profile: SimulatorProfile) async throws {
    let first = Rig(profile, configure: { $0.restoresNavigation() })
    await first.app.settle()
    first.router.go(to: JumpTests.deep)
    first.app.scenePhase = .background
    let second = Rig(
      profile, storage: first.app.sceneStorage, configure: { $0.restoresNavigation() })
    await second.expect(JumpTests.deep.description)
    #expect(!second.app.transitions.contains { $0.isAnimated })
  }

  @Test func savesAreCoalesced() async throws {
    let rig = try launch()
    await rig.app.settle()
    for number in 0..<50 { rig.router.push(.item(number)) }
    await rig.app.settle()
    #expect(store.saves == 1)
  }

  @Test(arguments: [false, true])
  func aLaunchLinkLandsOnTheSaveAndIsNotReplayed(isAfterFirstFrame: Bool) async throws {
    try await saveARun()
    let rig = try launch { if !isAfterFirstFrame { $0.open(link) } }
    await rig.app.settle()
    if isAfterFirstFrame { _ = rig.app.open(link) }
    await rig.expect("home > a > b > item(7)")
    rig.router.setPath([.c])
    await rig.app.settle()
    try await launch().expect("home > c")
  }

  @Test func aLaunchThatDiedWhileRestoringStartsCleanOnce() async throws {
    try await saveARun()
    _ = try launch()
    let clean = try launch()
    await clean.expect("home")
    clean.router.push(.c)
    await clean.app.settle()
    try await launch().expect("home > c")
    #expect(reports.kinds == [nil, .interrupted, nil])
  }

  @Test func anOldSaveExpires() async throws {
    try await saveARun()
    try await launch(maximumAge: 3600).expect("home > a > b")
    try await launch(maximumAge: -1).expect("home")
    #expect(reports.kinds == [nil, .expired])
  }

  @Test func launchingDoesNotOverwriteANewerFormat() async throws {
    let newer = Data(#"{"formatVersion":2}"#.utf8)
    store.values["routeway.state"] = newer
    let rig = try launch { $0.open(link) }
    await rig.expect("home > item(7)")
    rig.app.scenePhase = .background
    #expect(store.values == ["routeway.state": newer])
    #expect(reports.kinds == [.newerFormat])
  }

  @Test func aFailedWriteKeepsTheLastSaveAndIsReported() async throws {
    try await saveARun()
    let rig = try launch()
    await rig.app.settle()
    store.isFull = true
    rig.router.push(.c)
    await rig.app.settle()
    #expect(rig.log.issues.map(\.kind) == [.restorationFailed])
    store.isFull = false
    try await launch().expect("home > a > b")
  }

  @Test func restorationWaitsForSignInAndKeepsTheSaveMeanwhile() async throws {
    try await saveARun()
    let saved = store.values
    var isSignedIn = false
    let rig = try launch { $0.requireSignIn(for: { $0 == .b }, presenting: .s1) { isSignedIn } }
    await rig.expect("home | fullScreenCover: s1")
    #expect(store.values == saved)
    isSignedIn = true
    rig.router.dismiss()
    await rig.app.advance(seconds: 0.01)
    #expect(store.values["routeway.restoring"] != nil)
    await rig.expect("home > a > b")
  }

  @Test func eachAccountHasItsOwnState() async {
    let (router, account) = (Router<Screen>(root: .home), Box("first"))
    let app = SimulatedApp(profile: .iOS18) {
      Bound(box: account) {
        RouterView(router) { Page($0) }.restoresNavigation(account: $0.wrappedValue)
      }
    }
    await app.settle()
    for (screen, next, expected) in [(Screen.a, "second", "home"), (.b, "first", "home > a")] {
      router.push(screen)
      router.reset(to: .stack(.d))
      router.reset(to: .stack(.home))
      account.value = next
      await app.expect(expected)
    }
  }

  @Test(arguments: profiles)
  func linksInTextOpenInTheAppOrGoToTheSystem(profile: SimulatorProfile) async throws {
    let router = Router<Screen>(.stack(.home).presenting(.stack(.s1)))
    router.handleLinks { [link] in $0 == link ? .push(.a) : nil }
    let elsewhere = try #require(URL(string: "https://example.org/"))
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        VStack {
          Link("Ours", destination: link)
          Link("Theirs", destination: elsewhere)
        }
        .navigationTitle(String(describing: screen))
      }
      .opensLinks()
    }
    try await app.press("Ours", "Theirs")
    await app.expect("home | sheet: s1 > a")
    #expect(app.externallyOpenedURLs == [elsewhere])
  }

  @Test func aLinkOpenedInsideTheAppKeepsWhatWasRestored() async throws {
    try await saveARun()
    let rig = try launch()
    await rig.app.settle()
    rig.router.open(link)
    await rig.expect("home > a > b > item(7)")
  }

  @Test func leavingInTheMiddleOfARestorationIsNoCrash() async throws {
    try await saveARun()
    try launch().app.scenePhase = .background
    try await launch().expect("home > a > b")
  }

  @Test func goingToTheBackgroundRenewsTheAge() async throws {
    try await saveARun()
    let rig = try launch(maximumAge: 3600)
    await rig.app.settle()
    let before = store.values
    rig.app.scenePhase = .background
    #expect(store.values.keys == before.keys && store.values != before)
  }

  @Test func aLinkThatWaitsForSignInDoesNotOverwriteANewerFormat() async throws {
    let newer = Data(#"{"formatVersion":2}"#.utf8)
    store.values["routeway.state"] = newer
    let rig = try launch {
      $0.requireSignIn(for: { $0 == .item(7) }, presenting: .s1, isSignedIn: { false })
    }
    await rig.app.settle()
    _ = rig.app.open(link)
    await rig.expect("home | fullScreenCover: s1")
    #expect(store.values == ["routeway.state": newer])
  }

  @Test func aGuestsHeldLinkLandsOnTheAccountsState() async throws {
    let (router, account) = (Router<Screen>(root: .home), Box<String?>(nil))
    store.values["routeway.state.member"] = try Router<Screen>(.stack(.home, .a)).save()
    router.addGuard { $0.cause == .link && account.value == nil ? .hold : .allow }
    let app = SimulatedApp(profile: .iOS18) {
      Bound(box: account) {
        RouterView(router) { Page($0) }.restoresNavigation(store: store, account: $0.wrappedValue)
      }
    }
    router.open(.push(.b))
    await app.settle()
    account.value = "member"
    router.reset(to: .stack(.home))
    router.resumeHeldRequest()
    await app.expect("home > a > b")
  }

  @Test func aViewThatComesBackRestoresNothingTwice() async throws {
    try await saveARun()
    let (router, isShown) = (Router<Screen>(root: .home), Box(true))
    let app = SimulatedApp(profile: .iOS18) {
      Bound(box: isShown) {
        if $0.wrappedValue { RouterView(router) { Page($0) }.restoresNavigation(store: store) }
      }
    }
    await app.expect("home > a > b")
    router.reset(to: .stack(.home))
    isShown.value = false
    await app.settle()
    try await launch().expect("home")
    router.push(.c)
    isShown.value = true
    await app.expect("home > c")
  }
}
