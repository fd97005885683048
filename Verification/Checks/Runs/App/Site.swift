import RoutewaySimulator
import RoutewayUI

/// One navigation state, kept in the form that its front end takes.
@MainActor
final class Site: ObservableObject, Routing {
  let number: Int
  let frontEnd: FrontEnd
  let depth: Int
  let router: Router<Screen>?
  var policy: Policy = .allow

  /// The top screen of the state that the guard last redirected to.
  weak var lastRedirect: Card?
  var remembered: NavigationState<Screen>?
  var save: Run.Save?
  private(set) weak var run: Run?

  @Published var isLocked: Bool = false
  @Published private var value: NavigationState<Screen>

  /// The view's writes that a slow store has yet to apply, oldest first.
  private var inbox: [(number: Int, apply: (Site) -> Void)] = []

  private var refusedAt: Double = -.infinity

  /// Whether any of its screens has been built.
  var hasBeenBuilt: Bool = false

  /// The numbers of the nests that each position has held.
  private var formerNests: [Int: Set<Int>] = [:]

  init(number: Int, frontEnd: FrontEnd, depth: Int, root: Screen, run: Run) {
    self.number = number
    self.frontEnd = frontEnd
    self.depth = depth
    self.run = run
    router = frontEnd == .router ? Router(root: root) : nil
    value =
      switch frontEnd {
      case .router: NFlow().state
      case .pFlow: PFlow(root: root).state
      default: NavigationState(root: root)
      }
    router?.onIssue = { [weak run] in run?.issues.append($0) }
    router?.observe { [weak self] change in
      let isSystems = [.userBack, .userDismiss, .presentationFailed].contains(change.cause)
      let isRedirect = change.entering.contains { $0.card === self?.lastRedirect }
      let replaces = [.replace, .setRoot].contains(change.cause) && !isRedirect
      self?.report(from: change.from, to: change.to, mayBeUnasked: isSystems, replaces: replaces)
    }
    router?.addGuard { [weak self] change in
      guard let self, let run = self.run else { return .allow }
      return run.decide(change, in: self)
    }
  }

  var state: NavigationState<Screen> {
    get { router?.state ?? value }
    set {
      let old = value
      value = newValue
      for (index, screen) in Array(old.screens.enumerated()) + newValue.screens.enumerated()
      where screen.card.nest != nil {
        formerNests[index, default: []].insert(screen.card.number)
      }
      report(from: old, to: newValue, mayBeUnasked: true)
    }
  }

  var screens: [Screen] { state.screens }

  var array: [Screen] {
    get { screens }
    set { state = .stack(newValue[0], path: Array(newValue.dropFirst())) }
  }

  var nFlow: NFlow<Screen> {
    get {
      var flow: NFlow<Screen> = NFlow()
      flow.state = state
      return flow
    }
    set { state = newValue.state }
  }

  var pFlow: PFlow<Screen> {
    get {
      var flow: PFlow<Screen> = PFlow()
      flow.state = state
      return flow
    }
    set { state = newValue.state }
  }

  /// The state as its view is given it, through a store that may be slow or refuse.
  subscript<Value>(stored path: ReferenceWritableKeyPath<Site, Value>) -> Value {
    get { self[keyPath: path] }
    set {
      guard let run else { return }
      // For a second the view cannot tell a refusal from a delay, and builds on what it wrote.
      let now = run.shell.platform?.now() ?? 0
      // That second is counted in ticks, and a stalled main thread has none.
      let followsRefusal = now - refusedAt < (run.world.stall == nil ? 2 : 7)
      if followsRefusal { run.promises.noteUncertainty(in: self) }
      let wasActing = run.isActing || followsRefusal
      switch run.store {
      case .prompt:
        applyWrites()
        store(newValue, at: path, wasActing: wasActing)
      case .refusing:
        refusedAt = now
        run.tally["writes refused"] += 1
        run.hasRefusedWrite = true
        run.gestures.noteReturn(of: knownStates)
      case .slow(let milliseconds):
        run.tally["writes applied late"] += 1
        run.hasLateWrite = true
        let number = run.uniqueNumber()
        inbox.append((number, { $0.store(newValue, at: path, wasActing: wasActing) }))
        _ = run.shell.platform?.schedule(Double(milliseconds) / 1000) { [weak self] in
          self?.applyWrites(through: number)
        }
      }
    }
  }

  var hasUnappliedWrites: Bool { !inbox.isEmpty }

  /// A store takes its actions in order, so this comes before any edit of the app's.
  func applyWrites(through last: Int = .max) {
    while let first = inbox.first, first.number <= last { inbox.removeFirst().apply(self) }
  }

  private func store<Value>(
    _ value: Value, at path: ReferenceWritableKeyPath<Site, Value>, wasActing: Bool
  ) {
    let isActing = run?.isActing ?? false
    run?.isActing = wasActing
    self[keyPath: path] = value
    run?.isActing = isActing
  }

  /// This site and those nested in its state, outermost first.
  var family: [Site] { [self] + state.allScreens.flatMap { $0.card.nest?.family ?? [] } }

  /// The states that going to a remembered one can bring back.
  var knownStates: [NavigationState<Screen>] {
    let own = [state, remembered].compactMap { $0 }
    return own + own.flatMap(\.allScreens).flatMap { $0.card.nest?.knownStates ?? [] }
  }

  func perform(_ request: NavigationRequest<Screen>) -> NavigationOutcome {
    if let router { return router.perform(request) }
    applyWrites()
    var next = state
    let outcome = next.perform(request)
    // In an array this would be an edit of one screen, whose view would then swap its own content.
    let swapsNest = next.screens.enumerated().contains { index, screen in
      screen.card.nest != nil && formerNests[index]?.isSubset(of: [screen.card.number]) == false
    }
    if frontEnd == .array, swapsNest { return .ignored(.refused) }
    state = next
    return outcome
  }

  private func report(
    from old: NavigationState<Screen>, to new: NavigationState<Screen>, mayBeUnasked: Bool,
    replaces: Bool = false
  ) {
    run?.promises.note(
      new.tree, of: self, heirs: replaces ? new.tree.entries(missingFrom: old.tree) : [])
    run?.gestures.place(new.tree)
    guard mayBeUnasked, let run, !run.isActing else { return }
    // A nested state whose screen the user has closed can lose anything.
    guard run.root.family.contains(where: { $0 === self }) else { return }
    run.gestures.explain(from: old.tree, to: new.tree, hasIDs: frontEnd != .array)
  }
}
