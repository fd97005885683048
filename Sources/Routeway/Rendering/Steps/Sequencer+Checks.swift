/// How the screen differs from the rendered tree.
struct StepFailure {
  /// What the screen really shows.
  var shown: Tree

  /// The ids that never came, and those that would not go.
  var missing: [Identity] = []
  var stuck: [Identity] = []

  /// What the system did not do, such as `present 'settings'`.
  var description: String = ""
  var isNestedStack: Bool = false

  /// Whether it is about a stack or a split, and not a layer or an alert.
  var isInContainer: Bool = false

  /// Whether it is in the user's sight. Elsewhere the system may only be putting the change off.
  var isInSight: Bool = true
}

/// The system can drop any change, and tells nobody. So each one is checked, and tried again.
extension Sequencer {
  /// How many times a step is tried, with nothing in its way, before the state follows the screen.
  private static let attemptLimit: Int = 12

  /// Looks at the screen. Returns whether a change did not happen, and so planning must wait.
  func retryFailedStep() -> Bool {
    if rendered.alerts.isEmpty { isAlertInDoubt = false }
    guard !rendered.isIdentical(to: confirmed), let failure = findFailure() else {
      if !rendered.isIdentical(to: confirmed) { attempts = 0 }
      isPutOff = false
      return confirm(rendered)
    }
    if failure.isInSight, !hasTimedOut {
      // The system may only be slow to begin.
      if let alert = rendered.alerts.first, failure.missing == [alert.id] { isAlertInDoubt = true }
      wait(for: [.appeared(rendered.alerts.first?.id ?? Identity())])
      return true
    }
    if !failure.isInSight, isPutOff { return putOff(failure) }
    attempts += 1
    delegate?.note(.obstruction("a step that the system dropped"))
    if attempts >= Self.attemptLimit || (failure.isNestedStack && failure.isInSight) {
      attempts = 0
      guard failure.isInSight else { return putOff(failure) }
      delegate?.stepDidFail(failure)
    }
    // SwiftUI acts only on a binding that changes, so it must first go back to what is showing.
    let before = confirmed
    confirmed = failure.shown
    // A change of a path may have been dropped as well, which the next look will find.
    for (index, layer) in zip(confirmed.layers.indices, before.layers)
    where !failure.isInContainer && confirmed.layers[index].id === layer.id {
      confirmed.layers[index].container = layer.container
    }
    take(Step(kind: .changePaths, tree: failure.shown))
    return true
  }

  /// What the user closes was there, even if its step never ended. So its leaving is checked too.
  func confirmPresence(of id: Identity) {
    if let index = rendered.layerIndex(of: id), confirmed.layerIndex(of: id) == index {
      confirmed.layers[index].container = rendered.layers[index].container
    }
    guard !confirmed.ids.contains(id), rendered.ids.contains(id) else { return }
    let stack = rendered.location(of: id).map(rendered.stack(at:))
    if let stack, let (layer, route) = confirmed.place(ofContainer: stack.id) {
      confirmed.layers[layer].container.modify(at: route[...]) { $0.entries = stack.entries }
    } else {
      confirmed = rendered
    }
  }

  /// Goes on with other steps, and leaves a stack unconfirmed until it is in sight.
  private func putOff(_ failure: StepFailure) -> Bool {
    isPutOff = true
    return confirm(failure.shown)
  }

  private func confirm(_ shown: Tree) -> Bool {
    confirmed = shown
    if isAlertInDoubt { confirmed.alerts = [] }
    alertController = confirmed.alerts.isEmpty ? nil : alertController ?? look()?.presented
    return false
  }

  private func findFailure() -> StepFailure? {
    guard let sighting = look(), let renderer = delegate?.renderer else { return nil }
    var failure = StepFailure(shown: rendered)
    let shared = zip(rendered.layers, confirmed.layers).prefix { $0.id === $1.id }.count
    let (came, went) = (rendered.layers[shared...], confirmed.layers[shared...])

    if let first = went.first(where: { !$0.isOverlay }), came.isEmpty,
      !receivedSignals.contains(.dismissed(first.id)), renderer.isMounted(first.id)
    {
      let stuck = went.prefix { $0.isOverlay || renderer.isMounted($0.id) }
      failure.shown.layers += stuck
      (failure.stuck, failure.description) = (stuck.map(\.id), "dismiss '\(first.container)'")
    } else if let layer = came.last, !layer.isOverlay, !renderer.isMounted(layer.id) {
      failure.shown.layers.removeLast()
      (failure.missing, failure.description) = ([layer.id], "present '\(layer.container)'")
    } else if let alert = rendered.alerts.first, confirmed.alerts.isEmpty, !sighting.presentsAlert {
      failure.shown.alerts = []
      (failure.missing, failure.description) = ([alert.id], "present '\(alert.alert)'")
    } else if let alert = confirmed.alerts.first, rendered.alerts.isEmpty,
      let alertController, sighting.presented === alertController
    {
      failure.shown.alerts = [alert]
      (failure.stuck, failure.description) = ([alert.id], "close '\(alert.alert)'")
    } else {
      return findFailedColumn(renderer) ?? findFailedPath(renderer, isInWindow: sighting.isInWindow)
    }
    return failure
  }

  private func findFailedPath(_ renderer: any Renderer, isInWindow: Bool) -> StepFailure? {
    var known: [Identity: [Entry]] = [:]
    for layer in confirmed.layers { layer.container.forEachContainer { known[$0.id] = $0.entries } }
    var failure = StepFailure(shown: rendered, isInContainer: true, isInSight: false)

    func check(_ stack: inout Container) {
      for index in stack.children.indices { check(&stack.children[index]) }
      let (old, new) = (known[stack.id] ?? [], stack.entries)
      guard let top = new.last, !new.hasSameIDs(as: old),
        !receivedSignals.contains(.appeared(top.id)) || top.id === old.last?.id,
        let sighting = look(at: stack, after: old, through: renderer)
      else { return }
      let left = old.dropFirst().filter { entry in !new.contains { $0.id === entry.id } }
      // A top screen that moves down has a view whether or not the stack has popped.
      let movesDown = new.count < old.count && new.contains { $0.id === old.last?.id }
      let isStuck =
        left.contains { renderer.isMounted($0.id) } || (movesDown && sighting.depth >= old.count)
      // The stack is deeper than its path when the app has pushed a view of its own.
      guard isStuck || sighting.depth < new.count else { return }
      // A root is exchanged within its view, which the system cannot drop. One that has come down
      // from the path is still there too, so it must go back up.
      let root = old.dropFirst().contains { $0.id === new[0].id } ? old[0] : new[0]
      stack.entries = [root] + old.prefix(sighting.depth).dropFirst()
      let ids = Set(stack.entries.map(\.id))
      failure.missing += new.map(\.id).filter { !ids.contains($0) }
      failure.stuck += left.map(\.id).filter(ids.contains)
      failure.description = "go to '\(Container(entries: new))'"
      failure.isNestedStack = failure.isNestedStack || sighting.isNested
      if isInWindow, rendered.topsInSight.contains(top.id) { failure.isInSight = true }
    }

    var shown = rendered
    for index in rendered.layers.indices where !rendered.layers[index].isStackless {
      check(&shown.layers[index].container)
    }
    failure.shown = shown
    return shown.isIdentical(to: rendered) ? nil : failure
  }

  private func look(at stack: Container, after old: [Entry], through renderer: any Renderer)
    -> StackSighting?
  {
    // A screen that has never been in the window cannot tell where its stack is, so ask them all.
    var witnesses = stack
    witnesses.entries += old
    if let sighting = renderer.look(at: witnesses) { return sighting }
    // Failing that, go by which screens have views. A stack with none is yet to be built.
    let isMounted: (Entry) -> Bool = { renderer.isMounted($0.id) }
    guard witnesses.entries.contains(where: isMounted) else { return nil }
    let ids = Set(stack.entries.map(\.id))
    let hasChanged =
      stack.entries.dropFirst().allSatisfy { $0.isForeign || isMounted($0) }
      && !old.dropFirst().contains { !ids.contains($0.id) && isMounted($0) }
      && !renderer.isMountedTwice(stack.entries[0].id)
    return StackSighting(depth: hasChanged ? ids.count : max(old.count, 1), isNested: false)
  }
}
