indirect enum Verdict {
  case allow, refuse, hold
  case redirect(Tree)

  /// A sign-in's wait is shared: a newer request takes the older one's place in it.
  case wait(isSignIn: Bool = false, @MainActor () async -> Verdict)
}

extension Verdict {
  var summary: String {
    switch self {
    case .allow: "allowed by"
    case .refuse: "refused by"
    case .hold: "held by"
    case .redirect: "redirected by"
    case .wait: "waits for"
    }
  }
}

struct Guard {
  let source: SourcePosition

  /// Gets the engine that asks, since a window's can have its opener's guards.
  let decide: @MainActor (Change, Engine) -> Verdict
}

/// The app's guards, and the requests that they have suspended or are holding.
@MainActor
final class GuardChain {
  let handlers: Handlers<Guard> = Handlers()
  @DeferredRelease private(set) var suspended: [SuspendedRequest] = []
  @DeferredRelease var held: Command? = nil

  /// The commands that are suspended, oldest first, each with those behind it.
  var waiting: [Command] { suspended.flatMap { [$0.command] + $0.command.progress.followers } }

  /// What the guards have opened for those commands.
  var opened: [Identity] { suspended.flatMap(\.opened) }

  /// Whether a guard has yet to allow a command, and did not itself send it.
  func isDue(_ id: Identity, for command: Command) -> Bool {
    let senders = command.progress.senders
    return !command.progress.passedGuards.contains(id)
      && (senders.isEmpty || !suspended.contains { $0.guardID === id && senders.contains($0.id) })
  }

  func add(_ request: SuspendedRequest) { suspended.append(request) }

  /// Ends a wait, and returns whether it was still going on.
  @discardableResult
  func remove(_ request: SuspendedRequest) -> Bool {
    guard suspended.contains(where: { $0 === request }) else { return false }
    suspended.removeAll { $0 === request }
    request.task?.cancel()
    return true
  }

  func takeHeld() -> Command? {
    defer { held = nil }
    return held
  }
}
