import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// A state in a store that applies a write late, drops an equal one, or refuses it.
@MainActor
struct StoreTests {
  typealias State = NavigationState<Screen>

  @MainActor final class Store {
    let state: Box<State>
    var outbox: [State] = []
    var navigators: [Screen: Navigator<Screen>] = [:]
    private(set) lazy var app = SimulatedApp(profile: profile) { [unowned self] in
      Bound(box: state) { [unowned self] _ in
        RouterView(Binding(get: { self.state.value }, set: { self.outbox.append($0) })) {
          let _ = self.navigators.updateValue($1, forKey: $0)
          Page($0)
        }
      }
    }
    let profile: SimulatorProfile

    init(_ profile: SimulatorProfile, _ first: State) async {
      (self.profile, state) = (profile, Box(first))
      await app.settle()
    }

    func applyWrites(after seconds: Double = 0.016) async {
      await app.advance(seconds: seconds)
      for write in outbox { state.value = write }
      outbox = []
      await app.settle()
    }
  }

  @Test(arguments: profiles)
  func aLateWriteLosesNoVerbAndEndsNothingEarly(profile: SimulatorProfile) async throws {
    let store = await Store(profile, .stack(.home))
    let home = try #require(store.navigators[.home])
    var dismissals = 0
    home.push(.a)
    home.present(.s1) { dismissals += 1 }
    await store.applyWrites()
    await store.app.expect("home > a | sheet: s1")
    home.dismissAll()
    #expect(dismissals == 0)
    await store.applyWrites()
    #expect(dismissals == 1)

    let result = Task { await home.present(.s2, returning: Int.self) }
    await store.applyWrites()
    store.navigators[.s2]?.finish(returning: 7)
    await store.applyWrites()
    #expect(await result.value == 7)

    let count = store.app.transitions.count
    try store.app.tapBack()
    await store.applyWrites(after: 0.62)
    await store.app.expect("home")
    #expect(store.app.transitions.count == count + 1)
  }

  @Test(arguments: profiles)
  func aRefusedWriteChangesNothing(profile: SimulatorProfile) async throws {
    var dismissals = 0
    var first = State(root: .home)
    first.present(.s1) { dismissals += 1 }
    let store = await Store(profile, first)
    let count = store.app.transitions.count
    store.navigators[.s1]?.dismiss()
    await store.app.expect("home | sheet: s1")
    #expect(dismissals == 0 && store.app.transitions.count == count)
    store.state.value.dismiss()
    store.state.value.select(tab: "none")
    var issues = 0
    store.navigators[.home]?.engine?.onIssue = { @MainActor _ in issues += 1 }
    for _ in 0..<3 {
      store.state.value = store.state.value
      await store.app.expect("home")
    }
    #expect(dismissals == 1 && issues == 1 && store.outbox.count == 1)
  }

  @Test(arguments: profiles, ["sheet", "swipe", "rotation"])
  func aLateStoreKeepsNoGestureThatHasEnded(profile: SimulatorProfile, event: String) async throws {
    let split = State.split(sidebar: .stack(.home), detail: .stack(.a))
    let store = await Store(
      profile, event == "sheet" ? .stack(.home).presenting(.stack(.a)) : split)
    switch event {
    case "sheet": try store.app.swipeDown(cancelled: true)
    case "swipe": try store.app.swipeBack(cancelled: true)
    default: store.app.horizontalSizeClass = .regular
    }
    await store.applyWrites()
    await store.applyWrites()
    store.state.value.push(.b)
    #expect(
      store.state.value.description
        == (event == "sheet" ? "home | sheet: a > b" : "split(home; a > b)"))
  }
}
