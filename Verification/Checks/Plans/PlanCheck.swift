import Routeway
import RoutewaySimulator

/// Holds the planner to the rulebook, for every ordered pair of small states on every profile.
package struct PlanCheck {
  private struct Search: Hashable {
    let rules: Rulebook
    let start: Picture
    let goal: Picture
  }

  private struct Fault: Error {
    let reason: String
  }

  /// Any plan must be safe and arrive. The search is too slow to run for each interruption too.
  private enum Purpose { case length, animation, recovery }

  /// The length at which an interrupted plan counts as going round in circles.
  private static let stepLimit: Int = 30

  private var tally: Tally = Tally()
  private var distances: [Search: Int?] = [:]
  private var plans: (pairs: Int, cases: Int, interrupted: Int, steps: Int) = (0, 0, 0, 0)

  /// Checks the pairs of states of up to `screens` screens each, or one in every `stride` of them.
  ///
  /// Each step of each plan is interrupted by a return to the first state and by a third state,
  /// taken from all of them in turn; or, with `allThirds`, by every one.
  package static func run(
    screens: Int, allThirds: Bool = false, stride: Int = 1, share: Share = .all
  ) -> Tally {
    // Screens are compared only with the one in the same place, so the first state needs one name.
    let starts = SmallStates(alphabet: [0]).all(upTo: screens)
    let goals = SmallStates(alphabet: [0, 1]).all(upTo: screens)
    let profiles = distinctProfiles
    var check = PlanCheck()
    for (row, start) in starts.enumerated() where share.includes(row) {
      var turn = row &* 7919
      var forms: Set<Picture> = []
      for column in Swift.stride(from: (row &* 7919) % stride, to: goals.count, by: stride) {
        var asked = start
        asked.go(to: goals[column])
        check.plans.pairs += 1
        // The planner sees only ids, so pairs that differ in the names of new screens are one case.
        var camera = Camera()
        _ = camera.picture(of: start.tree)
        guard forms.insert(camera.picture(of: asked.tree)).inserted || allThirds else { continue }
        check.distances = [:]
        for profile in profiles where check.tally.failures.count < 3 {
          check.check(from: start, to: asked, on: profile) {
            turn += 1
            return allThirds ? goals[...] : goals[(turn % goals.count)...].prefix(1)
          }
        }
      }
    }
    let name =
      "plans of \(screens) screens" + (stride > 1 ? ", sampled" : allThirds ? ", all thirds" : "")
    if share.includes(0) {
      check.tally["\(name): first states"] = starts.count
      check.tally["\(name): second states"] = goals.count
    }
    check.tally["\(name): pairs"] = check.plans.pairs
    check.tally["\(name): cases on a profile"] = check.plans.cases
    check.tally["\(name): interruptions"] = check.plans.interrupted
    check.tally["\(name): steps judged"] = check.plans.steps
    return check.tally
  }

  /// One of each group of profiles that neither the planner nor the rulebook tells apart.
  private static var distinctProfiles: [SimulatorProfile] {
    var seen: Set<[AnyHashable]> = []
    return SimulatorProfile.allCases.filter {
      seen.insert([Rulebook($0), StepRules(generation: $0.rawValue)]).inserted
    }
  }

  private mutating func check(
    from start: NavigationState<Int>, to asked: NavigationState<Int>, on profile: SimulatorProfile,
    thirds: () -> ArraySlice<NavigationState<Int>>
  ) {
    var story: () -> String = { "" }
    do {
      plans.cases += 1
      _ = try follow(from: start.tree, to: asked.tree, on: profile, for: .animation)
      for step in try follow(from: start.tree, to: asked.tree, on: profile, for: .length) {
        for third in [start] + thirds() {
          story = { ", interrupted at '\(step.tree)' by '\(third)'" }
          var latest = asked
          latest.go(to: third)
          plans.interrupted += 1
          _ = try follow(from: step.tree, to: latest.tree, on: profile, for: .recovery)
        }
      }
    } catch {
      tally.failures.append("\(profile), '\(start)' to '\(asked)'\(story()): \(error.reason)")
    }
  }

  private mutating func follow(
    from given: Tree, to asked: Tree, on profile: SimulatorProfile, for purpose: Purpose
  ) throws(Fault) -> [Step] {
    let planner = Planner(rules: StepRules(generation: profile.rawValue))
    let rules = Rulebook(profile)
    let animated = purpose == .animation
    let animation: NavigationAnimation = animated ? .automatic : .disabled
    var camera = Camera()
    var picture = camera.picture(of: given)
    let goal = camera.picture(of: asked)
    let fewest =
      purpose == .recovery ? 0 : distance(Search(rules: rules, start: picture, goal: goal))
    guard let fewest else { throw Fault(reason: "the search finds no way") }

    let limit = purpose == .recovery ? Self.stepLimit : fewest
    var steps: [Step] = []
    var updates: [Rulebook.Update] = []
    while let step = planner.step(from: steps.last?.tree ?? given, to: asked, animation: animation)
    {
      let next = camera.picture(of: step.tree)
      guard let update = rules.judge(from: picture, to: next) else {
        throw Fault(reason: "the step to '\(step.tree)' is not safe")
      }
      guard rules.allows(update, after: updates.last, from: picture, to: next) else {
        throw Fault(reason: "the step to '\(step.tree)' is out of order")
      }
      steps.append(step)
      updates.append(update)
      picture = next
      guard steps.count <= limit else {
        throw Fault(reason: "\(steps.map(\.tree)) is longer than \(limit) steps")
      }
    }
    plans.steps += steps.count
    guard rules.hasArrived(picture, at: goal) else { throw Fault(reason: "it does not arrive") }
    guard steps.count >= fewest else { throw Fault(reason: "the search missed a shorter way") }
    let moves = zip(steps, updates).filter { $1 != .showAlert }.map(\.0.isAnimated)
    guard !moves.dropLast().contains(true), moves.last ?? animated == animated else {
      throw Fault(reason: "the steps that animate are \(moves)")
    }
    return steps
  }

  private mutating func distance(_ search: Search) -> Int? {
    if let known = distances[search] { return known }
    let found = search.rules.fewestUpdates(from: search.start, to: search.goal)
    distances[search] = .some(found)
    return found
  }
}
