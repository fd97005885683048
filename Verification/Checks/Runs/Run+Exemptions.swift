import RoutewaySimulator

/// What no library could get right, because the system lost a step and gave no sign of it.
///
/// Only a random script is exempt from anything, and each use is counted.
extension Run {
  private static let drops: [SimulatedTransition.Kind] = [
    .lostStackChange, .lostDismissal, .refusedPresentation,
  ]

  /// How many changes the system has lost since the screen was last all of the state.
  var lostStepCount: Int {
    app.violations.count - lastMatch.violations
      + app.transitions[lastMatch.transitions...].count { Self.drops.contains($0.kind) }
  }

  var hasLostStep: Bool { lostStepCount > 0 }

  /// Whether Routeway may have given up a step since the screen was last all of the state.
  var hasGivenUp: Bool {
    issues.contains { $0.kind == .presentationFailed } || (hasReportedFailure && lostStepCount >= 3)
  }

  /// Whether a nested view has left with a sheet that would not close.
  func isFromStuckSheet(_ violation: Violation) -> Bool {
    script.skipsImpossibleActions
      && [.presenterRemoved, .poppedUnderPresentation].contains(violation.kind)
      && app.transitions[lastMatch.transitions...].count { $0.kind == .lostDismissal } >= 3
  }

  /// Whether the user or the app may have acted on a screen that a step had yet to change.
  var mayHaveRaced: Bool {
    guard script.skipsImpossibleActions, hasTouched else { return false }
    return world.startsLate || Variation.isBlind(script.world) || hasLostStep
  }

  /// Whether a step that was safe when it was given has begun late, and at a bad moment.
  func isFromLateStart(_ violation: Violation) -> Bool {
    guard script.skipsImpossibleActions else { return false }
    if world.updatesHiddenStacksLazily, violation.kind == .pathChangedDuringTransition {
      return true
    }
    guard world.startsLate else { return false }
    return violation.kind == .navigatedWhileInactive
      || built.contains { $0.navigator.engine?.watchdogCount ?? 0 > 0 }
  }

  /// Throws unless the screen differs from the state only where nothing tells that it does.
  func excuseMismatch(of expected: Expectation) throws(Failure) {
    let mismatch = "The state is \(expected.text), and the screen is \(app.location)."
    let hasLostStep = hasLostStep && script.skipsImpossibleActions
    if world.isLazy || hasLostStep, Self.inSight(expected.text) == Self.inSight(app.location) {
      tally["exempt: checks of what is out of sight"] += 1
      return
    }
    // A nested view in a screen that the system has not built, which shows as "?", cannot present.
    if script.skipsImpossibleActions, app.location.contains("? > "),
      root.family.dropFirst().contains(where: \.isPresenting)
    {
      throw Failure(.unseenLoss, mismatch)
    }
    // An array has no place for the question about unsaved work, so nothing here can expect it.
    if script.skipsImpossibleActions, root.frontEnd == .array, hasProtected,
      app.location == expected.text + " | alert: Unsaved"
    {
      throw Failure(.unseenLoss, mismatch)
    }
    let lacksFirstAlert = !hasShownAlert && root.family.contains { !$0.state.alerts.isEmpty }
    // The user can close a screen whose late sheet then comes, and will not go. An alert that will
    // not go keeps a new layer waiting, as does a nested view's sheet. A reset is never undone.
    let hasAlert = showsAlert
    let hasNest = root.family.count > 1
    let isStuck = (mayHaveRaced || hasAlert || hasNest || hasReset) && hasGivenUp
    // A view judges no step under another view's alert. In a hidden tab of the app's, the links
    // that a lost pop leaves behind look like the app's own.
    let wasHidden =
      script.profile == .iOS15 && shell.neighbour != nil && app.location.contains("> (blank)")
    let isBlind =
      Variation.isBlind(script.world) || lacksFirstAlert || (hasAlert && hasNest) || wasHidden
    let isUnseen = hasLostStep && (isBlind || isStuck)
    throw Failure(isUnseen ? .unseenLoss : .mismatch, mismatch)
  }

  /// The top of each stack that is in sight in a location, and how many layers are beneath.
  private static func inSight(_ location: String) -> String {
    var layers = [location]
    for style in ["sheet", "fullScreenCover", "popover"] {
      layers = layers.flatMap { $0.components(separatedBy: " | \(style): ") }
    }
    var rest = layers[layers.count - 1][...]

    func stack() -> String {
      var top = ""
      while let next = rest.first, !";)".contains(next) {
        if rest.hasPrefix(" > ") { (top, rest) = ("", rest.dropFirst(3)) }
        guard let next = rest.popFirst() else { break }
        top += next == "(" ? parts(areTabs: top.hasSuffix("tabs")) : String(next)
      }
      return top
    }

    func parts(areTabs: Bool) -> String {
      var found: [String] = []
      repeat {
        let isHidden = areTabs && !rest.prefix(2).contains("*")
        let part = stack()
        found.append(isHidden ? "" : String(part.split(separator: " ").last ?? ""))
      } while rest.popFirst() == ";"
      return "(\(found.joined(separator: ";")))"
    }

    return "\(layers.count) \(stack())"
  }
}

extension Site {
  var isPresenting: Bool { state.tree.layers.count > 1 || !state.alerts.isEmpty }
}
