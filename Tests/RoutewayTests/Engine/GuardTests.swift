import Foundation
import Routeway
import Testing

@MainActor
final class GuardTests {
  let router = Router<Screen>(root: .library)
  var isSignedIn = false

  func requireSignIn() {
    router.requireSignIn(
      for: { $0 == .account }, presenting: .signIn,
      isSignedIn: { [unowned self] in
        isSignedIn
      })
  }

  @Test func nothingGoesRoundAGuard() throws {
    let saved = try Router<Screen>(.stack(.library, .account)).save()
    let subscription = router.addGuard { $0.entering.contains(.account) ? .refuse : .allow }
    let outcomes = [
      router.push(.account), router.present(.account), router.replace(with: .account),
      router.update(to: .account), router.setPath([.account]), router.setRoot(.account),
      router.show(.account), router.go(to: .stack(.account)), router.reset(to: .stack(.account)),
      router.open(.reuse(.account)),
    ]
    #expect(outcomes.allSatisfy { $0 == .ignored(.refused) })
    #expect(router.restore(from: saved).failure?.kind == .refused)
    #expect(router.state.description == "library")
    subscription.cancel()
    #expect(router.push(.account) == .applied)
  }

  @Test func aGuardRedirects() {
    router.addGuard {
      $0.entering.contains(.account) ? .redirect(to: $0.from.presenting(.stack(.signIn))) : .allow
    }
    #expect(router.push(.account) == .redirected)
    #expect(router.state.description == "library | sheet: signIn")
  }

  @Test func aLoopOfRedirectsEndsWithAReport() {
    let issues = IssueLog(router)
    router.addGuard { .redirect(to: .stack($0.to.screens == [.about] ? .settings : .about)) }
    #expect(router.push(.account) == .ignored(.invalid))
    #expect(issues.kinds == [.loop] && router.state.description == "library")
  }

  @Test func aNewerRequestSupersedesAWaitingOne() async {
    let server = Gate()
    router.addGuard { $0.entering.contains(.account) ? server.allowing() : .allow }
    #expect(router.push(.account) == .pending)
    await settle()
    router.push(.about)
    await server.open()
    #expect(router.state.description == "library > about")
    router.push(.account)
    await server.open()
    #expect(router.state.description == "library > about > account")
  }

  @Test func signInHoldsADestinationThroughItsOwnScreens() async {
    requireSignIn()
    let result = Task { await router.push(.account, returning: Int.self) }
    await settle()
    router.push(.about)
    #expect(router.state.description == "library | fullScreenCover: signIn > about")
    isSignedIn = true
    router.dismiss()
    await settle()
    #expect(router.state.description == "library > account")
    router.finish(returning: 1)
    #expect(await result.value == 1)
  }

  @Test func cancellingSignInDropsTheDestination() async {
    requireSignIn()
    let result = Task { await router.push(.account, returning: Int.self) }
    await settle()
    router.dismiss()
    #expect(await result.value == nil)
    #expect(router.state.description == "library")
  }

  @Test func aLinkDuringSignInClosesItAndLandsBeneath() async {
    requireSignIn()
    router.push(.account)
    await settle()
    router.open(.push(.book(7)))
    isSignedIn = true
    await settle()
    #expect(router.state.description == "library > book(7)")
  }

  @Test func aHeldRequestSurvivesAResetOfTheRoot() {
    router.reset(to: .stack(.signIn))
    router.addGuard { [unowned self] in $0.cause == .link && !isSignedIn ? .hold : .allow }
    #expect(router.open(.push(.book(7))) == .pending)
    isSignedIn = true
    router.reset(to: .stack(.library))
    #expect(
      [router.resumeHeldRequest(), router.resumeHeldRequest()] == [.applied, .ignored(.unchanged)])
    #expect(router.state.description == "library > book(7)")
  }

  @Test func unsavedWorkRefusesAllButAReset() {
    router.push(.about)
    router.topNavigator.protectUnsavedWork(true)
    #expect(router.pop() == .ignored(.refused))
    #expect(router.go(to: .stack(.settings)) == .ignored(.refused))
    #expect(router.push(.book(1)) == .applied)
    #expect(router.reset(to: .stack(.library)) == .applied)
  }

  @Test func aGuardedTabDoesNotStopSigningOutButWaitsForSignIn() async {
    requireSignIn()
    let home: NavigationState<Screen> = .tabs(
      ["shop": .stack(.library), "me": .stack(.account)], selected: "shop")
    #expect(router.reset(to: home) == .applied)
    #expect(router.select(tab: "me") == .pending)
  }

  @Test func aCallbackSetOffByAWaitingGuardDoesNotGoRoundIt() async {
    router.present(.about) { [router] in router.push(.account) }
    router.addGuard { [router] in
      guard $0.entering.contains(.account) else { return .allow }
      return .wait {
        router.dismissAll()
        return .refuse
      }
    }
    router.push(.account)
    await settle()
    #expect(router.state.description == "library")
  }

  @Test func aHeldPushLandsOnWhateverIsOnTopWhenItResumes() {
    router.go(to: .tabs(["a": .stack(.library), "b": .stack(.about)], selected: "a"))
    let hold = router.addGuard { $0.cause == .link ? .hold : .allow }
    router.open(.push(.book(7)))
    router.select(tab: "b")
    hold.cancel()
    router.resumeHeldRequest()
    #expect(router.screens == [.about, .book(7)])
  }

  @Test func aRequestThatWaitedKeepsItsOwnTarget() async {
    router.push(.about)
    router.addGuard { [.update, .showAlert].contains($0.cause) ? .wait { .allow } : .allow }
    router.update(to: .account)
    router.replace(with: .book(1))
    router.showAlert(NavigationAlert("Offline"))
    await settle()
    #expect(router.screens == [.library, .book(1)])
    router.pop()
    #expect(router.state.description == "library | alert: Offline")
  }
}
