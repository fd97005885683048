/// One stack must never sit inside another, so the stack that a nested view is pushed on shows that
/// view's pushes too. Each keeps its own state and its own screen type.
extension SceneDriver {
  func setInlinedStacks(_ offered: [SceneDriver], in entry: Identity) {
    // Use the tree that is on screen, since the screen may already have left the state.
    let shown = presenter(of: entry)?.rendered
    let hasStack = shown?.location(of: entry).map { shown?.layers[$0.layer].isStackless == false }
    // A screen that is not in that tree is on its way out, perhaps from a stack. A view that
    // first appears in it is inlined, so that it cannot nest one stack in another.
    let drivers = offered.filter { hasStack ?? ($0.hosting == .undecided) }
    inlinedStacks[entry] = drivers.isEmpty ? nil : drivers.map { WeakDriver(driver: $0) }
    for driver in drivers {
      driver.stackOwner = self
      driver.hosting = .inlined
    }
  }

  /// Whether the window is a stack that another could show.
  var canInline: Bool { engine.tree.layers[0].canInline }

  /// The driver whose state holds an entry that this one shows; `nil` if no stack is inlined here.
  @inline(never) package func owner(of entry: Identity) -> SceneDriver? {
    guard !inlinedStacks.isEmpty else { return nil }
    return withInlined.first { $0.engine.tree.location(of: entry) != nil }
  }

  package func placement(of entry: Identity) -> ScreenPlacement {
    engine.tree.location(of: entry).map(engine.tree.placement(of:)) ?? .pushed
  }

  /// This driver, those whose stacks it inlines, and theirs.
  @inline(never) var withInlined: [SceneDriver] {
    [self] + inlinedStacks.values.joined().flatMap { $0.driver?.withInlined ?? [] }
  }

  /// Shows as a sheet an overlay that cannot be drawn, in a view whose stack is another's.
  ///
  /// Such a view is only the root screen. Its pushes would hide the overlay, and a stack in the
  /// overlay would be inside the other.
  func liftingOverlay(in tree: Tree) -> Tree {
    guard hosting != .own else { return tree }
    let hasPushes = tree.layers[0].container.entries.count > 1
    let overlays = tree.withoutModals.layers.dropFirst()
    guard let index = overlays.firstIndex(where: { hasPushes || !$0.isStackless }) else {
      return tree
    }
    var result = tree
    result.layers[index].style = .sheet.withStack(!overlays[index].isStackless)
    return result
  }

  func inliningStacks(in tree: Tree) -> Tree {
    if inlinedStacks.isEmpty { return tree }
    var seen = tree.ids

    func include(in container: inout Container) {
      for index in container.children.indices { include(in: &container.children[index]) }
      container.entries = container.entries.flatMap { entry in
        let pushed = (inlinedStacks[entry.id] ?? []).compactMap(\.driver)
          .flatMap { $0.composedTree.layers[0].container.entries.dropFirst() }
        return [entry] + pushed.filter { seen.insert($0.id).inserted }
      }
    }

    var result = tree
    for index in result.layers.indices { include(in: &result.layers[index].container) }
    return result
  }
}

extension Layer {
  var canInline: Bool { !isStackless && container.kind == .stack }
}
