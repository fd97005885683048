import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// SwiftUI's own links, and views with no case, inside Routeway screens.
@MainActor
struct PlainSwiftUITests {
  struct Links: View {
    let name: String
    @CurrentNavigator var navigator: Navigator<Screen>

    var body: some View {
      List {
        NavigationLink("Typed", value: Screen.a)
        NavigationLink("Other", value: 7)
        NavigationLink("View") { Links(name: "view") }
        RouterLink {
          Links(name: "routed")
        } label: {
          Text("Routed")
        }
        RouterLink(name.uppercased()) { Page(name) }
        RouterLink("Push", push: Screen.b)
        Button("Go back") { navigator.back() }
      }
      .navigationTitle(name)
    }
  }

  let router = Router<Screen>(root: .home)
  let built = Box<[Screen]>([])

  func launch(_ profile: SimulatorProfile) -> SimulatedApp {
    SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        let _ = built.value.append(screen)
        if screen == .home {
          Links(name: "home").navigationDestination(for: Int.self) { Links(name: "\($0)") }
        } else {
          Links(name: "\(screen)")
        }
      }
    }
  }

  @Test(arguments: modernProfiles)
  func aValueLinkIsOnePushInTheState(profile: SimulatorProfile) async throws {
    var changes: [String] = []
    router.observe { changes.append($0.description) }
    let app = launch(profile)
    try await app.press("Typed", "Typed")
    await app.expect("home > a > a")
    #expect(changes == ["push: home > a", "push: home > a > a"] && app.transitions.count == 2)
    try await app.press("Go back")
    await app.expect("home > a")
    router.setPath([.c, .a])
    await app.expect("home > c > a")
  }

  @Test(arguments: modernProfiles)
  func aValueLinkGoesRoundNoGuard(profile: SimulatorProfile) async throws {
    let isSignedIn = Box(false)
    router.requireSignIn(for: { $0 == .a }, presenting: .s1, isSignedIn: { isSignedIn.value })
    let app = launch(profile)
    try await app.press("Typed")
    await app.expect("home | fullScreenCover: s1")
    #expect(!built.value.contains(.a))
    isSignedIn.value = true
    router.dismiss()
    await app.expect("home > a")
  }

  @Test(arguments: modernProfiles, ["Other", "Routed"])
  func aViewWithNoCaseIsAnEntryThatIsNotAScreen(profile: SimulatorProfile, link: String)
    async throws
  {
    let name = link == "Other" ? "7" : "routed"
    var entering: [Screen] = []
    router.observe { entering += $0.entering }
    let app = launch(profile)
    try await app.press(link, "Push")
    await app.expect("home > \(name) > b")
    #expect(router.screens == [.home, .b] && entering == [.b])
    let next = Router<Screen>(root: .d)
    #expect(next.restore(from: try router.save()).isComplete && next.screens == [.home, .b])
    router.pop()
    router.present(.s1)
    await app.expect("home > \(name) | sheet: s1")
    router.dismiss()
    try await app.press("Go back")
    await app.expect("home")
    try await app.press(link)
    try app.tapBack()
    await app.expect("home")
    #expect(router.state.description == "home" && router.engine.watchdogCount == 0)
  }

  @Test(arguments: modernProfiles)
  func aForeignValueLeavesWhenAScreenBeneathItDoes(profile: SimulatorProfile) async throws {
    let app = launch(profile)
    try await app.press("Push", "Other", "Typed")
    router.remove { $0 == .b }
    await app.expect("home > a")
  }

  @Test(arguments: modernProfiles)
  func aViewLinkGivesWayToTheRouter(profile: SimulatorProfile) async throws {
    let app = launch(profile)
    try await app.press("Push", "View", "View", "Go back")
    await app.expect("home > b > view")
    for (link, place) in [("Push", "home > b > b"), ("Typed", "home > b > b > a")] {
      try await app.press(link)
      await app.expect(place)
      try await app.press("View")
    }
    router.pop()
    await app.expect("home > b > b")
    router.popToRoot()
    for verb in [{ router.popToRoot() }, { router.back() }, { router.go(to: .stack(.home)) }] {
      try await app.press("View")
      _ = verb()
      await app.expect("home")
    }
  }

  @Test(arguments: profiles)
  func aRouterLinkWorksWithAndWithoutAStack(profile: SimulatorProfile) async throws {
    let path = Box<[Screen]>([.home])
    let app = SimulatedApp(profile: profile) {
      Bound(box: path) {
        NStack($0, providesContainer: true) { screen in
          List {
            RouterLink("Push", push: Screen.a)
            RouterLink("Routed") { RouterLink("Push", push: Screen.b).navigationTitle("routed") }
            RouterLink("Present", present: Screen.s1, as: .sheet.withStack(false))
          }
          .navigationTitle("\(screen)")
        }
      }
    }
    await app.settle()
    try await app.press("Routed", "Push", "Present", "Push")
    await app.expect("home > routed > b | sheet: s1 | sheet: a")
    #expect(path.value == [.home, .b])
  }

  @Test(arguments: modernProfiles)
  func aSidebarKnowsWhatItShows(profile: SimulatorProfile) async throws {
    struct Sidebar: View {
      @RouterSelection var selection: Screen?
      var body: some View {
        List(selection: $selection) {
          Text("A").tag(Screen.a)
          Text("B").tag(Screen.b)
          RouterLink("C", show: Screen.c)
        }
        .navigationTitle("home")
      }
    }
    router.go(to: .split(sidebar: .stack(.home), detail: .stack(.a)))
    let app = SimulatedApp(profile: profile, horizontalSizeClass: .regular) {
      RouterView(router) { if $0 == .home { Sidebar() } else { Page($0) } }
    }
    await app.settle()
    #expect(app.selectedRows == ["A"])
    try await app.press("B")
    #expect(app.selectedRows == ["B"] && router.screens == [.home, .b])
    try await app.press("C")
    await app.expect("split(home; c)")
  }

  struct Item: Identifiable, Equatable { let id: Int }

  struct Themed: View {
    let item: Item
    @EnvironmentObject var theme: Box<String>
    var body: some View { Page("\(theme.value) \(item.id)") }
  }

  @Test(arguments: profiles)
  func aRoutedSheetAndItsItemStayInStep(profile: SimulatorProfile) async throws {
    let (item, theme, isOpen) = (Box<Item?>(Item(id: 1)), Box("dark"), Box(true))
    var dismissals = 0
    router.addGuard { _ in isOpen.value ? .allow : .refuse }
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        Bound(box: item) {
          Page(screen).routedSheet(
            item: $0, onDismiss: { dismissals += 1 }, content: { Themed(item: $0) })
        }
        .environmentObject(theme)
      }
    }
    await app.expect("home | sheet: dark 1")
    item.value = Item(id: 2)
    await app.expect("home | sheet: dark 2")
    isOpen.value = false
    item.value = nil
    await app.expect("home | sheet: dark 2")
    #expect(item.value == Item(id: 2))
    isOpen.value = true
    let closers: [() throws -> Void] = [
      { router.dismissAll() }, { try app.swipeDown() }, { try app.tap("Dismiss") },
      { item.value = nil },
    ]
    for close in closers {
      item.value = Item(id: 2)
      await app.expect("home | sheet: dark 2")
      try close()
      await app.expect("home")
      #expect(item.value == nil)
    }
    isOpen.value = false
    item.value = Item(id: 3)
    await app.expect("home")
    #expect(item.value == nil && dismissals == 5)
  }

  @Test(arguments: profiles)
  func aRoutedCoverFollowsWhatItCaptures(profile: SimulatorProfile) async throws {
    let (flag, name) = (Box(false), Box("one"))
    for isInRouteway in [true, false] {
      let screen = Bound(box: name) { text in
        let captured = text.wrappedValue
        Bound(box: flag) { Page("home").routedCover(isPresented: $0) { Page(captured) } }
      }
      let app = SimulatedApp(profile: profile) {
        if isInRouteway { RouterView(router) { _ in screen } } else { screen }
      }
      (flag.value, name.value) = (true, "one")
      await app.expect("home | fullScreenCover: one")
      name.value = "two"
      await app.expect("home | fullScreenCover: two")
      flag.value = false
      await app.expect("home")
    }
  }

  @Test(arguments: profiles, [false, true])
  func aLinkClosesTheAppsSheetUnlessThatIsMarked(profile: SimulatorProfile, isMarked: Bool) async {
    let flag = Box(false)
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        Bound(box: flag) {
          Page(screen).sheet(isPresented: screen == .home ? $0 : .constant(false)) {
            Page("own").interactiveDismissDisabled(isMarked)
          }
        }
      }
      .closesOtherPresentations()
    }
    await app.settle()
    flag.value = true
    await app.settle()
    router.open(.present(.s1))
    await app.expect(isMarked ? "home | sheet: own" : "home | sheet: s1")
    #expect(flag.value == isMarked)
  }

  @Test(arguments: profiles)
  func aRouterInTheAppsSheetClosesItFromItsRoot(profile: SimulatorProfile) async throws {
    let flag = Box(false)
    let app = SimulatedApp(profile: profile) {
      Bound(box: flag) {
        Page("app").sheet(isPresented: $0) {
          RouterView(router) { screen, navigator in
            Button("Close") { navigator.dismiss() }.navigationTitle("\(screen)")
          }
        }
      }
    }
    await app.settle()
    flag.value = true
    try await app.press("Close")
    await app.expect("app")
    #expect(!flag.value)
  }
}
