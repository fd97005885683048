import Foundation
import Routeway
import Testing

@MainActor
struct PipelineTests {
  let router = Router<Screen>(root: .library)

  @Test(arguments: [1, 2, 50])
  func anObserverThatAlwaysNavigatesMeetsTheLoopLimit(verbs: Int) {
    let issues = IssueLog(router)
    var changes = 0
    router.observe { [unowned router] _ in
      changes += 1
      for number in 0..<verbs { router.update(to: .book(number)) }
    }
    router.push(.about)
    #expect(issues.kinds == [.loop] && changes == 1 + verbs + 1_000)
  }

  @Test func manyVerbsFromOneCallbackAreNoLoop() {
    let issues = IssueLog(router)
    router.observe { [unowned router] in if $0.cause == .showAlert { router.dismissAlert() } }
    router.present(.about) { [router] in
      for _ in 0..<2_000 { router.showAlert(NavigationAlert("Failed")) }
    }
    router.dismiss()
    #expect(issues.kinds.isEmpty && router.state.description == "library")
  }

  @Test func aLongQueueOfAlertsKeepsItsOrder() {
    let titles = (0..<200).map(String.init)
    for title in titles { router.showAlert(NavigationAlert(AlertText(verbatim: title))) }
    for _ in 0..<100 { router.dismissAlert() }
    #expect(router.state.alerts.map(\.title.description) == Array(titles[100...]))
  }

  @Test func aPushThatWasAnsweredFirstIsIgnoredWithOrWithoutAnObserver() async {
    struct Answering: Routing {
      let router: Router<Screen>
      var screens: [Screen] { router.screens }

      func perform(_ request: NavigationRequest<Screen>) -> NavigationOutcome {
        request.answer(7)
        return router.perform(request)
      }
    }
    #expect(await Answering(router: router).push(.about, returning: Int.self) == 7)
    #expect(router.screens == [.library])
  }
}
