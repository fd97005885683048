import RoutewaySimulator
import RoutewayUI

/// One script being played through the real views.
@MainActor
final class Run {
  struct Built {
    let navigator: Navigator<Screen>
    weak var site: Site?
  }

  let script: Script
  let world: World
  var trail: Trail = Trail()
  var tally: Tally = Tally()
  let promises: Promises = Promises()
  let gestures: Gestures = Gestures()
  let census: Census = Census()

  /// What went wrong in a place that cannot throw.
  var failure: Failure?
  var issues: [NavigationIssue] = []

  /// Whether the script is in a call, so that a change of state is one that it asked for.
  var isActing: Bool = false
  var hasProtected: Bool = false
  var store: Store = .prompt
  var hasRefusedWrite: Bool = false
  var hasLateWrite: Bool = false
  let shell: Shell
  let hasOwnPresentations: Bool

  /// How many modals and alerts had come up when the app locked, with its own since.
  var transitionsBeforeLock: Int = 0

  /// Whether a split has narrowed during a transition, whose end its columns then cannot report.
  var hasHiddenMovingColumn: Bool = false

  /// How long the app's records were when the screen was last all of the state.
  var lastMatch: (violations: Int, transitions: Int) = (0, 0)

  /// Whether the user has done anything since then.
  var hasTouched: Bool = false
  var hasReset: Bool = false
  var hasShownAlert: Bool = false

  /// Whether a step has been reported as given up. One that will not close is reported only once.
  var hasReportedFailure: Bool = false

  /// The guards and links that wait for the script, and how many wait for anything.
  var gates: [CheckedContinuation<Bool, Never>] = []
  var undecided: Int = 0

  /// The numbers of the sites whose guard holds a request.
  var holding: Set<Int> = []

  /// Giving tasks their turn is slow, so it is skipped while there can be none.
  var mayHaveTasks: Bool { hasStartedTask || !promises.awaiting.isEmpty }
  var hasStartedTask: Bool = false

  private(set) var built: [Built] = []
  private(set) lazy var root: Site = makeSite(script.frontEnd, depth: 0)
  private(set) lazy var app: SimulatedApp = SimulatedApp(
    profile: script.profile,
    faults: Faults(Set(script.faults), probability: 0.25, seed: script.seed), world: world
  ) { [root, shell] in ShellView(shell: shell, site: root) }

  private var lastNumber: Int = 100

  init(_ script: Script) {
    self.script = script
    world = Variation.world(script.world)
    promises.mayLoseTaps = script.skipsImpossibleActions && world.alertAnswer != .atTap
    shell = Shell(hasTabs: script.hasAppTabs)
    hasOwnPresentations = script.hasOwnPresentations
  }

  /// Plays the script and then clears the state, so that all that was begun must end.
  func play(log: ((String) -> Void)?) async throws(Failure) {
    handleLinks()
    shell.neighbour?.onIssue = { [weak self] in self?.issues.append($0) }
    _ = app
    for (index, action) in (script.actions + [.settle, .settle]).enumerated() {
      let count = app.transitions.count
      defer { log?(report(on: action, transitions: app.transitions[count...])) }
      if index > script.actions.count { clear() }
      try await perform(action)
    }
  }

  func uniqueNumber() -> Int {
    lastNumber += 1
    return lastNumber
  }

  func makeScreen(_ face: Face, in site: Site) -> Screen {
    switch face {
    case .nest(let frontEnd) where site.holdsNests:
      let nest = makeSite(frontEnd, depth: site.depth + 1)
      return census.screen(nest.number, nest: nest, owner: site.number)
    case .nest: return census.screen(1, owner: site.number)
    case .plain(let number):
      gestures.noteRequest(for: number)
      return census.screen(number, owner: site.number)
    }
  }

  /// Notes that a screen's body ran, and returns its title.
  func didBuild(_ number: Int, _ navigator: Navigator<Screen>, in site: Site) -> String {
    site.hasBeenBuilt = true
    if !built.contains(where: { $0.navigator.entry === navigator.entry }) {
      built = built.suffix(7) + [Built(navigator: navigator, site: site)]
    }
    navigator.engine?.onIssue = { [weak self] in self?.issues.append($0) }
    _ = navigator.model { census.model(for: navigator.entry, owner: site.number) }
    return title(number, entry: navigator.entry, in: site)
  }

  /// A screen's number and, where the state has ids, its entry's.
  func title(_ number: Int, entry: Identity, in site: Site) -> String {
    site.frontEnd == .array ? "\(number)" : "\(number)#\(gestures.serial(of: entry))"
  }

  private func report(on action: Action, transitions: ArraySlice<SimulatedTransition>) -> String {
    let played = transitions.map { "\($0.kind) at \($0.start)" }
    return """
      \(Script.source(action))
        time    \(app.elapsed) \(played.joined(separator: ", "))
        states  \(root.family.map(\.state))
        screen  \(app.location)
      """
  }

  private func makeSite(_ frontEnd: FrontEnd, depth: Int) -> Site {
    let number = uniqueNumber()
    return Site(
      number: number, frontEnd: frontEnd, depth: depth, root: census.screen(0, owner: number),
      run: self)
  }

  private func clear() {
    isActing = true
    defer { isActing = false }
    hasReset = true
    root.policy = .allow
    root.remembered = nil
    resumeHeldRequest(in: root)
    let last = makeScreen(.plain(1), in: root)
    root.reset(to: root.frontEnd == .pFlow ? PFlow(root: last).state : .stack(last))
  }
}
