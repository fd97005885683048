import Routeway
import Testing

@MainActor
struct ResetTests {
  @Test func aResetShowsTheAlertsOfItsStateAndNoEarlierOne() {
    let router = Router(root: 0)
    router.showAlert(NavigationAlert("Earlier"))
    let target = NavigationState.stack(1).showing(NavigationAlert("Signed out"))
    router.reset(to: target)
    #expect(router.state.description == "1 | alert: Signed out")
    var state = NavigationState(root: 0)
    state.reset(to: target)
    #expect(state == target)
  }

  let router = Router<Screen>(.stack(.library, .account))
  let server = Gate()

  @Test(arguments: [false, true], [false, true])
  func aResetThatWaitsShowsTheFirstRootsAndLeadsWhatFollows(isAllowed: Bool, isInEdit: Bool) async {
    let old = router.topNavigator.previous
    router.topNavigator.protectUnsavedWork(true)
    router.addGuard { [server] in $0.cause == .reset ? server.allowing(isAllowed) : .allow }
    if isInEdit {
      router.edit { $0.reset(to: .stack(.signIn)) }
    } else {
      router.reset(to: .stack(.signIn))
    }
    #expect(router.state.description == "library" && old?.screen == nil)
    await settle()
    router.push(.about)
    router.open(.push(.book(7)))
    router.showAlert(NavigationAlert("Bye"))
    await server.open()
    let screens = isAllowed ? "signIn > about > book(7)" : "library > book(7)"
    #expect(router.state.description == screens + " | alert: Bye")
  }

  @Test func aResetThatIsRefusedOrRedirectedLeavesNoOldScreen() {
    let refusal = router.addGuard { $0.cause == .reset ? .refuse : .allow }
    #expect(router.reset(to: .stack(.about)) == .ignored(.refused))
    #expect(router.state.description == "library")
    refusal.cancel()
    router.push(.account)
    router.addGuard {
      $0.entering.contains(.about) ? .redirect(to: $0.from.presenting(.stack(.signIn))) : .allow
    }
    #expect(router.reset(to: .stack(.about)) == .redirected)
    #expect(router.state.description == "library | sheet: signIn")
  }

  @Test func aResetDropsWhatWaitsThoughItIsNoNavigation() async {
    router.addGuard { [server] in $0.cause == .showAlert ? server.allowing() : .allow }
    router.showAlert(NavigationAlert("Ana's"))
    router.reset(to: .stack(.signIn))
    await server.open()
    #expect(router.state.description == "signIn")
  }
}
