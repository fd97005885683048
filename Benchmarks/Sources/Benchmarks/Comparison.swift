/// One row of the report: a figure, the one it is compared with, and what is asked of their ratio.
///
/// Processor times are compared within one run, so that their targets mean the same on any machine.
struct Comparison {
  enum Unit { case seconds, bytes, count }

  enum Target {
    /// At most this many times the baseline.
    case within(times: Double)
    /// At most this figure, whatever the baseline.
    case atMost(Double)
    /// Reported for information.
    case none
  }

  let work: String
  let measured: Double
  let baselineName: String
  let baseline: Double
  let target: Target
  var unit: Unit = .seconds

  var holds: Bool {
    switch target {
    case .within(let times): measured <= baseline * times
    case .atMost(let limit): measured <= limit
    case .none: true
    }
  }
}
