import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct TopScreenTests {
  private struct Watcher: View {
    let screen: Screen
    let tops: Box<Set<Screen>>
    @Environment(\.isTopScreen) private var isTop

    var body: some View {
      let _ = isTop ? tops.value.formUnion([screen]) : tops.value.subtract([screen])
      Page(screen)
    }
  }

  let tops = Box<Set<Screen>>([])

  private func expectTops(
    _ expected: Set<Screen>, in app: SimulatedApp, sourceLocation: SourceLocation = #_sourceLocation
  ) async {
    await app.settle()
    #expect(tops.value == expected, sourceLocation: sourceLocation)
  }

  @Test(arguments: profiles, [PresentationStyle.sheet, .fullScreenCover, .overlay])
  func aPushALayerAndATabCoverAScreen(profile: SimulatorProfile, style: PresentationStyle)
    async throws
  {
    let router = Router<Screen>(.tabs(["x": .stack(.home), "y": .stack(.d)], selected: "x"))
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { Watcher(screen: $0, tops: tops) }
    }
    await expectTops([.home], in: app)
    router.push(.a)
    await expectTops([.a], in: app)
    router.present(.s1, as: style)
    await expectTops([.s1], in: app)
    router.dismiss()
    router.showAlert(NavigationAlert("Hi"))
    await app.settle()
    // An overlay's views go with no last update.
    tops.value.remove(.s1)
    await expectTops([.a], in: app)
    try await app.press("OK")
    try app.tapTab("y")
    await expectTops([.d], in: app)
    try app.tapTab("x")
    await app.settle()
    try app.swipeBack(cancelled: true)
    await expectTops([.a], in: app)
    try app.tapBack()
    await app.settle()
    #expect(tops.value.contains(.home))
  }

  @Test(arguments: modernProfiles)
  func eachColumnInSightHasOne(profile: SimulatorProfile) async {
    let router = Router<Screen>(.split(sidebar: .stack(.home), detail: .stack(.a)))
    let app = SimulatedApp(profile: profile, horizontalSizeClass: .regular) {
      RouterView(router) { Watcher(screen: $0, tops: tops) }
    }
    await expectTops([.home, .a], in: app)
    app.horizontalSizeClass = .compact
    await expectTops([.a], in: app)
  }

  @Test(arguments: profiles)
  func nestedViewsCoverEachOther(profile: SimulatorProfile) async {
    let (outer, inner) = (Router<Screen>(root: .home), Router<Screen>(root: .a))
    let app = SimulatedApp(profile: profile) {
      RouterView(outer) { screen in
        Watcher(screen: screen, tops: tops)
        if screen == .home { RouterView(inner) { Watcher(screen: $0, tops: tops) } }
      }
    }
    await expectTops([.home, .a], in: app)
    inner.present(.s1)
    await expectTops([.s1], in: app)
    inner.dismiss()
    await expectTops([.home, .a], in: app)
    inner.push(.b)
    await expectTops([.b], in: app)
    inner.pop()
    outer.present(.s2)
    await expectTops([.s2], in: app)
  }

  @Test(arguments: profiles)
  func aLockAndTheAppsOwnTabCoverAScreen(profile: SimulatorProfile) async throws {
    let (router, isLocked) = (Router<Screen>(root: .home), Box(true))
    let app = SimulatedApp(profile: profile) {
      Bound(box: isLocked) {
        TabView {
          RouterView(router) { Watcher(screen: $0, tops: tops) }.tabItem { Text("x") }
          Text("other").tabItem { Text("y") }
        }
        .lockScreen(isPresented: $0.wrappedValue) { Text("Locked") }
      }
    }
    await expectTops([], in: app)
    isLocked.value = false
    await expectTops([.home], in: app)
    try app.tapTab("y")
    await expectTops([], in: app)
    try app.tapTab("x")
    await expectTops([.home], in: app)
  }
}
