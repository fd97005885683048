import Foundation
import Routeway
import Testing
import Verification

struct VerbModelTests {
  @Test func aRouterAgreesWithTheModelInRandomRuns() async {
    let tally = await VerbCheck.run(calls: 2000)
    #expect(tally.failures.isEmpty, "\(tally)")
    #expect(VerbCheck.situations.filter { tally["model: \($0)"] == 0 } == [])
  }

  @MainActor @Test func aResetShowsTheAlertsOfItsState() {
    let router = Router(root: 0)
    router.reset(to: NavigationState.stack(1).showing(NavigationAlert("Signed out")))
    #expect(router.state.description == "1 | alert: Signed out")
  }

  @MainActor @Test func aLinkOpensAgainOnceAHeldLinkHasNavigated() throws {
    let router = Router(root: "home")
    router.handleLinks { (url: URL) in .push(url.lastPathComponent) }
    let hold = router.addGuard { $0.entering == ["a"] ? .hold : .allow }
    let (a, b) = (try #require(URL(string: "app:///a")), try #require(URL(string: "app:///b")))
    router.open(a)
    router.open(b)
    hold.cancel()
    router.resumeHeldRequest()
    #expect(router.state.description == "home > b > a")
    router.open(b)
    #expect(router.state.description == "home > b > a > b")
  }
}
