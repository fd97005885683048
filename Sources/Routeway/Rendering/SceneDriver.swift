import RoutewayPlatform

/// Joins one engine to one renderer, through a sequencer.
@MainActor
package final class SceneDriver {
  package let engine: Engine
  package let platform: Platform
  package let markedViews: MarkedViews
  package internal(set) var hosting: StackHosting
  package weak var renderer: (any Renderer)?

  /// Runs whenever the screen shows all of the state that nothing keeps it from showing.
  package var onArrival: (@MainActor () -> Void)?

  let sequencer: Sequencer

  /// The driver of the nearest Routeway view above this one.
  private(set) weak var parent: SceneDriver?

  /// The parent's screen that this view is in, unless a sheet of the app's is between.
  var parentEntry: Identity?

  /// The views in each screen, and those whose pushes the screen's stack shows.
  var children: [Identity: [ChildDriver]] = [:]
  var inlinedStacks: [Identity: [ChildDriver]] = [:]

  private(set) var windowOpener: WindowOpener?

  /// What each of the app's own tab containers has.
  var offeredTabs: [Identity: OfferedTabs] = [:]

  /// The driver whose stack shows this one's pushes.
  weak var stackOwner: SceneDriver?

  /// In the app's own container, the depth of the screen that presents for the window.
  package internal(set) var presentingDepth: Int = 0
  private(set) var animation: NavigationAnimation

  /// The latest state that had all that is on screen, to go back to if the screen will not change.
  @DeferredRelease var shownState: Tree
  @DeferredRelease var followedLink: FollowedLink? = nil
  private(set) var closesOtherPresentations: Bool = false
  var reportedOnce: Set<NavigationIssue> = []
  let source: SourcePosition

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
    sequencer = Sequencer(
      firstFrame: frame, traits: traits, platform: platform, parent: parent?.sequencer)
    sequencer.delegate = self
    sequencer.group.add(sequencer) { [weak engine] in engine?.viewDidLeave() }
    engine.displays.add(self)
  }

  /// What the renderer has been given.
  package var rendered: Tree { sequencer.rendered }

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
      sequencer.setNeedsStep()
    case .didRender: sequencer.group.didRender()
    case .screenDidChange: sequencer.setNeedsStep()
    case .holdDidChange(let isHeld): self.isHeld = isHeld
    case .sceneDidChange(let isActive, let isInBackground):
      sequencer.group.setScene(isActive: isActive, isInBackground: isInBackground)
    case .windowSupportDidChange(let open):
      windowOpener = open.map { WindowOpener(platform: platform, show: $0) }
    case .widthDidChange(let isCompact, let layer):
      let isNew = widths.set(isCompact: isCompact, ofLayer: layer, in: engine.tree)
      if isNew { sequencer.widthDidChange(to: widths) }
    case .childrenDidChange(let drivers, let entry): setChildren(drivers, in: entry)
    case .didBuildTabs(let offered, let id, let rebuild):
      tabsWereBuilt(offered, in: id, rebuild: rebuild)
    case .sourceDidAppear(let view): markedViews.add(view)
    case .sourceDidDisappear(let id):
      // Cells come and go as a list scrolls, which is no reason to plan.
      if markedViews.remove(id) { sequencer.setNeedsStep() }
    case .willAppear(let id): sequencer.willAppear(id)
    case .didAppear(let id): sequencer.didAppear(id)
    case .willLeave(let id, let progress): sequencer.willLeave(id, progress: progress)
    case .didLeave(let id): sequencer.didLeave(id)
    case .didFindStack(let entry): reportStack(in: entry)
    case .didDismiss(let layer): sequencer.receive(.dismissed(layer))
    case .didPop(let ids): sequencer.screensWerePopped(ids)
    case .didFollowLink(let placeholder, let origin): followLink(placeholder, from: origin)
    case .didResolveLink(let id, let screen): resolveLink(id, to: screen)
    case .didLose(let id): userDidRemove([id], cause: .cancellation)
    case .closingDidChange(let closes): closesOtherPresentations = closes
    case .didDeactivateLink(let id): sequencer.linkWasDeactivated(id)
    case .didShowColumn(let column, let split): sequencer.columnWasShown(column, in: split)
    case .didClose(let layer): sequencer.layerWasClosed(layer)
    // Nothing has moved yet, so this is a request like any other.
    case .didAskToClose(let id):
      engine.submit(
        Command(.close(id), engine.tree.layerIndex(of: id) == nil ? .userBack : .userDismiss))
    case .didTapTab(let key, let tabs):
      engine.tapTab(key, in: tabs)
      // If the tap selected the tab, the screen follows at once, as the bar has.
      guard let (layer, route) = engine.tree.place(ofContainer: tabs) else { return }
      let now = engine.tree.layers[layer].container[route[...]]
      if now.children[now.selection].key == key { sequencer.tabWasSelected(key, in: tabs) }
    case .didTapUnknownTab(let key, let tabs): unknownTabWasTapped(key, in: tabs)
    case .didSelectDetent(let detent, let id):
      let root = engine.tree.layers.first { $0.id === id }?.container.activeEntries.first
      if let root { engine.record(.selectDetent(detent), .userSelectDetent, from: root.id) }
    case .didCloseAlert(let id):
      guard sequencer.alertWasClosed(id) else { return }
      shownState.remove([id])
      // The write can come before the button's action, so give that until the next turn.
      sequencer.hold { [weak engine] in engine?.answerAlert(id, button: nil) }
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
  var isBehind: Bool { hasView && !sequencer.group.hasArrived }

  var isCovered: Bool {
    !sequencer.group.isInBackground && renderer?.look(at: rendered.layers[0].id)?.presented != nil
  }

  func resumeOnArrival(_ result: PendingResult) { sequencer.group.resumeOnArrival(result) }

  func willSubmit() {}

  func stateDidChange() {
    isStorageStale = true
    for driver in sequence(first: self, next: \.stackOwner) { driver.animation = engine.animation }
    sequencer.setNeedsStep()
  }

  func isShowing(_ entry: Identity) -> Bool {
    hasView && (renderer?.isShowing(entry) == true || stackOwner?.isShowing(entry) == true)
  }

  func childEngines(in entry: Identity) -> [Engine] { children[entry]?.compactMap(\.engine) ?? [] }
}

extension SceneDriver: SequencerDelegate {
  var holdsPresentations: Bool {
    isHeld || (parentEntry != nil && parent?.holdsPresentations == true)
  }
  var isWaitingForStorage: Bool { engine.isWaitingForStorage }

  func readState(givingUp: Bool) {
    // In a screen that is leaving, nothing may be left to tell this view that it is in a stack.
    if hosting == .undecided, parent?.hasView == true { hosting = traits.hosting }
    guard isStorageStale || isFrozen || isWaitingForStorage else { return }
    engine.synchronize(givingUp: givingUp)
    isStorageStale = false
  }

  var requestedTree: Tree {
    var requested = withholdingPresentations(from: trimmingUnbuiltTabs(in: composedTree))
    requested = pushingFollowedLink(in: requested)
    if holdsPresentations { requested.alerts = [] }
    requested = anchoring(requested)
    if hosting == .inlined { requested.dropWindowPath() }
    return requested
  }

  func didComeToRest() {
    renderer?.releaseDeparted()
    releaseChildren()
    engine.displays.updateArrivals { entry in
      presenter(of: entry.id) == nil
        ? engine.tree.location(of: entry.id).map { engine.tree[$0] } : nil
    }
    engine.releaseDeparted()
    reportExtraTabs()
    movePresenterToTop()
    // SwiftUI can stop updating a covered screen, which would hide the app's edits of a binding.
    let count = sequencer.group.transitionCount
    guard engine.hasStorage, lastUpdateRequest != count, !isInSight else { return }
    (isFrozen, lastUpdateRequest) = (true, count)
    renderer?.requestUpdate()
  }

  func didTakeAllSteps(isObstructed: Bool) {
    if !isObstructed { engine.note(withholding.map(Event.obstruction) ?? .arrival) }
    onArrival?()
  }

  /// What the layers or alerts wait for that the sequencer has not even been asked to show.
  private var withholding: String? {
    let lacksAlert = rendered.alerts.isEmpty && !engine.tree.alerts.isEmpty
    guard lacksAlert || rendered.layers.count < engine.tree.layers.count else { return nil }
    return holdsPresentations ? "the end of `holdsPresentations`" : "another router to make way"
  }

  func note(_ event: @autoclosure () -> Event) {
    for driver in withInlined { driver.engine.note(event()) }
  }

  func dismissalsDidChange(to ids: [Identity], gone: [Identity]) {
    for driver in withInlined { driver.engine.setLeaving(ids, gone: gone) }
  }

  func userDidRemove(_ ids: [Identity], cause: NavigationCause) {
    for driver in withInlined {
      driver.shownState.remove(ids)
      driver.engine.recordRemoval(of: ids, cause: cause)
    }
  }
}

extension Tree {
  fileprivate mutating func dropWindowPath() {
    layers[0].container.entries = Array(layers[0].container.entries.prefix(1))
  }
}

extension Engine {
  /// How many waits the watchdog has had to end, in the views that show this engine.
  package var watchdogCount: Int {
    displays.all.reduce(0) { $0 + (($1 as? SceneDriver)?.sequencer.watchdogCount ?? 0) }
  }

  fileprivate func viewDidLeave() {
    if !displays.all.contains(where: \.hasView) { displays.updateArrivals { _ in nil } }
    releaseDeparted()
  }
}
