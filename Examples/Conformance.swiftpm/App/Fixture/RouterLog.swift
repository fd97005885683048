#if os(iOS) || os(Linux)
  import Routeway

  /// What a router has had to survive during a check, which should be nothing.
  @MainActor
  final class RouterLog {
    /// Routeway waits a second for a sign that a step has ended.
    private static let patience: Double = 0.999

    private(set) var problems: [String] = []
    private var runningStep: (name: String, start: Double)?

    init(_ router: Router<String>, device: Device) {
      router.onIssue = { [weak self] in self?.problems.append($0.message) }
      router.observeEvents { [weak self] in self?.receive($0, at: device.now()) }
    }

    private func receive(_ event: NavigationEvent<String>, at time: Double) {
      guard event.kind != .request else { return }
      if let runningStep, time - runningStep.start >= Self.patience {
        problems.append("no sign of the end of the step: \(runningStep.name)")
      }
      runningStep = event.kind == .step ? (event.detail ?? "", time) : nil
    }
  }
#endif
