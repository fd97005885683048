import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// The save takes the place of the router's first state, and of nothing else.
@MainActor
struct SaveUnderneathTests {
  final class Store: NavigationStore {
    var values: [String: Data] = [:]
    var isLocked = false

    func load(key: String) throws -> Data? {
      if isLocked { throw CocoaError(.fileReadNoPermission) }
      return values[key]
    }

    func save(_ data: Data?, key: String) { values[key] = data }

    var text: String { values.values.map { String(decoding: $0, as: UTF8.self) }.joined() }
  }

  let store = Store()
  let reports = Box<[RestorationFailure.Kind?]>([])
  let link = URL(string: "app://items/7?token=secret")!
  let tabs = NavigationState<Screen>.tabs(["x": .stack(.a), "y": .stack(.b)], selected: "y")

  func launch(
    _ first: NavigationState<Screen> = .stack(.home), coding: ScreenCoding<Screen> = ScreenCoding(),
    prepare: (Router<Screen>) -> Void = { _ in }
  ) -> Rig {
    Rig(
      .iOS18, first, prepare: prepare,
      configure: {
        $0.opensLinks().restoresNavigation(using: coding, store: store) {
          reports.value.append($0.failure?.kind)
        }
      })
  }

  func live(_ first: NavigationState<Screen> = .stack(.home), pushing screen: Screen) async {
    let rig = launch(first)
    await rig.app.settle()
    rig.router.push(screen)
    await rig.app.settle()
  }

  @Test(arguments: [nil, 0, 60] as [Double?], [false, true])
  func aLinkKeepsTheOtherTabsWheneverItComes(delay: Double?, guardWaits: Bool) async {
    await live(tabs, pushing: .c)
    let rig = launch(tabs) { router in
      if guardWaits { router.addGuard { _ in .wait { .allow } } }
      router.handleLinks { _ in
        .edit {
          $0.select(tab: "x")
          $0.setPath([.d])
        }
      }
      if delay == nil { router.open(link) }
    }
    if let delay, delay > 0 { await rig.app.advance(seconds: delay) }
    if delay != nil { rig.app.open(link) }
    await rig.app.settle()
    #expect(rig.router.state.description == "tabs(*x: a > d; y: b > c)")
  }

  @Test func whatEveryLaunchOpensDoesNotPileUp() async {
    await live(pushing: .a)
    let dismissals = Box(0)
    for _ in 0..<3 {
      let rig = launch {
        $0.push(.b)
        $0.present(.s1) { dismissals.value += 1 }
      }
      await rig.expect("home > a > b | sheet: s1")
    }
    #expect(dismissals.value == 0)
  }

  @Test func tabsThatAreSetBeforeTheFirstFrameApplyToTheSave() async {
    await live(tabs, pushing: .c)
    let rig = launch(tabs) { $0.setTabs([("y", .stack(.b)), ("z", .stack(.d))]) }
    await rig.app.settle()
    #expect(rig.router.state.description == "tabs(*y: b > c; z: d)")
  }

  @Test func aLaunchOnOtherRootsNeitherShowsNorLosesTheSave() async {
    await live(.stack(.item(1)), pushing: .a)
    await launch(.stack(.s1)).expect("s1")
    await launch(.stack(.item(2))).expect("item(1) > a")
    #expect(reports.value == [.differentStart, nil])
  }

  @Test func aLinkThatReplacesTheSplashIsNotTakenForTheAppsStart() async {
    await launch(.stack(.s1)) { $0.open(.go(to: .stack(.home, .a))) }.expect("home > a")
    await launch(.stack(.s1)).expect("home > a")
  }

  @Test(arguments: [Screen.home, .s2])
  func aRootThatIsSetBeforeTheFirstFrameKeepsOnlyItsOwnSave(root: Screen) async {
    await launch(.stack(.s1)) { $0.go(to: .stack(.home, .a)) }.app.settle()
    await launch(.stack(.s1)) { $0.setRoot(root) }.expect(root == .home ? "home > a" : "s2")
  }

  @Test func aSaveThatCouldNotBeReadStaysUntilTheUserNavigates() async {
    await live(pushing: .a)
    let before = store.values
    store.isLocked = true
    let rig = launch { $0.open(.push(.b)) }
    await rig.app.settle()
    rig.router.showAlert(NavigationAlert("Offline"))
    try? await rig.app.press("OK")
    #expect(store.values == before && reports.value == [.unreadable])
    rig.router.push(.c)
    await rig.app.settle()
    store.isLocked = false
    await launch().expect("home > b > c")
  }

  @Test(arguments: [(1.0, false, false), (1, true, true), (6, false, true)])
  func aLaunchSurvivesAfterSomeSecondsOrAMove(seconds: Double, moves: Bool, survives: Bool) async {
    await live(pushing: .a)
    do {
      let rig = launch()
      await rig.app.advance(seconds: seconds)
      if moves { rig.router.push(.b) }
      #expect((store.values["routeway.restoring"] == nil) == survives)
    }
    await launch().expect(survives ? "home > a" : "home")
  }

  @Test(arguments: [false, true])
  func aLinkIsNotStoredForAScreenThatIsLeftOutOrDuringItsLookup(isLookup: Bool) async {
    let coding = ScreenCoding<Screen>(
      as: Screen.self, save: { $0 == .c ? nil : $0 }, restore: { $0 })
    let rig = launch(coding: coding) {
      $0.requireSignIn(for: { $0 == .c }, presenting: .s1, isSignedIn: { false })
      $0.handleLinks { _ in
        isLookup
          ? .resolve {
            try await Task.sleep(for: .seconds(60))
            return nil
          } : .push(.c)
      }
    }
    await rig.app.settle()
    rig.router.push(.a)
    #expect(rig.router.open(link) == .pending)
    await rig.app.settle()
    #expect(store.text.contains("\"a\"") && !store.text.contains("secret"))
  }

  @Test func aChangeInTheBackgroundIsSavedAtOnce() async {
    let rig = launch()
    await rig.app.settle()
    rig.app.scenePhase = .background
    rig.router.push(.a)
    #expect(store.text.contains("\"a\""))
  }

  @Test(arguments: [false, true], [false, true])
  func twoRoutersOfOneSceneArePartedOrReported(hasIDs: Bool, usesSceneStorage: Bool) async {
    let (left, right) = (Router<Screen>(root: .a), Router<Screen>(root: .b))
    var issues: [NavigationIssue.Kind] = []
    for router in [left, right] { router.onIssue = { issues.append($0.kind) } }
    let app = SimulatedApp {
      VStack {
        RouterView(left) { Page($0) }.restoresNavigation(store: usesSceneStorage ? nil : store)
        RouterView(right) { Page($0) }
          .restoresNavigation(id: hasIDs ? "side.bar" : nil, store: usesSceneStorage ? nil : store)
      }
    }
    await app.settle()
    for router in [left, right] { router.push(.c) }
    await app.settle()
    let keys = usesSceneStorage ? Array(app.sceneStorage.keys) : Array(store.values.keys)
    #expect(Set(issues) == (hasIDs ? [] : [.sharedSave]))
    #expect(
      keys.sorted() == (hasIDs ? ["routeway.router-side%2Ebar.state"] : []) + ["routeway.state"])
  }

  @Test(arguments: 0..<5) func aRequestThatAmendsAnEarlierOneKeepsTheSave(kind: Int) async {
    await live(pushing: .a)
    let rig = launch { router in
      switch kind {
      case 0, 1:
        router.push(.c)
        router.replace(with: .b)
        if kind == 1 { router.pop() }
      case 2, 3:
        router.push(.b, .c)
        router.pop()
        if kind == 3 { router.pop() }
      default:
        router.open(.edit { $0.push(.b, .c) })
        router.open(.reuse(.b))
      }
    }
    await rig.expect(kind.isMultiple(of: 2) ? "home > a > b" : "home > a")
  }
}
