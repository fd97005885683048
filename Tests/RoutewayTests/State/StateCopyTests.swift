import Routeway
import Testing

/// Copies of a state share their storage until one of them changes.
struct StateCopyTests {
  private static func change(_ state: inout NavigationState<Screen>, seed: Int) {
    var random = Seeded(seed)
    for _ in 0..<8 {
      switch random.below(7) {
      case 0: state.push(random.screen())
      case 1: state.present(random.screen(), as: random.style())
      case 2: state.back()
      case 3: state.update(to: random.screen())
      case 4: state.select(tab: "t\(random.below(3))")
      case 5: state.select(detent: .height(333.3))
      default: state.show(random.screen())
      }
    }
  }

  @Test(arguments: 0..<10)
  func copiesThatChangeOnSeveralThreadsLeaveOneAnotherAlone(seed: Int) async {
    @Sendable func make() -> NavigationState<Screen> {
      var random = Seeded(seed)
      return random.navigation()
    }
    let shared = make()
    await withTaskGroup(of: Void.self) { group in
      for task in 0..<8 {
        group.addTask {
          var (copy, unshared) = (shared, make())
          Self.change(&copy, seed: task)
          Self.change(&unshared, seed: task)
          #expect(copy == unshared)
        }
      }
    }
    #expect(shared == make())
  }
}
