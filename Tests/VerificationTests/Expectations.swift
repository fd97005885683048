import RoutewaySimulator
import Testing
import Verification

/// Plays some actions on every profile and, if there are faults, with several timings of them.
func expectToHold(
  in frontEnd: FrontEnd = .router, faults: [Faults.Kind] = [], _ actions: [Action],
  sourceLocation: SourceLocation = #_sourceLocation
) async {
  for profile in SimulatorProfile.allCases {
    for seed in 0..<(faults.isEmpty ? 1 : 3) {
      let script = Script(profile, frontEnd, faults: faults, seed: UInt64(seed), actions)
      guard let failure = await script.failure() else { continue }
      Issue.record("\(failure)\n\(script)", sourceLocation: sourceLocation)
      return
    }
  }
}
