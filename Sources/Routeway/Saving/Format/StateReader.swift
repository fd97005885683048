/// Builds a tree from the layers of saved data, keeping whatever is still valid.
struct StateReader {
  /// How saved data refers to one of its tabs.
  private struct TabLabel: Equatable {
    let name: String?
    let variant: Int?
  }

  /// Migrates and decodes a screen, or returns `nil` if the app declines it.
  let decode: (SavedValue) throws -> Any?

  /// The keys that the app started with, which saved ones come back as.
  private let launchTabs: [TabKey]

  private(set) var losses: [RestorationReport.Loss] = []

  /// The entries of the layer being read, by saved position, with `nil` where one was dropped.
  private var positions: [Identity?] = []

  /// Damaged data can lose millions of things, which no report needs to list.
  private static let lossLimit: Int = 100

  /// Keys of one name hash alike, so the time to tell them apart grows with their square.
  private static let namesakeLimit: Int = 256

  init(launchTabs: [TabKey], decode: @escaping (SavedValue) throws -> Any?) {
    self.launchTabs = launchTabs
    self.decode = decode
  }

  /// The restored tree, or `nil` if not even the window could be kept.
  mutating func tree(from layers: [SavedValue], present: Tree, update: TabUpdate?) -> Tree? {
    let current = present.layers[0].container
    guard let saved = container(layers[0]["container"], "window", current),
      let window = update.map({ $0.apply(to: saved, present: current) { lose($0, $1) } })
        ?? saved
    else { return nil }
    var tree = Tree(window)
    for (index, saved) in layers.enumerated().dropFirst() {
      guard let layer = layer(saved, "layer \(index)", above: tree.layers[index - 1]) else {
        if index + 1 < layers.count { lose("layer \(index + 1) and above", "their layer is gone") }
        break
      }
      tree.layers.append(layer)
    }
    return tree
  }

  private mutating func layer(_ saved: SavedValue, _ place: String, above lower: Layer) -> Layer? {
    guard let position = saved["opener"]?.int, positions.indices.contains(position),
      let opener = positions[position],
      lower.container.location(of: opener, inLayer: 0) != nil
    else { return lose(place, "the screen that opened it is gone") }
    guard
      let kind = PresentationStyle.Kind.allCases.first(where: { $0.name == saved["style"]?.string })
    else { return lose(place, "its style is unknown") }
    let savedDetents = kind == .sheet ? saved["detents"]?.array ?? [] : []
    let detents = savedDetents.compactMap(SheetDetent.init)
    if detents.count < savedDetents.count { lose("a detent of \(place)", "it is unknown") }
    var style = PresentationStyle(
      kind, detents: Set(detents),
      selected: detents.isEmpty ? nil : saved["selectedDetent"].flatMap(SheetDetent.init))
    if case .bool(let hasStack) = saved["hasStack"] { style = style.withStack(hasStack) }

    positions = []
    guard let content = container(saved["container"], place, nil) else { return nil }
    var layer = Layer(content, style: style)
    layer.opener = opener
    return layer
  }

  /// - Parameter present: What the router has in the same place, whose root serves for a lost one.
  private mutating func container(
    _ saved: SavedValue?, _ place: String, _ present: Container?
  ) -> Container? {
    if let entries = saved?["stack"]?.array, !entries.isEmpty {
      return stack(entries, place)
    }
    if let tabs = saved?["tabs"]?.array, !tabs.isEmpty {
      let current = present?.kind == .tabs ? present?.children ?? [] : []
      let kept = self.tabs(tabs, place, current)
      guard !kept.isEmpty else { return nil }
      let selected = TabLabel(
        name: saved?["selected"]?.string, variant: saved?["selectedVariant"]?.int)
      let selection = kept.firstIndex { $0.label == selected }
      if selection == nil { lose("the selection of \(place)", "that tab is gone") }
      return Container(.tabs, children: kept.map(\.tab), selection: selection ?? 0)
    }
    if let columns = saved?["split"]?.array, (2...3).contains(columns.count) {
      return split(columns, place, present?.kind == .split ? present?.children.first : nil)
    }
    return lose(place, "it is not a stack, tabs or a split")
  }

  private mutating func stack(_ saved: [SavedValue], _ place: String) -> Container? {
    var entries: [Entry] = []
    for value in saved where value["omitted"] != .bool(true) {
      guard let entry = entry(value, "screen \(entries.count + 1) of \(place)") else {
        let above = saved.count - entries.count - 1
        if above > 0 { lose("\(above) more in \(place)", "a screen beneath is gone") }
        break
      }
      entries.append(entry)
    }
    positions += entries.map(\.id) + Array(repeating: nil, count: saved.count - entries.count)
    return entries.isEmpty ? nil : Container(entries: entries)
  }

  private mutating func entry(_ saved: SavedValue, _ place: @autoclosure () -> String) -> Entry? {
    guard let value = saved["screen"] else { return lose(place(), "it is missing") }
    do {
      guard let screen = try decode(value) else { return lose(place(), "the app declined it") }
      return Entry(
        screen, flowDepth: saved["flowDepth"]?.int,
        wasSavedWithDraft: saved["hasUnsavedWork"] == .bool(true))
    } catch {
      let cause = RestorationFailure.summary(of: error)
      return lose(place(), "\(value.caseName ?? "it") no longer decodes: \(cause)")
    }
  }

  private mutating func split(
    _ saved: [SavedValue], _ place: String, _ presentSidebar: Container?
  ) -> Container? {
    var columns: [Container] = []
    var isCut = false
    for (index, value) in saved.enumerated() {
      let name = "column \(index + 1) of \(place)"
      if index > 0, value["stack"] == .array([]) {
        columns.append(Container())
        continue
      }
      let column = container(value, name, index == 0 ? presentSidebar : nil)
      if isCut, column != nil { lose(name, "an earlier column is gone") }
      isCut = isCut || column == nil
      columns.append(isCut ? Container() : column ?? Container())
    }
    if columns[0].isEmpty {
      guard let presentSidebar else { return nil }
      columns[0] = presentSidebar.roots
    }
    return Container(.split, children: columns)
  }

  private mutating func tabs(
    _ saved: [SavedValue], _ place: String, _ current: [Container]
  ) -> [(label: TabLabel, tab: Container)] {
    let known = Namesakes(launchTabs + current.compactMap(\.key))
    let presentTabs = Dictionary(grouping: current) { $0.key?.name }
    var taken: [String: [TabKey]] = [:]
    return saved.compactMap { value in
      let name = value["key"]?.string
      let stored = SavedTabKey(tab: value)
      let key = name.map { TabKey(name: $0, base: .saved(stored)) }.map { known.key(for: $0) ?? $0 }
      let present = presentTabs[name]?.first { $0.key == key }
      let shortName = String(decoding: (key?.caseName ?? "").utf8.prefix(100), as: UTF8.self)
      let restored = container(value["container"], "tab '\(shortName)'", present)
      guard let key, taken[key.name]?.contains(key) != true else {
        return lose("a tab of \(place)", "its key is missing or repeated")
      }
      guard taken[key.name, default: []].count < Self.namesakeLimit else {
        return lose("a tab of \(place)", "over \(Self.namesakeLimit) tabs have its name")
      }
      taken[key.name, default: []].append(key)
      guard var tab = restored ?? present?.roots else { return nil }
      tab.key = key.keepingValue(of: present?.key)
      return (TabLabel(name: name, variant: stored.variant), tab)
    }
  }

  @inline(never) private mutating func lose(_ place: String, _ reason: String) {
    guard losses.count < Self.lossLimit else { return }
    losses.append(RestorationReport.Loss(place: place, reason: reason))
  }

  private mutating func lose<Value>(_ place: String, _ reason: String) -> Value? {
    lose(place, reason) as Void
    return nil
  }
}
