/// Which marked view a popover or a dialog points at, and a screen or a layer zooms from.
extension SceneDriver {
  /// The view that a screen or a layer zooms from, as it comes in.
  package func zoomSource(of id: Identity) -> MarkedView? {
    let layers = engine.tree.layers
    guard let index = layers.firstIndex(where: { $0.zoomSources[id] != nil }),
      let source = layers[index].zoomSources[id]
    else { return nil }
    // The screen that it comes over can be one that the same change removes.
    let beneath = layers[index].id === id ? index - 1 : index
    let shown = [engine.tree, shownState].compactMap { $0.layers.dropFirst(beneath).first }
    let entries = Set(shown.flatMap(\.container.activeEntries).map(\.id))
    return markedViews.last(source) {
      $0.isFloating || $0.entries.contains(where: entries.contains)
    }
  }

  /// A request whose popovers and dialog name the views that will present them.
  ///
  /// A view cannot present once it is covered or gone. So what it shows loses its anchor before such
  /// a step, and the planner closes that and shows it again in the ordinary way.
  func anchoring(_ request: Tree) -> Tree {
    var tree = request
    for (index, layer) in request.layers.enumerated() {
      let shown = rendered.layers.dropFirst(index).first.flatMap { $0.id === layer.id ? $0 : nil }
      guard let source = layer.style?.source else { continue }
      tree.layers[index].style = layer.style?.pointing(at: nil)
      tree.layers[index].anchor = anchor(
        for: source, shown.map(\.anchor), on: index - 1, of: request)
    }
    if var alert = request.alerts.first, let source = alert.alert.source {
      let shown = rendered.alerts.first.flatMap { $0.id === alert.id ? $0 : nil }
      alert.anchor = anchor(
        for: source, shown.map(\.anchor), on: tree.layers.count - 1, of: request)
      tree.alerts = [alert]
    }
    return tree
  }

  /// - Parameter shown: The anchor that it has, if it is on screen. It never moves to another.
  private func anchor(for source: SourceID, _ shown: Identity??, on layer: Int, of request: Tree)
    -> Identity?
  {
    guard let shown else {
      let view = markedViews.last(source) { canPresent($0, on: layer, of: request) }
      if let view { markedViews.noteAnchor(view.id) }
      return view?.id
    }
    return markedViews[shown].flatMap { canPresent($0, on: layer, of: request) ? $0.id : nil }
  }

  private func canPresent(_ view: MarkedView, on layer: Int, of request: Tree) -> Bool {
    let own = view.entries.filter { rendered.location(of: $0) != nil }
    guard view.isOnTop(of: request.layers[layer]),
      own.allSatisfy({ rendered.keepsView(of: $0, onTheWayTo: request) })
    else { return false }
    guard layer < request.withoutModals.layers.count, let parentEntry,
      let presenter = parent?.presenter(of: parentEntry)
    else { return true }
    return presenter.composedTree.layers.contains { view.isOnTop(of: $0) }
  }
}
