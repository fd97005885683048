import Foundation
import Routeway
import Testing

@MainActor
struct RouterTests {
  let router = Router<Screen>(root: .library)

  func pushed(_ screen: Screen) -> Navigator<Screen> {
    router.push(screen)
    return router.topNavigator
  }

  @Test func aNavigatorActsFromItsOwnScreen() {
    let library = router.topNavigator
    let book = pushed(.book(7))
    book.present(.settings)
    library.push(.about)
    #expect(router.state.description == "library > book(7) > about | sheet: settings")
    library.present(.signIn)
    book.replace(with: .book(8))
    #expect(router.state.description == "library > book(8) > about | sheet: signIn")
    #expect(book.pop() == .ignored(.screenLeft) && book.screen == nil)
    #expect(
      [library.placement, book.placement, router.topNavigator.placement] == [
        .root, .pushed, .presented(.sheet),
      ])
  }

  @Test func aLayerAndAnAlertLeaveWithTheirEntry() {
    let book = pushed(.book(7))
    book.present(.settings)
    book.showAlert(NavigationAlert("Mine"))
    router.showAlert(NavigationAlert("The scene's"))
    book.pop()
    #expect(router.state.description == "library | alert: The scene's")
  }

  @Test func aNavigatorDoesNotKeepItsRouter() {
    let navigator = Router<Screen>(root: .library).topNavigator
    #expect(navigator.push(.about) == .ignored(.screenLeft))
  }

  @Test func verbsFromCallbacksAndObserversAreQueuedInOrder() {
    var seen: [String] = []
    router.observe { seen.append($0.description) }
    router.present(.settings) { [router] in #expect(router.push(.about) == .pending) }
    router.dismiss()
    #expect(
      seen == ["present: library | sheet: settings", "dismiss: library", "push: library > about"])
  }

  @Test func anEndlessChainOfChangesIsReported() {
    let issues = IssueLog(router)
    router.observe { [router] in _ = $0.cause == .push ? router.pop() : router.push(.about) }
    router.push(.about)
    #expect(issues.kinds == [.loop])
  }

  @Test func goKeepsEntriesUpToTheFirstDifference() {
    let kept = pushed(.book(1))
    _ = pushed(.book(2))
    let above = pushed(.about)
    router.go(to: .stack(.library, .book(1), .book(3), .about))
    #expect(kept.screen == .book(1) && above.screen == nil)
  }

  @Test func goKeepsAnEqualLayerAndItsCallback() {
    var calls = 0
    router.present(.settings) { calls += 1 }
    router.go(to: .stack(.library).presenting(.stack(.settings, .about)))
    #expect(calls == 0)
    let snapshot = router.state
    router.dismiss()
    router.go(to: snapshot)
    router.dismiss()
    #expect(calls == 1)
  }

  @Test func withoutEquatableEntriesMatchByIDAlone() {
    let router = Router<() -> Int>(root: { 1 })
    let root = router.topNavigator
    var derived = router.state
    derived.push({ 2 })
    router.go(to: derived)
    #expect(root.screen?() == 1)
    #expect(router.go(to: derived) == .ignored(.unchanged))
    router.go(to: .stack({ 1 }))
    #expect(root.screen == nil)
  }

  @Test func oneLiteralCanBeUsedTwice() {
    let stack = NavigationContainer<Screen>.stack(.settings)
    router.go(to: .stack(.library).presenting(stack))
    router.go(to: router.state.presenting(stack))
    router.dismiss()
    #expect(router.state.description == "library | sheet: settings")
  }

  @Test func badTabsAreReportedAtTheCallAndChangeNothing() {
    let good: NavigationState<Screen> = .tabs(["a": .stack(.library)], selected: "a")
    router.go(to: good)
    let issues = IssueLog(router)
    router.go(to: .tabs(["a": .stack(.about), "a": .stack(.about)], selected: "a"))
    router.go(to: .tabs([:], selected: "a"))
    router.reset(to: .tabs(["b": .stack(.about)], selected: "c"))
    router.setTabs([(String, NavigationContainer<Screen>)]())
    router.select(tab: "z")
    #expect(
      issues.last?.description
        == "\(#fileID):\(#line - 1): Routeway: There is no tab 'z'. Use one of 'a'.")
    #expect(issues.kinds == [.duplicateTab, .noTabs, .unknownTab, .noTabs, .unknownTab])
    #expect(router.state == good)
  }

  @Test func selectingATabKeepsStacksAndLayers() {
    router.go(to: .tabs(["a": .stack(.library, .about), "b": .stack(.account)], selected: "a"))
    router.present(.settings)
    router.select(tab: "b")
    #expect(router.state.description == "tabs(a: library > about; *b: account) | sheet: settings")
  }

  @Test func aModelIsMadeOnceAndATaskIsCancelledWithItsScreen() async {
    final class Model {}
    let book = pushed(.book(7))
    weak var model: Model?
    model = book.model { Model() }
    #expect(model != nil && book.model { Model() } === model)
    let task = book.task { while !Task.isCancelled { await Task.yield() } }
    book.pop()
    await task.value
    #expect(model == nil)
  }

  final class Payload {
    let onRelease: @MainActor () -> Void

    init(onRelease: @escaping @MainActor () -> Void) { self.onRelease = onRelease }

    deinit { MainActor.assumeIsolated(onRelease) }
  }

  @Test func aPayloadCanUseTheRouterAsItIsReleased() {
    let openers: [@MainActor (Navigator<Payload?>, Payload) -> NavigationOutcome] = [
      { $0.push($1) }, { $0.present($1) }, { $0.update(to: $1) },
      { navigator, payload in
        navigator.showAlert(NavigationAlert("", buttons: [AlertButton("") { _ = payload }]))
      },
    ]
    for open in openers {
      let router = Router<Payload?>(.stack(nil, nil))
      let second = router.topNavigator
      var counts: [Int] = []
      _ = open(second, Payload { counts.append(router.screens.count) })
      second.pop()
      #expect(counts == [1])
    }
  }

  @Test func anObserverCanCancelAnotherAsItIsReleased() {
    var calls = 0
    let other = router.observe { _ in calls += 1 }
    router.observe { [payload = Payload { other.cancel() }] _ in _ = payload }.cancel()
    router.push(.about)
    #expect(calls == 0)
  }

  @Test func theStreamOfChangesHasCausesAndEndsWithItsRouter() async {
    var router: Router<Screen>? = Router(root: .library)
    let changes = router?.changes
    router?.push(.about)
    router?.back()
    router = nil
    var causes: [NavigationCause] = []
    if let changes { for await change in changes { causes.append(change.cause) } }
    #expect(causes == [.push, .back])
  }

  @Test func aTestCanBeTheRouting() async {
    final class Spy: Routing {
      var state = NavigationState<Screen>(root: .library)
      var calls: [String] = []
      var screens: [Screen] { state.screens }

      func perform(_ request: NavigationRequest<Screen>) -> NavigationOutcome {
        calls.append(request.description)
        if request.cause == .present { request.answer(7) }
        return state.perform(request)
      }
    }
    let spy = Spy()
    let routing: any Routing<Screen> = spy
    #expect(await routing.push(.about, returning: Int.self) == nil)
    #expect(await routing.present(.settings, returning: Int.self) == 7)
    #expect(spy.calls == ["push about", "present settings"])
    #expect(spy.state.description == "library > about | sheet: settings")
  }

  @Test(arguments: 0..<40)
  func noOrderOfVerbsLosesTheScreenOrACallback(seed: Int) {
    var random = Seeded(seed)
    var navigators = [router.topNavigator]
    var calls: [Int] = []
    router.onIssue = { _ in }
    for _ in 0..<150 {
      let from = navigators[random.below(navigators.count)]
      switch random.below(16) {
      case 0, 1: from.push(random.screen())
      case 2, 3:
        let index = calls.count
        calls.append(0)
        if !from.present(random.screen(), as: random.style(), onDismiss: { calls[index] += 1 })
          .tookEffect
        {
          calls[index] = 1
        }
      case 4: from.pop()
      case 5: from.dismiss()
      case 6: from.back()
      case 7: from.popToRoot()
      case 8: from.back(to: random.screen())
      case 9: from.replace(with: random.screen())
      case 10: from.setPath([random.screen()])
      case 11: from.setRoot(random.screen())
      case 12: from.show(random.screen())
      case 13: from.select(tab: "t\(random.below(3))")
      case 14: from.child(Screen.checkout).finish()
      default:
        let target = random.navigation()
        router.go(to: target)
        #expect(router.state == target)
      }
      #expect(router.topNavigator.screen == router.screens.last && !router.screens.isEmpty)
      navigators = navigators.suffix(3) + [router.topNavigator]
    }
    router.reset(to: .stack(.library))
    #expect(calls.allSatisfy { $0 == 1 })
  }

  @Test func thePreviousNavigatorPutsOneSheetInPlaceOfAnother() {
    #expect(router.topNavigator.previous == nil)
    router.present(.settings)
    router.topNavigator.previous?.present(.checkout(.basket), as: .sheet(detents: [.medium]))
    #expect(router.screens == [.library, .checkout(.basket)])
    #expect(router.topNavigator.placement.isPresented && router.state.presentations[0].isSheet)
    #expect(router.topNavigator.child(Screen.checkout).previous == nil)
  }

  @Test func modelsOfOneTypeAreToldApartByID() {
    let library = router.topNavigator
    let models = [(1, "a"), (2, "b"), (1, "c")].map { id, name in library.model(id: id) { name } }
    #expect(models == ["a", "b", "a"])
  }
}
