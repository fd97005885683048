/// What became of a verb.
public enum NavigationOutcome: Hashable, Sendable {
  /// The state changed as asked.
  case applied
  /// A guard changed the state to another one.
  case redirected
  /// The verb runs later: another change is under way, or a guard is deciding.
  case pending
  /// The state did not change.
  case ignored(Reason)

  /// Whether the state changed as asked.
  public var tookEffect: Bool { self == .applied }

  /// Why a verb changed nothing.
  public struct Reason: Hashable, Sendable, CustomStringConvertible {
    private enum Name {
      case screenLeft, atRoot, nothingPresented, noMatch, unchanged, doubleTap
      case refused, invalid, dropped, unhandledLink
    }

    private let name: Name

    /// The reason, in words.
    public var description: String {
      switch name {
      case .screenLeft: "the screen has left"
      case .atRoot: "the screen is a root"
      case .nothingPresented: "nothing is presented"
      case .noMatch: "nothing matches"
      case .unchanged: "the state is already so"
      case .doubleTap: "the same screen is coming in"
      case .refused: "a guard refused"
      case .invalid: "the request is invalid"
      case .dropped: "it was dropped while it waited"
      case .unhandledLink: "the link is unknown"
      }
    }

    /// The navigator's screen has left, or its router is gone.
    public static let screenLeft: Reason = Reason(name: .screenLeft)
    /// There is nothing to pop or go back to.
    public static let atRoot: Reason = Reason(name: .atRoot)
    /// There is no layer to dismiss.
    public static let nothingPresented: Reason = Reason(name: .nothingPresented)
    /// No screen or detent matches the one asked for.
    public static let noMatch: Reason = Reason(name: .noMatch)
    /// The state is already the one asked for.
    public static let unchanged: Reason = Reason(name: .unchanged)
    /// The same screen is still coming in, from a first tap.
    public static let doubleTap: Reason = Reason(name: .doubleTap)
    /// A guard said no.
    public static let refused: Reason = Reason(name: .refused)
    /// The call was a programmer error, which has been reported as a ``NavigationIssue``.
    public static let invalid: Reason = Reason(name: .invalid)
    /// The request waited, and was discarded or gave way to a newer one.
    ///
    /// Only an event, or a ``NavigationCenter``, can tell of this.
    public static let dropped: Reason = Reason(name: .dropped)
    /// No table or parser knows the link.
    public static let unhandledLink: Reason = Reason(name: .unhandledLink)
  }
}

/// Which steps of a change animate.
public struct NavigationAnimation: Hashable, Sendable {
  let animatesLastStep: Bool
  let animatesEarlierSteps: Bool
  var zoomSource: SourceID?

  /// Whether a screen that takes the top one's place comes in as a push. That takes a pop first,
  /// which shows the screen beneath, so a jump does it only if the app has asked for an animation.
  package var pushesReplacement: Bool = false

  /// Only the last step animates, so a jump of several steps takes about as long as one.
  public static let automatic: Self = Self(animatesLastStep: true, animatesEarlierSteps: false)
  /// No step animates.
  public static let disabled: Self = Self(animatesLastStep: false, animatesEarlierSteps: false)
  /// Every step animates, one after another.
  public static let everyStep: Self = Self(animatesLastStep: true, animatesEarlierSteps: true)

  /// This choice as the planner takes it.
  func forSteps(of verb: Verb) -> Self {
    var result = zooming(from: nil)
    switch verb {
    case .push, .replace, .setRoot: result.pushesReplacement = true
    default: result.pushesReplacement = zoomSource != nil || animatesEarlierSteps
    }
    return result
  }
}
