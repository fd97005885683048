import Routeway
import Testing

/// The forms of argument that verbs and alerts take, and how long what they are given lives.
@MainActor
struct VerbArgumentTests {
  enum Stop: Equatable {
    case home
    case step(Int)
  }

  final class Session {}

  let router = Router<Screen>(root: .library)

  @Test func aRunOfAFlowHasOneModel() {
    let router = Router<Stop>(root: .home)
    var top: Navigator<Int> { router.topNavigator.child(Stop.step) }
    router.push(.step(1))
    weak var first: Session?
    first = top.flowModel { Session() }
    top.push(2)
    top.present(3)
    #expect(top.flowModel { Session() } === first)
    top.dismiss()
    top.setRoot(4)
    #expect(first != nil && top.flowModel { Session() } === first)
    router.push(.step(1))
    #expect(top.flowModel { Session() } !== first)
    router.popToRoot()
    #expect(first == nil)
  }

  @Test(arguments: 0..<5)
  func onPopRunsOnceWhateverRemovesTheScreen(way: Int) {
    var calls = 0
    router.present(.settings)
    router.push(.about) { calls += 1 }
    router.push(.book(1))
    router.update(to: .book(2))
    router.pop()
    let kept = router.state
    #expect(calls == 0)
    switch way {
    case 0: router.pop()
    case 1: router.dismiss()
    case 2: router.replace(with: .account)
    case 3: router.remove { $0 == .about }
    default: router.reset(to: kept)
    }
    #expect(calls == 1)
    router.go(to: kept)
    router.backToRoot()
    #expect(calls == 1)
  }

  @Test func anAlertTakesStringVariables() {
    let (title, message): (String, String?) = ("Failed", "No network")
    let alerts = [
      NavigationAlert(
        title, message: "No network", buttons: [AlertButton(title), AlertButton(title, answer: 1)]),
      NavigationAlert("Failed", message: message), NavigationAlert(title, message: message),
    ]
    #expect(alerts.allSatisfy { $0.title == "Failed" && $0.message == "No network" })
    #expect(NavigationAlert(title).title.isVerbatim)
    let literal = NavigationAlert("Failed", message: "No network", buttons: [AlertButton("OK")])
    #expect(!literal.title.isVerbatim && !literal.buttons[0].title.isVerbatim)
    #expect(NavigationAlert(title, message: nil).message == nil)
  }

  @Test func anAlertWithFieldsOrASourceTakesStringVariables() {
    let name: String = "100% %@"
    let field = AlertTextField(name)
    let alerts = [
      NavigationAlert(name, textFields: [field], buttons: [.submit(name)]),
      NavigationAlert("Rename", message: name, textFields: [field], buttons: [.submit("Save")]),
      NavigationAlert(name, from: "row"), NavigationAlert("Remove?", message: name, from: 7),
    ]
    #expect(alerts.map { ($0.message ?? $0.title).description } == [name, name, name, name])
    #expect(alerts.map(\.style) == [.alert, .alert, .confirmationDialog, .confirmationDialog])
    #expect(field.title.isVerbatim && alerts[0].buttons[0].title.isVerbatim)
    #expect(!AlertTextField("Name").title.isVerbatim && !alerts[1].buttons[0].title.isVerbatim)
    #expect(NavigationAlert(name, from: "row", textFields: [field]).style == .alert)
  }

  @Test func onPopOfSeveralScreensWaitsForTheFirst() {
    var popped: [Int] = []
    router.push(.book(1), .book(2)) { popped.append(1) }
    for number in 3...5 { router.push(.book(number)) { popped.append(number) } }
    router.remove { $0 == .book(4) }
    router.back(to: .book(1))
    #expect(popped == [4, 5, 3])
    router.pop()
    #expect(popped == [4, 5, 3, 1])
  }

  @Test func oneVerbPresentsAContainer() {
    let issues = IssueLog(router)
    router.present(.stack(.settings, .about))
    router.present(.tabs(["a": .stack(.book(1))], selected: "a"), as: .fullScreenCover)
    #expect(router.present(.tabs(["a": .stack(.book(1))], selected: "b")) == .ignored(.invalid))
    #expect(router.state.layers.map(\.screens) == [[.library], [.settings, .about], [.book(1)]])
    #expect(router.state.layers.map(\.style) == [nil, .sheet, .fullScreenCover])
    #expect(router.state.topScreen == .book(1) && issues.kinds == [.unknownTab])
  }

  @Test func aSpyReadsARequest() {
    final class Spy: Routing {
      var screens: [Screen] = []
      var requests: [NavigationRequest<Screen>] = []

      func perform(_ request: NavigationRequest<Screen>) -> NavigationOutcome {
        requests.append(request)
        return .applied
      }
    }
    let spy = Spy()
    spy.present(.about, as: .popover, animation: .disabled)
    spy.select(tab: "shop")
    #expect(spy.requests.map(\.style) == [.popover, nil])
    #expect(spy.requests.map(\.tab?.name) == [nil, "shop"])
    #expect(spy.requests.map(\.animation) == [.disabled, .automatic])
  }
}
