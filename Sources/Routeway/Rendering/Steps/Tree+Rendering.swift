/// What is in sight in a tree that SwiftUI has been given.
extension Tree {
  /// The lowest layer in sight: the top one that is not an overlay.
  var frontLayer: Int { layers.lastIndex { !$0.isOverlay } ?? 0 }
  package var frontID: Identity { layers[frontLayer].id }

  /// The layer whose controller presents another.
  func presenter(ofLayer index: Int) -> Identity {
    (layers[..<index].last { !$0.isOverlay } ?? layers[0]).id
  }

  /// The window and the overlays drawn in it.
  var withoutModals: Tree {
    var tree = self
    tree.layers = [layers[0]] + layers.dropFirst().prefix(while: \.isOverlay)
    return tree
  }

  /// The top screen of each stack in sight.
  var topsInSight: [Identity] {
    layers[frontLayer...].flatMap(\.container.stacksInSight).compactMap { $0.entries.last?.id }
  }

  /// The top layer's stacks, with those of the columns that a collapsed split hides.
  var frontStacks: [Container] { layers.suffix(1).flatMap(\.container.activeStacks) }

  var splits: [Container] {
    var found: [Container] = []
    for layer in layers where layer.container.kind != .stack {
      layer.container.forEachContainer { if $0.kind == .split { found.append($0) } }
    }
    return found
  }

  func split(withColumn id: Identity) -> (split: Container, index: Int)? {
    for split in splits {
      if let index = split.children.firstIndex(where: { $0.id === id }) { return (split, index) }
    }
    return nil
  }

  mutating func modifyContainer(_ id: Identity, _ body: (inout Container) -> Void) {
    guard let (layer, route) = place(ofContainer: id) else { return }
    layers[layer].container.modify(at: route[...], body)
  }

  /// Removes just what SwiftUI has removed. The planner closes whatever should follow it.
  mutating func removeFromScreen(_ ids: [Identity]) {
    for id in ids {
      if let layer = layerIndex(of: id) {
        layers.removeSubrange(layer...)
        alerts = []
      } else if let location = location(of: id) {
        modifyStack(at: location) { $0.remove(at: location.index) }
      }
    }
  }

  /// Whether another tree has every layer, screen and alert of this one.
  func isWithin(_ other: Tree) -> Bool {
    layers.allSatisfy { other.layerIndex(of: $0.id) != nil } && entries(missingFrom: other).isEmpty
      && (alerts.isEmpty || alerts.first?.id === other.alerts.first?.id)
  }

  /// This tree with another's screen values and detents, which change with no transition.
  func withValues(from other: Tree) -> Tree {
    var result = withScreens(from: other)
    for (index, layer) in other.layers.prefix(layers.count).enumerated()
    where layer.id === layers[index].id && layer.isPresentedLike(layers[index]) {
      result.layers[index].style = layer.style
    }
    return result
  }
}

extension Container {
  var topColumn: Container? { children.dropFirst(selection).first }

  /// Whether a stack's controller has its screens. From iOS 26 a tap can push more during a push.
  func fits(_ depth: Int?, after old: Container) -> Bool {
    depth == entries.count || (entries.count >= old.entries.count && depth ?? 0 > entries.count)
  }

  var childrenInSight: Range<Int> {
    isCollapsed ? (selection..<selection + 1).clamped(to: children.indices) : shownChildren
  }

  package var stacksInSight: [Container] {
    kind == .stack ? [self] : childrenInSight.flatMap { children[$0].stacksInSight }
  }

  fileprivate var activeStacks: [Container] {
    kind == .stack ? [self] : shownChildren.flatMap { children[$0].activeStacks }
  }
}
