import Combine
import Routeway
import RoutewayPlatform
import SwiftUI

/// Turns each tree that a driver shows into small observable nodes, so that a change runs only the
/// views that it touches.
@MainActor
final class SceneModel: ObservableObject {
  let launch: Launch
  let driver: SceneDriver
  @DeferredRelease private(set) var configuration: ViewConfiguration
  private(set) var configurationID: Identity = Identity()

  /// The navigators of the screens that this view is inside.
  @DeferredRelease private(set) var inherited: Surroundings

  /// Every screen that has a view, with those on their way out.
  private(set) var screens: [Identity: ScreenNode] = [:]

  private(set) lazy var window: LayerNode = LayerNode(driver.rendered.layers[0], scene: self)
  @DeferredRelease private var rendered: Tree = Tree()
  private var departed: Set<Identity> = []

  /// The entries that each stack's node was given in this refresh, and in the one before.
  @DeferredRelease private var stacks: (now: [Identity: [Entry]], before: [Identity: [Entry]]) =
    ([:], [:])
  private var changeable: Set<Identity> = []
  @DeferredRelease private(set) var shownRoots: [Identity: Entry] = [:]
  private var lost: [Identity] = []

  /// Since the screen last arrived: how many builders the app has given, and whether it navigated.
  private var builderCount: Int = 0
  private var hasNavigated: Bool = false

  /// Closes the sheet or other presentation that the view is in, if it is in one.
  var dismiss: DismissAction?
  var phase: ScenePhase?
  let probes: Probes = Probes()
  let tops: TopScreens = TopScreens()

  /// Whether a lock covers it that has no window, so that a new layer would come up over the lock.
  var isUnderDrawnLock: Bool = false

  /// Whether the screens that are leaving are in the app's `rootTransition`.
  private var isChangingRoot: Bool = false
  let floatingOverlay: FloatingOverlayNode = FloatingOverlayNode()

  /// The namespace of this view and of those nested with it, where the system can zoom.
  var zoomNamespace: Namespace.ID?

  /// What has been typed into the last alert, which can close and show again on another layer.
  var alertInput: (alert: Identity, input: AlertInput)?

  /// Counts the steps of this view and of those nested with it.
  let steps: StepCounter

  /// The layer that presents this view's modals and alerts, and the environment to give them.
  private(set) weak var host: LayerNode?
  @DeferredRelease var environment: EnvironmentValues? = nil {
    didSet { isEnvironmentStale = true }
  }
  private var isEnvironmentStale: Bool = false

  init(launch: Launch, configuration: ViewConfiguration, inherited: Surroundings, isCompact: Bool) {
    let platform = inherited.driver?.platform ?? Platform.current
    let traits = RendererTraits(
      generation: platform.generation, hasSplitView: platform.generation >= Self.firstWithSplitView,
      reportsTransitions: TransitionProbe.hasControllers, hosting: configuration.options.hosting)
    self.launch = launch
    self.steps = (inherited.driver?.renderer as? SceneModel)?.steps ?? StepCounter()
    self.configuration = configuration
    self.inherited = inherited
    driver = SceneDriver(
      engine: launch.engine, traits: traits, parent: inherited.driver, isCompact: isCompact,
      on: platform, at: configuration.source)
    driver.renderer = self
    launch.platform = platform
    joinOuterRouter()
    driver.onArrival = { [weak self] in self?.didArrive() }
    refresh(driver.rendered)
  }

  #if os(tvOS)
    // Before this a television collapses a split, although it is always of regular width.
    private static let firstWithSplitView: Int = 18
  #else
    private static let firstWithSplitView: Int = 16
  #endif

  /// The model of the Routeway view that this one is in.
  var parent: SceneModel? { inherited.driver?.renderer as? SceneModel }

  var hasModal: Bool { rendered.layers.dropFirst().contains { !$0.isOverlay } }

  /// Whether the system has `NavigationStack`, and detents.
  var hasNavigationStack: Bool { driver.platform.generation >= 16 }

  /// Takes what the app's view has passed down. It runs within an update, so it publishes nothing.
  func update(configuration: ViewConfiguration, inherited: Surroundings) {
    if configuration !== self.configuration || inherited != self.inherited {
      configurationID = Identity()
      builderCount += 1
    }
    self.configuration = configuration
    self.inherited = inherited
    driver.send(.holdDidChange(configuration.options.holdsPresentations || isUnderDrawnLock))
    driver.send(
      .closingDidChange(closesOtherPresentations: configuration.options.closesOtherPresentations))
    driver.send(.viewDidUpdate)
  }

  /// Whether a covered screen can be seen all the same, or has more than its own view to show.
  ///
  /// It may have a sheet up, from before it was covered, or be asked whether it has unsaved work.
  func mustStayCurrent(_ screen: ScreenNode) -> Bool {
    screen.holdsOtherViews || probes.isShowing(screen.id)
      || (!screen.isCovered && probes.isUnderPresentation(screen.id))
      || screen.owner?.driver.engine.hasClaims(screen.id) == true
  }

  private func didArrive() {
    launch.screenDidArrive()
    // A view that observes its router runs again for each move, with nothing new for covered screens.
    // After any other run they must be up to date before the Back button's menu can uncover one.
    let reachesAll = builderCount > (hasNavigated ? 1 : 0)
    (builderCount, hasNavigated) = (0, false)
    for layer in sequence(first: window, next: \.above) {
      layer.container?.updateCoveredScreens(all: reachesAll)
    }
  }

  func lose(_ entry: Identity) { lost.append(entry) }

  /// Whether this view, or one nested in it, has a modal or an alert on one of its layers.
  func presents(on layer: Identity) -> Bool {
    let tree = driver.rendered
    guard let index = tree.layerIndex(of: layer) else { return false }
    return !tree.alerts.isEmpty || tree.layers[(index + 1)...].contains { !$0.isOverlay }
      || tree.layers[index...].flatMap { layerNode($0.id)?.nestedScenes ?? [] }
        .contains { $0.scene?.presents(on: $0.window.layerID) == true }
  }

  func layerNode(_ id: Identity) -> LayerNode? {
    sequence(first: window, next: \.above).first { $0.layerID === id }
  }

  private func updateHost() {
    if let (driver, id) = driver.enclosingLayer,
      let layer = (driver.renderer as? SceneModel)?.layerNode(id),
      !layer.nestedScenes.contains(where: { $0.scene === self })
    {
      host?.removeNestedScenes { $0 === self }
      host = layer
      layer.addNestedScene(self)
      window.stopHosting()
    } else if isEnvironmentStale {
      host?.objectWillChange.send()
    }
    isEnvironmentStale = false
  }

  /// Notes a stack's entries, and returns how many at the start cannot have changed in any way.
  func unchangedCount(of entries: [Entry], in stack: ContainerNode) -> Int {
    stacks.now[stack.id] = entries
    let count = entries.identicalCount(with: stacks.before[stack.id] ?? [])
    return changeable.isEmpty ? count : entries[..<count].firstIndex { canChange($0) } ?? count
  }

  func canChange(_ entry: Entry) -> Bool { changeable.contains(entry.id) }

  /// The node for an entry, which may be one of an inlined stack's.
  func node(for entry: Entry) -> ScreenNode {
    let owner = driver.owner(of: entry.id)
    let model = owner?.renderer as? SceneModel
    if let node = screens[entry.id] {
      node.update(entry, owner: model)
      return node
    }
    let node = ScreenNode(
      entry, placement: (owner ?? driver).placement(of: entry.id), owner: model ?? self,
      shownBy: self)
    screens[entry.id] = node
    return node
  }
}

extension SceneModel: Renderer {
  func perform(_ step: Step) {
    if step.tree.presentationCount > rendered.presentationCount { reportSharedRouter() }
    let root = rendered.layers[0].container.activeEntries.first?.id
    let changesRoot =
      configuration.options.rootTransition != nil
      && root.map { step.tree.location(of: $0) == nil } == true
    isChangingRoot = isChangingRoot || changesRoot
    let isAnimated = step.isAnimated || changesRoot
    var transaction = Transaction(animation: isAnimated ? .default : nil)
    transaction.disablesAnimations = !isAnimated
    withTransaction(transaction) { refresh(step.tree) }
    steps.count += 1
  }

  func refresh(_ tree: Tree) {
    departed.formUnion(rendered.entries(missingFrom: tree).map(\.id))
    hasNavigated = hasNavigated || !rendered.isIdentical(to: tree)
    let hadModal = hasModal
    rendered = tree
    if hasModal != hadModal { host?.objectWillChange.send() }
    let selections = Set(shownRoots.values.map(ObjectIdentifier.init))
    shownRoots = driver.shownRoots
    if !screens.isEmpty, selections != Set(shownRoots.values.map(ObjectIdentifier.init)) {
      steps.isChangingSelection = true
      steps.count += 1
    }
    changeable = driver.changeableEntries.union(shownRoots.keys)
    stacks = ([:], stacks.now)
    window.update(from: tree, at: 0)
    floatingOverlay.move(among: sequence(first: window, next: \.above))
    stacks.before = [:]
    updateHost()
    tops.update(in: self)
    while let id = lost.popLast() { driver.send(.didLose(id)) }
  }

  func releaseDeparted() {
    while let id = departed.popFirst() {
      if rendered.location(of: id) == nil {
        screens.removeValue(forKey: id)?.release(isFading: isChangingRoot)
      }
    }
    isChangingRoot = false
    for layer in sequence(first: window, next: \.above) {
      layer.removeNestedScenes { !$0.driver.hasView }
      layer.releaseRouted()
      layer.container?.releaseDepartedColumns()
    }
  }

  func isShowing(_ entry: Identity) -> Bool { screens[entry] != nil }

  var isInAppsSheet: Bool { dismiss != nil && probes.isPresented(window.layerID) }

  func closeAppsSheet() { dismiss?() }

  func requestUpdate() { objectWillChange.send() }
}

/// Lets a view say that SwiftUI has applied a step, which a turn of the run loop does not promise.
@MainActor
final class StepCounter: ObservableObject {
  @Published var count: Int = 0

  /// Whether the update that is yet to be applied changes what a split's columns show.
  var isChangingSelection: Bool = false
}
