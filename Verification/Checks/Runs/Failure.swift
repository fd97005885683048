import RoutewaySimulator

/// The first thing that went wrong in a run.
package struct Failure: Error, CustomStringConvertible {
  package enum Kind: Hashable, Sendable {
    case violation(Violation.Kind)
    case mismatch, unaskedRemoval, undoneGesture, promise, leak, issue, watchdog, wrongBuilder
    case restoration, timer, impossibleAction
    /// The system lost a step in a way that nothing shows. It ends a script, and is no failure.
    case unseenLoss
  }

  package let kind: Kind
  private let detail: String

  init(_ kind: Kind, _ detail: String) {
    self.kind = kind
    self.detail = detail
  }

  package var description: String {
    if case .violation = kind { detail } else { "\(kind): \(detail)" }
  }
}
