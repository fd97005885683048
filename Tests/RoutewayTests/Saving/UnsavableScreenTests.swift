import Foundation
import Testing

@testable import Routeway

@MainActor
struct UnsavableScreenTests {
  struct Refusal: Error {}

  struct Throwing: Codable {
    func encode(to encoder: any Encoder) throws { throw Refusal() }
  }

  /// Encodes as arrays, one inside the other.
  struct Nest: Codable {
    let depth: Int

    init(depth: Int) { self.depth = depth }
    init(from decoder: any Decoder) { depth = 0 }

    func encode(to encoder: any Encoder) throws {
      var array = encoder.unkeyedContainer()
      if depth > 1 { try array.encode(Nest(depth: depth - 1)) }
    }
  }

  enum Page: Codable {
    case home, about
    case price(Decimal)
    case text(String)
    case throwing(Throwing)
    case nest(Nest)
  }

  func write<Screen: Codable>(_ state: NavigationState<Screen>) throws -> (Data, [String]) {
    var writer = StateWriter(encode: ScreenCoding<Screen>().erased.encode, launchTabs: [])
    let format = SavedFormat(appVersion: 0, layers: writer.layers(of: state.tree), launchTabs: [])
    return (try format.data(), writer.losses.map(\.description))
  }

  @Test func aScreenCostsItselfAndWhatIsAboveIt() throws {
    let cases: [(Page, String)] = [
      (.throwing(Throwing()), "Refusal"), (.price(.nan), "such as Decimal.nan"),
      (.nest(Nest(depth: 60)), "too deep"), (.nest(Nest(depth: 100)), "too deep"),
      (.text(String(repeating: "x", count: 5_000_000)), "more than 4 MB"),
    ]
    for (page, reason) in cases {
      let tabs = NavigationState<Page>.tabs(
        ["a": .stack(.home, page, .about), "b": .stack(.home, .about)], selected: "a")
      let (data, losses) = try write(tabs.presenting(.stack(.about)))
      #expect(losses.map { $0.hasPrefix("screen 2 of tab 'a': ") && $0.contains(reason) } == [true])
      let router = Router<Page>(root: .about)
      #expect(router.restore(from: data).isComplete)
      #expect(router.state.description == "tabs(*a: home; b: home > about)")
    }
  }

  @Test func theDeepestScreenThatFitsIsKept() throws {
    func losses(_ depth: Int) throws -> Int {
      let split = NavigationContainer.split(sidebar: .stack(Nest(depth: depth)))
      return try write(NavigationState.tabs(["a": split], selected: "a")).1.count
    }
    #expect(try losses(53) == 0)
    #expect(try losses(54) == 1)
  }

  @Test func aKeyThatCannotBeEncodedIsSavedByItsName() throws {
    let key = [Decimal.nan]
    let (data, losses) = try write(NavigationState.tabs([key: .stack(1, 2)], selected: key))
    #expect(losses.map { $0.hasPrefix("the key of tab") } == [true])
    let router = Router(root: 0)
    router.restore(from: data)
    #expect(router.screens == [1, 2])
  }

  @Test func savingByHandThrowsTheTrueCause() {
    #expect(throws: Refusal.self) { try Router<Page>(.stack(.home, .throwing(Throwing()))).save() }
    #expect {
      try Router<Page>(.stack(.home, .price(.nan))).save()
    } throws: {
      ($0 as? RestorationFailure)?.description == "Could not save screen 2 of window: "
        + "It holds a number that JSON cannot express, such as Decimal.nan."
    }
  }
}
