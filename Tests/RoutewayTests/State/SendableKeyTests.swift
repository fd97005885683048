import Routeway
import Testing

/// Calls with `Hashable & Sendable` values, which need no main actor unless a router does.
struct SendableKeyTests {
  enum Tab: Hashable {
    case shop
    case list(Int)
  }

  func use<Key: Hashable & Sendable>(_ first: Key, _ second: Key) -> NavigationState<Int> {
    let pairs: [(Key, NavigationContainer<Int>)] = [(first, .stack(0)), (second, .stack(1))]
    var state = NavigationState.tabs([first: .stack(0)], selected: first)
    #expect(state == NavigationState(.tabs([first: .stack(0)], selected: first)))
    state.setTabs(pairs)
    state.select(tab: second)
    #expect(state == .tabs(pairs, selected: second))
    #expect(state == NavigationState(.tabs(pairs, selected: second)))
    #expect(state.screens(inTab: second) == [1])
    #expect(state.tabs == [first, second].map(TabKey.init))
    #expect(state.selectedTab?.value() == second)
    #expect(AlertButton("A", answer: first) != AlertButton("A", answer: second))
    return state
  }

  @Test func theyWorkOffTheMainActor() {
    #expect(use(Tab.shop, .list(1)).description == "tabs(shop: 0; *list(1): 1)")
  }

  @MainActor @Test func aRoutersKeysAreTheAppsValuesOffTheMainActor() async {
    let router = Router(use("a", "b"))
    let boxed: any Hashable & Sendable = Tab.list(1)
    router.setTabs([(Tab.shop, .stack(0)), (.list(1), .stack(1))])
    router.select(tab: boxed)
    let state = router.state
    #expect(await Task.detached { state.selectedTab?.value(as: Tab.self) }.value == .list(1))
    #expect(await Task.detached { state.screens(inTab: Tab.list(1)) }.value == [1])
  }
}
