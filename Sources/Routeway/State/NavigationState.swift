/// All of a scene's navigation, as one value.
///
/// A state is the window, then any layers presented on it, then a queue of alerts. `Screen` needs
/// no conformance, so it can carry a view model or a closure.
///
/// ```swift
/// let state: NavigationState<Screen> =
///   .stack(.library, .book(7)).presenting(.stack(.settings, .about))
/// ```
public struct NavigationState<Screen> {
  package var tree: Tree
  var handoff: Handoff = Handoff()

  package var stored: StoredState {
    get { (tree, handoff) }
    set { (tree, handoff) = newValue }
  }

  package init(tree: Tree) {
    self.tree = tree
  }

  /// Creates a state that shows one screen.
  public init(root: Screen) {
    self.init(.stack(root))
  }

  /// Creates a state whose window holds a container.
  public init(_ window: NavigationContainer<Screen>) {
    tree = Tree(window.container)
  }

  /// A window that holds a stack: a root, then the screens pushed on it.
  public static func stack(_ root: Screen, _ path: Screen...) -> Self {
    Self(.stack(root, path: path))
  }

  /// A window that holds a stack whose pushed screens are in an array.
  public static func stack(_ root: Screen, path: [Screen]) -> Self {
    Self(.stack(root, path: path))
  }

  /// A window that holds tabs, in the order written.
  ///
  /// An empty set, a repeated key or an unknown selection is reported when the state is used.
  public static func tabs<Key: Hashable>(
    _ tabs: KeyValuePairs<Key, NavigationContainer<Screen>>, selected: Key
  ) -> Self {
    Self(.tabs(tabs, selected: selected))
  }

  /// A window that holds tabs known only at run time.
  public static func tabs<Key: Hashable>(
    _ tabs: [(Key, NavigationContainer<Screen>)], selected: Key
  ) -> Self {
    Self(.tabs(tabs, selected: selected))
  }

  /// A window that holds a split of two columns.
  public static func split(
    sidebar: NavigationContainer<Screen>, detail: NavigationContainer<Screen>? = nil
  ) -> Self {
    Self(.split(sidebar: sidebar, detail: detail))
  }

  /// A window that holds a split of three columns.
  public static func split(
    sidebar: NavigationContainer<Screen>, content: NavigationContainer<Screen>?,
    detail: NavigationContainer<Screen>? = nil
  ) -> Self {
    Self(.split(sidebar: sidebar, content: content, detail: detail))
  }

  /// This state with one more layer on top, opened by the top screen beneath it.
  public func presenting(
    _ container: NavigationContainer<Screen>, as style: PresentationStyle = .sheet
  ) -> Self {
    var copy = self
    copy.tree.append(Layer(container.container.withFreshIDs(), style: style))
    return copy
  }

  /// This state with one more alert in its queue.
  public func showing(_ alert: some AlertConvertible) -> Self {
    var copy = self
    copy.tree.alerts.append(QueuedAlert(alert: alert.navigationAlert))
    return copy
  }

  /// The same structure with every screen transformed.
  public func map<Other>(_ transform: (Screen) -> Other) -> NavigationState<Other> {
    var state = NavigationState<Other>(tree: tree)
    state.stored = (
      tree.mappingEntries { $0.isUnnamed ? $0 : $0.holding(transform($0.screen())) }, handoff
    )
    return state
  }
}

extension NavigationState {
  /// The screens on the way from the window's root to the top.
  public var screens: [Screen] { tree.activeEntries.screens() }

  /// The last of ``screens``. It is `nil` only in a flow that is empty.
  public var topScreen: Screen? { screens.last }

  /// The window, then each presentation.
  public var layers: [NavigationLayer<Screen>] {
    tree.layers.map {
      NavigationLayer(style: $0.style, screens: $0.container.activeEntries.screens())
    }
  }

  /// Every screen, those of unselected tabs included.
  public var allScreens: [Screen] { tree.allEntries.screens() }

  /// The screens of one of ``tabs``, from its root up. Empty if there is no such tab.
  public func screens(inTab tab: some Hashable) -> [Screen] {
    tree.nearestTabs?.children.first { $0.key == TabKey(tab) }?.activeEntries.screens()
      ?? []
  }

  /// The style of each presented layer, from the lowest up.
  public var presentations: [PresentationStyle] { tree.layers.compactMap(\.style) }

  /// The alert that is showing, then those that wait.
  public var alerts: [NavigationAlert] { tree.alerts.map(\.alert) }

  /// The keys of the tabs nearest the top screen, in order. Empty if there are no tabs.
  public var tabs: [TabKey] { tree.nearestTabs?.children.compactMap(\.key) ?? [] }

  /// The selected one of ``tabs``.
  public var selectedTab: TabKey? { tree.nearestTabs.flatMap { $0.children[$0.selection].key } }
}

extension NavigationState: CustomStringConvertible {
  /// The state on one line, such as `library > book(7) | sheet: settings`.
  ///
  /// The notation is stable, so tests can compare it.
  public var description: String { tree.description }

  /// The state as an indented tree, with a line for each layer, tab, column, screen and alert.
  ///
  /// It is for people to read, and its form can change.
  public var outline: String { tree.outline.joined(separator: "\n") }
}

extension NavigationState: Equatable where Screen: Equatable {
  /// Whether a user would see the same: screens, structure, selection, styles and alerts.
  public static func == (lhs: Self, rhs: Self) -> Bool {
    lhs.tree.matches(rhs.tree) {
      $0.isUnnamed || $1.isUnnamed ? $0.id === $1.id : $0.screen(as: Screen.self) == $1.screen()
    }
  }
}

extension NavigationState: Hashable where Screen: Hashable {
  /// Hashes the screens and the styles.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(allScreens)
    hasher.combine(presentations)
  }
}

// Unchecked only because the screens are stored as `Any`. Every closure in a state is main-actor.
extension NavigationState: @unchecked Sendable where Screen: Sendable {}
