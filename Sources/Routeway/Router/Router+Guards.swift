extension Router {
  /// Adds a guard, which sees the state before and after every change, in the order added.
  ///
  /// No verb, link or restoration goes round it. It is not asked about a Back or a swipe, which
  /// has already happened; see ``Navigator/protectUnsavedWork(_:asking:onGestures:)`` for those.
  @discardableResult
  public func addGuard(
    fileID: StaticString = #fileID, line: UInt = #line,
    _ decide: @escaping @MainActor (NavigationChange<Screen>) -> GuardDecision<Screen>
  ) -> NavigationSubscription {
    engine.guards.handlers.add(
      Guard(source: SourcePosition(fileID, line)) { change, _ in
        decide(NavigationChange(change: change)).verdict
      })
  }

  /// Adds a guard that holds some screens out of sight until the user has signed in.
  ///
  /// It presents the sign-in screen instead. When that closes, in any way, the held request goes
  /// on if `isSignedIn` has become true, and is dropped if not. A newer request that needs sign-in
  /// takes its place, behind the same screen.
  @discardableResult
  public func requireSignIn(
    for needsSignIn: @escaping @MainActor (Screen) -> Bool,
    presenting signIn: @autoclosure @escaping () -> Screen,
    as style: PresentationStyle = .fullScreenCover, fileID: StaticString = #fileID,
    line: UInt = #line,
    isSignedIn: @escaping @MainActor () -> Bool
  ) -> NavigationSubscription {
    let source = SourcePosition(fileID, line)
    let decide: @MainActor (Change, Engine) -> Verdict = { change, engine in
      if isSignedIn() { return .allow }
      let isBarred = change.to.entries(enteringSince: change.from).contains { entry, isActive in
        isActive && !entry.isUnnamed && needsSignIn(entry.screen())
      }
      guard isBarred else { return .allow }
      return .wait(isSignIn: true) { [ask = engine.ask] in
        if isSignedIn() { return .allow }
        _ = await ask(Command(.present(signIn(), style), .present, at: source))
        return !Task.isCancelled && isSignedIn() ? .allow : .refuse
      }
    }
    return engine.guards.handlers.add(Guard(source: source, decide: decide))
  }

  /// Tries again the request that a guard set aside with ``GuardDecision/hold``.
  @discardableResult
  public func resumeHeldRequest() -> NavigationOutcome {
    launch.checkAccount()
    return engine.guards.takeHeld().map { engine.submit($0) } ?? .ignored(.unchanged)
  }

  /// Forgets the request that a guard set aside, as when the user gives up signing in.
  ///
  /// A caller that awaits its result gets `nil`.
  public func discardHeldRequest() { engine.exclusively(engine.discardHeld) }
}
