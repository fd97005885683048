import Foundation
import Routeway
import Testing

/// What becomes of a request that waits, and of those that come meanwhile.
@MainActor
final class RequestOrderTests {
  let router = Router<Screen>(
    .tabs(["shop": .stack(.library), "me": .stack(.account)], selected: "shop"))
  let server = Gate()
  var isSignedIn = false

  func wait(for screens: Screen..., thenAllow isAllowed: Bool = true) {
    router.addGuard { [server] in
      $0.entering.contains(where: screens.contains) ? server.allowing(isAllowed) : .allow
    }
  }

  func requireSignInForBooks() {
    router.requireSignIn(
      for: { if case .book = $0 { true } else { false } }, presenting: .signIn,
      isSignedIn: { [unowned self] in isSignedIn })
  }

  func lookUpBook() {
    router.open(
      .resolve { [server] in
        await server.wait()
        return .push(.book(7))
      })
  }

  @Test(arguments: [false, true])
  func verbsOfOneTurnShareTheFateOfOneThatWaits(isAllowed: Bool) async {
    wait(for: .account, thenAllow: isAllowed)
    #expect([router.select(tab: "me"), router.push(.about)] == [.pending, .pending])
    router.showAlert(NavigationAlert("Offline"))
    #expect(router.state.description == "tabs(*shop: library; me: account) | alert: Offline")
    await server.open()
    #expect(router.screens == (isAllowed ? [.account, .about] : [.library]))
  }

  @Test func aFollowerThatWaitsLeadsTheRest() async {
    wait(for: .account, .about)
    router.select(tab: "me")
    router.push(.about)
    router.present(.settings)
    await server.open()
    #expect(router.screens == [.account])
    await server.open()
    #expect(router.screens == [.account, .about, .settings])
  }

  @Test func aVerbThatTakesTheUserNowhereDropsNothing() async {
    router.addGuard { $0.entering == [.settings] ? .refuse : .allow }
    router.edit { state in
      state.select(tab: "me")
      state.push(.about)
      state.select(tab: "shop")
    }
    lookUpBook()
    await settle()
    router.pop()
    router.select(tab: "shop")
    router.remove { $0 == .about }
    #expect(router.present(.settings) == .ignored(.refused))
    await server.open()
    #expect(router.state.description == "tabs(*shop: library > book(7); me: account)")
  }

  @Test(arguments: 0..<3)
  func aLinkOutlastsANewRoot(form: Int) async throws {
    lookUpBook()
    await settle()
    switch form {
    case 0: router.setRoot(.about)
    case 1: router.reset(to: .stack(.about))
    default: router.restore(from: try Router(root: Screen.about).save())
    }
    await server.open()
    #expect(router.screens == [.about, .book(7)])
  }

  @Test func aLinkAsksForSignInAgainOverANewRoot() async {
    requireSignInForBooks()
    router.open(.push(.book(7)))
    await settle()
    router.reset(to: .stack(.about))
    await settle()
    #expect(router.state.description == "about | fullScreenCover: signIn")
    // A Cancel button that resets the router must not bring the screen back for ever.
    router.reset(to: .stack(.about))
    await settle()
    #expect(router.state.description == "about")
  }

  @Test func aNewerUpdateDropsAnOlderOne() async {
    wait(for: .book(1), .book(2))
    router.update(to: .book(1))
    await settle()
    router.update(to: .book(2))
    await server.open()
    #expect(router.screens == [.book(2)])
  }

  @Test(arguments: [false, true])
  func aNewerRequestTakesItsPlaceBehindTheSameSignIn(isLink: Bool) async {
    requireSignInForBooks()
    let first = Task { await router.push(.book(1), returning: Int.self) }
    await settle()
    let form = router.topNavigator
    _ = isLink ? router.open(.push(.book(2))) : router.push(.book(2))
    #expect(await first.value == nil && form.screen == .signIn)
    isSignedIn = true
    form.dismiss()
    await settle()
    #expect(router.screens == [.library, .book(2)])
  }

  @Test func aGuardOwnsNeitherTheRoutersAlertNorItsTabs() async {
    requireSignInForBooks()
    router.push(.book(1))
    await settle()
    router.showAlert(NavigationAlert("Failed"))
    router.setTabs([("shop", .stack(.library)), ("new", .stack(.settings, .about))])
    router.open(.push(.about))
    #expect(
      router.state.description
        == "tabs(*shop: library > about; new: settings > about) | alert: Failed")
  }

  @Test func aLinkClosesAScreensAlertAndNotTheRouters() {
    router.topNavigator.showAlert(NavigationAlert("Delete?"))
    router.showAlert(NavigationAlert("Failed"))
    router.open(.push(.about))
    #expect(router.state.alerts.map(\.title) == ["Failed"])
    router.go(to: .stack(.settings))
    router.open(.edit { $0.go(to: .stack(.about)) })
    #expect(router.state.description == "about | alert: Failed")
  }

  @Test func aResultSurvivesAReplacementAndOnPopDoesNot() async {
    var pops = 0
    router.push(.about) { pops += 1 }
    router.replace(with: .settings)
    let result = Task { await router.push(.book(1), returning: Int.self) }
    await settle()
    router.replace(with: .book(2))
    router.finish(returning: 7)
    #expect(await result.value == 7 && pops == 1)
  }
}
