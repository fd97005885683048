import RoutewayPlatform

/// Joins one engine to one renderer, through a reconciler.
@MainActor
package final class SceneDriver {
  package let engine: Engine
  package let platform: Platform
  package let markedViews: MarkedViews
  package internal(set) var hosting: StackHosting
  package weak var renderer: (any Renderer)?

  /// Runs whenever the screen shows all of the state that nothing keeps it from showing.
  package var onArrival: (@MainActor () -> Void)?

  var reconciler: Reconciler
  let scheduler: StepScheduler

  /// How many waits have ended with no sign of what became of them.
  var watchdogCount: Int = 0

  /// The driver of the nearest Routeway view above this one.
  private(set) weak var parent: SceneDriver?

  /// The parent's screen that this view is in, unless a sheet of the app's is between.
  var parentEntry: Identity?

  /// The views in each screen, and those whose pushes the screen's stack shows.
  var children: [Identity: [WeakDriver]] = [:]
  var inlinedStacks: [Identity: [WeakDriver]] = [:]

  private(set) var windowOpener: WindowOpener?

  /// What each of the app's own tab containers has.
  var offeredTabs: [Identity: OfferedTabs] = [:]

  /// The driver whose stack shows this one's pushes.
  weak var stackOwner: SceneDriver?

  /// In the app's own container, the depth of the screen that presents for the window.
  package internal(set) var presentingDepth: Int = 0
  private(set) var animation: NavigationAnimation

  /// What a stuck step goes back to: the last state with all that is on screen, or a later reset.
  @DeferredRelease var shownState: Tree
  @DeferredRelease var followedLink: FollowedLink? = nil
  @DeferredRelease var resolvedLinks: [ResolvedLink] = []
  private(set) var closesOtherPresentations: Bool = false
  var reportedOnce: Set<String> = []
  let source: SourcePosition

  /// Set from a step's last attempt until the state or the screen changes, so that it has no more.
  var hasGivenUp: Bool = false

  /// Set while this view is covered and has not answered a request to update.
  private(set) var isFrozen: Bool = false
  private var lastUpdateRequest: Int?
  private var isHeld: Bool = false
  private let traits: RendererTraits
  private var isStorageStale: Bool = true
  private var widths: Widths

  /// Creates a driver. The renderer shows `rendered` as its first frame.
  package init(
    engine: Engine, traits: RendererTraits, parent: SceneDriver?, isCompact: Bool,
    on platform: Platform, at source: SourcePosition
  ) {
    (self.engine, self.traits, self.parent) = (engine, traits, parent)
    (self.platform, self.source) = (platform, source)
    markedViews = parent?.markedViews ?? MarkedViews()
    hosting = parent != nil && engine.tree.layers[0].canInline ? .undecided : traits.hosting
    (animation, shownState) = (engine.animation, engine.tree)
    widths = Widths(isCompact: isCompact, traits: traits)

    // In the app's own container this view may itself be coming in, so its pushes must wait.
    var frame = Planner(rules: traits.rules).firstFrame(of: widths.collapsing(engine.tree))
    if hosting != .own { frame.dropWindowPath() }
    // A nested view comes in with a step of the enclosing one's, and may not be in sight at all.
    reconciler = Reconciler(
      firstFrame: frame, traits: traits,
      awaitsAppearance: traits.reportsTransitions && parent == nil)
    scheduler = parent?.scheduler ?? StepScheduler(platform: platform)
    scheduler.add(self)
    engine.displays.add(self)
  }

  /// What the renderer has been given.
  package var rendered: Tree { reconciler.given }

  var isCompact: Bool { widths.isCompact }

  /// Whether each split is told which column to put on top in compact width.
  package var choosesTopColumn: Bool { traits.choosesTopColumn }

  /// The screens whose protection or owner can change while their entries stay the same.
  package var changeableEntries: Set<Identity> {
    engine.scopes.claimed.union(children.keys).union(inlinedStacks.keys)
  }

  /// The one way in which a renderer reports.
  package func send(_ event: RendererEvent) {
    switch event {
    case .viewDidUpdate:
      (isStorageStale, isFrozen) = (true, false)
      scheduler.setNeedsTurn()
    case .didRender: scheduler.didRender()
    case .screenDidChange: scheduler.setNeedsTurn()
    case .holdDidChange(let isHeld): self.isHeld = isHeld
    case .sceneDidChange(let isActive, let isInBackground):
      scheduler.setScene(isActive: isActive, isInBackground: isInBackground)
    case .windowSupportDidChange(let open):
      windowOpener = open.map { WindowOpener(platform: platform, show: $0) }
    case .widthDidChange(let isCompact, let layer):
      let isNew = widths.set(isCompact: isCompact, ofLayer: layer, in: engine.tree)
      if isNew { receive(.resized(widths)) }
    case .childrenDidChange(let drivers, let entry): setChildren(drivers, in: entry)
    case .didBuildTabs(let offered, let id, let rebuild):
      tabsWereBuilt(offered, in: id, rebuild: rebuild)
    case .sourceDidAppear(let view): markedViews.add(view)
    case .sourceDidDisappear(let id):
      // Cells come and go as a list scrolls, which is no reason to plan.
      if markedViews.remove(id) { scheduler.setNeedsTurn() }
    case .willAppear(let id): receive(.willAppear(id, snapshot()))
    case .didAppear(let id): receive(.signal(.appeared(id)))
    case .willLeave(let id): receive(.willLeave(id))
    case .didLeave(let id): receive(.signal(.disappeared(id)))
    case .didFindStack(let entry): reportStack(in: entry)
    case .didDismiss(let layer): receive(.signal(.dismissed(layer)))
    case .didPop(let ids): receive(.popped(ids))
    case .didFollowLink(let placeholder, let origin): followLink(placeholder, from: origin)
    case .didResolveLink(let link):
      // This comes from within a body, which must not change the state.
      resolvedLinks.append(link)
      scheduler.setNeedsTurn()
    case .didLose(let id): userDidRemove([id], cause: .cancellation)
    case .closingDidChange(let closes): closesOtherPresentations = closes
    case .didDeactivateLink(let id): receive(.deactivatedLink(to: id))
    case .didShowColumn(let column, let split): receive(.showedColumn(column, split: split))
    case .didClose(let layer): receive(.closedLayer(layer))
    // Nothing has moved yet, so this is a request like any other.
    case .didAskToClose(let id):
      let isLayer = engine.tree.layerIndex(of: id) != nil
      engine.submit(Command(.close(id), isLayer ? .userDismiss : .userBack))
    case .didTapTab(let key, let tabs):
      engine.tapTab(key, in: tabs)
      // If the tap selected the tab, the screen follows at once, as the bar has.
      if engine.tree.container(tabs)?.selectedKey == key { receive(.selectedTab(key, tabs: tabs)) }
    case .didTapUnknownTab(let key, let tabs): unknownTabWasTapped(key, in: tabs)
    case .didSelectDetent(let detent, let id):
      let root = engine.tree.layers.first { $0.id === id }?.container.activeEntries.first
      if let root { engine.record(.selectDetent(detent), .userSelectDetent, from: root.id) }
    case .didCloseAlert(let id):
      if rendered.alerts.first?.id === id { shownState.remove([id]) }
      receive(.closedAlert(id))
    case .didTapButton(let index, let alert, let typed):
      shownState.remove([alert])
      engine.answerAlert(alert, button: index, typed: typed)
    }
  }

  /// The state with its splits collapsed where they must be, and its inlined stacks in place.
  var composedTree: Tree {
    var tree = liftingOverlay(in: inliningStacks(in: widths.collapsing(engine.tree)))
    // The app's own stack outlasts a reset, which is therefore a change of its path.
    if hosting == .appNavigationView {
      tree.layers[0].container.id = rendered.layers[0].container.id
    }
    return tree
  }
}

extension SceneDriver: Display {
  var isBehind: Bool { hasView && (!scheduler.hasArrived || withholding != nil) }

  var isCovered: Bool {
    !scheduler.isInBackground && snapshot().presented[rendered.layers[0].id]?.controller != nil
  }

  func resumeOnArrival(_ result: PendingResult) { scheduler.resumeOnArrival(result) }

  func willSubmit() {
    for driver in sequence(first: self, next: \.stackOwner) { driver.storeFollowedLink() }
  }

  func stateDidChange() {
    isStorageStale = true
    for driver in sequence(first: self, next: \.stackOwner) {
      (driver.animation, driver.hasGivenUp) = (engine.animation, false)
    }
    scheduler.setNeedsTurn()
  }

  func isShowing(_ entry: Identity) -> Bool {
    hasView && (renderer?.isShowing(entry) == true || stackOwner?.isShowing(entry) == true)
  }

  func childEngines(in entry: Identity) -> [Engine] { children[entry]?.compactMap(\.engine) ?? [] }
}

/// What the scheduler asks for in each turn.
extension SceneDriver {
  var holdsPresentations: Bool {
    isHeld || (parentEntry != nil && parent?.holdsPresentations == true)
  }

  /// Catches up with a state that the app keeps in a binding.
  func readState(isTick: Bool) {
    storeResolvedLinks()
    engine.deliverMail()
    // In a screen that is leaving, nothing may be left to tell this view that it is in a stack.
    if hosting == .undecided, parent?.hasView == true { hosting = traits.hosting }
    guard isStorageStale || isFrozen || engine.isWaitingForStorage else { return }
    engine.synchronize(isTick: isTick)
    isStorageStale = false
  }

  /// The latest request, as it should look on this screen.
  var requestedTree: Tree {
    if hasGivenUp { return rendered }
    var requested = withholdingPresentations(from: trimmingUnbuiltTabs(in: composedTree))
    requested = pushingFollowedLink(in: requested)
    if holdsPresentations { requested.alerts = [] }
    requested = anchoring(requested)
    if hosting == .inlined { requested.dropWindowPath() }
    return requested
  }

  /// No transition is under way, so whatever is not in `rendered` has gone.
  func didComeToRest() {
    if followedLink.flatMap({ rendered.location(of: $0.placeholder.id) }) != nil {
      storeFollowedLink()
    }
    renderer?.releaseDeparted()
    releaseChildren()
    engine.displays.updateArrivals { presenter(of: $0.id) == nil ? engine.tree.entry($0.id) : nil }
    engine.releaseDeparted()
    reportExtraTabs()
    movePresenterToTop()
    // SwiftUI can stop updating a covered screen, which would hide the app's edits of a binding.
    let count = scheduler.moveCount
    guard engine.hasStorage, lastUpdateRequest != count, !isInSight else { return }
    (isFrozen, lastUpdateRequest) = (true, count)
    renderer?.requestUpdate()
  }

  func didTakeAllSteps(isObstructed: Bool) {
    if !isObstructed { engine.note(withholding.map(Event.obstruction) ?? .arrival) }
    onArrival?()
  }

  /// What the layers or alerts wait for that the reconciler has not even been asked to show.
  private var withholding: String? {
    let lacksAlert = rendered.alerts.isEmpty && !engine.tree.alerts.isEmpty
    guard lacksAlert || rendered.layers.count < engine.tree.layers.count else { return nil }
    return holdsPresentations ? Clearance.hold : "another router to make way"
  }
}

extension Tree {
  fileprivate mutating func dropWindowPath() {
    layers[0].container.entries = Array(layers[0].container.entries.prefix(1))
  }
}

extension Engine {
  /// How many waits have ended with no sign of what became of them, in the views that show this engine.
  package var watchdogCount: Int {
    displays.all.reduce(0) { $0 + (($1 as? SceneDriver)?.watchdogCount ?? 0) }
  }

  func viewDidLeave() {
    if !displays.all.contains(where: \.hasView) { displays.updateArrivals { _ in nil } }
    releaseDeparted()
  }
}
