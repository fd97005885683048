/// What one layer holds: a stack of screens, tabs of containers, or a split of containers.
public struct NavigationContainer<Screen> {
  let container: Container

  /// A stack: a root that cannot be popped, then the screens pushed on it.
  public static func stack(_ root: Screen, _ path: Screen...) -> Self {
    stack(root, path: path)
  }

  /// A stack whose pushed screens are in an array.
  public static func stack(_ root: Screen, path: [Screen]) -> Self {
    Self(container: Container(entries: ([root] + path).map { Entry($0) }))
  }

  /// Tabs, in the order written.
  ///
  /// An empty set, a repeated key or an unknown selection is reported when the state is used.
  public static func tabs<Key: Hashable>(
    _ tabs: KeyValuePairs<Key, Self>, selected: Key
  ) -> Self {
    Self.tabs(tabs.map { ($0.key, $0.value) }, selected: selected)
  }

  /// Tabs that are known only at run time.
  public static func tabs<Key: Hashable>(_ tabs: [(Key, Self)], selected: Key) -> Self {
    let children = keyed(tabs)
    let key = TabKey(selected)
    let selection = children.firstIndex { $0.key == key }
    var container = Container(.tabs, children: children, selection: selection ?? 0)
    container.unknownSelection = selection == nil ? key : nil
    return Self(container: container)
  }

  /// A split of two columns. An empty detail shows the app's placeholder.
  public static func split(sidebar: Self, detail: Self? = nil) -> Self {
    columns([sidebar, detail])
  }

  /// A split of three columns. An empty column shows the app's placeholder.
  public static func split(sidebar: Self, content: Self?, detail: Self? = nil) -> Self {
    columns([sidebar, content, detail])
  }

  static func keyed<Key: Hashable>(_ tabs: [(Key, Self)]) -> [Container] {
    tabs.map { key, tab in
      var child = tab.container.withFreshIDs()
      child.key = TabKey(key)
      return child
    }
  }

  private static func columns(_ columns: [Self?]) -> Self {
    let children = columns.map { $0?.container.withFreshIDs() ?? Container() }
    return Self(container: Container(.split, children: children))
  }
}

// Unchecked only because the screens are stored as `Any`; all else in a container is immutable.
extension NavigationContainer: @unchecked Sendable where Screen: Sendable {}
