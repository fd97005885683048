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
    guard hosting == .appNavigationView, top >= 0, top != presentingDepth,
      rendered.frontLayer == 0, rendered.alerts.isEmpty,
      top < presentingDepth || snapshot().foreign(over: rendered) == nil
    else { return }
    presentingDepth = top
    scheduler.setNeedsTurn()
  }

  private var keepsPresenter: Bool {
    presentingDepth == 0
      || presentingDepth
        < rendered.layers[0].container.entries.commonIDCount(
          with: composedTree.layers[0].container.entries)
  }

  private var presentingChild: SceneDriver? {
    guard !children.isEmpty, let top = engine.tree.layers.last else { return nil }
    return top.container.activeEntries.flatMap { children[$0.id] ?? [] }.compactMap(\.driver)
      .last(where: \.hasPresentations)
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
    return presenter.rendered.keepsView(
      of: parentEntry, onTheWayTo: presenter.composedTree)
  }
}

extension Tree {
  /// Whether no step would build a screen's view anew, which would close what that presents.
  func keepsView(of entry: Identity, onTheWayTo other: Tree) -> Bool {
    guard let here = location(of: entry), let there = other.location(of: entry),
      here.layer == there.layer, here.index == there.index, here.route.count == there.route.count
    else { return false }
    let isSameLayer = (0...here.layer).allSatisfy {
      layers[$0].id === other.layers[$0].id && layers[$0].isPresentedLike(other.layers[$0])
    }
    let isSameContainer = (0...here.route.count).allSatisfy { depth in
      let old = layers[here.layer].container[here.route[..<depth]]
      let new = other.layers[here.layer].container[there.route[..<depth]]
      // A split of two columns is another view than one of three.
      return old.id === new.id && old.kind == new.kind
        && (old.kind != .split || old.children.count == new.children.count)
    }
    return isSameLayer && isSameContainer
      && stack(at: here).entries.commonIDCount(with: other.stack(at: there).entries) > here.index
  }
}
