import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Each draft is asked about once, wherever it is and whatever would close it.
@MainActor
struct DraftQuestionTests {
  let saved = Box<[String]>([])

  func draft(_ name: String, onGestures: Bool = false) -> some View {
    let buttons = [
      AlertButton("Save") { saved.value.append(name) }, AlertButton("Stay", role: .cancel),
    ]
    return Page(name).protectsUnsavedWork(
      true, asking: NavigationAlert("Save?", buttons: buttons), onGestures: onGestures)
  }

  func app(
    _ router: Router<Screen>, _ profile: SimulatorProfile = .iOS18,
    store: (any NavigationStore)? = nil
  ) async -> SimulatedApp {
    let app = SimulatedApp(profile: profile, horizontalSizeClass: .compact) {
      RouterView(router) { screen in
        if case .item = screen { draft("\(screen)") } else { Page(screen) }
      }
      .restoresNavigation(store: store)
    }
    await app.settle()
    return app
  }

  @Test func twoDraftsWithOneQuestionAreEachAskedOnceThroughARedirect() async throws {
    let router = Router<Screen>(.stack(.home, .item(1)))
    let app = await app(router)
    router.push(.item(2))
    await app.settle()
    router.addGuard { $0.entering == [.a] ? .redirect(to: .stack(.home, .b)) : .allow }
    router.setPath([.a])
    try await app.press("Save", "Save")
    await app.expect("home > b")
    #expect(saved.value == ["item(2)", "item(1)"])
  }

  @Test(arguments: [false, true])
  func aResultThatIsAwaitedHandsTheWorkOver(isAwaited: Bool) async {
    let router = Router<Screen>(root: .home)
    let app = await app(router)
    if isAwaited {
      Task { await router.push(.item(1), returning: Int.self) }
    } else {
      router.push(.item(1))
    }
    await app.settle()
    router.topNavigator.finish(returning: 7)
    await app.expect(isAwaited ? "home" : "home > item(1) | alert: Save?")
  }

  @Test(arguments: profiles, ["Stay", "Save"])
  func theBackMenuBringsADraftBackAndAsks(profile: SimulatorProfile, answer: String) async throws {
    let router = Router<Screen>(.stack(.home, .item(1)))
    let app = await app(router, profile)
    let model = router.topNavigator.model { Payload() }
    router.push(.a)
    await app.settle()
    try app.longPressBack(levels: 2)
    try await app.press(answer)
    #expect(app.location.hasPrefix("home > item(1)") == (answer == "Stay"))
    #expect(app.location == router.state.description && !app.location.contains("alert"))
    router.back(to: .item(1))
    #expect((router.topNavigator.model { Payload() } === model) == (answer == "Stay"))
  }

  @Test(arguments: profiles)
  func aTapOnTheSelectedTabAsksOnce(profile: SimulatorProfile) async throws {
    let router = Router<Screen>(
      .tabs(["x": .stack(.home, .item(1)), "y": .stack(.b)], selected: "x"))
    let app = await app(router, profile)
    try app.tapTab("x")
    try await app.press("Save")
    #expect(router.screens == [.home] && router.state.alerts.isEmpty && saved.value == ["item(1)"])
  }

  @Test(arguments: profiles)
  func swiftUIsOwnDismissIsTheAppsDecision(profile: SimulatorProfile) async throws {
    let app = await app(Router<Screen>(.stack(.home, .item(1))), profile)
    try await app.press("Dismiss")
    await app.expect("home")
  }

  @Test(arguments: modernProfiles)
  func aBackAsksAboutAHiddenTabOfItsColumn(profile: SimulatorProfile) async throws {
    let tabs = NavigationContainer<Screen>.tabs(
      ["x": .stack(.item(1)), "y": .stack(.b)], selected: "x")
    let router = Router<Screen>(.split(sidebar: .stack(.home), detail: tabs))
    let app = await app(router, profile)
    router.select(tab: "y")
    await app.settle()
    try app.tapBack()
    try await app.press("Stay")
    #expect(router.state.allScreens == [.home, .item(1), .b])
  }

  @Test(arguments: [nil, "Stay", "Save"], [false, true])
  func aRestoredDraftIsShownBeforeItIsClosed(answer: String?, isCold: Bool) async throws {
    let first = NavigationState<Screen>.tabs(["x": .stack(.home), "y": .stack(.b)], selected: "y")
    let (store, earlier) = (LaunchTests.MemoryStore(), Router(first))
    let earlierApp = await app(earlier, store: store)
    earlier.select(tab: "x")
    earlier.push(.item(1))
    await earlierApp.settle()
    earlier.select(tab: "y")
    await earlierApp.settle()

    let router = Router(first)
    let link = LinkAction<Screen>.edit {
      $0.select(tab: "x")
      $0.setPath([.c])
    }
    if isCold { router.open(link) }
    let app = await app(router, store: store)
    if !isCold { router.open(link) }
    await app.settle()
    #expect(app.visibleButtons.contains("Save") && router.screens == [.home, .item(1)])
    if let answer { try await app.press(answer) }
    #expect(router.screens == (answer == "Save" ? [.home, .c] : [.home, .item(1)]))
  }

  @Test(arguments: profiles, ["Back", "back", "popToRoot", "push", "link"])
  func aDraftInAViewThatALinkPushedIsAskedAbout(profile: SimulatorProfile, exit: String)
    async throws
  {
    struct Leaving: View {
      @CurrentNavigator var navigator: Navigator<Screen>
      var body: some View { Button("Leave") { navigator.back() } }
    }
    let router = Router<Screen>(root: .home)
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        VStack {
          Page(screen)
          NavigationLink("Write") {
            VStack {
              draft("editor", onGestures: true)
              Leaving()
            }
          }
        }
      }
    }
    try await app.press("Write")
    for answer in ["Stay", "Save"] {
      #expect(app.location == "home > editor")
      switch exit {
      case "Back": try app.tap("Back")
      case "back": try app.tap("Leave")
      case "popToRoot": router.popToRoot()
      case "push": router.push(.a)
      default: router.open(.reuse(.home))
      }
      try await app.press(answer)
    }
    await app.expect(exit == "push" ? "home > a" : "home")
    #expect(saved.value == ["editor"])
  }

  @Test(arguments: modernProfiles, [false, true])
  func aPushedViewsDraftIsProtectedInAHiddenTab(profile: SimulatorProfile, isValue: Bool)
    async throws
  {
    let router = Router<Screen>(.tabs(["x": .stack(.home), "y": .stack(.b)], selected: "x"))
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        if screen != .home {
          Page(screen)
        } else if isValue {
          NavigationLink("Write", value: 1).navigationDestination(for: Int.self) { _ in
            draft("editor")
          }
        } else {
          NavigationLink("Write") { draft("editor") }
        }
      }
    }
    try await app.press("Write")
    #expect(throws: InteractionError.self) { try app.tapBack() }
    try app.tapTab("y")
    await app.settle()
    router.go(to: .stack(.c))
    try await app.press("Save")
    await app.expect("c")
  }
}
