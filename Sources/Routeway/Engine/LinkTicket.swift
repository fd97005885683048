import Foundation

/// What goes with a link until it has its final outcome: its messages, and the caller that awaits it.
@MainActor
final class LinkTicket {
  var messages: [Any] = []
  var result: PendingResult?
  var cancellation: CancellationFlag?

  var isWithdrawn: Bool { cancellation?.isSet == true }
}

/// Tells at once that a task has been cancelled, which the main actor hears only in a later turn.
// Unchecked because the lock guards its one variable.
final class CancellationFlag: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var value: Bool = false

  var isSet: Bool {
    get { lock.withLock { value } }
    set { lock.withLock { value = newValue } }
  }
}

extension Engine {
  /// Sends the messages of a link that has ended where it asked to, and tells its caller.
  func closeTicket(of command: Command, as outcome: NavigationOutcome) {
    guard let ticket = command.ticket, outcome != .pending else { return }
    var outcome = outcome
    if command.progress.redirectCount > 0 {
      if outcome == .applied { outcome = .redirected }
      if outcome == .ignored(.unchanged) { outcome = .ignored(.refused) }
    }
    let messages = outcome == .applied || outcome == .ignored(.unchanged) ? ticket.messages : []
    ticket.messages = []
    for message in messages { send(message, as: .link) }
    ticket.result?.resume(with: outcome, reportingTo: report)
  }

  /// Drops a link that waits, and closes what a guard has opened for it.
  func withdraw(_ ticket: LinkTicket) {
    inTurn { [self] in
      drop(guards.suspended.filter { $0.command.ticket === ticket })
      if guards.held?.ticket === ticket { discardHeld() }
    }
  }
}
