import RoutewayLinks

/// A screen's claim that closing it would lose work.
package final class Protection {
  /// The work that it is about. A view can claim the same work in two ways.
  let draft: Identity
  let isActive: @MainActor () -> Bool

  /// Read when the question is asked, so that its buttons act on the latest draft.
  let alert: @MainActor () -> NavigationAlert?

  /// Whether Back and a swipe down ask the question, where they would otherwise be off.
  let asksOnGestures: Bool

  /// Whether its view has been taken down with the work unsaved, which a model may still have.
  package var hasLostView: @MainActor () -> Bool = { false }

  package init(
    of draft: Identity, isActive: @escaping @MainActor () -> Bool,
    alert: @escaping @MainActor () -> NavigationAlert?, asksOnGestures: Bool
  ) {
    self.draft = draft
    (self.isActive, self.alert, self.asksOnGestures) = (isActive, alert, asksOnGestures)
  }

  /// This claim as it stands now, whatever becomes of the view that has made it.
  @MainActor var frozen: Protection {
    let alert = alert()
    return Protection(
      of: draft, isActive: { true }, alert: { alert }, asksOnGestures: asksOnGestures)
  }
}

struct ModelKey: Hashable {
  let type: ObjectIdentifier
  let id: AnyHashable?

  /// The depth of the flow that shares the model, or `nil` if it is one screen's own.
  var flowDepth: Int?
}

/// Who has claims on a screen. Each replaces only its own.
package enum Claimant: Hashable {
  /// The views in the screen, together.
  case views
  /// One view that is in sight, which may be in a sheet of the screen's own.
  case view(Identity)
  /// One view that the app's own link has pushed over the screen, in sight or not.
  case pushedView(Identity)
  case model
  /// A Back that has taken the screen's views away.
  case gesture

  /// The order in which they ask, and which of two claims on one draft counts.
  fileprivate var rank: Int {
    switch self {
    case .gesture: 0
    case .pushedView: 1
    case .views: 2
    case .view: 3
    case .model: 4
    }
  }
}

/// All that one screen owns: its models, its tasks and its claims to unsaved work.
@MainActor
final class ScreenScope {
  @DeferredRelease private var models: [ModelKey: Any] = [:]
  @DeferredRelease private var claims: [Claimant: [Protection]] = [:]
  private var tasks: [Identity: Task<Void, Never>] = [:]

  deinit { for task in tasks.values { task.cancel() } }

  /// Whether one of its views has appeared.
  var wasShown: Bool = false

  func protections(by isIncluded: (Claimant) -> Bool = { _ in true }) -> [Protection] {
    claims.filter { isIncluded($0.key) }.ordered { $0.key.rank < $1.key.rank }.flatMap(\.value)
  }

  func setProtections(_ new: [Protection], by claimant: Claimant) {
    claims[claimant] = new.isEmpty ? nil : new
  }

  func storedModel<Model>(_ key: ModelKey) -> Model? { models[key].flatMap { $0 as? Model } }

  /// Takes on another screen's flow models: all of them, or those of the flows at some depths.
  func inheritFlowModels(from other: ScreenScope, where isShared: (Int) -> Bool = { _ in true }) {
    models.merge(other.models.filter { $0.key.flowDepth.map(isShared) ?? false }) { own, _ in own }
  }

  func model<Model>(_ key: ModelKey, _ make: () -> Model) -> Model {
    if let model: Model = storedModel(key) { return model }
    let model = make()
    models[key] = model
    return model
  }

  func task(_ operation: @escaping @MainActor () async -> Void) -> Task<Void, Never> {
    let id = Identity()
    let task = Task { [weak self] in
      await operation()
      self?.tasks[id] = nil
    }
    tasks[id] = task
    return task
  }

  /// Ends all but the models, since SwiftUI builds a screen again on its way out.
  func screenDidLeave() {
    for task in tasks.values { task.cancel() }
    claims = [:]
  }
}

/// The scopes of an engine's screens.
@MainActor
final class ScreenScopes {
  private var scopes: [Identity: ScreenScope] = [:]

  /// The screens that have left the state, and may still have views.
  private var departed: Set<Identity> = []

  /// Whether any screen has asked for a flow's model.
  var hasFlowModels: Bool = false

  /// The screens that have a claim to unsaved work, whether or not it is in force.
  private(set) var claimed: Set<Identity> = []

  func setProtections(_ new: [Protection], on entry: Identity, by claimant: Claimant) {
    let scope = scope(of: entry)
    scope.setProtections(new, by: claimant)
    if scope.protections().isEmpty { claimed.remove(entry) } else { claimed.insert(entry) }
  }

  subscript(entry: Identity) -> ScreenScope? { scopes[entry] }

  func scope(of entry: Identity, isInState: Bool = true) -> ScreenScope {
    if !isInState { departed.insert(entry) }
    let scope = scopes[entry] ?? ScreenScope()
    scopes[entry] = scope
    return scope
  }

  /// Lets new screens hold the models of the runs that they continue, even if they never ask.
  func shareFlowModels(with entries: [Entry], in tree: Tree) {
    for entry in entries {
      guard let here = tree.location(of: entry.id), let there = tree.predecessor(of: here),
        let source = scopes[tree[there].id]
      else { continue }
      scope(of: entry.id).inheritFlowModels(from: source) { depth in
        depth == 0 ? here.index > 0 : tree[here].flowDepth ?? 0 >= depth
      }
    }
  }

  func screensDidLeave(_ entries: @autoclosure () -> [Entry]) {
    if scopes.isEmpty { return }
    for entry in entries() where scopes[entry.id] != nil {
      departed.insert(entry.id)
      claimed.remove(entry.id)
      scopes[entry.id]?.screenDidLeave()
    }
  }

  /// Frees the scopes of the screens that have left, but for those still shown or back in the tree.
  func releaseDeparted(from tree: Tree, isShown: (Identity) -> Bool) {
    if departed.isEmpty { return }
    for entry in departed where !isShown(entry) {
      departed.remove(entry)
      guard tree.location(of: entry) == nil else { continue }
      claimed.remove(entry)
      _ = scopes.removeValue(forKey: entry)
    }
  }
}
