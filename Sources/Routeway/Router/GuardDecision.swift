/// What a guard says about a change.
public struct GuardDecision<Screen> {
  let verdict: Verdict

  /// Lets the change go on to the next guard.
  public static var allow: Self { Self(verdict: .allow) }

  /// Leaves the state as it is.
  public static var refuse: Self { Self(verdict: .refuse) }

  /// Sets the request aside until ``Router/resumeHeldRequest()``.
  ///
  /// Other navigation goes on meanwhile, a reset included. Only the latest held request is kept.
  public static var hold: Self { Self(verdict: .hold) }

  /// Goes to another state instead, which passes through all the guards in turn.
  public static func redirect(to state: NavigationState<Screen>) -> Self {
    Self(verdict: .redirect(state.tree))
  }

  /// Decides later. A later request that takes the user somewhere drops this one, and cancels the
  /// closure's task.
  ///
  /// The closure can present screens and alerts of its own, and await them. Navigation within
  /// those does not supersede the request.
  public static func wait(_ decide: @escaping @MainActor () async -> Self) -> Self {
    Self(verdict: .wait { await decide().verdict })
  }
}
