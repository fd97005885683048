/// Something that shows an engine's state.
@MainActor
protocol Display: AnyObject {
  /// Whether its view is still in the hierarchy. SwiftUI can keep one alive long after that.
  var hasView: Bool { get }

  /// Whether the screen has yet to show the state.
  var isBehind: Bool { get }

  /// Resumes a caller when the screen has caught up, or the view has gone.
  func resumeOnArrival(_ result: PendingResult)

  /// Whether something is presented over its window, in a scene that is not in the background.
  var isCovered: Bool { get }

  /// The way to open a window, if the system has one.
  var windowOpener: WindowOpener? { get }

  func stateDidChange()

  /// Records whatever the screen has and the state lacks, so that a command comes after it.
  func willSubmit()

  /// Hears of every command, since one that changes no state may still be meant to clear the screen.
  func didRun(_ command: Command, _ outcome: NavigationOutcome)

  /// Whether the app's own link has pushed a view over a screen.
  func hasPushedView(over entry: Identity) -> Bool

  /// Pops the top one of those views.
  func popPushedView(over entry: Identity)

  /// Closes a sheet of the app's own that the view is in. The result is `nil` if it is in none.
  func closeAppsSheet() -> NavigationOutcome?

  /// Whether an entry has a view, even one that is on its way out.
  func isShowing(_ entry: Identity) -> Bool

  /// The screens that a change would hide in a tab container which keeps no hidden views.
  func entriesLosingViews(from old: Tree, to new: Tree) -> [Entry]

  /// The engines of the Routeway views inside a screen.
  func childEngines(in entry: Identity) -> [Engine]
}

/// What must be known of a gesture when it has ended.
struct GestureStart {
  /// Its place in the order of requests.
  let serial: Int

  /// The unsaved work on its screen, whose views may have gone by then.
  let drafts: [Protection]
}

/// The displays of one engine, and what is moving on them.
@MainActor
final class Displays {
  private final class Slot {
    weak var display: (any Display)?

    init(display: any Display) { self.display = display }
  }

  private var slots: [Slot] = []
  let use: RouterUse = RouterUse()

  /// For each screen, the last one that it opened, while that is still coming in.
  @DeferredRelease private var arrivals: [Identity: Entry] = [:]

  /// The entries and layers that the user is swiping away, and those already out of sight.
  var leaving: [Identity] = [] {
    didSet {
      if gesture == nil || !oldValue.allSatisfy(leaving.contains) {
        gesture = leaving.isEmpty ? nil : Identity()
      }
    }
  }
  var gone: [Identity] = []

  /// For each of those, how things stood when its gesture began.
  @DeferredRelease var gestureStarts: [Identity: GestureStart] = [:]

  /// What the user began to swipe away before a request asked for it again, and so must stay.
  var reclaimed: [Identity] = []

  /// Lives for as long as all that has begun to leave is still leaving.
  private(set) var gesture: Identity?

  /// Oldest first.
  @inline(never) var all: [any Display] { slots.compactMap(\.display) }

  var isEmpty: Bool { slots.isEmpty }

  func add(_ display: any Display) {
    use.hasBegun = true
    slots = (all + [display]).map(Slot.init)
  }

  func willSubmit() {
    use.hasBegun = true
    for slot in slots { slot.display?.willSubmit() }
  }

  @inline(never) func notify() { for slot in slots { slot.display?.stateDidChange() } }

  func didRun(_ command: Command, _ outcome: NavigationOutcome) {
    for slot in slots { slot.display?.didRun(command, outcome) }
  }

  func reclaim(_ ids: [Identity]) {
    if ids.isEmpty { return }
    reclaimed += leaving.filter(ids.contains)
    gone.removeAll(where: ids.contains)
    // The gesture goes on for the others.
    let kept = gesture
    leaving.removeAll(where: ids.contains)
    if !leaving.isEmpty { gesture = kept }
  }

  func hasPushedView(over entry: Identity) -> Bool {
    all.contains { $0.hasPushedView(over: entry) }
  }

  /// Waits until every screen shows the state, or the task is cancelled.
  func settled() async {
    while !Task.isCancelled, all.contains(where: \.isBehind) {
      _ = await PendingResult.wait(for: Void.self, at: SourcePosition()) { result in
        all.first(where: \.isBehind)?.resumeOnArrival(result)
      }
    }
  }

  func isShowing(_ entry: Identity) -> Bool { all.contains { $0.isShowing(entry) } }

  func arrival(from opener: Identity) -> Entry? { all.isEmpty ? nil : arrivals[opener] }

  func noteArrival(of entry: Entry, from opener: Identity) {
    if !all.isEmpty { arrivals[opener] = entry }
  }

  func updateArrivals(_ transform: (Entry) -> Entry?) {
    if !arrivals.isEmpty { arrivals = arrivals.compactMapValues(transform) }
  }

  /// Whether an entry is off the screen, though SwiftUI has not yet said so.
  func hasGone(_ entry: Identity, in tree: Tree) -> Bool {
    guard !gone.isEmpty, let here = tree.location(of: entry) else { return false }
    return gone.contains(entry) || tree.layers[...here.layer].contains { gone.contains($0.id) }
  }
}
