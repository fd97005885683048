struct DestinationModifier: BuiltInModifier {
  let type: Any.Type
  let build: (AnyHashable) -> (any View)?

  func configure(_ node: DestinationNode) { node.modifier = self }
}

/// Offers its stack the screens for one type of value.
final class DestinationNode: GroupNode {
  var modifier: DestinationModifier?

  override func evaluate() {
    if isFirstEvaluation { register() }
    super.evaluate()
    page?.stack?.destinationDidUpdate(self)
  }

  private func register() {
    simulation.require(.iOS16, for: "navigationDestination")
    if simulation.isRehearsing, page == nil { return }
    guard let stack = page?.stack, !stack.isNavigationView else {
      return simulation.record(
        .misplacedDestination, "A navigationDestination is outside any NavigationStack.")
    }
    let isLazy = ancestors.prefix { $0 !== stack }
      .contains { $0 is TabsNode || ($0 as? GroupNode)?.isLazy == true }
    guard !isLazy || simulation.profile < .iOS18 else {
      return simulation.record(
        .misplacedDestination, "A navigationDestination is inside a List or a TabView.")
    }
    stack.destinations.append(self)
  }

  override func willUnmount() { page?.stack?.destinations.removeAll { $0 === self } }
}
