import Foundation
import RoutewayTesting
import Testing

/// The center, with no views.
@MainActor
struct NavigationCenterTests {
  enum Place: Hashable {
    case home, signIn
    case chat(Int)
  }

  @MainActor final class Session { var isSignedIn = false }

  let session = Session()
  let center = NavigationCenter<Place>()
  let user = RouterDriver(Router<Place>(root: .home))

  private func open(_ action: LinkAction<Place>) async -> Task<NavigationOutcome, Never> {
    let task = Task { await center.open(action) }
    await user.settle()
    return task
  }

  @Test func linksWaitInOrderForARouter() async {
    var details: [String] = []
    user.router.observeEvents { details += [$0.detail].compactMap { $0 } }
    let (first, second) = (await open(.push(.chat(1))), await open(.push(.chat(2))))
    #expect(center.front == nil)
    await user.bringToFront(in: center)
    user.expect("home > chat(1) > chat(2)")
    #expect(await [first.value, second.value] == [.applied, .applied])
    #expect(details.count { $0 == "waited in the center for a router" } == 2)
  }

  @Test func aLinkGoesToTheRouterLastInFront() async {
    let other = RouterDriver(Router<Place>(root: .home))
    for scene in [user, other, user] { await scene.bringToFront(in: center) }
    await center.open(.push(.chat(1)))
    user.expect("home > chat(1)")
    other.expect("home")
    #expect(center.front === user.router && center.routers.count == 2)
  }

  @Test(arguments: [(true, NavigationOutcome.applied), (false, .ignored(.refused))])
  func theOutcomeComesAfterSignIn(signsIn: Bool, outcome: NavigationOutcome) async {
    user.router.requireSignIn(
      for: { $0 == .chat(1) }, presenting: .signIn, isSignedIn: { session.isSignedIn })
    await user.bringToFront(in: center)
    let task = await open(.resolve { .push(.chat(1)) })
    user.expect("home | fullScreenCover: signIn")
    session.isSignedIn = signsIn
    user.router.dismiss()
    #expect(await task.value == outcome)
  }

  @Test func aRedirectThatWaitsIsStillARedirect() async {
    user.router.addGuard { change in
      if change.entering.contains(.chat(1)) { return .redirect(to: .stack(.home, .signIn)) }
      return .wait { .allow }
    }
    await user.bringToFront(in: center)
    #expect(await center.open(.push(.chat(1))) == .redirected)
  }

  @Test func anUnknownLinkSaysSo() async throws {
    user.router.handleLinks { _ in nil }
    await user.bringToFront(in: center)
    #expect(await center.open(try #require(URL(string: "app://x"))) == .ignored(.unhandledLink))
  }

  @Test(arguments: ["center", "sign-in", "hold"])
  func cancellingWithdrawsALinkWhereverItWaits(place: String) async {
    if place == "hold" { user.router.addGuard { _ in session.isSignedIn ? .allow : .hold } }
    user.router.requireSignIn(
      for: { $0 == .chat(1) }, presenting: .signIn, isSignedIn: { session.isSignedIn })
    if place != "center" { await user.bringToFront(in: center) }
    let task = await open(.push(.chat(1)))
    task.cancel()
    session.isSignedIn = true
    user.router.resumeHeldRequest()
    await user.bringToFront(in: center)
    user.expect("home")
    #expect(await task.value == .ignored(.dropped))
  }

  @Test func itKeepsNoRouterAliveAndALinkEndsWithItsRouter() async {
    var other: RouterDriver? = RouterDriver(Router<Place>(root: .home))
    other?.router.addGuard { _ in .hold }
    await other?.bringToFront(in: center)
    let task = await open(.push(.chat(1)))
    other = nil
    #expect(await task.value == .ignored(.dropped))
    #expect(center.routers.isEmpty)
  }
}
