import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// SwiftUI's own links, and views with no case, together with Routeway's other features.
@MainActor
struct PlainSwiftUICombinationTests {
  typealias Links = PlainSwiftUITests.Links

  let router = Router<Screen>(root: .home)

  func page(_ screen: Screen) -> some View {
    Links(name: "\(screen)").navigationDestination(for: Int.self) { Links(name: "\($0)") }
  }

  @Test(arguments: modernProfiles)
  func linksWorkFromTheRootOfANestedView(profile: SimulatorProfile) async throws {
    let outer = Router(root: "outer")
    let app = SimulatedApp(profile: profile) {
      RouterView(outer) { _ in RouterView(router) { page($0) } }
    }
    try await app.press("Typed")
    await app.expect("home > a")
    try await app.press("Go back", "Other", "Push")
    await app.expect("home > 7 > b")
    router.popToRoot()
    try await app.press("View", "View", "Go back")
    await app.expect("home > view")
    try await app.press("Push")
    await app.expect("home > b")
    #expect(outer.state.description == "outer")
  }

  @Test(arguments: profiles)
  func aRoutedSheetClosesWithTheViewThatPresentsIt(profile: SimulatorProfile) async {
    let (isThere, flag) = (Box(true), Box(true))
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        Bound(box: isThere) {
          Page(screen)
          if $0.wrappedValue {
            Bound(box: flag) { Color.clear.routedSheet(isPresented: $0) { Page("routed") } }
          }
        }
      }
    }
    await app.expect("home | sheet: routed")
    isThere.value = false
    await app.expect("home")
  }

  @Test(arguments: modernProfiles, ["Typed", "Other", "Routed"])
  func aLinksScreenCanBeUpdatedKeptAndRestored(profile: SimulatorProfile, link: String)
    async throws
  {
    let app = SimulatedApp(profile: profile) { RouterView(router) { page($0) } }
    try await app.press("Push", link)
    let (kept, place, save) = (router.state, app.location, try router.save())
    router.popToRoot()
    await app.expect("home")
    router.go(to: kept)
    await app.expect(place)
    router.update(to: .c)
    await app.expect("home > b > c")
    router.restore(from: save)
    await app.expect(link == "Typed" ? place : "home > b")
  }

  @Test(arguments: modernProfiles, ["Typed", "Other", "Routed"])
  func linksWorkOverABindingAndAnArray(profile: SimulatorProfile, link: String) async throws {
    let (state, path) = (Box<NavigationState<Screen>>(.stack(.home)), Box<[Screen]>([.home]))
    let name = ["Typed": "a", "Other": "7"][link] ?? "routed"
    let screens: [Screen] = link == "Typed" ? [.home, .a, .b] : [.home, .b]
    let bound = SimulatedApp(profile: profile) {
      Bound(box: state) { RouterView($0) { page($0) } }
    }
    let array = SimulatedApp(profile: profile) {
      Bound(box: path) { NStack($0, providesContainer: true) { page($0) } }
    }
    for app in [bound, array] {
      try await app.press(link, "Push")
      await app.expect("home > \(name) > b")
    }
    #expect(state.value.screens == screens && path.value == screens)
    state.value.pop()
    path.value.removeLast()
    for app in [bound, array] {
      await app.expect("home > \(name)")
      try app.tapBack()
      await app.expect("home")
      try await app.press(link)
    }
    path.value.append(.c)
    await array.expect("home > \(name) > c")
  }

  @Test(arguments: modernProfiles)
  func aChildFlowKeepsItsModelThroughItsLinks(profile: SimulatorProfile) async throws {
    enum Stop: Hashable {
      case home
      case step(Int)
    }
    final class Session {}
    struct Step: View {
      let name: String
      let sessions: Box<[Session]>
      @CurrentNavigator var navigator: Navigator<Int>

      var body: some View {
        VStack {
          RouterLink("Routed") { Step(name: "routed", sessions: sessions) }
          RouterLink("Next", push: 2)
          Button("Note") { sessions.value.append(navigator.flowModel { Session() }) }
          Button("Finish") { navigator.finish() }
        }
        .navigationTitle(name)
      }
    }
    let (router, sessions) = (Router<Stop>(root: .home), Box<[Session]>([]))
    var pops = 0
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen, navigator in
        if case .step(let number) = screen {
          Step(name: "\(number)", sessions: sessions).navigator(navigator.child(Stop.step))
        } else {
          Page("home")
        }
      }
    }
    router.push(.step(1)) { pops += 1 }
    try await app.press("Note", "Routed", "Note", "Next", "Note")
    await app.expect("home > 1 > routed > 2")
    #expect(Set(sessions.value.map(ObjectIdentifier.init)).count == 1 && pops == 0)
    try await app.press("Finish")
    await app.expect("home")
    #expect(pops == 1)
  }

  @Test(arguments: modernProfiles, ["Typed", "Other", "Routed"])
  func aLinksScreenOutlastsAChangeOfWidth(profile: SimulatorProfile, link: String) async throws {
    let name = ["Typed": "a", "Other": "7"][link] ?? "routed"
    router.go(to: .split(sidebar: .stack(.home), detail: .stack(.d)))
    let app = SimulatedApp(profile: profile) { RouterView(router) { page($0) } }
    try await app.press(link)
    await app.expect("home > d > \(name)")
    app.horizontalSizeClass = .regular
    // The path that holds a value of another type is of no use in the new stack of iOS 16.
    await app.expect(
      link == "Other" && profile == .iOS16 ? "split(home; d)" : "split(home; d > \(name))")
  }

  @Test(arguments: modernProfiles, ["Other", "Routed"])
  func aViewWithNoCaseNeverBecomesARoot(profile: SimulatorProfile, link: String) async throws {
    let app = SimulatedApp(profile: profile) { RouterView(router) { page($0) } }
    try await app.press(link)
    router.present(.s1)
    try await app.press(link)
    router.remove { $0 == .s1 }
    #expect(router.state.description == "home > (view)")
    router.remove { $0 == .home }
    await app.expect("home")
  }

  @Test(arguments: modernProfiles)
  func aNestedViewPresentsOverAPushedView(profile: SimulatorProfile) async throws {
    let outer = Router(root: "outer")
    let app = SimulatedApp(profile: profile) {
      RouterView(outer) { _ in RouterView(router) { page($0) } }
    }
    try await app.press("View")
    router.present(.s1)
    await app.expect("home > view | sheet: s1")
  }

  @Test(arguments: profiles)
  func aRouterLinkAndARoutedSheetWorkInTheAppsSheet(profile: SimulatorProfile) async throws {
    let (own, routed) = (Box(false), Box(false))
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        Bound(box: own) {
          RouterLink("Row", push: Screen.b).navigationTitle("\(screen)")
            .sheet(isPresented: screen == .home ? $0 : .constant(false)) {
              Bound(box: routed) {
                RouterLink("Push", push: Screen.a).navigationTitle("own")
                  .routedSheet(isPresented: $0) { Page("routed") }
              }
            }
        }
      }
    }
    await app.settle()
    own.value = true
    await app.settle()
    routed.value = true
    await app.expect("home | sheet: own | sheet: routed")
    routed.value = false
    try await app.press("Push")
    own.value = false
    await app.expect("home > a")
    #expect(app.visibleButtons == ["Row"])
  }

  @Test(arguments: modernProfiles, ["Typed", "Routed"])
  func aLinkWaitsForASlowGuard(profile: SimulatorProfile, link: String) async throws {
    let isHolding = Box(true)
    router.addGuard { _ in isHolding.value ? .hold : .allow }
    let app = SimulatedApp(profile: profile) { RouterView(router) { page($0) } }
    try await app.press(link)
    await app.expect("home")
    isHolding.value = false
    router.resumeHeldRequest()
    await app.expect(link == "Typed" ? "home > a" : "home > routed")
  }

  @Test(arguments: profiles)
  func aRoutedSheetIsInNoFlowsArray(profile: SimulatorProfile) async {
    let (flow, path, flag) = (Box(PFlow<Screen>(root: .home)), Box<[Screen]>([.home]), Box(false))
    let screen = { (screen: Screen) in
      Bound(box: flag) { Page(screen).routedSheet(isPresented: $0) { Page("routed") } }
    }
    for isArray in [true, false] {
      let app = SimulatedApp(profile: profile) {
        if isArray {
          Bound(box: path) { NStack($0, providesContainer: true) { screen($0) } }
        } else {
          Bound(box: flow) { PStack($0) { screen($0) } }
        }
      }
      flag.value = true
      await app.expect("home | sheet: routed")
      #expect(path.value == [.home] && flow.value.screens == [.home])
      flag.value = false
      await app.expect("home")
    }
  }

  @Test(arguments: modernProfiles)
  func aVerbPassesOverAForeignScreenThatIsLeaving(profile: SimulatorProfile) async throws {
    let app = SimulatedApp(profile: profile) { RouterView(router) { page($0) } }
    try await app.press("Other")
    try app.swipeBack(cancelled: true)
    await app.expect("home > 7")
    try app.tapBack()
    router.present(.s1)
    await app.expect("home | sheet: s1")
    #expect(router.engine.watchdogCount == 0)
  }

  @Test(arguments: modernProfiles)
  func aKeptStateComesBackWithNoBlankScreen(profile: SimulatorProfile) async throws {
    let app = SimulatedApp(profile: profile) { RouterView(router) { page($0) } }
    try await app.press("Typed", "Other")
    let kept = router.state
    router.popToRoot()
    await app.expect("home")
    router.go(to: kept)
    await app.expect("home > a")
  }

  @Test func aStacksModelOutlastsTheScreenThatMadeIt() {
    final class Session {}
    router.push(.a)
    let session = router.topNavigator.flowModel { Session() }
    router.push(.b)
    router.remove { $0 != .b }
    #expect(router.topNavigator.flowModel { Session() } === session)
  }
}
