/// How far the system has got with the last step.
enum StepStart: Equatable {
  case given
  /// SwiftUI has applied it, and nothing has moved yet.
  case applied(Identity)
  case begun
  /// Nothing moved for some frames, so whatever moves now is the user's doing.
  case stalled
}

/// A Back looks just like the pop that a step asked for, and the escape gesture like its dismissal.
/// Only a step that is known not to have begun tells them apart.
extension Sequencer {
  /// How long the system may take to begin a step that SwiftUI has applied, in seconds.
  private static let startDelay: Double = 0.05

  /// Looks once, if a step that should move something has not yet done so.
  func watchForStart() {
    guard start == .given, reportsTransitions, !awaited.isEmpty else { return }
    let applied = StepStart.applied(Identity())
    start = applied
    _ = platform.schedule(Self.startDelay) { [weak self] in
      guard let self, start == applied, !group.isInBackground, look()?.isMoving == false
      else { return }
      start = .stalled
    }
  }

  func noteMovement() { if start != .stalled { start = .begun } }

  /// Whether a screen is still on top of a stack that the last step should have changed.
  func isOnTopOfDroppedStep(_ id: Identity) -> Bool {
    guard let here = confirmed.location(of: id), let renderer = delegate?.renderer else {
      return false
    }
    let shown = confirmed.stack(at: here)
    guard shown.entries.last?.id === id, let wanted = rendered.container(shown.id)?.entries,
      !wanted.hasSameIDs(as: shown.entries)
    else { return false }
    let (old, new) = (Set(shown.entries.map(\.id)), Set(wanted.map(\.id)))
    return wanted.dropFirst().contains { !old.contains($0.id) && !renderer.isMounted($0.id) }
      || shown.entries.dropFirst().contains { !new.contains($0.id) && renderer.isMounted($0.id) }
  }
}
