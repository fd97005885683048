import RoutewayPlatform

/// A router whose view is in another's screen has that one's account, unless the app gives it its own.
extension Launch {
  /// Joins the router whose view this one's is in. It runs within an update, so it publishes nothing.
  package func nest(in outer: Launch, namesAccount: Bool) {
    guard !outer.engine.lineage.contains(where: { $0 === engine }) else { return }
    engine.outer = outer.engine
    guard !namesAccount, !hasSwitched else { return }
    outer.nested = outer.nested.filter { $0.object != nil && $0.object !== self }
    outer.nested.append(Weak(self))
    send(.nested(in: outer.account))
    guard account != outer.account else { return }
    _ = platform.schedule(0) { [weak self, weak outer] in outer.map { self?.follow($0) } }
  }

  func switchNestedRouters() { for slot in nested { slot.object?.follow(self) } }

  /// Gives an account the save that this router wrote before nested routers had accounts.
  func takeOverSharedSave(into slot: SaveSlot) throws {
    guard slot.settings.isNested, slot.account != nil, let shared = self.slot(for: nil),
      let data = try shared.store.load(key: shared.key), let saved = try? SavedFormat(data),
      saved.launchRoots == nil, try slot.store.load(key: slot.key) == nil
    else { return }
    try slot.write(data)
    try shared.store.save(nil, key: shared.key)
  }

  private func follow(_ outer: Launch) {
    guard engine.outer === outer.engine, !hasSwitched, !state.followsView else { return }
    let new = outer.account
    engine.inTurn { [self] in send(.outerSwitched(to: new), sparing: []) }
  }
}
