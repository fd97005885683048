import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Needs of large apps that lie between Routeway and plain SwiftUI.
// Only the SDK of iOS 26 has the recognizer of its swipe from anywhere.
#if compiler(>=6.2)
  private let hasSDKOfIOS26 = true
#else
  private let hasSDKOfIOS26 = false
#endif

@MainActor
struct RouterViewTests {
  @Test(arguments: profiles)
  func unsavedWorkTurnsOffTheGesturesAndAsksBeforeAVerb(profile: SimulatorProfile) async throws {
    let router = Router<Screen>(.stack(.home).presenting(.stack(.s1, .a)))
    let isDirty = Box(false)
    let question = NavigationAlert(
      "Discard?", buttons: [AlertButton("Discard"), AlertButton("Stay", role: .cancel)])
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        Bound(box: isDirty) { _ in
          Page(screen).protectsUnsavedWork(screen == .a && isDirty.value, asking: question)
        }
      }
    }
    await app.settle()
    isDirty.value = true
    await app.settle()
    if profile < .iOS26 || hasSDKOfIOS26 {
      #expect(throws: InteractionError.self) { try app.swipeBack() }
    }
    #expect(throws: InteractionError.self) { try app.swipeDown() }
    router.dismiss()
    try await app.press("Stay")
    await app.expect("home | sheet: s1 > a")
    router.dismiss()
    try await app.press("Discard")
    await app.expect("home")

    router.push(.a)
    await app.settle()
    isDirty.value = false
    #expect(router.pop() == .applied)
  }

  @Test(arguments: profiles)
  func anObserverCanEndEditingBeforeAPushBegins(profile: SimulatorProfile) async {
    let rig = await Rig.settled(profile)
    var seen: [String] = []
    rig.router.observe { [unowned rig] _ in
      seen.append("\(rig.app.location), \(rig.app.transitions.count) transitions")
    }
    rig.router.push(.a)
    await rig.expect("home > a")
    #expect(seen == ["home, 0 transitions"])
  }

  @Test(arguments: profiles)
  func aToastIsOnTheTopLayerAndALockOnAll(profile: SimulatorProfile) async throws {
    let rig = Rig(
      profile,
      configure: { $0.layerOverlay { _ in Text("lock") }.layerOverlay { if $0 { Text("toast") } } })
    await rig.app.settle()
    #expect(rig.app.visibleTexts.suffix(2) == ["lock", "toast"])
    rig.router.go(to: .stack(.home).presenting(.stack(.s1)).presenting(.stack(.s2), as: .overlay))
    await rig.expect("home | sheet: s1 | overlay: s2")
    #expect(rig.app.visibleTexts.filter { $0 == "toast" }.count == 1)
  }

  @Test(arguments: profiles)
  func systemUIIsPresentedFromTheTopLayer(profile: SimulatorProfile) async throws {
    let isSharing = Box(false)
    let rig = Rig(
      profile, .stack(.home).presenting(.stack(.s1)),
      configure: {
        $0.layerOverlay { isTop in
          if isTop {
            Bound(box: isSharing) { Color.clear.sheet(isPresented: $0) { Text("share") } }
          }
        }
      })
    await rig.app.settle()
    isSharing.value = true
    await rig.expect("home | sheet: s1", shown: "home | sheet: s1 | sheet: share")
  }

  @Test(arguments: modernProfiles)
  func aScreenHidesTheTabBarWithPlainSwiftUI(profile: SimulatorProfile) async throws {
    let router = Router<Screen>(.tabs(["t": .stack(.home)], selected: "t"))
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { Page($0).toolbar($0 == .a ? .hidden : .automatic, for: .tabBar) }
    }
    await app.settle()
    #expect(app.isTabBarVisible)
    router.push(.a)
    await app.settle()
    #expect(!app.isTabBarVisible)
  }

  @Test(arguments: profiles)
  func theBuilderDecoratesEveryScreenAndIsNeverStale(profile: SimulatorProfile) async throws {
    let router = Router<Screen>(.stack(.home, .a).presenting(.stack(.s1), as: .popover))
    let theme = Box("light")
    let app = SimulatedApp(profile: profile) {
      Bound(box: theme) { binding in
        let captured = binding.wrappedValue
        RouterView(router) { screen in Text(verbatim: "\(screen) \(captured)") }
      }
    }
    await app.settle()
    theme.value = "dark"
    await app.expect("home dark > a dark | popover: s1 dark")
  }

  private static var buildCount = 0

  private static func countBuild() -> Color {
    buildCount += 1
    return .clear
  }

  @Test func aBuilderThatCapturesNothingDoesNotRunAgainWithItsParent() async {
    let router = Router<Screen>(root: .home)
    let title = Box("one")
    let app = SimulatedApp(profile: .iOS18) {
      Bound(box: title) { binding in
        Text(verbatim: binding.wrappedValue)
        RouterView(router) { _, _ in RouterViewTests.countBuild() }.opensLinks()
      }
    }
    await app.settle()
    let count = Self.buildCount
    title.value = "two"
    await app.settle()
    #expect(app.visibleTexts == ["two"])
    #expect(count > 0 && Self.buildCount == count)
  }

  @Test(arguments: profiles)
  func aResetMakesEveryViewAnew(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile)
    try await rig.app.press("Count 0")
    rig.router.present(.s1)
    await rig.app.settle()
    rig.router.reset(to: .stack(.home))
    await rig.expect("home")
    #expect(rig.app.visibleTexts.contains("Count 0"))
  }

  struct Reader: View {
    @CurrentNavigator private var navigator: Navigator<Screen>

    var body: some View {
      Button("Close") { navigator.back() }
      RouterLink("Push", push: Screen.a)
      RouterLink("Cover", present: Screen.s1, as: .fullScreenCover)
    }
  }

  @Test(arguments: profiles)
  func linksAndTheEnvironmentUseTheirOwnScreensNavigator(profile: SimulatorProfile) async throws {
    let router = Router<Screen>(root: .home)
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { Reader().navigationTitle(String(describing: $0)) }
    }
    try await app.press("Push", "Cover", "Push")
    await app.expect("home > a | fullScreenCover: s1 > a")
    try await app.press("Close", "Close")
    await app.expect("home > a")
  }

  @Test func aMissingNavigatorIsReported() throws {
    let original = NavigationIssue.defaultHandler
    defer { NavigationIssue.defaultHandler = original }
    var issues: [NavigationIssue] = []
    NavigationIssue.defaultHandler = { issues.append($0) }
    try SimulatedApp(profile: .iOS18) { Reader() }.tap("Close")
    #expect(issues.map(\.kind) == [.missingNavigator])
    #expect(issues.first?.fileID == #fileID)
  }

  struct Observer: View {
    @ObservedObject var router: Router<Screen>
    var body: some View { Text(router.state.description) }
  }

  struct Tracker: View {
    let router: Router<Screen>
    var body: some View { Text(router.state.description) }
  }

  @Test func viewsCanObserveARouter() async {
    let routers = [Router<Screen>(root: .home), Router<Screen>(root: .home)]
    let apps = [
      SimulatedApp(profile: .iOS15) { Observer(router: routers[0]) },
      SimulatedApp(profile: .iOS17) { Tracker(router: routers[1]) },
    ]
    for (router, app) in zip(routers, apps) {
      for screen in [Screen.a, .b] {
        router.push(screen)
        await app.settle()
        #expect(app.visibleTexts == [router.state.description])
      }
    }
  }

  @Test(arguments: profiles)
  func anotherRouterTakesOverTheView(profile: SimulatorProfile) async throws {
    let router = Box(Router<Screen>(.stack(.home, .a)))
    let app = SimulatedApp(profile: profile) {
      Bound(box: router) { RouterView($0.wrappedValue) { Page($0) } }
    }
    await app.settle()
    router.value = Router(root: .b)
    await app.expect("b")
  }

  enum Stray: CoordinatorRoute { case lost }

  @Test(arguments: profiles)
  func aMissingDestinationIsReportedByName(profile: SimulatorProfile) async throws {
    let router = Router(route: Stray.lost)
    var issues: [NavigationIssue] = []
    router.onIssue = { issues.append($0) }
    let app = SimulatedApp(profile: profile) { RouterView(router, coordinators: []) }
    await app.settle()
    #expect(app.visibleTexts == ["Stray.lost"])
    #expect(issues.map(\.message) == ["No coordinator builds Stray.lost."])
  }

  @Test(arguments: profiles)
  func everyViewsClaimCountsAndEndsWithItsView(profile: SimulatorProfile) async throws {
    let (router, isEditing) = (Router<Screen>(.stack(.home, .a)), Box(true))
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        Bound(box: isEditing) {
          if $0.wrappedValue { Text("editor").protectsUnsavedWork(true) }
          Page(screen).protectsUnsavedWork(false)
        }
      }
    }
    await app.settle()
    #expect(router.pop() == .ignored(.refused))
    isEditing.value = false
    await app.settle()
    try app.tapBack()
    await app.expect("home")
  }

  @Test(arguments: profiles)
  func unsavedWorkInANestedCoordinatorProtectsTheScreenThatHoldsIt(profile: SimulatorProfile)
    async throws
  {
    let router = Router<Screen>(.stack(.home).presenting(.stack(.s1)))
    let path = Box([1, 2])
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        if screen == .s1 {
          Bound(box: path) { NStack($0) { Page($0).protectsUnsavedWork($0 == 2) } }
        } else {
          Page(screen)
        }
      }
    }
    await app.expect("home | sheet: 1 > 2")
    #expect(router.dismiss() == .ignored(.refused))
    #expect(throws: InteractionError.self) { try app.swipeDown() }
    path.value = [1]
    await app.settle()
    try app.swipeDown()
    await app.expect("home")
  }
}
