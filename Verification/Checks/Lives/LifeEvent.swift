import RoutewaySimulator

/// One thing that happens to an app, in a script that can span several launches.
package enum LifeEvent: Equatable, Sendable {
  /// How a guard treats a change that brings a screen.
  package enum Gate: String, CaseIterable, Codable, Sendable { case open, wait, hold, signIn }

  /// What a link asks for.
  package enum Link: Equatable, Sendable {
    case push(Gate)
    case go(Gate)
    case lookUp(finds: Bool)
    case handled, unknown
  }

  /// When the app resets its router, if it does, as the account changes.
  ///
  /// An app that calls `switchAccount` passes a starting state in place of any reset.
  package enum Reset: CaseIterable, Sendable {
    case never, before, after, framesBefore, framesAfter
  }

  case push(Gate)
  case present(Gate)
  case go(Gate)
  case back, reset
  case open(Link)
  case showAlert, answerAlert

  /// Ends the waits of guards and lookups.
  case decide(allows: Bool)
  case resumeHeld, discardHeld

  /// Changes to an account. Number 0 is nobody's.
  case account(Int, Reset)

  /// Changes account and opens a link in one action, as a notification may have it.
  case accountByLink(Int)

  /// Closes the sign-in screen, having signed in to an account if the number is not 0.
  case closeSignIn(account: Int)
  case background, foreground

  /// Puts another view in the place of the router's, or brings that back.
  case hideView, showView

  /// Opens a window, and navigates in it.
  case openWindow
  case wait(milliseconds: Int)
  case settle

  /// Opens a second scene on the same store, or turns to the other scene.
  case otherScene

  /// Ends the app, at once or after it has gone to the background, and launches it again.
  case relaunch(isClean: Bool)

  /// The same, with a link that comes before the first frame or just after it.
  case relaunchByLink(Link, isClean: Bool, isEarly: Bool)

  /// A clean end, and a launch throughout which the store cannot be read.
  case relaunchUnreadable
}

/// The life of an app, from its first launch.
package struct Life: CustomStringConvertible, Sendable {
  let profile: SimulatorProfile

  /// Whether the app calls `switchAccount`. If not, its view names the account.
  let switches: Bool
  var events: [LifeEvent]

  package init(_ profile: SimulatorProfile, switches: Bool = false, _ events: [LifeEvent]) {
    (self.profile, self.switches, self.events) = (profile, switches, events)
  }

  package var description: String {
    let lines = events.map { "\n    \(Script.source($0))," }.joined()
    return "Life(\n  .\(profile), switches: \(switches), [\(lines)\n  ])"
  }
}
