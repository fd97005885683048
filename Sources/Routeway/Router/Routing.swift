/// Something that navigates: a ``Router``, a ``Navigator``, or a test's stand-in for them.
///
/// A view model or a service that depends on `any Routing<Screen>` has every verb, and needs no
/// SwiftUI. A navigator's verbs act from its own screen, and a router's from the top screen.
///
/// Leave a verb's `fileID` and `line` at their defaults. They note where it was called.
@MainActor
public protocol Routing<Screen> {
  /// The app's or the feature's screen type.
  associatedtype Screen

  /// The screens on the way from the root to the top.
  var screens: [Screen] { get }

  /// Carries out one call of a verb. Every verb ends here.
  @discardableResult
  func perform(_ request: NavigationRequest<Screen>) -> NavigationOutcome
}
