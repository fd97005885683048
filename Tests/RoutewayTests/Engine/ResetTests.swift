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
}
