import Routeway
import Testing

@MainActor
struct NavigationRecorderTests {
  private enum Step: Hashable { case address, payment }
  private enum Place: Hashable {
    case library, reviews, picker
    case book(Int)
    case checkout(Step)
  }

  @Test func aPreviewNavigatorWorksWithNothingElseKept() {
    let navigator: Navigator<Place> = .preview(.book(7))
    #expect(navigator.push(.reviews) == .applied)
    #expect(navigator.screens == [.book(7), .reviews])
  }

  @Test func navigatorsMadeFromItKeepTheRouterToo() {
    let child = Navigator<Place>.preview(.checkout(.address)).child(Place.checkout)
    #expect(child.push(.payment) == .applied)
    let previous = NavigationRecorder<Place>(state: .stack(.library, .reviews)).navigator.previous
    #expect(previous?.screen == .library)
  }

  @Test func eachRequestIsRecordedOnceWhateverBecomesOfIt() {
    let recorder = NavigationRecorder<Place>(state: .stack(.library, .book(7)))
    recorder.router.addGuard { $0.to.topScreen == .picker ? .refuse : .allow }
    let navigator = recorder.navigator
    navigator.present(.picker)
    navigator.push(.reviews)
    navigator.back()
    navigator.back()
    #expect(
      recorder.requests.map(\.description) == ["present picker", "push reviews", "back", "back"])
    #expect(recorder.router.state.description == "library")
  }

  @Test func anAwaitedScreenIsFinishedThroughTheRouter() async {
    let recorder = NavigationRecorder(Place.library)
    let asking = Task { await recorder.navigator.present(.picker, returning: Int.self) }
    while recorder.requests.isEmpty { await Task.yield() }
    recorder.router.topNavigator.finish(returning: 7)
    #expect(await asking.value == 7)
  }

  @Test func theRouterGoesWithTheLastNavigator() {
    weak var router: Router<Place>?
    do {
      let recorder = NavigationRecorder(Place.library)
      recorder.navigator.push(.reviews)
      router = recorder.router
    }
    #expect(router == nil)
  }
}
