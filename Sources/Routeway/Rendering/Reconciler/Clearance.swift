import RoutewayLinks

/// What the app has put on the screen with SwiftUI's own API, and a request has asked to be rid of.
struct Clearing {
  /// The views that its links have pushed: all of them, or only the top one.
  var pushedViews: Int = 0
  var presentations: Bool = false
}

/// Decides what must happen before a step, since the screen is shared with the app and the system.
struct Clearance {
  enum Decision {
    case go, closePresented
    case popViews(Int, in: Container, animated: Bool)
    case wait(for: String)
  }

  static let hold: String = "the end of `holdsPresentations`"

  private var asked: Clearing = Clearing()

  /// What is presented over the front layer, and the screens that were on top when it was first
  /// seen. UIKit does not say which of them presented it.
  private var foreign: (controller: PresentedController, owners: [Identity])?

  /// The controllers and stacks that have been told to close something for the coming step.
  private var closed: [Identity] = []
  private var popped: [Identity] = []

  mutating func ask(for clearing: Clearing) {
    asked.pushedViews = max(asked.pushedViews, clearing.pushedViews)
    asked.presentations = asked.presentations || clearing.presentations
  }

  mutating func look(at given: Tree, _ seen: Snapshot) {
    guard let controller = seen.foreign(over: given) else {
      foreign = nil
      return
    }
    let isSelected = seen.exposure == .inWindow || seen.exposure == .covered
    let mayOwn = !controller.isRouted && isSelected && seen.isInSight
    let tops = mayOwn ? given.frontStacks.compactMap(\.entries.last?.id) : []
    foreign = (controller, foreign.flatMap { $0.0.id === controller.id ? $0.owners : nil } ?? tops)
  }

  mutating func decide(
    on step: Step?, from given: Tree, _ request: Request, _ seen: Snapshot, changing: [Identity]
  ) -> Decision {
    let decision =
      clearing(for: step, from: given, request, seen, changing)
      ?? step.map { obstruction(to: $0, from: given, request, seen) } ?? .go
    switch decision {
    case .go: (closed, popped) = ([], [])
    case .closePresented: closed += [foreign?.controller.id].compactMap { $0 }
    case .popViews(_, let stack, _): popped.append(stack.id)
    case .wait: break
    }
    return decision
  }

  /// An alert with a constant binding comes back as often as it is closed, so there is a limit.
  private var mayClose: Bool {
    guard let id = foreign?.controller.id else { return false }
    return Set(closed + [id]).count <= 3 && closed.count < 12
  }

  /// A `NavigationLink(destination:)` pushes a view that is in no path. SwiftUI would put a new screen
  /// beneath it, and would not reset its flag if the screen beneath left, so it is popped first.
  private mutating func clearing(
    for step: Step?, from given: Tree, _ request: Request, _ seen: Snapshot, _ changing: [Identity]
  ) -> Decision? {
    let own = mayClose ? foreign.flatMap { $0.controller.isRouted ? nil : $0.controller } : nil
    if asked.presentations, own?.isDismissable == true, !request.holdsPresentations {
      return .closePresented
    }
    // Wait for the steps that change layers and tabs, since they decide which stacks are in sight.
    if let step, [.closeAlert, .dismiss, .arrange].contains(step.kind) { return nil }
    let count = asked.pushedViews
    asked = Clearing()
    for (id, depth) in seen.depth.ordered(by: { $0.value > $1.value }) {
      guard let stack = given.container(id), depth > stack.entries.count, !changing.contains(id),
        popped.filter({ $0 === id }).count < 3
      else { continue }
      let isChanging = step?.tree.container(id)?.entries.hasSameIDs(as: stack.entries) == false
      let isInFront = given.frontStacks.contains { $0.id === id }
      guard isChanging || (count > 0 && isInFront) else { continue }
      // Close a sheet or an alert of the pushed view's before popping that view.
      if isInFront, own != nil, seen.exposure == .inWindow || seen.exposure == .covered {
        asked.pushedViews = count
        return request.holdsPresentations ? .wait(for: Self.hold) : .closePresented
      }
      if count > 1 { asked.pushedViews = count }
      return .popViews(
        min(depth - stack.entries.count, isChanging ? .max : count), in: stack,
        animated: step == nil && request.animation.animatesLastStep)
    }
    return nil
  }

  private func obstruction(to step: Step, from given: Tree, _ request: Request, _ seen: Snapshot)
    -> Decision
  {
    let window = Decision.wait(for: "the view to be in its window")
    if step.kind == .present || step.kind == .showAlert, request.holdsPresentations {
      return .wait(for: Self.hold)
    }
    // SwiftUI would apply the step as the view comes back, in the middle of that transition.
    if seen.exposure == .detached { return window }
    switch step.kind {
    case .closeAlert: return .go
    case .present where step.tree.layers.last?.isOverlay == true: return .go
    case .present, .showAlert:
      if foreign != nil { return .wait(for: "another presentation or alert to close") }
      return seen.mayBeInWindow ? .go : window
    case .dismiss, .arrange, .changePaths:
      guard let foreign, mayClose else { return .go }
      let hidden = given.entries(hiddenBy: step.tree, in: request.tabsKeepingNoViews).map(\.id)
      let losesOwner = foreign.owners.contains {
        hidden.contains($0) || !given.keepsView(of: $0, onTheWayTo: step.tree)
      }
      guard losesOwner || step.tree.frontLayer < given.frontLayer else { return .go }
      // While the app holds presentations, this may be its lock screen, which must not be closed.
      return request.holdsPresentations ? .wait(for: Self.hold) : .closePresented
    }
  }
}
