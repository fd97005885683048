/// A request that waits for a guard, or for a link to be looked up.
@MainActor
final class SuspendedRequest {
  /// The requests that the current task is deciding, so that their own navigation is known as such.
  @TaskLocal static var current: [Identity] = []

  let id: Identity = Identity()

  /// The request. That of a lookup has only its cause and its link.
  let command: Command

  /// The state that it asks for, or `nil` for a lookup.
  let destination: Tree?

  /// The guard that is deciding. It is not asked about its own navigation.
  let guardID: Identity?

  /// The entries, layers and alerts that it has opened for itself, such as a sign-in screen.
  private(set) var opened: [Identity] = []

  var task: Task<Void, Never>?

  init(command: Command, destination: Tree? = nil, guardID: Identity? = nil) {
    self.destination = destination
    self.command = command
    self.guardID = guardID
  }

  deinit { task?.cancel() }

  var isLookup: Bool { destination == nil }

  func isSuperseded(by newer: Command, top: Identity?) -> Bool {
    command.verb.isNavigation && newer.verb.isNavigation && newer.serial > command.serial
      && newer.cause != .userAnswer && newer.cause != .presentationFailed
      // Clearing one account's screens must not stop the reset that begins the next one's.
      && !(newer.hasHappened && newer.cause == .reset) && !owns(newer, top: top)
  }

  /// Whether a command comes from this request's task, or from a screen that it opened.
  func owns(_ command: Command, top: Identity?) -> Bool {
    if command.senders.contains(id) { return true }
    if command.cause == .link || command.cause == .restoration { return false }
    switch command.verb {
    case .go, .reset, .selectTab: return false
    case .remove(let ids): return ids.allSatisfy(opened.contains)
    default: return (command.origin.entry ?? top).map(opened.contains) == true
    }
  }

  /// Remembers what a command of its own has opened.
  func note(_ change: Change) {
    let (known, tree) = (change.from.ids, change.to)
    let ids = tree.layers.map(\.id) + tree.allEntries.map(\.id) + tree.alerts.map(\.id)
    opened += ids.filter { !known.contains($0) }
  }
}
