import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Unsaved work, wherever it is.
@MainActor
struct DraftTests {
  struct Editor: View {
    var onGestures = false
    var save: (String) -> Void = { _ in }
    @State private var text = ""

    var body: some View {
      let buttons = [
        AlertButton("Save") { [text] in save(text) }, AlertButton("Stay", role: .cancel),
      ]
      TextField("Text", text: $text)
        .navigationTitle("editor")
        .protectsUnsavedWork(
          !text.isEmpty, asking: NavigationAlert("Save?", buttons: buttons), onGestures: onGestures)
    }
  }

  func app(_ profile: SimulatorProfile, _ router: Router<Screen>, _ editor: some View) async
    -> SimulatedApp
  {
    let app = SimulatedApp(profile: profile, horizontalSizeClass: .regular) {
      RouterView(router) { if $0 == .a { editor } else { Page($0) } }
    }
    await app.settle()
    return app
  }

  func type(in app: SimulatedApp) async throws {
    for text in ["H", "Hello"] {
      try app.type(text, into: "Text")
      await app.settle()
    }
  }

  @Test(arguments: profiles, [false, true])
  func aGestureCanAskAndSavesTheLatestDraft(profile: SimulatorProfile, isSheet: Bool) async throws {
    let router = Router<Screen>(isSheet ? .stack(.home).presenting(.stack(.a)) : .stack(.home, .a))
    var saved = ""
    let app = await app(profile, router, Editor(onGestures: true) { saved = $0 })
    try await type(in: app)
    for answer in ["Stay", "Save"] {
      // The simulator tells a test that a swipe did not close its sheet.
      if isSheet { try? app.swipeDown() } else { try app.tap("Back") }
      try await app.press(answer)
    }
    await app.expect("home")
    #expect(saved == "Hello")
  }

  @Test(arguments: profiles)
  func aSwipeWorksAgainOnceTheDraftIsEmpty(profile: SimulatorProfile) async throws {
    let router = Router<Screen>(.stack(.home).presenting(.stack(.a)))
    let app = await app(profile, router, Editor(onGestures: true))
    try await type(in: app)
    try app.type("", into: "Text")
    await app.settle()
    try app.swipeDown()
    await app.expect("home")
    #expect(router.state.description == "home")
  }

  @Test(arguments: profiles)
  func aDraftInAHiddenTabIsProtected(profile: SimulatorProfile) async throws {
    let router = Router<Screen>(.tabs(["x": .stack(.home, .a), "y": .stack(.b)], selected: "x"))
    let app = await app(profile, router, Editor())
    try await type(in: app)
    try app.tapTab("y")
    await app.settle()
    #expect(router.go(to: .stack(.home)) == .pending)
    try await app.press("Stay")
    #expect(router.state.screens(inTab: "x") == [.home, .a])
  }

  @Test(arguments: profiles)
  func aDraftInAScreensOwnSheetIsProtectedWhileThatIsOpen(profile: SimulatorProfile) async throws {
    let (router, isOpen) = (Router<Screen>(.stack(.home, .a)), Box(false))
    let app = await app(
      profile, router, Bound(box: isOpen) { Page("a").sheet(isPresented: $0) { Editor() } })
    isOpen.value = true
    await app.settle()
    try await type(in: app)
    #expect(throws: InteractionError.self) { try app.swipeDown() }
    router.pop()
    await app.expect("home > a | sheet: editor")
    isOpen.value = false
    await app.settle()
    router.pop()
    await app.expect("home")
  }

  @Test(arguments: modernProfiles, [false, true])
  func aDraftInAColumnIsProtectedThroughAChangeOfWidth(profile: SimulatorProfile, isHidden: Bool)
    async throws
  {
    let router = Router<Screen>(.split(sidebar: .stack(isHidden ? .a : .home)))
    let app = SimulatedApp(profile: profile, horizontalSizeClass: .compact) {
      RouterView(router) { screen, navigator in
        let _ = navigator.protectUnsavedWork(screen == .a)
        Page(screen)
      }
    }
    router.show(isHidden ? .b : .a)
    for width in [UserInterfaceSizeClass.compact, .regular, .compact] {
      app.horizontalSizeClass = width
      await app.settle()
      #expect(router.go(to: .stack(.c)) == .ignored(.refused))
    }
  }

  @Test(arguments: profiles, [false, true])
  func aViewsDraftInAColumnIsProtectedAtEveryWidth(profile: SimulatorProfile, isHidden: Bool)
    async throws
  {
    let router = Router<Screen>(.split(sidebar: .stack(isHidden ? .a : .home)))
    let app = await app(profile, router, Page("a").protectsUnsavedWork(true))
    router.show(isHidden ? .b : .a)
    await app.settle()
    for width in [UserInterfaceSizeClass.regular, .compact, .regular] {
      app.horizontalSizeClass = width
      for seconds in [0, 0.05, 2] {
        await app.advance(seconds: seconds)
        #expect(router.go(to: .stack(.c)) == .ignored(.refused), "\(width) after \(seconds) s")
      }
    }
  }

  @Test(arguments: [false, true])
  func anEditOrARemovalAsksFirstAndEndsWhatItCloses(edits: Bool) async throws {
    let router = Router<Screen>(root: .home)
    let app = await app(.iOS18, router, Editor())
    var dismissals = 0
    router.present(.s1) { dismissals += 1 }
    let result = Task { await router.push(.a, returning: Int.self) }
    await app.settle()
    try await type(in: app)
    for answer in ["Stay", "Save"] {
      #expect(dismissals == 0)
      _ = edits ? router.edit { $0.dismissAll() } : router.remove { $0 != .home }
      try await app.press(answer)
    }
    await app.expect("home")
    #expect(dismissals == 1)
    #expect(await result.value == nil)
  }

  @Test(arguments: [false, true])
  func anEditOrARemovalWorksOnABinding(edits: Bool) async throws {
    let state = Box<NavigationState<Screen>>(.stack(.home, .b))
    var (dismissals, navigators) = (0, [Screen: Navigator<Screen>]())
    let app = SimulatedApp {
      Bound(box: state) {
        RouterView($0) { screen, navigator in
          let _ = navigators.updateValue(navigator, forKey: screen)
          if screen == .a { Editor() } else { Page(screen) }
        }
      }
    }
    await app.settle()
    let home = try #require(navigators[.home])
    home.edit { $0.present(.a) { dismissals += 1 } }
    await app.settle()
    try await type(in: app)
    _ = edits ? home.edit { $0.backToRoot() } : home.remove { $0 != .home }
    try await app.press("Save")
    await app.expect("home")
    #expect(dismissals == 1 && state.value.description == "home")
  }
}
