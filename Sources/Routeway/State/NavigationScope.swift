/// A part of a state that `edit(in:)` changes while the rest stays as it is.
public struct NavigationScope {
  let tab: TabKey?

  /// The window's own container, beneath any layers.
  public static var window: Self { Self(tab: nil) }

  /// One tab, whether or not it is selected. The nearest tabs that have the key count.
  public static func tab(_ key: some Hashable) -> Self { Self(tab: TabKey(key)) }
}

extension NavigationState {
  /// Changes one tab or the window, and selects and dismisses nothing.
  ///
  /// The closure gets that part as a state of its own. It cannot present from there.
  ///
  /// ```swift
  /// state.edit(in: .tab(AppTab.chats)) { $0.setPath([.chat(7)]) }
  /// ```
  @discardableResult
  public mutating func edit(
    in scope: NavigationScope, animation: NavigationAnimation = .automatic,
    fileID: StaticString = #fileID, line: UInt = #line, _ edit: (inout Self) -> Void
  ) -> NavigationOutcome {
    let source = SourcePosition(fileID, line)
    do {
      let (layer, route) = try tree.place(of: scope)
      var part = Self(tree: Tree(tree.layers[layer].container[route[...]]))
      part.tree.layers[0].isStackless = route.isEmpty && tree.layers[0].isStackless
      part.handoff.leaving = handoff.stillLeaving
      edit(&part)
      guard part.handoff.issues.isEmpty else {
        handoff.issues += part.handoff.issues
        return .ignored(.invalid)
      }
      let changed = try tree.replacing(route, inLayer: layer, with: part.tree)
      handoff.callbacks += part.handoff.callbacks
      handoff.reclaimed += part.handoff.reclaimed
      return apply(.go(changed), animation, at: source)
    } catch {
      if let defect = error.defect { handoff.issues.append(NavigationIssue(defect, at: source)) }
      return .ignored(error.reason)
    }
  }
}

extension Tree {
  fileprivate func place(of scope: NavigationScope) throws(Ignored) -> (layer: Int, route: [Int]) {
    guard let key = scope.tab else { return (0, []) }
    var all = top.map(tabs(from:)) ?? []
    for (index, layer) in layers.enumerated().reversed() {
      layer.container.forEachContainer { container in
        guard container.kind == .tabs, let place = place(ofContainer: container.id) else { return }
        all.append((index, place.route[...]))
      }
    }
    for (layer, route) in all {
      let index = layers[layer].container[route].children.firstIndex { $0.key == key }
      if let index { return (layer, route + [index]) }
    }
    let known = all.prefix(1).flatMap { layers[$0.layer].container[$0.route].children }
    throw Ignored(.unknownTab(key, among: known))
  }

  fileprivate func replacing(_ route: [Int], inLayer layer: Int, with part: Tree) throws(Ignored)
    -> Tree
  {
    guard part.layers.count == 1 else {
      throw Ignored(
        Defect(
          kind: .invalidScope, message: "The closure of `edit(in:)` presented a layer.",
          fix: "A layer belongs to the whole scene, so present it outside the closure."))
    }
    var result = self
    result.layers[layer].container.modify(at: route[...]) { container in
      let key = container.key
      container = part.layers[0].container
      container.key = key
    }
    result.layers[layer].callbacks += part.layers[0].callbacks
    result.layers[layer].zoomSources.merge(part.layers[0].zoomSources) { $1 }
    result.alerts += part.alerts
    result.adoptOrphanedLayers()
    return result
  }
}
