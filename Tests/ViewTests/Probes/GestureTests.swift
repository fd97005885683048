import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct GestureTests {
  @Test(arguments: profiles)
  func cancelledSwipesChangeNothing(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home).presenting(.stack(.s1, .a)))
    try rig.app.swipeBack(cancelled: true)
    await rig.expect("home | sheet: s1 > a")
    try rig.app.swipeDown(cancelled: true)
    await rig.expect("home | sheet: s1 > a")
    rig.router.push(.b)
    await rig.expect("home | sheet: s1 > a > b")
    #expect(rig.router.engine.watchdogCount == 0)
  }

  @Test(arguments: profiles)
  func aPushDuringABackSwipeTakesTheScreensPlace(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home, .a))
    try rig.app.swipeBack()
    rig.router.push(.b)
    await rig.expect("home > b")
  }

  @Test(arguments: profiles)
  func aSheetPresentedDuringASwipeDownStays(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home).presenting(.stack(.s1)))
    try rig.app.swipeDown()
    rig.router.present(.s2)
    await rig.expect("home | sheet: s2")
  }

  @Test(arguments: profiles)
  func theBackMenuPopsSeveral(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home, .a, .b, .c))
    try rig.app.longPressBack(levels: 2)
    await rig.expect("home > a")
  }

  @Test(arguments: profiles)
  func aSheetPresentedWhileTheBackMenuPopsStays(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home, .a, .b, .c))
    try rig.app.longPressBack(levels: 2)
    rig.router.present(.s1)
    await rig.expect("home > a | sheet: s1")
  }

  @Test(arguments: profiles)
  func aDoubleTapOpensOneScreenAndClosesOne(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home, .a))
    let a = try rig.navigator(.a)
    #expect([a.push(.b), a.push(.b)] == [.applied, .ignored(.doubleTap)])
    await rig.expect("home > a > b")
    #expect(a.push(.b) == .applied)
    await rig.expect("home > a > b > b")
    #expect([a.back(), a.back()] == [.applied, .ignored(.screenLeft)])
    let home = try rig.navigator(.home)
    #expect([home.present(.s1), home.present(.s1)] == [.applied, .ignored(.doubleTap)])
    rig.router.push(.c)
    rig.router.push(.c)
    await rig.expect("home | sheet: s1 > c > c")
  }

  @Test(arguments: profiles)
  func aCallbackRunsOnceWhateverClosesItsLayer(profile: SimulatorProfile) async throws {
    let closers: [@MainActor (Rig) throws -> Void] = [
      { $0.router.dismiss() }, { try $0.app.swipeDown() }, { try $0.app.tap("Dismiss") },
      { $0.router.go(to: .stack(.b)) }, { try $0.navigator(.a).pop() },
      { try $0.navigator(.a).present(.s2) }, { $0.router.reset(to: .stack(.home)) },
    ]
    for style in [PresentationStyle.sheet, .popover] {
      for close in closers {
        let rig = await Rig.settled(profile, .stack(.home, .a))
        var calls = 0
        rig.router.present(.s1, as: style) { calls += 1 }
        await rig.app.settle()
        #expect(calls == 0)
        try close(rig)
        await rig.app.settle()
        await rig.expect(rig.router.state.description)
        #expect(calls == 1)
        #expect(rig.router.engine.watchdogCount == 0)
      }
    }
  }

  @Test(arguments: profiles)
  func payloadsAndModelsAreReleasedOnceTheirScreenHasGone(profile: SimulatorProfile) async throws {
    let router = Router<Payload?>(root: nil)
    weak var model: Payload?
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { payload, navigator in
        let _ = payload.map { _ in model = navigator.model { Payload() } }
        Text(payload == nil ? "root" : "payload")
      }
    }
    app.faults = Faults([.leakedView], probability: 1, seed: 1)
    for isPresented in [false, true] {
      weak var payload: Payload?
      do {
        let strong = Payload()
        payload = strong
        _ = isPresented ? router.present(strong) : router.push(strong)
      }
      await app.settle()
      #expect(payload != nil && model != nil)
      try isPresented ? app.swipeDown() : app.tapBack()
      await app.expect("root")
      #expect(payload == nil && model == nil)
    }
  }

  @Test(arguments: profiles)
  func anOverlayHidesWhatIsBeneathAndHonoursEscape(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile)
    rig.router.present(.s1, as: .overlay)
    await rig.expect("home | overlay: s1")
    #expect(!rig.app.visibleTexts.contains("home"))
    try rig.app.performEscape()
    await rig.expect("home")
  }

  @Test(arguments: modernProfiles)
  func theSelectedDetentIsState(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile)
    rig.router.present(.s1, as: .sheet(detents: [.large, .height(200)]))
    await rig.app.settle()
    #expect(rig.app.detents == [.large, .height(200)])
    #expect(rig.app.selectedDetent == .height(200))
    try rig.app.dragSheet(to: .large)
    await rig.app.settle()
    #expect(rig.router.state.presentations.map(\.selectedDetent) == [.large])
    rig.router.select(detent: .height(200))
    await rig.expect("home | sheet: s1")
    #expect(rig.app.selectedDetent == .height(200))
  }

  @Test func beforeIOS16ASheetWithDetentsIsAPlainSheet() async {
    let rig = await Rig.settled(.iOS15)
    rig.router.present(.s1, as: .sheet(detents: [.medium]))
    await rig.expect("home | sheet: s1")
  }

  @Test func aScreenThatWasNeverShownIsReleased() async {
    let router = Router<Payload?>(root: nil)
    let app = SimulatedApp(profile: .iOS18) { RouterView(router) { _ in Text("screen") } }
    weak var payload: Payload?
    do {
      let strong = Payload()
      payload = strong
      router.topNavigator.push(strong)
    }
    router.pop()
    await app.expect("screen")
    #expect(payload == nil)
  }

  @Test func optionalScreensOfDifferentCasesAreNoDoubleTap() {
    enum Plain {
      case one(Payload)
      case two(Payload)
    }
    let router = Router<Plain?>(root: nil)
    let app = SimulatedApp(profile: .iOS18) { RouterView(router) { _ in Text("screen") } }
    let root = router.topNavigator
    let outcomes = [Plain.one, Plain.two, Plain.two].map { root.push($0(Payload())) }
    #expect(outcomes == [.applied, .applied, .ignored(.doubleTap)] && app.violations.isEmpty)
  }
}
