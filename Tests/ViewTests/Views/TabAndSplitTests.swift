import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct TabAndSplitTests {
  @Test(arguments: profiles)
  func twoTabsThatPrintAlikeStayApart(profile: SimulatorProfile) async throws {
    struct Folder: Hashable, CustomStringConvertible {
      let number: Int
      var description: String { "Inbox" }
    }
    let (first, second) = (Folder(number: 1), Folder(number: 2))
    var tapped: [Folder?] = []
    let rig = Rig(
      profile, .tabs([first: .stack(.a), second: .stack(.b)], selected: first),
      configure: { $0.tabLabel { (folder: Folder) in Text(verbatim: "\(folder.number)") } })
    rig.router.onTabTap = {
      tapped.append($0.tab.value())
      return true
    }
    await rig.app.settle()
    try rig.app.tapTab("2")
    await rig.app.expect("tabs(1: a; *2: b)")
    #expect(tapped == [second] && rig.router.screens == [.b])
  }

  enum Tab: CaseIterable { case x, y, z }

  static let tabs: NavigationState<Screen> = .tabs(
    [Tab.x: .stack(.home, .a), .y: .stack(.b)], selected: .x)

  @Test(arguments: profiles)
  func aJumpIntoATabThatWasNeverShownArrives(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, Self.tabs)
    rig.router.go(
      to: .tabs([Tab.x: .stack(.home, .a), .y: .stack(.b, .c, .d, .item(1))], selected: .y)
        .presenting(.stack(.s1)))
    await rig.expect("tabs(x: home > a; *y: b > c > d > item(1)) | sheet: s1")
    #expect(rig.router.engine.watchdogCount == 0)
  }

  @Test(arguments: profiles)
  func aReselectIsOneEventAndOnePop(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, Self.tabs)
    var (taps, changes) = ([Bool](), 0)
    rig.router.onTabTap = {
      taps.append($0.isReselect)
      return true
    }
    rig.router.observe { _ in changes += 1 }
    try rig.app.tapTab("x")
    await rig.expect("tabs(*x: home; y: b)", shown: "tabs(*x: home; y: -)")
    #expect(taps == [true] && changes == 1)
    #expect(rig.app.transitions.filter { $0.kind == .pop }.count == 1)
    #expect(rig.router.engine.watchdogCount == 0)
  }

  @Test(arguments: profiles)
  func aTabCanBeAnAction(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, Self.tabs)
    rig.router.onTabTap = { [router = rig.router] _ in
      router.present(.s1)
      return false
    }
    try rig.app.tapTab("y")
    await rig.app.settle()
    #expect(rig.router.state.description == "tabs(*x: home > a; y: b) | sheet: s1")
    #expect(rig.app.location.hasPrefix("tabs(*x: home > a;") && rig.app.violations.isEmpty)
  }

  @Test(arguments: profiles)
  func aGuardCanRefuseASwitch(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, Self.tabs)
    rig.router.addGuard { $0.entering.contains(.b) ? .refuse : .allow }
    try rig.app.tapTab("y")
    await rig.app.settle()
    #expect(rig.router.state.selectedTab?.value() == Tab.x)
    #expect(rig.app.visibleTexts.first == "a")
  }

  @Test(arguments: profiles)
  func tabsChangeAtRunTimeAndKeepTheirViews(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, Self.tabs)
    try await rig.app.press("Count 0")
    rig.router.setTabs([(Tab.z, .stack(.c)), (.x, .stack(.home))])
    await rig.expect("tabs(z: c; *x: home > a)", shown: "tabs(z: -; *x: home > a)")
    #expect(rig.app.visibleTexts.contains("Count 1"))
    rig.router.setTabs([(Tab.z, .stack(.c))])
    await rig.expect("tabs(*z: c)")
  }

  @Test(arguments: profiles)
  func theAppSuppliesLabelsAndBadges(profile: SimulatorProfile) async throws {
    let rig = Rig(
      profile, Self.tabs,
      configure: {
        $0.tabLabel { (tab: Tab) in Text(tab == .x ? "First" : "Second") }
          .tabBadge { (tab: Tab) in tab == .y ? 3 : 0 }
      })
    await rig.app.settle()
    #expect(rig.app.tabLabels == ["First", "Second"])
    #expect(rig.app.tabLabels.map(rig.app.badge) == [nil, "3"])
  }

  @Test(arguments: profiles)
  func backInACollapsedSplitTakesTheScreenFromItsColumn(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(
      profile, .split(sidebar: .stack(.home), content: .stack(.a, .b), detail: .stack(.c)))
    await rig.expect("split(home; a > b; c)", shown: "home > a > b > c")
    try rig.app.tapBack()
    await rig.expect("split(home; a > b; -)", shown: "home > a > b")
    try rig.app.longPressBack(levels: 2)
    await rig.expect("split(home; -; -)", shown: "home")
  }

  @Test(arguments: modernProfiles)
  func aChangeOfWidthLosesNoScreenAndNoSheet(profile: SimulatorProfile) async throws {
    let state: NavigationState<Screen> = .split(sidebar: .stack(.home), detail: .stack(.a, .b))
      .presenting(.stack(.s1))
    let rig = await Rig.settled(profile, state, width: .regular)
    try await rig.app.press("Count 0")
    rig.app.horizontalSizeClass = .compact
    await rig.expect(state.description, shown: "home > a > b | sheet: s1")
    rig.app.horizontalSizeClass = .regular
    await rig.expect(state.description)
    #expect(rig.app.visibleTexts.contains("Count 1"))
  }

  @Test(arguments: modernProfiles)
  func anEmptyColumnShowsThePlaceholder(profile: SimulatorProfile) async throws {
    let rig = Rig(
      profile, .split(sidebar: .stack(.home)), width: .regular,
      configure: { $0.columnPlaceholder { Text(verbatim: "No \($0)") } })
    await rig.expect("split(home; -)", shown: "split(home; No detail)")
    try rig.navigator(.home).show(.a)
    await rig.expect("split(home; a)")
    rig.router.go(to: .split(sidebar: .stack(.home), detail: .stack(.b, .c)))
    await rig.expect("split(home; b > c)")
  }
}
