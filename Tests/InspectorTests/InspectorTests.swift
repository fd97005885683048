import RoutewayInspector
import RoutewaySimulator
import SwiftUI
import Testing

private struct WindowsApp: App {
  var router: Router<Screen> = Router(root: .home)

  var body: some Scene {
    WindowGroup { Root(router: router, trace: nil) }
    RouterWindowGroup(root: Screen.home) { Root(router: $0, trace: nil) }
  }
}

private struct Root: View {
  let router: Router<Screen>
  let trace: NavigationTrace?
  @State private var showsPicker: Bool = false
  @State private var isLocked: Bool = false

  var body: some View {
    RouterView(router) { screen in
      VStack {
        Text(verbatim: "\(screen)")
        RouterLink("Orders", push: Screen.orders)
        Button("Pick") { showsPicker = true }
        Button("Lock") { isLocked.toggle() }
      }
      .navigationTitle(String(describing: screen))
    }
    .holdsPresentations(isLocked)
    .sheet(isPresented: $showsPicker) { Text("Picker") }
    .navigationInspector(router, trace: trace)
  }
}

@MainActor @Suite struct InspectorTests {
  let router = Router<Screen>(root: .home)

  private func launch(_ profile: SimulatorProfile = .iOS18, trace: NavigationTrace?) async
    -> SimulatedApp
  {
    let app = SimulatedApp(profile: profile) { [router] in Root(router: router, trace: trace) }
    await app.settle()
    return app
  }

  @Test func aRequestListsTheStepsThatShowedIt() async throws {
    let trace = NavigationTrace(router, includesPayloads: true)
    let app = await launch(trace: trace)
    router.go(to: NavigationState.stack(.home, .orders).presenting(.stack(.book(1))))
    await app.settle()
    try app.swipeDown()
    await app.settle()
    #expect(
      trace.text == """
        go home orders book(1): applied
          step: push 1
          step: present sheet, animated
          shown
        userDismiss: applied
          shown
        """)
    #expect(trace.records.last?.fileID == nil)
  }

  @Test(arguments: SimulatorProfile.allCases)
  func aRequestSaysWhatIsInItsWay(profile: SimulatorProfile) async throws {
    let trace = NavigationTrace(router, includesPayloads: true)
    let app = await launch(profile, trace: trace)
    try app.tap("Pick")
    await app.settle()
    router.present(.orders)
    await app.settle()
    #expect(trace.records.last?.history == ["waits for another presentation or alert to close"])
    #expect(trace.records.last?.isShown == false)
    try app.swipeDown()
    await app.settle()
    #expect(trace.records.last?.history.last == "step: present sheet, animated")
    #expect(trace.records.last?.isShown == true)
    #expect(app.violations.isEmpty)
  }

  @Test func aHeldAlertIsNotTakenAsShown() async throws {
    let trace = NavigationTrace(router, includesPayloads: true)
    let app = await launch(trace: trace)
    try app.tap("Lock")
    await app.settle()
    router.showAlert(NavigationAlert("Hello"))
    await app.settle()
    #expect(trace.text == "showAlert Hello: applied\n  waits for the end of `holdsPresentations`")
  }

  @Test(arguments: SimulatorProfile.allCases)
  func theInspectorShowsOpensAndCopies(profile: SimulatorProfile) async throws {
    router.handleLinks { $0.host == "book" ? .push(.book(7)) : nil }
    let app = await launch(profile, trace: nil)
    try app.tap("Orders")
    await app.settle()
    try app.tap("Inspect")
    await app.settle()
    for (link, isLink) in [("book", false), (" shop://book\n", true)] {
      try app.type(link, into: "Link")
      await app.settle()
      try app.tap("Open link")
      await app.settle()
      #expect(app.visibleTexts.contains { $0.hasPrefix("That is not a link.") } != isLink)
    }
    #expect(app.location == "home > orders > book(7)")
    #expect(app.visibleTexts.contains("window\n  home\n  orders\n  book(7)"))
    try app.tap("Copy history")
    #expect(pastedText()?.hasPrefix("push orders at \(#fileID):") == true)
    #expect(pastedText()?.contains("\nlink shop://book at RoutewayInspector/") == true)
    #expect(app.violations.isEmpty)
  }

  @Test func theOutlineHasEveryTabColumnLayerAndAlert() {
    var state = NavigationState<Screen>.tabs(
      ["shop": .split(sidebar: .stack(.home)), "me": .stack(.orders, .book(1))], selected: "me")
    state.present(.signIn)
    state.showAlert(NavigationAlert("Hello"))
    #expect(
      state.outline == """
        window
          tab shop
            column 1
              home
            column 2
          tab me (selected)
            orders
            book(1)
        sheet
          signIn
        alert: Hello
        """)
  }

  @Test func aRequestThatChangesNoStateIsNotGivenALaterOnesSteps() async throws {
    let router = Router<Screen>(root: .home)
    let trace = NavigationTrace(router, includesPayloads: true)
    router.handleLinks { _ in .handled }
    let scenes = WindowsApp(router: router)
    let app = SimulatedApp(app: scenes)
    app.supportsMultipleWindows = true
    await app.settle()
    router.open(url("shop://code"))
    router.openWindow(.book(1))
    router.push(.orders)
    await app.settle()
    #expect(
      trace.records.map(\.history) == [
        ["was handled, with no navigation"], ["asked the system for its window"],
        ["step: push 1, animated"],
      ])
    #expect(trace.records.map(\.isShown) == [false, false, true])
  }
}
