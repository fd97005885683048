import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Requests that meet something which Routeway did not present.
@MainActor
struct SharedScreenTests {
  enum Own: CaseIterable { case sheet, cover, popover, alert, dialog, picker }

  struct Host: View {
    let screen: Screen
    let own: Own
    @ObservedObject var owner: Box<Screen?>

    var body: some View {
      Page(screen)
        .sheet(isPresented: flag(.sheet)) { Page("own") }
        .fullScreenCover(isPresented: flag(.cover)) { Page("own") }
        .popover(isPresented: flag(.popover)) { Page("own") }
        .alert("Own", isPresented: flag(.alert)) {}
        .confirmationDialog("Own", isPresented: flag(.dialog)) {}
    }

    func flag(_ kind: Own) -> Binding<Bool> {
      let isOn = own == kind && owner.value == screen
      return Binding(get: { isOn }, set: { [owner] in if !$0 { owner.value = nil } })
    }
  }

  @MainActor struct Scene {
    let router: Router<Screen>
    let app: SimulatedApp
    let owner = Box<Screen?>(nil)
    let issues = Box<[NavigationIssue]>([])
    let own: Own

    init(_ profile: SimulatorProfile, _ own: Own, _ state: NavigationState<Screen>) async throws {
      (self.own, router) = (own, Router(state))
      router.onIssue = { [issues] in issues.value.append($0) }
      app = SimulatedApp(profile: profile) { [router, owner] in
        RouterView(router) { Host(screen: $0, own: own, owner: owner) }
      }
      await app.settle()
      if own == .picker { try app.presentForeignController(animated: true) }
      if own != .picker { owner.value = state.screens.last }
    }

    func closeOwn() throws {
      if own == .picker { try app.dismissForeignController(animated: true) }
      owner.value = nil
    }

    func expect(_ state: String, sourceLocation: SourceLocation = #_sourceLocation) async {
      await app.expect(state, sourceLocation: sourceLocation)
      #expect(router.state.description == state, sourceLocation: sourceLocation)
      #expect(issues.value.isEmpty && !app.hasPendingTimers, sourceLocation: sourceLocation)
    }
  }

  @Test(arguments: profiles, Own.allCases)
  func layersAndAlertsWaitForAsLongAsItTakes(profile: SimulatorProfile, own: Own) async throws {
    for moment in [0, 0.2, 1] {
      let scene = try await Scene(profile, own, .stack(.home))
      await scene.app.advance(seconds: moment)
      scene.router.push(.a)
      scene.router.present(.s1)
      scene.router.showAlert(NavigationAlert("Failed"))
      await scene.app.advance(seconds: moment == 0 ? 20 : 2)
      #expect(!scene.app.location.contains("s1"))
      try scene.closeOwn()
      await scene.expect("home > a | sheet: s1 | alert: Failed")
    }
  }

  @Test(arguments: profiles, Own.allCases)
  func whatAScreenPresentsClosesBeforeItLeaves(profile: SimulatorProfile, own: Own) async throws {
    let states: [NavigationState<Screen>] = [
      .stack(.home, .a), .stack(.a), .stack(.home).presenting(.stack(.a), as: .fullScreenCover),
      .stack(.home).presenting(.stack(.b)).presenting(.stack(.a), as: .overlay),
    ]
    for state in states {
      for moment in [0, 0.2, 1] {
        let scene = try await Scene(profile, own, state)
        await scene.app.advance(seconds: moment)
        scene.router.go(to: .stack(.home))
        await scene.expect("home")
        #expect(scene.owner.value == nil)
      }
    }
  }

  @Test(arguments: profiles)
  func aScreensSheetStaysWhileOthersComeAndGoAboveThatScreen(profile: SimulatorProfile) async throws
  {
    let scene = try await Scene(profile, .sheet, .stack(.home))
    scene.router.push(.a)
    await scene.app.expect("home > a | sheet: own")
    scene.router.pop()
    await scene.app.expect("home | sheet: own")
  }

  @Test(arguments: profiles)
  func routersInTheAppsTabsTakeTurns(profile: SimulatorProfile) async throws {
    let routers = [Router<Screen>(.stack(.home, .a)), Router<Screen>(.stack(.b, .c))]
    let tab = Box(1)
    let app = SimulatedApp(profile: profile) {
      Bound(box: tab) { selection in
        TabView(selection: selection) {
          ForEach(0..<2) { index in
            RouterView(routers[index]) { Page($0) }.tabItem { Text("\(index)") }.tag(index)
          }
        }
      }
    }
    await app.settle()
    try app.tapTab("0")
    await app.settle()
    routers[1].present(.s2)
    await app.advance(seconds: 30)
    routers[0].present(.s1)
    await app.expect("tabs(*0: home > a; 1: b > c) | sheet: s1")
    tab.value = 1
    routers[1].go(to: .stack(.b).presenting(.stack(.s2)))
    await app.expect("tabs(0: home > a; *1: b) | sheet: s1")
    routers[0].dismiss()
    await app.expect("tabs(0: home > a; *1: b) | sheet: s2")
  }

  @Test(arguments: profiles)
  func nothingComesUpOverALock(profile: SimulatorProfile) async throws {
    let (router, isLocked) = (Router<Screen>(root: .home), Box(false))
    let app = SimulatedApp(profile: profile) {
      Bound(box: isLocked) { RouterView(router) { Page($0) }.holdsPresentations($0.wrappedValue) }
    }
    router.showAlert(NavigationAlert("Pay?"))
    await app.expect("home | alert: Pay?")
    isLocked.value = true
    router.present(.s1)
    await app.expect("home")
    isLocked.value = false
    await app.expect("home | sheet: s1 | alert: Pay?")
  }

  @Test(arguments: profiles, [Faults.Kind.lostStackChange, .lostDismissal, .refusedPresentation])
  func aDroppedChangeIsTriedAgain(profile: SimulatorProfile, fault: Faults.Kind) async throws {
    let rig = await Rig.settled(profile)
    let states: [NavigationState<Screen>] = [
      .stack(.home, .a, .b).presenting(.stack(.s1)).showing(NavigationAlert("Hi")),
      .stack(.home, .c, .b), .stack(.home, .c, .d), .stack(.home),
    ]
    rig.router.showAlert(NavigationAlert("First"))
    try await rig.app.press("OK")
    for state in states {
      rig.app.faults = Faults([fault])
      rig.router.dismissAlert()
      rig.router.go(to: state)
      await rig.app.advance(seconds: 2)
      rig.app.faults = .none
      await rig.expect(state.description)
    }
    #expect(rig.log.issues.isEmpty)
  }

  @Test(arguments: profiles)
  func theStateFollowsAScreenThatWillNotChange(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home, .a).presenting(.stack(.s1)))
    rig.app.faults = Faults([.lostDismissal, .lostStackChange])
    rig.router.dismiss()
    await rig.expect("home > a | sheet: s1")
    try rig.app.tap("Count 0")
    try rig.app.swipeDown()
    rig.router.pop()
    await rig.expect("home > a")
    rig.router.push(.b)
    await rig.expect("home > a")
    #expect(
      rig.log.issues.map(\.message) == [
        "The system did not dismiss 's1'.", "The system did not go to 'home'.",
        "The system did not go to 'home > a > b'.",
      ])
  }

  @Test(arguments: modernProfiles, 0..<3)
  func aStackInsideAnotherIsReportedOnce(profile: SimulatorProfile, form: Int) async throws {
    let inner = Router<Screen>(.tabs(["x": .stack(.a)], selected: "x"))
    let outer = Router<Screen>(root: .home)
    var kinds: [NavigationIssue.Kind] = []
    for router in [inner, outer] { router.onIssue = { kinds.append($0.kind) } }
    let app = SimulatedApp(profile: profile) {
      switch form {
      case 0: RouterView(outer) { _ in RouterView(inner) { Page($0) } }
      case 1: NavigationStack { RouterView(inner) { Page($0) } }
      default: RouterView(outer) { screen in NavigationStack { Page(screen) } }
      }
    }
    for _ in 0..<2 {
      await app.settle()
      (form == 2 ? outer : inner).push(.b)
    }
    await app.settle()
    #expect(kinds == [.nestedStack])
  }

  @Test(arguments: profiles)
  func aNestedViewWorksFromAFrozenScreen(profile: SimulatorProfile) async throws {
    struct Themed: View {
      @EnvironmentObject var theme: Box<String>
      let number: Int
      var body: some View { Page(number == 9 ? theme.value : "\(number)") }
    }
    let (router, child) = (Router<Screen>(.stack(.home, .a)), Box(NavigationState(root: 1)))
    let app = SimulatedApp(profile: profile, faults: Faults([.frozenCoveredScreen])) {
      RouterView(router) { screen in
        if screen == .a {
          Bound(box: child) { RouterView($0) { Themed(number: $0) } }.environmentObject(Box("dark"))
        } else {
          Page(screen)
        }
      }
    }
    for number in 2...3 {
      await app.settle()
      child.value.push(number)
    }
    await app.expect("home > 1 > 2 > 3")
    child.value.present(9)
    await app.expect("home > 1 > 2 > 3 | sheet: dark")
  }

  #if compiler(>=6.2)
    @Test func aProtectedScreenTakesNoSwipeFromAnywhere() async throws {
      let rig = await Rig.settled(.iOS26, .stack(.home, .a))
      try rig.navigator(.a).protectUnsavedWork(true)
      await rig.app.settle()
      #expect(throws: InteractionError.self) { try rig.app.swipeBack() }
      try rig.navigator(.a).protectUnsavedWork(false)
      await rig.app.settle()
      try rig.app.swipeBack()
      await rig.expect("home")
    }
  #endif

  @Test(arguments: profiles)
  func lookingAtTheScreenDoesNotSlowAJump(profile: SimulatorProfile) async {
    let rig = await Rig.settled(profile)
    let start = rig.app.elapsed
    rig.router.go(
      to: .stack(.home).presenting(.stack(.a)).presenting(.stack(.b)).presenting(.stack(.c)))
    await rig.expect("home | sheet: a | sheet: b | sheet: c")
    #expect(rig.app.elapsed - start <= 0.65 && !rig.app.hasPendingTimers)
  }

  @Test func aSixthTabIsReportedOnce() async {
    let tabs = (1...6).map { ($0, NavigationContainer<Screen>.stack(.item($0))) }
    let rig = await Rig.settled(.iOS18, .tabs(tabs, selected: 1))
    rig.router.push(.a)
    await rig.app.settle()
    #expect(rig.log.issues.map(\.kind) == [.tooManyTabs])
  }
}
