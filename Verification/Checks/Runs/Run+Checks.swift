import RoutewaySimulator
import RoutewayUI

extension Run {
  var showsAlert: Bool { app.location.contains("alert: ") || app.location.contains("dialog: ") }

  /// Checks all that must hold when nothing is pending.
  func checkAtRest() throws(Failure) {
    try checkViolations()
    if let failure { throw failure }
    tally["checks at rest"] += 1
    let expected = Expectation(of: self)
    let location = app.location
    let isMatch = expected.matches(location)
    if !isMatch { try excuseMismatch(of: expected) }
    if mayHaveRaced {
      tally["exempt: checks of gestures that may have raced a step"] += 1
      gestures.excuseAll()
    }
    if let detent = expected.detent, script.profile >= .iOS16,
      app.selectedDetent != (detent == .large ? .large : .medium)
    {
      throw Failure(.mismatch, "The sheet in \(location) is not at \(detent).")
    }

    let sites = root.family
    let isDeciding =
      undecided > 0 || !holding.isEmpty
      || root.knownStates.contains { $0.alerts.contains { $0.title == "Unsaved" } }
    try checkIssues()
    try gestures.check(against: sites)
    try promises.check(
      in: sites.filter { $0.router != nil } + expected.sitesWithViews, isDeciding: isDeciding)
    if !isDeciding {
      tally["checks for leaks"] += 1
      try census.check(
        from: root, arguments: promises.awaiting.compactMap(\.card),
        viewsLeak: script.faults.contains { $0 == .leakedView || $0 == .frozenCoveredScreen }
          || world.isLazy || !isMatch)
    }
    try checkWatchdog()
    // A binding whose view SwiftUI has stopped updating is read again and again, and an alert that
    // came late is watched until it is answered.
    let hasAlert = showsAlert
    let mayLook =
      script.faults.contains(.frozenCoveredScreen) || world.isLazy || !isMatch
      || (hasAlert && (world.startsLate || hasLostStep))
    if app.hasPendingTimers, !mayLook {
      throw Failure(.timer, "Nothing waits in \(location), but a timer is pending.")
    }
    hasShownAlert = hasShownAlert || hasAlert
    if isMatch, !hasAlert {
      lastMatch = (app.violations.count, app.transitions.count)
      (hasTouched, hasReset) = (false, false)
    }
  }

  func checkViolations() throws(Failure) {
    let isBlind = Variation.isBlind(script.world)
    for violation in app.violations.dropFirst(lastMatch.violations)
    where violation.kind == .neverSettled
      || !(isBlind || mayHaveRaced || isFromLateStart(violation) || isFromStuckSheet(violation))
    {
      throw Failure(.violation(violation.kind), "\(violation)")
    }
  }

  private func checkIssues() throws(Failure) {
    defer { issues = [] }
    for issue in issues {
      switch issue.kind {
      // The script calls `finish` and names tabs without looking where it is.
      case .unexpectedResult, .unknownTab, .noTabs: continue
      case .presentationFailed where lostStepCount >= (mayHaveRaced ? 1 : 3):
        tally["steps given up after losses"] += 1
      default: throw Failure(.issue, "\(issue)")
      }
    }
    if hasGivenUp { gestures.excuseAll() }
    hasReportedFailure = hasReportedFailure || hasGivenUp
  }

  private func checkWatchdog() throws(Failure) {
    let harmful: Set<Faults.Kind> = [
      .lostSignal, .refusedPresentation, .lateWriteBack, .lostStackChange, .lostDismissal,
    ]
    guard harmful.isDisjoint(with: script.faults), !hasRefusedWrite, script.world.isEmpty else {
      return
    }
    // A frozen view does not hear that its store has applied a write.
    if hasLateWrite, script.faults.contains(.frozenCoveredScreen) { return }
    guard !hasHiddenMovingColumn else {
      tally["exempt: watchdog checks after a split narrowed in a transition"] += 1
      return
    }
    tally["checks that the watchdog slept"] += 1
    if built.contains(where: { $0.navigator.engine?.watchdogCount ?? 0 > 0 }) {
      throw Failure(.watchdog, "The watchdog ended a wait, though no signal was lost.")
    }
  }
}
