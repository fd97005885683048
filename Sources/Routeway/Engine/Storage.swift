/// The app's own copy of a state, in whatever form the app keeps it.
@MainActor
package protocol Storage {
  /// Reads the state, given the last tree known, for forms that have no ids of their own.
  func read(after last: Tree) -> StoredState?
  func write(_ state: StoredState)
}

/// Keeps an engine and the app's copy of its state in step.
///
/// A store may apply a write late, or never. Until it does, the engine goes on from what it wrote,
/// and nothing that the write would end is ended.
@MainActor
final class StorageSync {
  private let storage: any Storage
  private let equality: ScreenComparison.Equality?

  /// What the storage last held, and the writes that it has yet to apply, oldest first.
  @DeferredRelease private var confirmed: Tree
  @DeferredRelease private var unconfirmed: [Tree] = []

  /// Whether the storage applied the last write at once.
  private var isPrompt: Bool = true

  /// Whether what the storage holds has been corrected once. Doing so again could go on for ever.
  private var hasCorrected: Bool = false
  private var ticksSinceWrite: Int = 0
  private var reportedIssues: [NavigationIssue] = []

  init(_ storage: any Storage, holding tree: Tree, equality: ScreenComparison.Equality?) {
    (self.storage, self.equality) = (storage, equality)
    confirmed = tree
  }

  var isWaiting: Bool { !unconfirmed.isEmpty }

  /// Counts a tick of the view's timer. Returns `true` once a write has gone unapplied for a
  /// second.
  func countTick() -> Bool {
    ticksSinceWrite += 1
    return isWaiting && ticksSinceWrite > 4
  }

  /// The app's state, or `nil` while it lags behind the engine's.
  func peek(after tree: Tree) -> StoredState? {
    guard let latest = unconfirmed.last, !holds(latest) else { return storage.read(after: tree) }
    return ([confirmed] + unconfirmed).contains { holds($0) } ? nil : storage.read(after: confirmed)
  }

  /// Writes a change, and returns whether the storage has applied it.
  func write(_ state: StoredState) -> Bool {
    storage.write(state)
    ticksSinceWrite = 0
    isPrompt = !isWaiting && holds(state.tree)
    if isPrompt { confirmed = state.tree } else { unconfirmed.append(state.tree) }
    return isPrompt
  }

  /// Reads the app's state, and says which of the engine's writes the store has applied since the
  /// last read. Issues that were already reported are left out.
  func take(after tree: Tree, givingUp: Bool) -> (state: StoredState, applied: [Tree])? {
    let applied = unconfirmed.prefix((unconfirmed.lastIndex { holds($0) } ?? -1) + 1)
    let read = givingUp ? storage.read(after: applied.last ?? confirmed) : peek(after: tree)
    guard var state = read else { return nil }
    let history = [confirmed] + applied
    let issues = state.handoff.issues
    if issues.starts(with: reportedIssues) {
      state.handoff.issues.removeFirst(reportedIssues.count)
    }
    if state.tree.defect == nil { confirmed = state.tree }
    (unconfirmed, reportedIssues) = ([], issues)
    return (state, history)
  }

  /// Writes the engine's state back when the app's copy needs cleaning up. It tries only once,
  /// until a read finds nothing to clean, since a store may refuse the write.
  @discardableResult
  func correct(to state: StoredState, if isNeeded: Bool) -> Bool {
    let isDue = isNeeded && !hasCorrected
    hasCorrected = isNeeded
    // A write that lands late would undo whatever the app had done meanwhile.
    guard isDue, isPrompt else { return isDue }
    storage.write(state)
    let now = storage.read(after: state.tree)
    if now?.handoff.issues.isEmpty == true { reportedIssues = [] }
    hasCorrected = now.map { $0.tree.defect != nil || !$0.handoff.isLike(state.handoff) } ?? false
    isPrompt = !hasCorrected
    return true
  }

  private func holds(_ tree: Tree) -> Bool {
    guard let stored = storage.read(after: tree)?.tree else { return true }
    // An array of screens that cannot be compared is read into new entries each time.
    return stored.isIdentical(to: tree)
      || (equality == nil && storage.read(after: tree)?.handoff.leaving == nil
        && stored.matches(tree) { $0.id === $1.id })
  }
}
