import Observation
import Routeway

extension Suite {
  /// A push and a pop on a router that an app watches and guards, against an observable array,
  /// and pushes that each have an `onPop`, against plain ones.
  @MainActor static let router: Suite = Suite(name: "router") {
    let results = try await Workload.measure([
      pushingAndPopping(depth: 10), pushingAndPopping(depth: 100), appendingAndRemoving(),
    ])
    guard results.allSatisfy({ $0.checksum == pairCount }) else {
      throw WrongResult(work: "pushing and popping")
    }
    return [
      Comparison(
        work: "Push and pop, depth 10", measured: results[0].seconds,
        baselineName: "an @Observable array", baseline: results[2].seconds,
        target: .within(times: 20)),
      Comparison(
        work: "Push and pop, depth 100", measured: results[1].seconds, baselineName: "depth 10",
        baseline: results[0].seconds, target: .within(times: 2)),
    ] + (try await callbackComparisons())
  }
}

private let pairCount: Int = 10_000

@Observable
private final class ObservedPath {
  var screens: [Screen] = NavigationState.deep(10).screens
}

@MainActor private func pushingAndPopping(depth: Int) -> Workload {
  let router = Router(.deep(depth))
  var changes = 0
  router.observe { _ in changes += 1 }
  router.requireSignIn(for: { $0 == .item(-1) }, presenting: .home, isSignedIn: { false })
  return Workload(operations: pairCount) {
    changes = 0
    for number in 0..<pairCount {
      router.push(.item(number))
      router.pop()
    }
    return changes / 2
  }
}

@MainActor private func callbackComparisons() async throws -> [Comparison] {
  let count = 1_000
  func pushing(withCallbacks: Bool) -> Workload {
    Workload(operations: count) {
      let router = Router<Screen>(root: .home)
      var popped = 0
      for number in 0..<count {
        router.push(.item(number), onPop: withCallbacks ? { @MainActor in popped += 1 } : nil)
      }
      router.popToRoot()
      return popped
    }
  }
  let results = try await Workload.measure([
    pushing(withCallbacks: true), pushing(withCallbacks: false),
  ])
  guard results.map(\.checksum) == [count, 0] else { throw WrongResult(work: "onPop") }
  return [
    Comparison(
      work: "One of 1,000 pushes that each have `onPop`", measured: results[0].seconds,
      baselineName: "with none", baseline: results[1].seconds, target: .within(times: 2))
  ]
}

@MainActor private func appendingAndRemoving() -> Workload {
  let path = ObservedPath()
  return Workload(operations: pairCount) {
    (0..<pairCount).count { number in
      path.screens.append(.item(number))
      return path.screens.removeLast() == .item(number)
    }
  }
}
