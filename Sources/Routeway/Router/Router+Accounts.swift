extension Router {
  /// The account whose screens the router has, or `nil` for a guest.
  public var account: String? {
    engine.announcer.didRead()
    return launch.account
  }

  /// Ends one account's navigation and begins another's, at once and past every guard.
  ///
  /// The old account is saved. Its screens, models, alerts, waiting requests and windows end, and
  /// its callbacks run but cannot navigate. The router then shows the new account's save if the
  /// guards allow it, or else `state`, or else the state that it was created with.
  ///
  /// When a guest signs in, waiting requests go on. With no `state`, a guest who has navigated also
  /// keeps those screens. To name the account that the router already has does nothing.
  ///
  /// ```swift
  /// router.switchAccount(to: "ada", startingAt: .stack(.inbox))
  /// ```
  public func switchAccount(to account: String?, startingAt state: NavigationState<Screen>? = nil) {
    launch.switchAccount(to: account, startingAt: state?.tree)
  }

  /// Deletes an account's saved state.
  ///
  /// If that is the router's own account, nothing more is saved until the router has left it.
  /// Scene storage can be reached only in the scenes that are connected.
  public func forgetAccount(_ account: String) { launch.forgetAccount(account) }
}
