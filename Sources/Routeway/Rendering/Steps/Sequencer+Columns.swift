/// A collapsed split pushes and pops whole columns. Each has a probe, under its container's id.
extension Sequencer {
  /// Makes a step wait for the columns that it moves.
  func adaptingToColumns(_ step: Step) -> Step {
    guard step.kind == .arrange || step.kind == .changePaths else { return step }
    var result = step
    for split in step.tree.splits {
      result.signals.subtract(signalsOfHiddenColumns(of: split))
      guard split.isCollapsed else { continue }
      guard let old = rendered.container(split.id), old.kind == .split,
        old.selection != split.selection
      else { continue }
      if isInSight(split.id, in: step.tree), let column = split.topColumn {
        result.signals.insert(.appeared(column.id))
      } else {
        // The system plays the move all the same, and nothing tells its end.
        result.isAnimated = false
        hold(for: SequencerGroup.lookInterval)
      }
    }
    return result
  }

  /// A column that comes into sight under the top one tells that the user is going back.
  func columnWillAppear(_ id: Identity) {
    if confirmed.layers.count > rendered.layers.count,
      let (split, index) = confirmed.split(withColumn: id), split.isCollapsed,
      index < split.selection, let layer = confirmed.place(ofContainer: split.id)?.layer
    {
      withdrawDroppedDismissal(of: layer)
    }
    guard let (split, index) = rendered.split(withColumn: id), split.isCollapsed,
      index < split.selection, let top = split.topColumn
    else { return }
    // What a dropped step should have put there is still to come.
    let screens = split.children[(index + 1)...].flatMap(\.activeEntries).map(\.id).filter {
      confirmed.location(of: $0) != nil || delegate?.renderer?.isMounted($0) == true
    }
    leftColumns = leftColumns.filter { rendered.split(withColumn: $0.key) != nil }
    let isUnderWay = dismissals.contains { $0.id === top.id }
    leftColumns[top.id] = screens + (isUnderWay ? leftColumns[top.id] ?? [] : [])
    if isUnderWay { return }
    awaited.remove(.appeared(top.id))
    dismissals.append(
      InteractiveDismissal(
        id: top.id, progress: { .continuing }, beneath: screens, uncoveredColumn: index))
    dismissalsDidChange(awaiting: [])
  }

  /// Stops waiting for the columns that have not come into sight with a split's last one.
  func columnDidAppear(_ id: Identity) {
    guard !awaited.isEmpty, let (split, index) = rendered.split(withColumn: id),
      index == split.children.count - 1
    else { return }
    let hidden = signalsOfHiddenColumns(of: split)
    guard !awaited.isDisjoint(with: hidden) else { return }
    awaited.subtract(hidden)
    wait(for: [])
  }

  /// The user or the app can hide a wide split's earlier columns, whose screens then never appear.
  private func signalsOfHiddenColumns(of split: Container) -> [Signal] {
    guard !split.isCollapsed, let renderer = delegate?.renderer,
      let shown = rendered.container(split.id), shown.kind == .split, !shown.isCollapsed,
      let last = shown.children.last, renderer.isInWindow(last.id)
    else { return [] }
    return zip(split.children, shown.children).filter { !renderer.isInWindow($1.id) }
      .flatMap(\.0.allEntries).map { .appeared($0.id) }
  }

  func widthDidChange(to widths: Widths) {
    rendered = widths.resizing(rendered)
    // Widening brings the earlier columns into sight too, and they can say so first.
    let count = dismissals.count
    dismissals.removeAll {
      !$0.hasGone && rendered.split(withColumn: $0.id)?.split.isCollapsed == false
    }
    if dismissals.count < count { dismissalsDidChange(awaiting: []) }
    setNeedsStep()
  }

  /// SwiftUI has written the top column.
  func columnWasShown(_ index: Int, in id: Identity) {
    guard let split = rendered.container(id), split.kind == .split, let top = split.topColumn,
      split.children.indices.contains(index), index != split.selection
    else { return }
    // SwiftUI also writes when a step changes the selection of a list.
    let left = leftColumns.removeValue(forKey: top.id)
    let isBack = index < split.selection && (left != nil || (split.isCollapsed && awaited.isEmpty))
    dismissals.removeAll { $0.id === top.id }
    awaited.remove(.appeared(top.id))
    rendered.modifyContainer(id) { $0.selection = index }
    guard isBack else { return followSelection(from: split, to: index) }

    let screens = split.children[(index + 1)...].flatMap(\.activeEntries).map(\.id)
    noteSecondBack(from: index, in: split)
    // The user may never have seen the column's root: once the split widens, steps go on.
    if let left, let root = screens.first, !left.contains(root) {
      delegate?.renderer?.refresh(rendered)
      delegate?.userDidRemove(
        screens.filter { left.contains($0) && !isProtected($0) }, cause: .userBack)
      return dismissalsDidChange(awaiting: [])
    }
    // The columns still have their views, so unsaved work can come back and ask its question.
    if screens.isEmpty || screens.contains(where: { isProtected($0) }) {
      delegate?.renderer?.refresh(rendered)
      dismissalsDidChange(awaiting: [])
      if let root = screens.first { delegate?.userAskedToClose(root) }
      return
    }
    rendered.modifyContainer(id) { split in
      for later in split.children.indices.dropFirst(index + 1) {
        split.children[later] = Container()
      }
    }
    accept(removalOf: screens, cause: .userBack, until: nil)
  }

  private func isProtected(_ entry: Identity) -> Bool { delegate?.isProtected(entry) == true }

  /// The user can go back again before the first Back is written.
  private func noteSecondBack(from index: Int, in split: Container) {
    guard let renderer = delegate?.renderer, !renderer.isInWindow(split.children[index].id),
      let reached = split.children[..<index].last(where: { renderer.isInWindow($0.id) })
    else { return }
    columnWillAppear(reached.id)
  }

  /// Whether the user has begun a Back between the columns of a split that is yet to be written.
  func isLeavingColumn(of split: Identity) -> Bool {
    dismissals.contains { rendered.split(withColumn: $0.id)?.split.id === split }
  }

  /// Waits for a move that a list has begun, and gives its column the screen that the tap asked for.
  private func followSelection(from split: Container, to index: Int) {
    let column = split.children[index].id
    guard split.isCollapsed, isInSight(split.id, in: rendered),
      delegate?.renderer?.isInWindow(column) == false
    else { return dismissalsDidChange(awaiting: []) }
    dismissalsDidChange(awaiting: [.appeared(column)])
    guard split.children[index].isEmpty else { return }
    hold { [weak self] in
      guard let self, awaited == [.appeared(column)], let requested = delegate?.requestedTree,
        var step = planner.step(from: rendered, to: requested), step.kind == .arrange,
        let filled = step.tree.container(split.id), filled.selection == index,
        let top = filled.topColumn, look()?.presented == nil
      else { return }
      awaited = []
      step.signals.insert(.appeared(top.id))
      take(step)
    }
  }

  /// A change of the top column that the system did not make.
  func findFailedColumn(_ renderer: any Renderer) -> StepFailure? {
    for split in rendered.splits where split.isCollapsed && isInSight(split.id, in: rendered) {
      guard let old = confirmed.container(split.id), old.kind == .split,
        old.selection != split.selection, old.children.count == split.children.count,
        let top = split.topColumn, !renderer.isInWindow(top.id),
        renderer.isInWindow(split.children[old.selection].id)
      else { continue }
      var failure = StepFailure(shown: rendered, isInContainer: true)
      failure.shown.modifyContainer(split.id) { $0.selection = old.selection }
      failure.missing = split.children[(old.selection + 1)...].flatMap(\.allEntries).map(\.id)
      failure.description = "show '\(top)'"
      return failure
    }
    return nil
  }

  private func isInSight(_ split: Identity, in tree: Tree) -> Bool {
    guard let (layer, route) = tree.place(ofContainer: split), layer >= tree.frontLayer,
      look()?.isInWindow == true, tree.frontLayer > 0 || delegate?.isInSight == true
    else { return false }
    let container = tree.layers[layer].container
    return route.indices.allSatisfy { container[route[..<$0]].shownChildren.contains(route[$0]) }
  }
}

extension Tree {
  var splits: [Container] {
    var found: [Container] = []
    for layer in layers where layer.container.kind != .stack {
      layer.container.forEachContainer { if $0.kind == .split { found.append($0) } }
    }
    return found
  }

  func split(withColumn id: Identity) -> (split: Container, index: Int)? {
    splits.lazy.compactMap { split in
      split.children.firstIndex { $0.id === id }.map { (split, $0) }
    }.first
  }

  fileprivate mutating func modifyContainer(_ id: Identity, _ body: (inout Container) -> Void) {
    guard let (layer, route) = place(ofContainer: id) else { return }
    layers[layer].container.modify(at: route[...], body)
  }
}

extension Container {
  fileprivate var topColumn: Container? { children.dropFirst(selection).first }
}
