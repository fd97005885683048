import Foundation
import Routeway
import Testing

@MainActor
struct RestorationTests {
  let router = Router<Screen>(root: .library)

  func edited(_ state: NavigationState<Screen>, _ old: String, _ new: String) throws -> Data {
    Data(String(decoding: try Router(state).save(), as: UTF8.self).replacing(old, with: new).utf8)
  }

  @Test func theDataIsSortedJSONWithNoAlerts() throws {
    router.showAlert(NavigationAlert("!"))
    #expect(
      String(decoding: try router.save(), as: UTF8.self)
        == #"{"appVersion":0,"formatVersion":1,"layers":[{"container":{"stack":[{"screen":{"library":{}}}]}}]}"#
    )
  }

  @Test(arguments: 0..<100)
  func randomStatesRoundTrip(seed: Int) throws {
    var random = Seeded(seed)
    let state = random.navigation()
    let report = router.restore(from: try Router(state).save())
    #expect(report.isComplete && router.state == state, "\(report)")
  }

  @Test func aLayerRemembersItsOpener() throws {
    router.present(.settings)
    router.go(to: .stack(.library))
    let library = router.topNavigator
    library.push(.about)
    library.present(.settings)
    let restored = Router<Screen>(root: .library)
    let text = String(decoding: try router.save(), as: UTF8.self).replacing("about", with: "gone")
    restored.restore(from: Data(text.utf8))
    #expect(restored.state.description == "library | sheet: settings")
  }

  @Test func aScreenThatNoLongerDecodesGoesWithAllAboveIt() throws {
    let state: NavigationState<Screen> = .tabs(
      ["a": .stack(.library, .about, .book(1)), "b": .stack(.account, .book(2))], selected: "a"
    ).presenting(.stack(.settings))
    let report = router.restore(from: try edited(state, "about", "offers"))
    #expect(router.state.description == "tabs(*a: library; b: account > book(2))")
    #expect(!report.isComplete && report.failure == nil)
    #expect(report.dropped.map(\.place) == ["screen 2 of tab 'a'", "1 more in tab 'a'", "layer 1"])
    #expect(report.dropped[0].reason.contains("offers"))
  }

  @Test func aLostRootGivesWayToThePresentOne() throws {
    let state: NavigationState<Screen> = .tabs(
      ["a": .stack(.about, .book(1)), "b": .stack(.account, .book(2))], selected: "a")
    router.go(to: .tabs(["a": .stack(.library, .settings), "b": .stack(.account)], selected: "b"))
    router.restore(from: try edited(state, "about", "offers"))
    #expect(router.state.description == "tabs(*a: library; b: account > book(2))")
    #expect(
      router.restore(from: try edited(.stack(.about), "about", "offers")).failure?.kind == .rootLost
    )
  }

  @Test func anUpdateAddsAndRemovesTabsButTheUsersOwnStay() throws {
    func tabs(_ keys: String...) -> [(String, NavigationContainer<Screen>)] {
      keys.map { ($0, .stack(.library)) }
    }
    let old = Router<Screen>(.tabs(tabs("kept", "retired", "closed"), selected: "kept"))
    old.setTabs(tabs("kept", "retired", "opened"))
    let new = Router<Screen>(.tabs(tabs("kept", "new", "closed"), selected: "new"))
    let report = new.restore(from: try old.save(), using: ScreenCoding(version: 1))
    #expect(new.state.tabs.map(\.name) == ["kept", "new", "opened"])
    #expect(report.dropped.map(\.place) == ["tab 'retired'"])
  }

  @Test func tabKeysComeBackAsTheAppsType() throws {
    enum Coded: Hashable, Codable { case list(Int) }
    enum Raw: String { case shop }
    enum Listed: CaseIterable { case one }
    let keys = [TabKey(Coded.list(3)), TabKey(Raw.shop), TabKey(Listed.one), TabKey(5)]
    router.restore(
      from: try Router<Screen>(.tabs(keys.map { ($0, .stack(.about)) }, selected: keys[0])).save())
    let tabs = router.state.tabs
    #expect(tabs[0].value() == Coded.list(3) && tabs[1].value() == Raw.shop)
    #expect(tabs[2].value() == Listed.one && tabs[3].value() == 5)
  }

  @Test func aMigrationRewritesOnlyOlderScreens() throws {
    let coding = ScreenCoding<Screen>(version: 2) { screen, version in
      if version < 2 { screen.rename("info", to: "about") }
    }
    let old = try edited(.stack(.library, .about), "about", "info")
    #expect(router.restore(from: old, using: coding).isComplete)
    #expect(router.state.description == "library > about")
    let failing = ScreenCoding<Screen>(version: 2) { _, _ in throw CancellationError() }
    #expect(router.restore(from: try router.save(using: coding), using: failing).isComplete)
  }

  @Test func aPartlySavableAppMapsAndLeavesOut() throws {
    enum Live {
      case named(String)
      case payment(() -> Void)
    }
    let coding = ScreenCoding<Live>(
      as: String.self, save: { if case .named(let name) = $0 { name } else { nil } },
      restore: Live.named)
    let live = Router<Live>(
      .stack(.named("a"), .payment {}, .named("secret")).presenting(.stack(.named("secret"))))
    let data = try live.save(using: coding)
    #expect(!String(decoding: data, as: UTF8.self).contains("secret"))
    #expect(live.restore(from: data, using: coding).isComplete)
    #expect(live.state.description == #"named("a")"#)
  }

  @Test func valuesKeepTheirTypesAndDigits() throws {
    struct Event: Codable, Equatable {
      var start = Date(timeIntervalSinceReferenceDate: 123_456.789)
      var numbers = [UInt64.max]
      var ratio = Double.infinity
    }
    let events = Router(root: Event(start: .distantPast))
    events.restore(from: try Router(root: Event()).save())
    #expect(events.screens == [Event()])
  }

  @Test func aStatePastTheLimitsIsNotSaved() {
    router.push(.search(text: String(repeating: "x", count: 5_000_000)))
    #expect(throws: RestorationFailure.self) { try router.save() }
  }

  @Test func storesKeepEachKeyApart() throws {
    let name = UUID().uuidString
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(name)
    defer { try? FileManager.default.removeItem(at: folder) }
    let defaults = try #require(UserDefaults(suiteName: name))
    let keys = ["ann", "Ann", "../ann", ""]
    for store in [FileNavigationStore(directory: folder), UserDefaultsNavigationStore(defaults)]
      as [any NavigationStore]
    {
      for key in keys { try store.save(Data("<\(key)>".utf8), key: key) }
      for key in keys {
        #expect(try store.load(key: key) == Data("<\(key)>".utf8))
        try store.save(nil, key: key)
        #expect(try store.load(key: key) == nil)
      }
    }
  }

  @Test func anUpdateThatBringsOrEndsTabsKeepsTheStackWithTheSameRoot() throws {
    let tabs: NavigationState<Screen> = .tabs(
      ["me": .stack(.account), "shop": .stack(.library)], selected: "me")
    let tabbed = Router(tabs)
    router.push(.book(1))
    #expect(tabbed.restore(from: try router.save(), using: ScreenCoding(version: 1)).isComplete)
    #expect(tabbed.state.description == "tabs(me: account; *shop: library > book(1))")

    let plain = Router<Screen>(root: .library)
    let report = plain.restore(from: try tabbed.save(), using: ScreenCoding(version: 1))
    #expect(plain.state.description == "library > book(1)")
    #expect(report.dropped.map(\.place) == ["tab 'me'"])

    let stranger = try Router<Screen>(root: .about).save()
    #expect(
      tabbed.restore(from: stranger, using: ScreenCoding(version: 1)).failure?.kind == .rootLost)
  }

  @Test func aReportStaysSmallWhateverTheDamage() {
    let bad = Array(repeating: "{}", count: 2_000).joined(separator: ",")
    let key = String(repeating: "k", count: 5_000)
    let text =
      #"{"formatVersion":1,"layers":[{"container":{"tabs":[{"key":"\#(key)","container":{"tabs":[\#(bad)]}}]}}]}"#
    #expect((1..<30_000).contains(router.restore(from: Data(text.utf8)).description.count))
  }
}
