/// A handle that navigates from one screen.
///
/// It holds its router weakly, so a view model can store it without a cycle. Once its screen has
/// left it does nothing, which makes a double tap on Back safe. The verbs come from ``Routing``.
///
/// A feature can name its own moves:
///
/// ```swift
/// extension Navigator<Screen> {
///   func showSettings() { present(.settings) }
/// }
/// ```
@MainActor
public struct Navigator<Screen>: Routing {
  private let reference: Weak<Engine>?
  package let entry: Identity
  var flow: FlowScope?
  var tie: RouterTie?

  /// What to report when a verb is called, if this navigator could never work.
  var mistake: Boxed<NavigationIssue>?

  /// Whether it serves a view that the app's own link has pushed over its screen.
  package var servesPushedView: Bool = false

  /// How this navigator's screen came to be shown.
  public let placement: ScreenPlacement

  package init(engine: Engine?, entry: Identity, placement: ScreenPlacement) {
    self.reference = engine?.reference
    self.entry = entry
    self.placement = placement
  }

  init(_ engine: Engine, at location: Location?) {
    self.init(
      engine: engine, entry: location.map { engine.tree[$0].id } ?? Identity(),
      placement: location.map(engine.tree.placement(of:)) ?? .root)
  }

  package init(reporting mistake: NavigationIssue, to engine: Engine?) {
    self.init(engine: engine, entry: Identity(), placement: .root)
    self.mistake = Boxed(wrappedValue: mistake)
  }

  package var engine: Engine? { reference?.object }

  /// The screens on the way from the scene's root to its top; in a child flow, those of its type.
  public var screens: [Screen] {
    mistake != nil ? [] : engine?.observedTree.activeEntries.compactMap { screen(of: $0) } ?? []
  }

  /// This navigator's screen, or `nil` once it has left.
  public var screen: Screen? {
    guard let tree = engine?.observedTree else { return nil }
    return tree.location(of: entry).flatMap { screen(of: tree[$0]) }
  }

  /// The navigator of the screen that led to this one: the one beneath it, or its layer's opener.
  ///
  /// Use it to go on from where this screen came, as in `navigator.previous?.present(.editor)`, which
  /// puts one sheet in place of another. It is `nil` at the window's root, at the start of a child
  /// flow, and once this screen has left.
  public var previous: Navigator<Screen>? {
    guard let engine, let here = engine.tree.location(of: entry),
      let there = engine.tree.predecessor(of: here),
      flow?.continues(into: engine.tree[here]) ?? true, flow?.contains(engine.tree[there]) ?? true
    else { return nil }
    var navigator = Navigator(engine, at: there)
    (navigator.flow, navigator.tie) = (flow, tie)
    return navigator
  }

  /// Carries out one call of a verb.
  @discardableResult
  public func perform(_ request: NavigationRequest<Screen>) -> NavigationOutcome {
    var command = request.command
    if let mistake { return ignore(command, reporting: mistake.wrappedValue) }
    guard let engine else {
      if let issue = tie?.takeMistake(at: command.source) { NavigationIssue.defaultHandler(issue) }
      return ignore(command, because: .screenLeft)
    }
    if isDoubleTap(command.verb, on: engine) { return ignore(command, because: .doubleTap) }
    if let flow {
      guard let verb = flow.lift(command.verb) else {
        let issue = NavigationIssue(
          .invalidChild, "A child flow called `\(command.cause)`, which would replace its parent.",
          fix: "Use `setRoot` or `setPath`, or finish and let the parent decide.",
          at: command.source)
        return ignore(command, reporting: issue)
      }
      command.verb = verb
    }
    command.origin = Origin(entry: entry, flow: flow)
    command.number = engine.nextSerial()
    command.isFromPushedView = servesPushedView
    let outcome = engine.submit(command)
    let isAtEdge = outcome == .ignored(.atRoot) || outcome == .ignored(.nothingPresented)
    guard isAtEdge, [.dismiss, .back, .finish].contains(command.cause) else { return outcome }
    for display in engine.displays.all {
      guard let closing = display.closeAppsSheet() else { continue }
      return engine.conclude(command, as: closing, "is for the app's own sheet")
    }
    return outcome
  }

  func screen(of entry: Entry) -> Screen? {
    if entry.isUnnamed { return nil }
    guard let flow else { return entry.screen(as: Screen.self) }
    return flow.extract(entry.screen).flatMap { $0 as? Screen }
  }

  private func isDoubleTap(_ verb: Verb, on engine: Engine) -> Bool {
    if case .showAlert(let second) = verb {
      let waiting = engine.guards.waiting.last { $0.origin.entry === entry }?.verb
      if case .showAlert(let first) = waiting { return first.alert == second.alert }
      let first = engine.tree.alerts.last
      return first?.owner === entry && first?.alert == second.alert
        && engine.displays.all.contains(where: \.isBehind)
    }
    guard verb.awaitedID != nil, let second = verb.entries.last else { return false }
    let waiting = engine.guards.waiting.last {
      $0.origin.entry === entry && $0.verb.awaitedID != nil
    }
    let arriving = waiting.map(\.verb.entries.last) ?? engine.displays.arrival(from: entry)
    if let content = second.unnamed?.content { return arriving?.unnamed?.content === content }
    guard let first = arriving.flatMap(screen(of:)) else { return false }
    return ScreenComparison.areAlike(first, second.screen)
  }

  private func ignore(_ command: Command, reporting issue: NavigationIssue) -> NavigationOutcome {
    (engine?.report ?? NavigationIssue.defaultHandler)(issue)
    return ignore(command, because: .invalid)
  }

  private func ignore(
    _ command: Command, because reason: NavigationOutcome.Reason
  ) -> NavigationOutcome {
    command.result?.abandon()
    return engine?.conclude(command, as: .ignored(reason)) ?? .ignored(reason)
  }
}
