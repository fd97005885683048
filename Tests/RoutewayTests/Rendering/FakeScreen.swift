@testable import Routeway

/// A reconciler, and a screen that may make each step at once, make it late, drop it or tell nothing.
struct FakeScreen {
  enum Habit { case prompt, late, dropping }

  var reconciler: Reconciler
  var wanted: Tree
  var habit = Habit.prompt
  let isBlind: Bool

  private(set) var shown: Tree
  private(set) var steps: [String] = []
  private(set) var undoCount = 0
  private(set) var givenUpCount = 0

  /// Whether a step was taken back although the screen showed it.
  private(set) var hasUndoneBlindly = false

  /// The change that the screen has yet to make, and the write that it has yet to send.
  private var pending: Tree?
  private var unwritten: WriteBack?
  private(set) var lastWrite: WriteBack?

  init(_ tree: Tree, isBlind: Bool) {
    let traits = RendererTraits(
      generation: 18, hasSplitView: true, reportsTransitions: true, hosting: .own)
    reconciler = Reconciler(firstFrame: tree, traits: traits, awaitsAppearance: false)
    (wanted, shown, self.isBlind) = (tree, tree, isBlind)
  }

  var snapshot: Snapshot {
    var seen = Snapshot()
    if isBlind { return seen }
    seen.exposure = .inWindow
    for (index, layer) in shown.layers.enumerated() {
      let entries = layer.container.entries.map(\.id)
      seen.inWindow.formUnion([layer.id] + entries.suffix(1))
      seen.outOfWindow.formUnion(entries.dropLast())
      seen.depth[layer.container.id] = entries.count
      seen.presented[layer.id] =
        shown.layers.dropFirst(index + 1).first.map { .controller(PresentedController(id: $0.id)) }
        ?? .nothing
    }
    return seen
  }

  func hasSameReports(as other: FakeScreen) -> Bool {
    (unwritten == nil) == (other.unwritten == nil)
  }

  /// Looks, and takes every step that needs no waiting.
  mutating func look(isTick: Bool = false) {
    if isTick, let tree = pending { show(tree) }
    send(.looked(snapshot, Request(tree: wanted), isTick: isTick))
    let count = steps.count + undoCount
    send(.mayStep(snapshot, Request(tree: wanted)))
    if steps.count + undoCount > count { look() }
  }

  /// The user closes the top screen or sheet. SwiftUI says so only at `writeBack()`.
  mutating func goBack() {
    guard pending == nil, unwritten == nil, let layer = shown.layers.last else { return }
    let top = layer.container.entries.dropFirst().last?.id
    guard top != nil || shown.layers.count > 1 else { return }
    if !isBlind { send(.willLeave(top ?? layer.id)) }
    shown.removeFromScreen([top ?? layer.id])
    unwritten = top.map { .popped([$0]) } ?? .closedLayer(layer.id)
    look()
  }

  mutating func writeBack() {
    guard let write = unwritten else { return }
    (unwritten, lastWrite) = (nil, write)
    send(.wroteBack(write, snapshot))
    // SwiftUI reads its bindings again after a write.
    if !shown.isIdentical(to: reconciler.given) { pending = reconciler.given }
    look()
  }

  mutating func send(_ event: Reconciler.Event) {
    let before = reconciler.given
    for effect in reconciler.handle(event) {
      switch effect {
      case .perform(let step):
        steps.append(step.tree.description)
        pending = habit == .dropping ? nil : step.tree
        if habit == .prompt { show(step.tree) }
        if !isBlind { send(.signal(.rendered)) }
      case .undo(let step, let failure):
        (pending, undoCount) = (nil, undoCount + 1)
        hasUndoneBlindly = hasUndoneBlindly || shown.isIdentical(to: before)
        if failure != nil { (wanted, givenUpCount) = (step.tree, givenUpCount + 1) }
        send(.signal(.rendered))
      case .record(let ids, _): wanted.remove(ids)
      default: break
      }
    }
  }

  private mutating func show(_ tree: Tree) {
    let before = shown
    (shown, pending) = (tree, nil)
    guard !isBlind else { return }
    for id in tree.topsInSight + [tree.frontID] where !before.topsInSight.contains(id) {
      send(.signal(.appeared(id)))
    }
  }
}
