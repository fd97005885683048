import Verification

/// The command line.
struct Options {
  struct Mistake: Error {
    let message: String
  }

  static let usage: String = """
    Usage: Verify [options]
      --actions N    Random actions to carry out; 0 for none. The default is 1000000.
      --verbs N      Random calls to compare with the model; 0 for none. The default is 200000.
      --lives N      Random lives of an app to play; 0 for none. The default is 5000.
      --mixed N      Random scripts with plain SwiftUI to play; 0 for none. The default is 3000.
      --containers N Random scripts with tabs, sources and windows; 0 for none. The default is 2000.
      --entrances N  Random scripts with a center, messages and a lock; 0 for none. The default is 2000.
      --mixes N      Mixed worlds to play the journeys in, after the single ones; 0 for no journeys. The default is 100.
      --screens N    Screens in each enumerated state; 0 for none. The default is 3.
      --stride N     Check one in every N journeys and pairs of states, and no other size. The default is all.
      --seed N       The first script. The default is 0.
      --failures N   Failures after which a process stops. The default is 1.
      --shrink 0     Print a failing script whole.
      --jobs N       Processes to run at once. The default is one for each core.
      --trace N      Shrink the script of one seed if it fails, and print each of its steps.
    """

  var actions: Int = 1_000_000
  var verbs: Int = 200_000
  var lives: Int = 5000
  var mixed: Int = 3000
  var containers: Int = 2000
  var entrances: Int = 2000
  var mixes: Int = 100
  var screens: Int = 3
  var stride: Int = 1
  var seed: Int = 0
  var failures: Int = 1
  var shrinks: Bool = true
  var jobs: Int?
  var trace: Int?

  /// Which of the jobs this process is, if another started it.
  var job: Int?

  init(_ arguments: [String]) throws(Mistake) {
    for index in Swift.stride(from: 0, to: arguments.count, by: 2) {
      let name = arguments[index]
      guard let value = arguments.dropFirst(index + 1).first.flatMap({ Int($0) }),
        (0...1_000_000_000).contains(value)
      else { throw Mistake(message: "\(name) needs a number from 0 to 1000000000.") }
      switch name {
      case "--actions": actions = value
      case "--verbs": verbs = value
      case "--lives": lives = value
      case "--mixed": mixed = value
      case "--containers": containers = value
      case "--entrances": entrances = value
      case "--mixes": mixes = value
      case "--screens": screens = value
      case "--stride": stride = max(value, 1)
      case "--seed": seed = value
      case "--failures": failures = max(value, 1)
      case "--shrink": shrinks = value > 0
      case "--jobs": jobs = max(value, 1)
      case "--trace": trace = value
      case "--job": job = value
      default: throw Mistake(message: "There is no option \(name).")
      }
    }
  }
}
