/// A change to a state. `Tree.apply` holds the one implementation of each.
///
/// A verb carries its new entries and their ids, so applying it again after a guard has waited
/// gives the same result. The large cases are boxed, which keeps a push cheap to pass along.
package enum Verb {
  case push([Entry], onPop: DismissCallback? = nil)
  indirect case present(Layer)
  case pop, dismiss, back, popToRoot, dismissAll, backToRoot
  indirect case removeWhere((Any) -> Bool)
  indirect case backTo((Any) -> Bool)
  case replace(Entry)
  indirect case update(Any)
  case setPath([Entry])
  case setRoot(Entry)
  case show(Entry, SplitColumn?)
  indirect case go(Tree)
  indirect case reset(Tree)
  indirect case selectTab(TabKey)
  case setTabs([Container], keepsLayers: Bool = false)
  case selectDetent(SheetDetent)
  indirect case setDetents(Set<SheetDetent>, selected: SheetDetent?)
  indirect case showAlert(QueuedAlert)
  case dismissAlert
  indirect case finish(result: Any?)

  /// Goes to whatever a closure makes of the state at the time.
  indirect case edit((StoredState) -> StoredState)

  /// Returns to an equal screen if there is one, in any tab, and otherwise pushes this one.
  case reuse(Entry)

  /// Removes the screens above this one in its stack, and in the columns after it.
  case uncover

  /// Removes exactly these entries, layers or alerts.
  case remove([Identity])

  /// Removes an entry with those above it, a layer or an alert.
  case close(Identity)

  /// The entries that the verb brings.
  var entries: [Entry] {
    switch self {
    case .push(let entries, _), .setPath(let entries): entries
    case .present(let layer): layer.container.allEntries
    case .replace(let entry), .setRoot(let entry), .show(let entry, _), .reuse(let entry): [entry]
    case .update(let screen): [Entry(screen)]
    case .go(let tree), .reset(let tree): tree.allEntries
    case .setTabs(let tabs, _): tabs.flatMap(\.allEntries)
    default: []
    }
  }

  /// The id whose leaving ends a wait for this verb's result.
  var awaitedID: Identity? {
    switch self {
    case .push(let entries, _): entries.first?.id
    case .present(let layer): layer.id
    case .showAlert(let alert): alert.id
    default: nil
    }
  }

  var isOneStepBack: Bool {
    switch self {
    case .pop, .back: true
    default: false
    }
  }

  /// Whether the verb takes the user somewhere, and so replaces an older request that is waiting.
  var isNavigation: Bool {
    switch self {
    case .update, .selectDetent, .setDetents, .showAlert, .dismissAlert, .close, .setTabs: false
    default: true
    }
  }
}

extension Verb {
  static func push<Screen>(screens: [Screen]) -> Verb { .push(entries(screens)) }

  static func present(
    _ screen: Any, _ style: PresentationStyle, _ onDismiss: DismissCallback.Action? = nil
  ) -> Verb {
    let container = Container(entries: [Entry(screen, flowDepth: 0)])
    return .present(Layer(container, style: style, onDismiss: onDismiss))
  }

  static func push<Screen>(_ screen: Screen, _ more: [Screen], onPop: DismissCallback.Action?)
    -> Verb
  {
    var entries = [Entry(screen, flowDepth: 0)]
    for index in 0..<more.count { entries.append(Entry(more[index])) }
    return .push(entries, onPop: onPop.map { DismissCallback($0, entry: entries[0].id) })
  }

  static func present(
    container: Container, _ style: PresentationStyle, _ onDismiss: DismissCallback.Action?
  ) -> Verb {
    // As with screens that are pushed together, the first begins a flow.
    let fresh = container.withFreshIDs()
    let first = fresh.allEntries.first
    let marked = fresh.mappingEntries { $0 === first ? Entry($0.screen, flowDepth: 0) : $0 }
    return .present(Layer(marked, style: style, onDismiss: onDismiss))
  }

  static func back<Screen>(where isMatch: @escaping (Screen) -> Bool) -> Verb {
    .backTo { ($0 as? Screen).map(isMatch) ?? false }
  }

  static func remove<Screen>(where isMatch: @escaping (Screen) -> Bool) -> Verb {
    .removeWhere { ($0 as? Screen).map(isMatch) ?? false }
  }

  static func edit<Screen>(typed edit: @escaping (inout NavigationState<Screen>) -> Void) -> Verb {
    .edit { stored in
      var state = NavigationState<Screen>(tree: stored.tree)
      state.stored = stored
      edit(&state)
      return state.stored
    }
  }

  /// Entries for screens opened together: the first begins a flow, and the others continue it.
  static func entries<Screen>(_ screens: [Screen]) -> [Entry] {
    screens.indices.map { Entry(screens[$0], flowDepth: $0 == 0 ? 0 : nil) }
  }
}

/// Where a verb acts from, and what it needs to know beyond the state.
package struct Origin {
  /// The navigator's entry, or `nil` to act from the top.
  var entry: Identity?

  /// The child flow that the navigator is typed to.
  var flow: FlowScope?

  var equality: ScreenComparison.Equality?

  /// The entries and layers whose result someone awaits.
  var awaited: Set<Identity> = []

  /// The entries and layers that the user is swiping away.
  var leaving: [Identity] = []

  /// Whether a `go` leaves the scene's own alerts in place, as a router's does.
  var keepsAlerts: Bool = false
}

/// What a verb did, beyond changing the state.
struct Effects {
  /// The awaited entry or layer that `finish` closed.
  var answered: Identity?

  /// A screen and the one that took its place, which a wait passes on to.
  var handover: (from: Identity, to: Identity)?

  /// The entries and layers that the user is swiping away, and that the verb has asked for again.
  var reclaimed: [Identity] = []

  /// Whether the verb was a reset, or an edit that held one.
  var isReset: Bool = false

  /// The part of the verb that could not be carried out.
  var shortfall: Defect?
}
