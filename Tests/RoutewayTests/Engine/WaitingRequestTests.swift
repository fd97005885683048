import Foundation
import Routeway
import Testing

/// A request that waits applies to the state as it is when it goes on.
@MainActor
final class WaitingRequestTests {
  let router = Router<Screen>(.stack(.library, .book(1)))
  var gates: [CheckedContinuation<Void, Never>] = []
  var isSignedIn = false
  let callback = URL(string: "app://callback")!

  func waitForAccount(then decide: @escaping (NavigationChange<Screen>) -> GuardDecision<Screen>) {
    router.addGuard { [unowned self] change in
      guard change.entering.contains(.account) else { return .allow }
      return .wait { [unowned self] in
        await withCheckedContinuation { gates.append($0) }
        return decide(change)
      }
    }
  }

  func openGates() async {
    await settle()
    while let gate = gates.popLast() { gate.resume() }
    await settle()
  }

  func requireSignIn() {
    router.requireSignIn(
      for: { $0 == .account }, presenting: .signIn, isSignedIn: { [unowned self] in isSignedIn })
  }

  @Test(arguments: [false, true])
  func aStateThatWaitedKeepsWhatHappenedMeanwhile(isRedirect: Bool) async {
    waitForAccount { isRedirect ? .redirect(to: $0.from.presenting(.stack(.about))) : .allow }
    router.showAlert(NavigationAlert("Old"))
    var target = isRedirect ? router.state : .stack(.library, .book(1))
    target.present(.account)
    router.go(to: target)
    router.dismissAlert()
    router.update(to: .book(2))
    router.showAlert(NavigationAlert("New"))
    await openGates()
    let sheet = isRedirect ? "about" : "account"
    #expect(router.state.description == "library > book(2) | sheet: \(sheet) | alert: New")
  }

  @Test func aStateThatWaitedKeepsNewTabs() async {
    waitForAccount { _ in .allow }
    router.go(to: .tabs(["a": .stack(.library), "b": .stack(.about)], selected: "a"))
    router.go(to: router.state.presenting(.stack(.account)))
    router.setTabs([("c", .stack(.settings)), ("a", .stack(.library))])
    await openGates()
    #expect(router.state.description == "tabs(c: settings; *a: library) | sheet: account")
  }

  @Test func aLinkIsHeldBeforeItsEditCanFail() {
    let issues = IssueLog(router)
    router.addGuard { [unowned self] in $0.cause == .link && !isSignedIn ? .hold : .allow }
    #expect(router.open(.edit { $0.select(tab: "b") }) == .pending)
    #expect(router.open(.edit { _ in }) == .ignored(.unchanged))
    isSignedIn = true
    router.reset(to: .tabs(["a": .stack(.library), "b": .stack(.about)], selected: "a"))
    router.resumeHeldRequest()
    #expect(router.screens == [.about] && issues.kinds.isEmpty)
  }

  @Test func aDiscardedRequestResumesItsCaller() async {
    router.addGuard { _ in .hold }
    let result = Task { await router.push(.about, returning: Int.self) }
    await settle()
    router.discardHeldRequest()
    #expect(await result.value == nil)
    #expect(router.resumeHeldRequest() == .ignored(.unchanged))
  }

  @Test(arguments: 0..<4)
  func aCallbackLetsTheWaitingRequestGoOn(form: Int) async {
    requireSignIn()
    var calls = 0
    router.handleLinks { [unowned self] _ in
      calls += 1
      isSignedIn = true
      return [
        .handled, .resolve { .handled }, .edit { $0.dismiss() },
        .resolve { .edit { $0.dismiss() } },
      ][form]
    }
    router.push(.account)
    await settle()
    router.open(callback)
    router.open(callback)
    await settle()
    if form < 2 { router.dismiss() }
    await settle()
    #expect(router.state.description == "library > book(1) > account" && calls == 1)
  }

  @Test func aFormThatAGuardOpenedIsProtected() async throws {
    requireSignIn()
    router.push(.account)
    await settle()
    router.topNavigator.protectUnsavedWork(true)
    #expect(router.open(.push(.about)) == .ignored(.refused))
    #expect(router.go(to: .stack(.library, .book(1))) == .ignored(.refused))
    let buttons = [AlertButton("Yes"), AlertButton("No", role: .cancel)]
    router.topNavigator.protectUnsavedWork(
      true, asking: NavigationAlert("Leave?", buttons: buttons))
    router.open(.push(.about))
    await settle()
    #expect(
      router.state.description == "library > book(1) | fullScreenCover: signIn | alert: Leave?")
    router.engine.answerAlert(try #require(router.engine.tree.alerts.first).id, button: 0)
    await settle()
    #expect(router.state.description == "library > book(1) > about")
  }

  @Test func aRedirectedResetKeepsNoModel() {
    let root = router.topNavigator.previous
    router.addGuard { $0.entering.contains(.account) ? .redirect(to: .stack(.library)) : .allow }
    #expect(router.reset(to: .stack(.account)) == .redirected)
    #expect(root != nil && root?.screen == nil)
  }

  @Test func anEditIsOneChange() {
    var seen: [String] = []
    router.addGuard {
      seen.append($0.description)
      return .allow
    }
    router.edit { state in
      state.push(.about)
      state.present(.settings)
    }
    #expect(seen == ["edit: library > book(1) > about | sheet: settings"])
  }

  @Test func backToRootWorksFromASheet() {
    router.present(.settings)
    let sheet = router.topNavigator
    #expect([sheet.backToRoot(), router.backToRoot()] == [.applied, .ignored(.atRoot)])
    #expect(router.state.description == "library")
  }

  @Test func removeTakesOnlyWhatMatches() {
    var state = NavigationState<Screen>
      .tabs(
        ["a": .stack(.library, .account, .about, .account), "b": .stack(.account)], selected: "a")
    state.present(.account)
    state.present(.settings)
    router.go(to: state)
    let sheet = router.topNavigator
    router.remove { $0 == .account }
    #expect(router.state.description == "tabs(*a: library > about; b: account) | sheet: settings")
    #expect(sheet.screen == .settings && sheet.previous?.screen == .about)
    #expect(router.remove { $0 == .account } == .ignored(.atRoot))
    #expect(router.remove { $0 == .signIn } == .ignored(.noMatch))
  }

  @Test func anEditThatWaitsRunsOnlyTheCallbackOfTheLayerThatOpened() async {
    var dismissals = 0
    waitForAccount { _ in .allow }
    router.edit { $0.present(.account) { dismissals += 1 } }
    await openGates()
    #expect(dismissals == 0)
    router.edit { $0.dismiss() }
    #expect(dismissals == 1)
  }

  @Test func aRefusedEditRunsNoCallback() {
    var dismissals = 0
    router.present(.account) { dismissals += 1 }
    let refusal = router.addGuard { _ in .refuse }
    router.edit { $0.dismiss() }
    #expect(dismissals == 0)
    refusal.cancel()
    router.remove { $0 == .account }
    #expect(dismissals == 1)
  }

  @Test func aRemovalTakesTheAlertsOfItsScreens() {
    router.topNavigator.showAlert(NavigationAlert("Own"))
    router.showAlert(NavigationAlert("Scene"))
    router.remove { $0 == .book(1) }
    #expect(router.state.description == "library | alert: Scene")
  }

  @Test func signingOutByRemovalDropsARequestThatWaits() async {
    waitForAccount { _ in .allow }
    router.push(.account)
    router.remove { $0 == .account }
    await openGates()
    #expect(router.screens == [.library, .book(1)])
  }

  @Test func aGuardThatAlwaysNavigatesMeetsTheLoopLimit() {
    var issues: [NavigationIssue.Kind] = []
    router.onIssue = { issues.append($0.kind) }
    router.addGuard { [unowned router] _ in
      router.resumeHeldRequest()
      router.push(.account)
      return .hold
    }
    router.push(.account)
    #expect(issues == [.loop])
  }

  @Test func aChildFlowRemovesOnlyItsOwnScreens() {
    let router = Router<Screen>(.stack(.library, .book(1), .book(2)))
    let child = router.topNavigator.child(Screen.book)
    child.push(3)
    child.remove { $0 == 2 }
    #expect(router.screens == [.library, .book(1), .book(3)])
  }
}
