import Routeway

/// How a model looks at the real screen, and closes what the app has put there.
extension SceneModel {
  func look(at tree: Tree, and earlier: [Container]) -> Snapshot {
    var seen = Snapshot()
    seen.isChangingSelection = steps.isChangingSelection
    for layer in tree.layers {
      if !layer.isOverlay {
        probes.note(layer.id, in: &seen)
        probes.look(at: witnesses(of: layer.id), isFront: layer.id === tree.frontID, in: &seen)
      }
      noteViews(of: layer.container, in: &seen)
      guard !layer.isStackless else { continue }
      layer.container.forEachContainer {
        if $0.kind == .stack { seen.depth[$0.id] = depth(of: $0) }
      }
    }
    for container in earlier { noteViews(of: container, in: &seen) }
    return seen
  }

  func depth(of stack: Container) -> Int? {
    let isWindow = stack.id === driver.rendered.layers[0].container.id
    // An inlined stack is looked at by the view that shows it.
    if isWindow, driver.hosting == .inlined || driver.hosting == .undecided { return nil }
    return probes.depth(
      of: stack, isInOwnContainer: !isWindow || driver.hosting == .own,
      columnRoots: driver.pushedColumnRoots)
  }

  func isNested(_ stack: Identity) -> Bool { probes.isNested(stack) }

  func closePresented(on layer: Identity) { probes.closePresented(on: witnesses(of: layer)) }

  func popViews(_ count: Int, in stack: Container, animated: Bool) {
    probes.popViews(count, in: stack, columnRoots: driver.pushedColumnRoots, animated: animated)
  }

  /// Goes down each stack only as far as the screen in the window, so that depth costs nothing.
  private func noteViews(of container: Container, in seen: inout Snapshot) {
    container.forEachContainer { container in
      probes.note(container.id, in: &seen)
      _ = container.entries.last { probes.note($0.id, in: &seen) }
    }
  }

  private func witnesses(of layer: Identity) -> LayerWitnesses {
    let host = layer === window.layerID ? hostProbes : nil
    return LayerWitnesses(
      id: layer, tops: layerNode(layer)?.container?.topScreens ?? [], host: host,
      isCovered: host != nil && (!driver.isInSight || driver.isUnderPushedView))
  }

  /// The probes of the layer that this view is drawn in.
  private var hostProbes: (Probes, [Identity])? {
    guard let host, let scene = host.scene else { return nil }
    let tree = scene.driver.rendered
    let lower = tree.layers.prefix((tree.layerIndex(of: host.layerID) ?? 0) + 1)
    return lower.last { !$0.isOverlay }.map {
      (scene.probes, [$0.id] + (scene.layerNode($0.id)?.container?.topScreens ?? []))
    }
  }
}
