import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

private enum Part: String, CaseIterable { case x, y, z }

/// The ways in which an app can write a container.
private enum Bar: CaseIterable {
  case listed, looped, mixed, tagged, custom

  static let all: [(Bar, SimulatorProfile)] = allCases.flatMap { bar in
    (bar == .tagged || bar == .custom ? profiles : [.iOS18, .iOS26]).map { (bar, $0) }
  }

  @MainActor @ViewBuilder func view(_ tabs: RouterTabs<Part>, showing parts: [Part]) -> some View {
    switch self {
    case .listed:
      TabView(selection: tabs.selection) {
        Tab("x", systemImage: "x", value: Part.x) { tabs[.x] }
        if parts.contains(.y) { Tab("y", systemImage: "y", value: Part.y) { tabs[.y] } }
        if parts.contains(.z) {
          Tab("z", systemImage: "z", value: Part.z, role: .search) { tabs[.z] }
        }
      }
    case .looped:
      TabView(selection: tabs.selection) {
        ForEach(parts, id: \.self) { part in
          Tab(part.rawValue, systemImage: "", value: part) { tabs[part] }
        }
      }
    case .mixed:
      TabView(selection: tabs.selection) {
        Tab("x", systemImage: "x", value: Part.x) { tabs[.x] }
        TabSection("More") {
          ForEach(Array(parts.dropFirst()), id: \.self) { part in
            Tab(part.rawValue, systemImage: "", value: part) { tabs[part] }
          }
        }
      }
      .tabViewStyle(.sidebarAdaptable)
    case .tagged:
      TabView(selection: tabs.selection) {
        ForEach(parts, id: \.self) { part in tabs[part].tabItem { Text(part.rawValue) }.tag(part) }
      }
    case .custom:
      VStack {
        tabs[parts.contains(tabs.selection.wrappedValue) ? tabs.selection.wrappedValue : .x]
        ForEach(parts, id: \.self) { part in
          Button(part.rawValue) { tabs.selection.wrappedValue = part }
        }
      }
    }
  }
}

@MainActor
struct TabContainerTests {
  private static func state(_ selected: Part = .x) -> NavigationState<Screen> {
    .tabs([Part.x: .stack(.home, .a, .d), .y: .stack(.b), .z: .stack(.c)], selected: selected)
  }

  private func launch(
    _ bar: Bar, _ profile: SimulatorProfile, showing parts: [Part] = Part.allCases,
    in state: NavigationState<Screen> = state()
  ) async -> Rig {
    let rig = Rig(profile, state, configure: { $0.tabContainer { bar.view($0, showing: parts) } })
    await rig.app.settle()
    return rig
  }

  private func tap(_ part: Part, of bar: Bar, in rig: Rig) async throws {
    try bar == .custom ? rig.app.tap(part.rawValue) : rig.app.tapTab(part.rawValue)
    await rig.app.settle()
  }

  private func expect(
    _ rig: Rig, _ part: Part, _ top: String, sourceLocation: SourceLocation = #_sourceLocation
  ) async {
    await rig.app.settle()
    #expect(rig.router.state.selectedTab?.value() == part, sourceLocation: sourceLocation)
    #expect(rig.app.visibleTexts.first == top, sourceLocation: sourceLocation)
    #expect(rig.app.violations.isEmpty, "\(rig.app.violations)", sourceLocation: sourceLocation)
  }

  @Test(arguments: Bar.all)
  fileprivate func tapsReselectsAndJumpsWork(bar: Bar, profile: SimulatorProfile) async throws {
    let rig = await launch(bar, profile)
    try await tap(.y, of: bar, in: rig)
    await expect(rig, .y, "b")
    try await tap(.x, of: bar, in: rig)
    await expect(rig, .x, "d")
    try await tap(.x, of: bar, in: rig)
    await expect(rig, .x, "home")
    rig.router.edit {
      $0.select(tab: Part.z)
      $0.push(.s1, .s2, .s3)
    }
    await expect(rig, .z, "s3")
    #expect(rig.log.issues.isEmpty && rig.router.engine.watchdogCount == 0)
  }

  @Test(arguments: Bar.all)
  fileprivate func aTabCanBeRefusedOrBeAnAction(bar: Bar, profile: SimulatorProfile) async throws {
    let rig = await launch(
      bar, profile, in: .tabs([Part.x: .stack(.home), .y: .stack(.b)], selected: .x))
    rig.router.addGuard { $0.entering.contains(.b) ? .refuse : .allow }
    try await tap(.y, of: bar, in: rig)
    await expect(rig, .x, "home")
    try await tap(.z, of: bar, in: rig)
    await expect(rig, .x, "home")
    rig.router.onTabTap = { [weak router = rig.router] _ in router?.present(.s1) == nil }
    try await tap(.z, of: bar, in: rig)
    await expect(rig, .x, "s1")
    #expect(rig.log.issues.map(\.kind) == [.unknownTab])
  }

  @Test(arguments: Bar.all)
  fileprivate func aTabThatIsLeftOutIsNeverSelected(bar: Bar, profile: SimulatorProfile) async {
    let rig = await launch(bar, profile, showing: [.x, .y])
    rig.router.select(tab: Part.z)
    await expect(rig, .x, "d")
    #expect(rig.log.issues.map(\.kind) == [.unknownTab] && !rig.log.builds.contains(.c))
  }

  @Test(arguments: [Bar.listed, .mixed], [Part.y, .z])
  fileprivate func theFirstStateCanSelectAnyTab(bar: Bar, part: Part) async {
    let rig = await launch(bar, .iOS26, showing: [.x, .y], in: Self.state(part))
    await expect(rig, part == .y ? .y : .x, part == .y ? "b" : "d")
    #expect(rig.log.issues.map(\.kind) == (part == .y ? [] : [.unknownTab]))
  }

  @Test(arguments: [Bar.listed, .looped, .mixed])
  fileprivate func aTabCanBeAddedAndSelectedAtOnce(bar: Bar) async {
    let (router, parts) = (Router(Self.state()), Box([Part.x, .y]))
    var issues: [NavigationIssue] = []
    router.onIssue = { issues.append($0) }
    let app = SimulatedApp(profile: .iOS26) {
      Bound(box: parts) { parts in
        RouterView(router) { Page($0) }.tabContainer { bar.view($0, showing: parts.wrappedValue) }
      }
    }
    await app.settle()
    parts.value.append(.z)
    router.select(tab: Part.z)
    await app.expect("tabs(x: home > a > d; y: -; *z: c)")
    #expect(issues.isEmpty)
    guard bar == .listed else { return }
    parts.value = [.x]
    await app.expect("tabs(*x: home > a > d)")
    #expect(issues.map(\.kind) == [.unknownTab] && router.screens == [.home, .a, .d])
  }

  @Test func tabsOfAnotherTypeKeepTheOrdinaryContainer() async {
    let rig = await launch(.custom, .iOS18, in: .tabs([1: .stack(.a), 2: .stack(.b)], selected: 2))
    await rig.app.expect("tabs(1: -; *2: b)")
  }

  @Test(arguments: profiles)
  func aLayerCanOutlastTheTabThatOpenedIt(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, Self.state(.y).presenting(.stack(.s1)))
    try await rig.app.press("Count 0")
    var copy = rig.router.state
    copy.setTabs([(Part.z, .stack(.c))], keepingLayers: true)
    rig.router.setTabs([(Part.z, .stack(.c))], keepingLayers: true)
    await rig.expect("tabs(*z: c) | sheet: s1")
    #expect(rig.app.visibleTexts.contains("Count 1") && copy == rig.router.state)
    rig.router.setTabs([(Part.y, .stack(.b))], keepingLayers: false)
    await rig.expect("tabs(*y: b)")
  }

  @Test(arguments: profiles)
  func aDroppedTabDoesNotGiveWayToOneBehindSignIn(profile: SimulatorProfile) async {
    let router = Router<Screen>(
      .tabs(["orders": .stack(.a), "shop": .stack(.b), "admin": .stack(.c)], selected: "admin"))
    let (isAdmin, issues) = (Box(true), Box<[NavigationIssue.Kind]>([]))
    router.onIssue = { issues.value.append($0.kind) }
    router.requireSignIn(for: { $0 == .a }, presenting: .s1, isSignedIn: { false })
    let app = SimulatedApp(profile: profile) {
      Bound(box: isAdmin) { binding in
        let hasAdmin = binding.wrappedValue
        RouterView(router) { Page($0) }.tabContainer { (tabs: RouterTabs<String>) in
          TabView(selection: tabs.selection) {
            tabs["orders"].tabItem { Text("orders") }.tag("orders")
            tabs["shop"].tabItem { Text("shop") }.tag("shop")
            if hasAdmin { tabs["admin"].tabItem { Text("admin") }.tag("admin") }
          }
        }
      }
    }
    await app.settle()
    isAdmin.value = false
    await app.settle()
    #expect(router.state.description == "tabs(orders: a; *shop: b; admin: c)")
    #expect(app.visibleTexts.first == "b" && app.violations.isEmpty)
    #expect(issues.value == [.unknownTab])
  }

  private func app(_ bar: Bar, _ profile: SimulatorProfile, _ router: Router<Screen>, d: some View)
    async -> SimulatedApp
  {
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in if screen == .d { d } else { Page(screen) } }
        .tabContainer { bar.view($0, showing: Part.allCases) }
    }
    await app.settle()
    return app
  }

  @Test(arguments: profiles)
  func aCustomBarClosesTheOwnSheetOfTheTabThatItDrops(profile: SimulatorProfile) async throws {
    struct Owner: View {
      @State var isPresented = false

      var body: some View {
        Button("Own") { isPresented = true }.sheet(isPresented: $isPresented) { Text("Sheet") }
      }
    }
    let router = Router(Self.state())
    let app = await app(.custom, profile, router, d: Owner())
    try app.tap("Own")
    await app.settle()
    router.select(tab: Part.y)
    await app.expect("b")
  }

  @Test(arguments: [Bar.custom, .tagged], profiles)
  fileprivate func onlyABarThatDropsViewsAsksAboutADraft(bar: Bar, profile: SimulatorProfile) async
  {
    let router = Router(Self.state())
    let app = await app(bar, profile, router, d: Page("d").protectsUnsavedWork(true))
    #expect(router.select(tab: Part.y) == (bar == .custom ? .ignored(.refused) : .applied))
    await app.settle()
    #expect(app.violations.isEmpty)
  }
}
