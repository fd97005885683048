import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Every screen has a source with the id 1, whose text names that screen.
private struct Marked: View {
  let screen: Screen
  @ObservedObject var isThere: Box<Bool>

  var body: some View {
    VStack {
      Page(screen)
      if isThere.value { Text(verbatim: "in \(screen)").navigationSource(1) }
    }
  }
}

@MainActor
struct SourceTests {
  let router: Router<Screen> = Router(root: .home)
  let isThere: Box<Bool> = Box(true)

  private func launch(_ profile: SimulatorProfile) async -> SimulatedApp {
    router.onIssue = { Issue.record("\($0)") }
    let app = SimulatedApp(profile: profile, horizontalSizeClass: .regular) {
      RouterView(router) { Marked(screen: $0, isThere: isThere) }
    }
    await app.settle()
    return app
  }

  private func sources(_ app: SimulatedApp, _ kinds: SimulatedTransition.Kind...) -> [String?] {
    app.transitions.filter { kinds.contains($0.kind) }.map(\.sourceTexts?.first)
  }

  @Test(arguments: profiles)
  func aPopoverPointsAtTheSourceOnItsOwnScreen(profile: SimulatorProfile) async throws {
    let app = await launch(profile)
    router.push(.a)
    router.present(.s1, as: .popover(from: 1))
    router.present(.s2, as: .popover(from: 1))
    await app.expect("home > a | popover: s1 | popover: s2")
    #expect(sources(app, .present) == ["in a", "in s1"])
    try app.swipeDown()
    await app.expect("home > a | popover: s1")
    #expect(router.screens == [.home, .a, .s1])
    router.backToRoot()
    await app.expect("home")
    #expect(router.engine.watchdogCount == 0)
  }

  @Test(arguments: profiles)
  func aDialogPointsAtItsSourceAndAnswers(profile: SimulatorProfile) async throws {
    let app = await launch(profile)
    let dialog = NavigationAlert("Sure?", from: 1, buttons: [AlertButton("Yes", answer: true)])
    for _ in 0..<2 {
      async let answer = router.showAlert(dialog, returning: Bool.self)
      await app.expect("home | dialog: Sure?")
      try await app.press("Yes")
      #expect(await answer == true)
    }
    #expect(sources(app, .showAlert) == ["in home", "in home"])
    #expect(router.engine.watchdogCount == 0)
  }

  @Test(arguments: profiles)
  func anAbsentSourceGivesTheOrdinaryPresentation(profile: SimulatorProfile) async {
    isThere.value = false
    let app = await launch(profile)
    router.push(.a, animation: .zoom(from: 1))
    router.present(.s1, as: .popover(from: 1))
    router.showAlert(NavigationAlert("Sure?", from: 1))
    let location = "home > a | popover: s1 | \(profile == .iOS26 ? "alert" : "dialog"): Sure?"
    await app.expect(location)
    let count = app.transitions.count
    isThere.value = true
    await app.expect(location)
    #expect(app.transitions.count == count)
    #expect(!app.transitions.contains { $0.sourceTexts?.first?.hasPrefix("in ") == true })
  }

  @Test(arguments: profiles)
  func whatPointsAtAScreenOutlastsAPushOverIt(profile: SimulatorProfile) async {
    let app = await launch(profile)
    let home = router.topNavigator
    router.showAlert(NavigationAlert("Sure?", from: 1))
    await app.settle()
    home.push(.a)
    await app.expect("home > a | dialog: Sure?")
    router.dismissAlert()
    home.present(.s1, as: .popover(from: 1))
    await app.settle()
    home.push(.b)
    await app.expect("home > a > b | popover: s1")
    #expect(sources(app, .showAlert, .present) == ["in home", "in a", "in a", "in b"])
    #expect(router.engine.watchdogCount == 0)
  }

  @Test(arguments: profiles, [true, false])
  func theStateAndTheScreenAgreeWhenTheAppRemovesASourceInUse(
    profile: SimulatorProfile, isDialog: Bool
  ) async {
    let app = await launch(profile)
    _ =
      isDialog
      ? router.showAlert(NavigationAlert("Sure?", from: 1))
      : router.present(.s1, as: .popover(from: 1))
    await app.settle()
    isThere.value = false
    await app.settle()
    let dialog = "home | \(profile == .iOS26 ? "alert" : "dialog"): Sure?"
    #expect(app.location == (isDialog ? dialog : "home"))
    #expect(router.state.description == (isDialog ? "home | dialog: Sure?" : "home"))
    #expect(app.violations.map(\.kind) == (isDialog ? [] : [.presenterRemoved]))
  }

  @Test(arguments: profiles)
  func aPushZoomsThereAndBackWhateverCameBetween(profile: SimulatorProfile) async throws {
    let app = await launch(profile)
    router.push(.a, animation: .zoom(from: 1))
    router.update(to: .b)
    router.go(to: .stack(.home, .b))
    await app.settle()
    router.present(.s1)
    await app.expect("home > b | sheet: s1")
    router.dismiss()
    router.push(.c)
    await app.expect("home > b > c")
    router.pop()
    await app.settle()
    try app.tapBack()
    await app.expect("home")
    let source = profile >= .iOS18 ? "in home" : nil
    #expect(sources(app, .push, .pop) == [source, nil, nil, source])
  }

  @Test(arguments: profiles, [PresentationStyle.sheet(detents: [.medium]), .fullScreenCover])
  func aLayerZoomsThereAndBack(profile: SimulatorProfile, style: PresentationStyle) async {
    let app = await launch(profile)
    router.present(.s1, as: style, animation: .zoom(from: 1))
    await app.settle()
    router.setRoot(.s2)
    await app.expect("home | \(style): s2")
    router.dismiss()
    await app.expect("home")
    let source = profile >= .iOS18 ? "in home" : nil
    #expect(sources(app, .present, .dismiss) == [source, source])
  }

  @Test func aStateInABindingAndANestedViewUseSourcesToo() async {
    let state = Box(NavigationState<Screen>.stack(.a))
    let app = SimulatedApp(profile: .iOS26, horizontalSizeClass: .regular) {
      RouterView(router) { screen in
        if screen == .home {
          Bound(box: state) { RouterView($0) { Marked(screen: $0, isThere: isThere) } }
        } else {
          Page(screen)
        }
      }
    }
    await app.settle()
    state.value.push(.b, animation: .zoom(from: 1))
    state.value.present(.s1, as: .popover(from: 1))
    await app.expect("a > b | popover: s1")
    #expect(sources(app, .push, .present) == ["in a", "in b"])
    router.push(.c)
    await app.expect("a > b > c | popover: s1")
    state.value.dismiss()
    await app.expect("a > b > c")
  }

  @Test func aRestoredPopoverIsAnOrdinaryOne() async {
    let first = Rig(.iOS26, width: .regular, configure: { $0.restoresNavigation() })
    await first.app.settle()
    first.router.present(.s1, as: .popover(from: "card"))
    await first.expect("home | popover: s1")
    let second = Rig(
      .iOS26, width: .regular, storage: first.app.sceneStorage,
      configure: { $0.restoresNavigation() })
    await second.expect("home | popover: s1")
    #expect(second.router.topNavigator.placement == .presented(.popover))
  }
}
