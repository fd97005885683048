/// What a navigator that no view gave out has of its router, beside the weak reference.
@MainActor
enum RouterTie {
  /// Keeps the router alive.
  case recorder(AnyObject)

  /// Outlives the router.
  case use(RouterUse)

  /// The mistake in calling a verb now that the router has gone, if it is certainly one.
  ///
  /// A late call to a router that has done its work is a race, and no mistake.
  func takeMistake(at source: SourcePosition) -> NavigationIssue? {
    guard case .use(let use) = self, !use.hasBegun else { return nil }
    use.hasBegun = true
    return NavigationIssue(
      .missingNavigator, "This navigator's router was released before it was ever shown or used.",
      fix: "Keep the router in a property. In a preview or a test, use `Navigator.preview(_:)`.",
      at: source)
  }
}
