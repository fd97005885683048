/// A stack of entries, or tabs or columns of further containers.
///
/// This is a struct with a kind, not an enum, so that a push can change a nested stack in place.
package struct Container {
  package enum Kind { case stack, tabs, split }

  private struct Fields {
    var id: Identity = Identity()
    var kind: Kind = .stack
    var entries: [Entry] = []
    var children: [Container] = []
    var selection: Int = 0
    var isCollapsed: Bool = false
    var key: TabKey?
    var unknownSelection: TabKey?
  }

  @Boxed private var fields: Fields

  package var id: Identity {
    get { fields.id }
    set { fields.id = newValue }
  }

  package var kind: Kind {
    get { fields.kind }
    set { fields.kind = newValue }
  }

  /// A stack's root and pushed screens. Only a split's later column, or an empty flow, has none.
  package var entries: [Entry] {
    get { fields.entries }
    _modify { yield &fields.entries }
  }

  /// The tabs or the columns.
  package var children: [Container] {
    get { fields.children }
    _modify { yield &fields.children }
  }

  /// The index of the selected tab or, in a rendered split, of the column that is on top.
  package var selection: Int {
    get { fields.selection }
    set { fields.selection = newValue }
  }

  /// Whether the system shows only that column. Only a rendered split can be collapsed.
  package var isCollapsed: Bool {
    get { fields.isCollapsed }
    set { fields.isCollapsed = newValue }
  }

  /// This container's key, when it is a tab.
  package var key: TabKey? {
    get { fields.key }
    set { fields.key = newValue }
  }

  /// The key that a literal selected, if none of its tabs has it.
  var unknownSelection: TabKey? {
    get { fields.unknownSelection }
    set { fields.unknownSelection = newValue }
  }

  package init(entries: [Entry] = []) {
    fields = Fields(entries: entries)
  }

  init(_ kind: Kind, children: [Container], selection: Int = 0) {
    fields = Fields(kind: kind, children: children, selection: selection)
  }

  package var isEmpty: Bool { entries.isEmpty && children.allSatisfy(\.isEmpty) }

  /// The indices of the children that are in sight: the selected tab, or every column.
  package var shownChildren: Range<Int> {
    kind == .tabs ? (selection..<selection + 1).clamped(to: children.indices) : children.indices
  }

  /// The entries from the root to the top, without those of unselected tabs.
  @inline(never) package var activeEntries: [Entry] {
    kind == .stack ? entries : shownChildren.flatMap { children[$0].activeEntries }
  }

  /// Every entry, those of unselected tabs included.
  @inline(never) package var allEntries: [Entry] {
    kind == .stack ? entries : children.flatMap(\.allEntries)
  }

  /// This container with nothing pushed, and no later column filled.
  var roots: Container {
    var result = self
    result.entries = Array(entries.prefix(1))
    result.children = children.enumerated().map { index, child in
      kind == .split && index > 0 ? Container() : child.roots
    }
    return result
  }

  /// The container reached by taking each of some child indices in turn.
  package subscript(route: ArraySlice<Int>) -> Container {
    route.first.map { children[$0][route.dropFirst()] } ?? self
  }

  mutating func modify(at route: ArraySlice<Int>, _ body: (inout Container) -> Void) {
    guard let first = route.first else { return body(&self) }
    children[first].modify(at: route.dropFirst(), body)
  }

  /// The tab with the same key as another container's child, or the column in the same place.
  func counterpart(of child: Container, at index: Int) -> Container? {
    let inPlace = children.indices.contains(index) ? children[index] : nil
    return kind != .tabs || inPlace?.key == child.key
      ? inPlace : children.first { $0.key == child.key }
  }

  /// Visits this container and all that it holds, parents first.
  package func forEachContainer(_ body: (Container) -> Void) {
    body(self)
    for child in children { child.forEachContainer(body) }
  }

  package func mappingEntries(_ transform: (Entry) -> Entry) -> Container {
    var copy = self
    copy.entries = entries.map(transform)
    copy.children = children.map { $0.mappingEntries(transform) }
    return copy
  }

  /// A copy that shares no id with this one, so that one literal can be used in two places.
  func withFreshIDs() -> Container {
    var copy = self
    copy.id = Identity()
    copy.entries = entries.map { Entry($0.screen, flowDepth: $0.flowDepth) }
    copy.children = children.map { $0.withFreshIDs() }
    return copy
  }
}
