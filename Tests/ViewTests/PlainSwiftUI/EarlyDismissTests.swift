import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

private struct Closing: View {
  let isDue: Box<Bool>
  @Environment(\.dismiss) private var dismiss

  var body: some View {
    NavigationLink("Own") { Text("own") }
      .navigationTitle("a")
      .onAppear { if isDue.value { dismiss() } }
  }
}

/// A screen that calls SwiftUI's `dismiss` from `onAppear`, while its transition is still playing.
@MainActor
struct EarlyDismissTests {
  enum Arrival: CaseIterable { case push, pop, back, dismiss, backFromOwnLink }

  @Test(arguments: profiles, Arrival.allCases)
  func itLeavesOnceItHasArrived(profile: SimulatorProfile, arrival: Arrival) async throws {
    let path: [Screen] = arrival == .push ? [] : arrival == .backFromOwnLink ? [.a] : [.a, .b]
    let (router, isDue) = (Router<Screen>(.stack(.home, path: path)), Box(false))
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { if $0 == .a { Closing(isDue: isDue) } else { Page($0) } }
    }
    await app.settle()
    if arrival == .backFromOwnLink { try await app.press("Own") }
    isDue.value = true
    let start = app.elapsed
    switch arrival {
    case .push: router.push(.a)
    case .pop: router.pop()
    case .dismiss: try app.tap("Dismiss")
    case .back, .backFromOwnLink: try app.tapBack()
    }
    await app.expect("home")
    #expect(router.state.description == "home")
    #expect(try #require(app.transitions.last).start - start < 1)
  }
}
