extension SceneDriver {
  /// Says which drivers have their views in one of this driver's screens.
  func setChildren(_ drivers: [SceneDriver], in entry: Identity) {
    guard !drivers.isEmpty || children[entry] != nil || inlinedStacks[entry] != nil else { return }
    let own = drivers.filter { $0.parent === self }
    children[entry] = own.isEmpty ? nil : own.map { WeakDriver(driver: $0) }
    for driver in own {
      driver.parentEntry = entry
      engine.note(driver.engine, nestedIn: entry)
    }
    setInlinedStacks(drivers.filter(\.canInline), in: entry)
    scheduler.setNeedsTurn()
  }

  /// The driver that has given one of this driver's screens to SwiftUI: this one, or a stack's owner.
  @inline(never) func presenter(of entry: Identity) -> SceneDriver? {
    sequence(first: self, next: \.stackOwner).first {
      $0.rendered.location(of: entry) != nil
    }
  }

  package var hasView: Bool {
    guard let parentEntry else { return true }
    guard let parent else { return false }
    return parent.children[parentEntry]?.contains { $0.driver === self } == true
      && parent.presenter(of: parentEntry) != nil && parent.hasView
  }

  /// The layer that presents this view's modals and alerts, if it is in another's screen.
  ///
  /// A push takes that screen out of the window, and a controller cannot present from there.
  package var enclosingLayer: (driver: SceneDriver, id: Identity)? {
    guard let parentEntry, let presenter = parent?.presenter(of: parentEntry),
      let index = presenter.rendered.location(of: parentEntry)?.layer
    else { return nil }
    let isInWindowLayer = index < presenter.rendered.withoutModals.layers.count
    return (isInWindowLayer ? presenter.enclosingLayer : nil)
      ?? (presenter, presenter.rendered.layers[index].id)
  }

  package var isInSight: Bool {
    guard let parentEntry, let presenter = parent?.presenter(of: parentEntry) else { return true }
    let shown = presenter.rendered
    return shown.topsInSight.contains(parentEntry) && (shown.frontLayer > 0 || presenter.isInSight)
  }

  /// Forgets the views of the screens that SwiftUI no longer has.
  func releaseChildren() {
    for entry in Set(children.keys).union(inlinedStacks.keys) where presenter(of: entry) == nil {
      setChildren([], in: entry)
    }
  }
}
