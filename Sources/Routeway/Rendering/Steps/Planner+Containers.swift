extension Planner {
  /// A new container with as much of its paths as can be there from the start.
  func mounted(_ container: Container) -> Container {
    var result = container
    if rules.pushesOneAtATime { result.entries = Array(container.entries.prefix(2)) }
    result.children = container.children.map(mounted)
    return result
  }

  /// Selects tabs, and adds and removes containers. The stacks that stay keep their paths.
  func arrangement(_ rendered: Tree, _ requested: Tree) -> Step? {
    var next = rendered
    for index in rendered.layers.indices {
      next.layers[index].container = arranged(
        rendered.layers[index].container, as: requested.layers[index].container)
    }
    if next.layers.elementsEqual(rendered.layers, by: { $0.container.hasShape(of: $1.container) }) {
      return nil
    }
    return Step(kind: .arrange, tree: next)
  }

  private func arranged(_ rendered: Container?, as requested: Container) -> Container {
    guard let rendered, rendered.isSameView(as: requested) else { return mounted(requested) }
    var result = requested
    result.entries = rendered.entries
    result.children = requested.children.enumerated().map { index, child in
      let old = rendered.counterpart(of: child, at: index)
      // A new selection in a split's list empties the paths of the later columns, so they follow it.
      let isNewColumn = requested.kind == .split && index > 0 && old?.isSameView(as: child) != true
      return arranged(old, as: isNewColumn ? child.roots : child)
    }
    return result
  }

  /// Moves every stack as far towards its path as one update allows.
  func pathChange(_ rendered: Tree, _ requested: Tree) -> Step? {
    changingPaths(rendered, requested) { shown, wanted, isSelected, _ in
      // SwiftUI can discard a path that grows in the update that changes its root.
      if shown[0].id !== wanted[0].id {
        let kept = Array(shown.dropFirst()).commonIDCount(with: Array(wanted.dropFirst()))
        return Array(wanted.prefix(1 + kept))
      }
      guard rules.pushesOneAtATime else { return wanted }
      // A tab is built when it is first selected, and a chain of links can start with one push.
      let canPush = isSelected && shown.commonIDCount(with: wanted) == shown.count
      return Array(wanted.prefix(shown.count + (canPush ? 1 : 0)))
    }
  }

  /// Pops the stacks in sight whose top screen is about to give way to a new one.
  func popBeforeSwap(_ rendered: Tree, _ requested: Tree) -> Step? {
    changingPaths(rendered, requested) { shown, wanted, isSelected, isInFront in
      let common = shown.commonIDCount(with: wanted)
      let isNewTop = !shown.contains { $0.id === wanted.last?.id }
      guard isSelected, isInFront, isNewTop, common > 0 else { return shown }
      // Links would take a step for each push, so all but the top screen are swapped in the pop.
      let swapsBeneath = rules.pushesOneAtATime && wanted.count <= shown.count
      return swapsBeneath ? wanted.dropLast() : Array(shown[..<common])
    }
  }

  private typealias PathRule = (
    _ shown: [Entry], _ wanted: [Entry], _ isSelected: Bool, _ isInFront: Bool
  ) -> [Entry]

  private func changingPaths(_ rendered: Tree, _ requested: Tree, by rule: PathRule) -> Step? {
    var isChanged = false

    func change(
      _ shown: inout Container, _ wanted: Container, _ isSelected: Bool, _ isInFront: Bool
    ) {
      for index in shown.children.indices {
        let isChildSelected = isSelected && shown.childrenInSight.contains(index)
        change(&shown.children[index], wanted.children[index], isChildSelected, isInFront)
      }
      guard !shown.entries.hasSameIDs(as: wanted.entries) else { return }
      let path = rule(shown.entries, wanted.entries, isSelected, isInFront)
      guard !path.hasSameIDs(as: shown.entries), !path.isEmpty else { return }
      shown.entries = path
      isChanged = true
    }

    var next = rendered
    for index in rendered.layers.indices {
      change(
        &next.layers[index].container, requested.layers[index].container, true,
        index >= rendered.frontLayer)
    }
    return isChanged ? Step(kind: .changePaths, tree: next) : nil
  }
}

extension Container {
  fileprivate func isSameView(as other: Container) -> Bool {
    id === other.id && kind == other.kind && entries.isEmpty == other.entries.isEmpty
  }

  @inline(never) fileprivate func hasShape(of other: Container) -> Bool {
    isSameView(as: other) && key == other.key && selection == other.selection
      && children.elementsEqual(other.children) { $0.hasShape(of: $1) }
  }
}
