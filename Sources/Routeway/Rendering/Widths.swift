/// Which layers are too narrow for columns, and how their splits are shown.
///
/// Where the state can choose the top column, the system collapses a split, and its views stay.
/// Anywhere else a narrow split becomes one stack of Routeway's own.
struct Widths {
  /// The window's width, which a layer is taken to share until it says otherwise.
  var isCompact: Bool

  private let traits: RendererTraits
  private var layers: [Identity: Bool] = [:]

  init(isCompact: Bool, traits: RendererTraits) {
    (self.isCompact, self.traits) = (isCompact, traits)
  }

  /// Returns whether the width has changed.
  mutating func set(isCompact: Bool, ofLayer layer: Identity, in tree: Tree) -> Bool {
    let old = layers[layer] ?? self.isCompact
    layers = layers.filter { tree.layerIndex(of: $0.key) != nil }
    if layer === tree.layers[0].id { self.isCompact = isCompact } else { layers[layer] = isCompact }
    return old != isCompact
  }

  /// A state as it should be rendered.
  func collapsing(_ tree: Tree) -> Tree {
    var result = tree
    for (index, layer) in tree.layers.enumerated() where layer.container.kind != .stack {
      result.layers[index].container = collapsing(
        layer.container, isNarrow: layers[layer.id] ?? isCompact, isInColumn: false)
    }
    return result
  }

  /// A rendered tree as the system shows it at these widths, before any step.
  func resizing(_ tree: Tree) -> Tree {
    func resize(_ container: inout Container, isNarrow: Bool) {
      if container.kind == .split { container.isCollapsed = isNarrow && traits.choosesTopColumn }
      for index in container.children.indices {
        resize(&container.children[index], isNarrow: isNarrow)
      }
    }
    var result = tree
    for (index, layer) in tree.layers.enumerated() {
      resize(&result.layers[index].container, isNarrow: layers[layer.id] ?? isCompact)
    }
    return result
  }

  private func collapsing(_ container: Container, isNarrow: Bool, isInColumn: Bool) -> Container {
    var result = container
    let isSplit = container.kind == .split
    if isSplit {
      // Collapsing pushes each column, and the stacks of pushed tabs would be inside another.
      let keepsViews = traits.choosesTopColumn && !container.children.contains { $0.kind == .tabs }
      // A split inside a column has no room for columns of its own.
      if isInColumn || !traits.hasSplitView || (isNarrow && !keepsViews) {
        (result.kind, result.entries, result.children) = (.stack, container.activeEntries, [])
        return result
      }
      result.isCollapsed = isNarrow
      if traits.choosesTopColumn {
        result.selection = container.children.lastIndex { !$0.isEmpty } ?? 0
      }
    }
    result.children = container.children.map {
      collapsing($0, isNarrow: isNarrow, isInColumn: isInColumn || isSplit)
    }
    return result
  }
}
