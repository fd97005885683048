import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// The systems that collapse a split for Routeway.
private let collapsing: [SimulatorProfile] = [.iOS17, .iOS18, .iOS26]

private struct Composer: View {
  @State private var text: String = ""
  @State private var isAttaching: Bool = false

  var body: some View {
    VStack {
      TextField("Message", text: $text)
      Text(verbatim: "draft: \(text)")
      Button("Attach") { isAttaching = true }
    }
    .navigationTitle("a")
    .sheet(isPresented: $isAttaching) { Page("files") }
  }
}

@MainActor
struct CollapsingSplitTests {
  private let router: Router<Screen> = Router(.split(sidebar: .stack(.home), detail: .stack(.a)))

  private func launch(
    _ profile: SimulatorProfile, width: UserInterfaceSizeClass = .compact,
    a screen: some View = Composer()
  ) async -> SimulatedApp {
    router.onIssue = { Issue.record("\($0)") }
    let app = SimulatedApp(profile: profile, horizontalSizeClass: width) {
      RouterView(router) { if $0 == .a { screen } else { Page($0) } }
    }
    await app.settle()
    return app
  }

  /// Changes the width an even number of times, with pauses of every length.
  private func turn(_ app: SimulatedApp) async {
    for seconds in [0, 0, 0.02, 2, 0.3, 0, 2, 0.6] {
      app.horizontalSizeClass = app.horizontalSizeClass == .compact ? .regular : .compact
      await app.advance(seconds: seconds)
    }
  }

  @Test(arguments: collapsing, [UserInterfaceSizeClass.compact, .regular])
  func typedTextAndAScreensOwnSheetOutlastChangesOfWidth(
    profile: SimulatorProfile, width: UserInterfaceSizeClass
  ) async throws {
    let app = await launch(profile, width: width)
    let place = width == .compact ? "home > a" : "split(home; a)"
    try app.type("Dear", into: "Message")
    await turn(app)
    try await app.press("Attach", "Count 0")
    await turn(app)
    await app.expect("\(place) | sheet: files")
    try await app.press("Count 1", "Dismiss")
    router.push(.b)
    await turn(app)
    router.pop()
    await turn(app)
    await app.expect(place)
    #expect(app.visibleTexts.contains("draft: Dear"))
  }

  @Test(arguments: profiles)
  func onlyIOS16MakesTheViewsAnew(profile: SimulatorProfile) async throws {
    let app = await launch(profile)
    try app.type("Dear", into: "Message")
    app.horizontalSizeClass = .regular
    await app.expect(profile == .iOS15 ? "home > a" : "split(home; a)")
    #expect(app.visibleTexts.contains(profile == .iOS16 ? "draft: " : "draft: Dear"))
  }

  @Test(arguments: collapsing)
  func aSwipeEmptiesTheColumnUnlessItIsCancelled(profile: SimulatorProfile) async throws {
    let app = await launch(profile)
    var causes: [NavigationCause] = []
    router.observe { causes.append($0.cause) }
    try app.type("Dear", into: "Message")
    try app.swipeBack(cancelled: true)
    await app.expect("home > a")
    #expect(app.visibleTexts.contains("draft: Dear"))
    try app.swipeBack()
    await app.expect("home")
    #expect(router.state.description == "split(home; -)" && causes == [.userBack])
    router.show(.a)
    await app.expect("home > a")
    #expect(app.visibleTexts.contains("draft: ") && router.engine.watchdogCount == 0)
  }

  @Test(arguments: collapsing, [0, 0.2, 0.55])
  func aScreenShownWhileTheUserGoesBackStays(profile: SimulatorProfile, delay: Double) async throws
  {
    let app = await launch(profile)
    try app.tapBack()
    await app.advance(seconds: delay)
    router.show(.b, in: .detail)
    await app.expect("home > b")
    #expect(router.state.description == "split(home; b)")
  }

  @Test(arguments: collapsing)
  func unsavedWorkAtAColumnsRootStopsTheGesturesAndAsks(profile: SimulatorProfile) async throws {
    let question = NavigationAlert(
      "Discard?", buttons: [AlertButton("Discard"), AlertButton("Stay", role: .cancel)])
    let app = await launch(
      profile, a: Page("a").protectsUnsavedWork(true, asking: question, onGestures: true))
    #expect(throws: InteractionError.self) { try app.tapBack() }
    try? app.swipeBack()
    await app.settle()
    // From iOS 26 a swipe can get through, and the column then comes back to ask.
    if app.visibleButtons.contains("Stay") { try await app.press("Stay") }
    await app.expect("home > a")
    try await app.press("Back", "Discard")
    await app.expect("home")
  }

  @Test(arguments: modernProfiles)
  func theAppChoosesWhichColumnsShow(profile: SimulatorProfile) async throws {
    let visibility = Box(NavigationSplitViewVisibility.doubleColumn)
    router.go(to: .split(sidebar: .stack(.home), content: .stack(.a), detail: .stack(.b)))
    let app = SimulatedApp(profile: profile, horizontalSizeClass: .regular) {
      Bound(box: visibility) { RouterView(router) { Page($0) }.columnVisibility($0) }
    }
    await app.expect("split(a; b)")
    visibility.value = .detailOnly
    router.present(.s1)
    await app.expect("split(b) | sheet: s1")
    router.go(to: .split(sidebar: .stack(.home, .c), content: .stack(.d), detail: .stack(.b)))
    await app.expect("split(b)")
    visibility.value = .all
    await app.expect("split(home > c; d; b)")
    #expect(router.engine.watchdogCount == 0)
  }

  @Test(arguments: modernProfiles)
  func aDetailInATabHidesTheBar(profile: SimulatorProfile) async throws {
    router.go(to: .tabs(["t": .split(sidebar: .stack(.home), detail: .stack(.a))], selected: "t"))
    let app = await launch(profile, a: Page("a").toolbar(.hidden, for: .tabBar))
    #expect(!app.isTabBarVisible)
    try app.tapBack()
    await app.expect("tabs(*t: home)")
    #expect(app.isTabBarVisible)
  }
}
