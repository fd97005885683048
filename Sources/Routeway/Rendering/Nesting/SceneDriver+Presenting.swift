/// A layer can present one thing at a time, but a screen's own Routeway view has its own layers.
///
/// So only the topmost nested view in the top layer shows its modals and alerts. Those of any other
/// stay in its state, and show when its turn comes. An outer alert waits for them to close.
extension SceneDriver {
  /// A request without the modals and alerts that must wait.
  func withholdingPresentations(from request: Tree) -> Tree {
    let isAllowed = mayPresent
    var tree = isAllowed ? request : request.withoutModals
    if !isAllowed || presentingChild != nil { tree.alerts = [] }
    return tree
  }

  /// In the app's own container the layer's view is in the root screen, which a push takes out of
  /// the window. So the top screen presents, and goes on doing so until that has closed.
  func movePresenterToTop() {
    let top = rendered.layers[0].container.entries.count - 1
    guard hosting == .appNavigationView, top >= 0, top != presentingDepth, !isPresenting,
      top < presentingDepth || (!childIsPresenting && snapshot().foreign(over: rendered) == nil)
    else { return }
    presentingDepth = top
    scheduler.setNeedsTurn()
  }

  private var keepsPresenter: Bool {
    let shown = rendered.layers[0].container.entries
    return presentingDepth == 0
      || presentingDepth < shown.commonIDCount(with: composedTree.layers[0].container.entries)
  }

  private var presentingChild: SceneDriver? {
    guard !children.isEmpty, let top = engine.tree.layers.last else { return nil }
    return top.container.activeEntries.flatMap { children[$0.id] ?? [] }.compactMap(\.driver)
      .last(where: \.hasPresentations)
  }

  private var isPresenting: Bool { rendered.frontLayer > 0 || !rendered.alerts.isEmpty }
  private var childIsPresenting: Bool {
    presentingChild.map { $0.isPresenting || $0.childIsPresenting } == true
  }

  private var hasPresentations: Bool {
    composedTree.frontLayer > 0 || !engine.tree.alerts.isEmpty || presentingChild != nil
  }

  private var mayPresent: Bool {
    guard keepsPresenter else { return false }
    guard let parentEntry else { return true }
    guard let parent, parent.presentingChild === self, parent.mayPresent,
      let presenter = parent.presenter(of: parentEntry)
    else { return false }
    return presenter.rendered.keepsView(of: parentEntry, onTheWayTo: presenter.composedTree)
  }
}
