/// A request that waits, and the rules for what comes meanwhile.
@MainActor
final class SuspendedRequest {
  enum Reason: Equatable {
    /// A guard is deciding. It is not asked about its own navigation.
    case decision(by: Identity)
    /// `requireSignIn` is deciding. Its answer holds for any request, so a newer one can take over.
    case signIn(by: Identity)
    case lookup
    /// It has lost the screens that a guard opened for it, and begins again in the next turn.
    case restart
  }

  /// The requests that the current task is deciding, so that their own navigation is known as such.
  @TaskLocal static var current: [Identity] = []

  let id: Identity = Identity()
  let reason: Reason

  /// The request. That of a lookup has only its cause and its link.
  @DeferredRelease var command: Command

  /// The state that it asks for, or `nil` for a lookup.
  @DeferredRelease var destination: Tree?

  /// The entries, layers and alerts that it has opened for itself, such as a sign-in screen.
  private(set) var opened: [Identity] = []

  var task: Task<Void, Never>?

  /// A task starts only when the turn that made it has ended.
  var hasStarted: Bool = false

  /// Set from when a lookup begins until the turn after, since it may have changed the account.
  var hasJustLookedUp: Bool = false

  init(_ command: Command, to destination: Tree?, for reason: Reason) {
    self.reason = reason
    self.command = command
    self.destination = destination
  }

  deinit { task?.cancel() }

  var guardID: Identity? {
    switch reason {
    case .decision(let id), .signIn(let id): id
    case .lookup, .restart: nil
    }
  }

  /// Whether it waits for the user, and not only for the app.
  var needsUser: Bool { !opened.isEmpty || guardID.map(Reason.signIn) == reason }

  /// Whether another command must wait behind this one.
  func leads(_ other: Command, top: Identity?) -> Bool {
    if other.hasHappened || other.cause.isUsersOwn || other.isReset || owns(other, top: top) {
      return false
    }
    let isLater = other.serial > command.serial
    if other.outlastsRoot { return command.isReset || (command.verb.isSetRoot && !isLater) }
    switch other.verb {
    case .go, .showAlert, .dismissAlert, .update, .close: return false
    default: if command.isReset { return true }
    }
    let movesScreens = command.verb.isNavigation || command.cause == .setTabs
    return !hasStarted && isLater && movesScreens && !command.outlastsRoot && guardID != nil
  }

  /// Whether a command that takes the user somewhere takes this one's place.
  func isSuperseded(by other: Command, top: Identity?) -> Bool {
    guard command.verb.isNavigation, other.verb.isNavigation, !owns(other, top: top),
      other.cause != .userAnswer, other.cause != .presentationFailed
    else { return false }
    if command.isReset { return other.cause == .go }
    if other.cause == .restoration { return command.cause == .restoration }
    // A store's save goes beneath a link, unless it would keep the user from that link.
    if command.cause == .restoration, other.cause == .link {
      return !command.isFromSave || needsUser
    }
    if command.cause == .link, other.cause != .link, other.verb.isSetRoot { return false }
    return other.serial > command.serial
  }

  /// Whether a command gives a newer value to the screen that this request would update.
  func isOutdated(by other: Command, top: Identity?) -> Bool {
    guard case (.update, .update) = (command.verb, other.verb) else { return false }
    let screens = [command, other].map { $0.origin.entry ?? $0.progress.formerTop ?? top }
    return screens[0] === screens[1] && other.serial > command.serial
  }

  /// Whether a command comes from this request's task, or from a screen that it opened.
  func owns(_ other: Command, top: Identity?) -> Bool {
    if other.progress.senders.contains(id) { return true }
    if other.outlastsRoot { return false }
    switch other.verb {
    case .go, .reset, .selectTab, .setTabs: return false
    case .remove(let ids): return ids.allSatisfy(opened.contains)
    // The router's alerts belong to the scene.
    case .showAlert: return other.origin.entry.map(opened.contains) == true
    default: return (other.origin.entry ?? top).map(opened.contains) == true
    }
  }

  /// Remembers what a command of its own has opened. New roots and tabs are the app's, and stay.
  func note(_ change: Change, by other: Command) {
    switch other.verb {
    case .reset, .setTabs: return
    case .edit where !other.progress.senders.contains(id): return
    default: break
    }
    let (known, tree) = (change.from.ids, change.to)
    let ids = tree.layers.map(\.id) + tree.allEntries.map(\.id) + tree.alerts.map(\.id)
    opened += ids.filter { !known.contains($0) }
  }
}

extension Command {
  /// Whether it says where to be whatever the app's root is, and so goes on top of a new one.
  var outlastsRoot: Bool { cause == .link || cause == .restoration }
}

extension Verb {
  var isSetRoot: Bool { if case .setRoot = self { true } else { false } }
}

extension NavigationCause {
  fileprivate var isUsersOwn: Bool { [.userBack, .userDismiss, .userSelectTab].contains(self) }
}
