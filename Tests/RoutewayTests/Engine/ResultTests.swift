import Foundation
import Routeway
import Testing

@MainActor
struct ResultTests {
  let router = Router<Screen>(root: .library)

  func ask(pushing: Bool) async -> Task<Int?, Never> {
    let task = Task {
      pushing
        ? await router.push(.settings, returning: Int.self)
        : await router.present(.settings, returning: Int.self)
    }
    await settle()
    return task
  }

  @Test(arguments: [false, true])
  func aResultComesFromTheScreenOrOneAboveIt(pushing: Bool) async {
    let task = await ask(pushing: pushing)
    router.push(.about)
    let about = router.topNavigator
    #expect(
      [about.finish(returning: 1), about.finish(returning: 2)] == [.applied, .ignored(.screenLeft)])
    #expect(await task.value == 1)
    #expect(router.state.description == "library")
  }

  @Test(arguments: [false, true])
  func leavingAnyOtherWayGivesNil(pushing: Bool) async {
    let exits: [@MainActor () -> NavigationOutcome] = [
      { router.back() }, { router.finish() }, { router.go(to: .stack(.library)) },
      { router.reset(to: .stack(.library)) },
    ]
    for exit in exits {
      let task = await ask(pushing: pushing)
      #expect(exit() == .applied)
      #expect(await task.value == nil)
    }
  }

  @Test(arguments: [false, true])
  func cancellingClosesTheScreen(pushing: Bool) async {
    let task = await ask(pushing: pushing)
    task.cancel()
    #expect(await task.value == nil)
    #expect(router.state.description == "library")
  }

  @Test func aWrongOrUnawaitedResultIsReported() async {
    let issues = IssueLog(router)
    let task = await ask(pushing: false)
    router.finish(returning: "seven")
    #expect(await task.value == nil)
    #expect(issues.last?.message == "The result is of type String, but Int is awaited.")
    router.push(.about)
    router.finish(returning: 7)
    #expect(issues.kinds == [.unexpectedResult, .unexpectedResult])
  }

  @Test func anAlertThatLeavesWithItsScreenGivesNil() async {
    router.push(.about)
    let about = router.topNavigator
    let task = Task { await about.showAlert(NavigationAlert("?"), returning: Bool.self) }
    await settle()
    about.pop()
    #expect(await task.value == nil)
  }

  @Test func aReleasedRouterGivesNil() async {
    var router: Router<Screen>? = Router(root: .library)
    let navigator = router?.topNavigator
    let task = Task { await navigator?.present(.about, returning: Int.self) }
    await settle()
    router = nil
    #expect(await task.value == nil)
  }
}
