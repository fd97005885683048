/// What the manual says that a router does, in plain values. It imports nothing of the library.
struct PlainRouter {
  private struct Link: Equatable {
    let topic: Topic
    let spelling: LinkSpelling
  }

  private enum Work {
    case verb(VerbCall)
    case link(Link, LinkUse)
    case restore(PlainState)
    case cancel(Int)
    /// A held request whose task has been cancelled.
    case abandoned
  }

  private struct Request {
    let work: Work
    let cause: String

    /// The navigator's screen, or `nil` for the router.
    var origin: Int?

    /// The ticket of the task that awaits the result.
    var task: Int?

    /// The state when a guard first held it.
    var heldAt: PlainState?
  }

  private(set) var state: PlainState = PlainState(
    layers: [PlainLayer(id: 1, pane: PlainPane(stack: [PlainScreen(id: 2, topic: .item(0))]))])

  /// All that the app is told, in order, and the results that its tasks get, in any order.
  var events: [String] = []
  var results: [String] = []

  /// The screens whose navigators the app has, in the order met.
  var known: [Int] = []

  private(set) var counts: [String: Int] = [:]

  private var lastID: Int = 2
  private var queue: [Request] = []
  private var isBusy: Bool = false
  private var guardAnswer: GuardAnswer = .allow
  private var held: Request?
  private var lastLink: Link?
  private var saved: PlainState?
  private var onNextChange: [[Call]] = []
  private var onNextDismissal: [[Call]] = []

  /// The tickets of callbacks and of waiting tasks, by the id of what they wait on.
  private var callbacks: [Int: Int] = [:]
  private var tasks: [Int: Int] = [:]

  mutating func make(_ call: Call) {
    switch call {
    case .verb(let caller, let verb):
      let outcome = submit(Request(work: .verb(verb), cause: verb.cause, origin: origin(caller)))
      events.append("returned \(outcome)")
    case .awaiting(let caller, let awaited, let ticket):
      let verb: VerbCall =
        switch awaited {
        case .push(let topic): .push([topic])
        case .present(let topic, let style): .present(topic, style, ticket: ticket)
        case .showAlert: .showAlert(ticket: ticket)
        }
      submit(Request(work: .verb(verb), cause: verb.cause, origin: origin(caller), task: ticket))
    case .cancel(let ticket):
      if held?.task == ticket { setHeld(Request(work: .abandoned, cause: "")) }
      guard let id = tasks.first(where: { $0.value == ticket })?.key else { return }
      count("tasks cancelled")
      submit(Request(work: .cancel(id), cause: "cancellation"))
    case .onNextChange(let calls): onNextChange.append(calls)
    case .onNextDismissal(let calls): onNextDismissal.append(calls)
    case .setGuard(let answer): guardAnswer = answer
    case .resumeHeld:
      guard let request = held else { return events.append("returned unchanged") }
      held = nil
      count("held requests resumed")
      let outcome = submit(request)
      events.append("returned \(outcome)")
    case .open(let topic, let spelling, let use): open(Link(topic: topic, spelling: spelling), use)
    case .save: save()
    case .restore:
      guard let saved else { return }
      count("restorations")
      let outcome = submit(Request(work: .restore(saved), cause: "restoration"))
      events.append(["refused", "redirected"].contains(outcome) ? "not restored" : "restored")
    }
  }

  private mutating func count(_ name: String) { counts[name, default: 0] += 1 }

  private func origin(_ caller: Caller) -> Int? {
    guard case .navigator(let age) = caller else { return nil }
    return known.dropLast(age).last ?? known.first
  }

  private mutating func open(_ link: Link, _ use: LinkUse) {
    guard link.topic.hasLink else { return events.append("no link") }
    guard link.topic.isOpened(by: link.spelling) else {
      count("links turned away")
      events += ["unhandled link", "returned unhandledLink"]
      return
    }
    guard link != lastLink else {
      count("links delivered twice")
      return events.append("returned doubleTap")
    }
    lastLink = nil
    count("links opened")
    let outcome = submit(Request(work: .link(link, use), cause: "link"))
    events.append("returned \(outcome)")
  }

  private mutating func save() {
    var copy = PlainState(layers: state.layers)
    for index in copy.layers.indices { copy.layers[index].pane.dropDrafts() }
    copy.closeOrphans()
    count(copy.layers == state.layers ? "whole saves" : "saves that left a screen out")
    saved = copy
    let trail = copy.trail(from: copy.top).compactMap { id in copy.all.first { $0.id == id } }
    events.append("saved \(copy), top down \(trail.map(\.topic))")
  }

  /// Runs a request and then all that it led to, or queues it if one is under way.
  @discardableResult
  private mutating func submit(_ request: Request) -> String {
    guard !isBusy else {
      count("calls queued")
      queue.append(request)
      return "pending"
    }
    isBusy = true
    let outcome = run(request)
    while !queue.isEmpty { _ = run(queue.removeFirst()) }
    isBusy = false
    return outcome
  }

  private mutating func run(_ request: Request) -> String {
    do { return try attempt(request) } catch {
      count("ignored as \(error)")
      if error == .invalid { events.append("issue") }
      if let task = request.task { results.append("\(task): nil") }
      return "\(error)"
    }
  }

  private mutating func attempt(_ request: Request) throws(PlainReason) -> String {
    var edit = PlainEdit(state: state, lastID: lastID)
    var request = request
    // A reset that has begun needs its caller's screen no longer.
    if request.cause == "reset", request.heldAt != nil { request.origin = nil }
    edit.heldAt = request.heldAt
    let from = request.origin ?? state.top
    let target = edit.nearest(of: Set(tasks.keys), from: from)
    switch request.work {
    case .verb(let verb):
      try edit.apply(verb, from: from, isRouter: request.origin == nil, awaited: Set(tasks.keys))
    case .link(let link, let use):
      try edit.open(link.topic, use, from: from)
      let top = edit.state.top
      if top != state.top { edit.state.alerts.removeAll { $0.owner != nil && $0.owner != top } }
    case .restore(let saved): edit.go(to: saved)
    case .cancel(let id): edit.remove(id)
    case .abandoned: throw .screenLeft
    }
    guard edit.state != state else { throw .unchanged }

    switch entering(edit.state).contains(.locked) ? guardAnswer : .allow {
    case .allow: break
    case .refuse:
      clearScreens(for: request)
      throw .refused
    case .hold:
      setHeld(request)
      clearScreens(for: request)
      return "pending"
    case .redirect:
      count("redirects")
      edit = PlainEdit(state: state, lastID: lastID)
      let parts: [StatePart] = [.layer(.sheet, .stack([.item(0), .item(1)]))]
      try edit.apply(request.cause == "reset" ? .reset(parts) : .go(parts), from: state.top)
      guard edit.state != state else { throw .refused }
      if request.cause == "reset", request.heldAt != nil { edit.keepRoutersAlerts(of: state) }
      if let task = request.task { results.append("\(task): nil") }
      store(edit, for: request)
      return "redirected"
    }

    if let (old, new) = edit.handover { tasks[new] = tasks.removeValue(forKey: old) }
    if request.cause == "reset", request.heldAt != nil { edit.keepRoutersAlerts(of: state) }
    if let task = request.task, let id = edit.opened {
      tasks[id] = task
    } else if case .verb(.present(_, _, let ticket)) = request.work, let id = edit.opened {
      callbacks[id] = ticket
    } else if case .verb(.finishReturning(let value)) = request.work {
      if let task = target.flatMap({ tasks.removeValue(forKey: $0) }) {
        count("results delivered")
        results.append("\(task): \(value)")
      } else {
        events.append("issue")
      }
    }
    store(edit, for: request)
    return "applied"
  }

  /// Shows the first root in place of a reset that a guard has not let through.
  private mutating func clearScreens(for request: Request) {
    guard request.cause == "reset", request.heldAt == nil else { return }
    var edit = PlainEdit(state: state, lastID: lastID)
    try? edit.apply(.reset([.layer(.sheet, .stack([.item(0)]))]), from: state.top)
    store(edit, for: request)
  }

  /// Only the latest held request is kept.
  private mutating func setHeld(_ request: Request) {
    if let task = held?.task { results.append("\(task): nil") }
    held = request
    held?.heldAt = request.heldAt ?? state
  }

  /// The screens that are new, have a new value, or come into sight with their tab.
  private func entering(_ next: PlainState) -> [Topic] {
    let (all, active, nextActive) = (state.all, state.active, next.active)
    return next.all
      .filter { !all.contains($0) || (nextActive.contains($0) && !active.contains($0)) }
      .map(\.topic)
  }

  /// Stores a change, finishes whatever waited on what left, and tells the two observers.
  private mutating func store(_ edit: PlainEdit, for request: Request) {
    let (old, ids) = (state, edit.state.ids)
    let leaving = old.all.filter { !ids.contains($0.id) }.map(\.topic)
    let change = "\(request.cause) from \(old), in \(entering(edit.state)), out \(leaving)"
    (state, lastID) = (edit.state, edit.lastID)
    count("changes by \(request.cause)")
    switch request.work {
    case .link(let link, _): lastLink = link
    case .verb(.showAlert), .verb(.dismissAlert), .verb(.selectDetent), .verb(.setTabs), .cancel:
      break
    default: lastLink = nil
    }

    for (id, task) in tasks where !ids.contains(id) {
      tasks[id] = nil
      results.append("\(task): nil")
    }
    for layer in old.layers.reversed() where !ids.contains(layer.id) {
      guard let ticket = callbacks.removeValue(forKey: layer.id) else { continue }
      count("callbacks")
      events.append("dismissed \(ticket)")
      if !onNextDismissal.isEmpty { for call in onNextDismissal.removeFirst() { make(call) } }
    }
    events.append("first observer: \(change)")
    if !onNextChange.isEmpty { for call in onNextChange.removeFirst() { make(call) } }
    events.append("second observer: \(state)")
  }
}

extension VerbCall {
  fileprivate var cause: String {
    switch self {
    case .backTo: "back"
    case .finishReturning: "finish"
    default: Mirror(reflecting: self).children.first?.label ?? "\(self)"
    }
  }
}
