/// Chooses the next step from what SwiftUI has been given towards what the app has asked for.
///
/// It is a pure function and plans one step only, so a newer request never meets an old plan.
package struct Planner {
  let rules: StepRules

  package init(rules: StepRules) {
    self.rules = rules
  }

  /// The next step, or `nil` if all that is in sight is as asked.
  package func step(
    from rendered: Tree, to requested: Tree, animation: NavigationAnimation = .automatic
  ) -> Step? {
    guard var step = unanimatedStep(from: rendered, to: requested) else { return nil }
    let following = unanimatedStep(from: step.tree, to: requested)?.kind
    let isLast = following == nil || following == .showAlert
    step.isAnimated = isLast ? animation.animatesLastStep : animation.animatesEarlierSteps

    // SwiftUI does not animate one screen taking another's place, so pop first and then push.
    if step.isAnimated, animation.pushesReplacement, step.kind == .changePaths,
      var pop = popBeforeSwap(rendered, requested)
    {
      pop.isAnimated = animation.animatesEarlierSteps
      return pop
    }
    return step
  }

  /// The window as it can be in the first frame.
  package func firstFrame(of requested: Tree) -> Tree {
    var window = requested.layers[0]
    window.container = mounted(window.container)
    return Tree(window: window)
  }

  private func unanimatedStep(from rendered: Tree, to requested: Tree) -> Step? {
    let shared =
      1
      + zip(rendered.layers, requested.layers).dropFirst()
      .prefix { $0.id === $1.id && $0.isPresentedLike($1) && $0.anchor === $1.anchor }.count
    var next = rendered

    if let alert = rendered.alerts.first,
      alert.id !== requested.alerts.first?.id || alert.anchor !== requested.alerts.first?.anchor
        || shared < max(rendered.layers.count, requested.layers.count)
    {
      next.alerts = []
      return Step(kind: .closeAlert, tree: next)
    }
    if shared < rendered.layers.count { return dismissal(from: rendered, towards: shared) }
    if let step = arrangement(rendered, requested) ?? pathChange(rendered, requested) {
      return step
    }
    if shared < requested.layers.count {
      var layer = requested.layers[shared]
      layer.container = mounted(layer.container)
      next.layers.append(layer)
      return Step(kind: .present, tree: next)
    }
    if rendered.alerts.isEmpty, let alert = requested.alerts.first {
      next.alerts = [alert]
      return Step(kind: .showAlert, tree: next)
    }
    return nil
  }

  private func dismissal(from rendered: Tree, towards count: Int) -> Step {
    // An overlay hosts the presentation above it, so it stays until that has gone.
    let modals = rendered.layers.indices.dropFirst(count).filter { !rendered.layers[$0].isOverlay }
    let first = rules.dismissesSeveralAtOnce ? modals.first : modals.last
    var next = rendered
    next.layers.removeSubrange((first ?? count)...)
    return Step(kind: .dismiss, tree: next)
  }
}
