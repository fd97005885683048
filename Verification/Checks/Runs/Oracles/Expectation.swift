import RoutewaySimulator
import RoutewayUI

/// What the simulator's `location` must be, worked out from the app's states alone.
@MainActor
struct Expectation {
  private enum Piece {
    case text(String)
    /// A tab that is not selected. It may not have been built, and links may lag behind in it.
    case hiddenTab([Piece])
    /// The title of a screen that a push covers, with any overlay that is drawn inside that screen.
    /// Both are out of date if the screen is frozen.
    case coveredTitle(String)
  }

  /// The top layer's detent.
  private(set) var detent: SheetDetent?
  private(set) var sitesWithViews: [Site] = []

  private var pieces: [Piece] = []
  private var modals: [Int: [Layer]] = [:]
  private var headings: [Int: String] = [:]
  private var isInHiddenTab: Bool = false
  private var isInColumn: Bool = false

  /// The pieces of the last overlays that were drawn inside a screen of another's stack.
  private var innerOverlays: Range<Int>?
  private let run: Run
  private let usesLinks: Bool
  private let collapsesSplits: Bool

  init(of run: Run) {
    self.run = run
    usesLinks = run.script.profile == .iOS15
    collapsesSplits = usesLinks || run.app.horizontalSizeClass == .compact
    if run.shell.neighbour != nil { pieces.append(.text("tabs(*main: ")) }
    addWindow(of: run.root, isInStack: false)
    if run.shell.neighbour != nil {
      pieces += [.text("; other: "), .hiddenTab([.text("home")]), .text(")")]
    }
    addPresentations(of: run.root)
  }

  var text: String { text(of: pieces) }

  func matches(_ location: String) -> Bool { matches(location, pieces) }

  /// Whether the screen is as expected, but for the modals and alerts that have yet to come.
  func matchesLowerLayers(_ location: String) -> Bool {
    matches(location)
      || pieces.indices.contains { index in
        guard case .text(let text) = pieces[index], text.hasPrefix(" | ") else { return false }
        return matches(location, Array(pieces[..<index]))
      }
  }

  private func text(of pieces: [Piece]) -> String {
    pieces.map { piece in
      switch piece {
      case .text(let text), .coveredTitle(let text): text
      case .hiddenTab(let inner): text(of: inner)
      }
    }.joined()
  }

  private func matches(_ location: String, _ pieces: [Piece]) -> Bool {
    var rest = location[...].utf8
    for piece in pieces {
      switch piece {
      case .text(let text):
        guard rest.starts(with: text.utf8) else { return false }
        rest = rest.dropFirst(text.utf8.count)
      case .coveredTitle:
        let overlay = " | overlay: ".utf8
        repeat {
          if rest.starts(with: overlay) { rest = rest.dropFirst(overlay.count) }
          // Its page may have been given another screen, and the old one released.
          if rest.starts(with: "(blank)".utf8) { rest = rest.dropFirst("(blank)".utf8.count) }
          rest = rest.drop { !" ;)".utf8.contains($0) }
        } while rest.starts(with: overlay)
      case .hiddenTab(let inner):
        var depth = 0
        let tab = rest.prefix { byte in
          if depth == 0, byte == UInt8(ascii: ";") { return false }
          depth += byte == UInt8(ascii: "(") ? 1 : byte == UInt8(ascii: ")") ? -1 : 0
          return depth >= 0
        }
        let shown = String(Substring(tab))
        guard shown == "-" || matches(shown, inner) || (usesLinks && lags(shown, behind: inner))
        else { return false }
        rest = rest.dropFirst(tab.count)
      }
    }
    return rest.isEmpty
  }

  private func lags(_ location: String, behind pieces: [Piece]) -> Bool {
    pieces.indices.contains { index in
      guard case .text(" > ") = pieces[index] else { return false }
      return matches(location, Array(pieces[..<index]))
    }
  }

  private mutating func addWindow(of site: Site, isInStack: Bool) {
    if !isInHiddenTab { sitesWithViews.append(site) }
    let layers = site.state.tree.layers
    add(layers[0].container, of: site, isInStack: isInStack || !layers[0].isStackless)
    // In another's stack, an overlay becomes a sheet if it has a stack or pushes would hide it.
    let isGuest = isInStack && !layers[0].isStackless
    let drawn = layers.dropFirst().prefix {
      $0.isOverlay && (!isGuest || ($0.isStackless && layers[0].container.entries.count == 1))
    }
    let start = pieces.count
    for layer in drawn { add(layer, as: "overlay", of: site) }
    if isInStack, !drawn.isEmpty, pieces.count == start + 2 * drawn.count {
      innerOverlays = start..<pieces.count
    }
    modals[site.number] = Array(layers.dropFirst(1 + drawn.count))
  }

  /// A site's modals, then those of the topmost view in its top layer that has any.
  private mutating func addPresentations(of site: Site) {
    for (index, layer) in modals[site.number, default: []].enumerated() {
      let isDrawn = layer.isOverlay && index > 0
      add(layer, as: layer.isOverlay && !isDrawn ? "sheet" : "\(layer.style ?? .sheet)", of: site)
      if !isDrawn { detent = layer.style?.selectedDetent }
    }
    if let nest = presentingNest(of: site) { return addPresentations(of: nest) }
    guard let first = site.state.alerts.first else { return }
    // From iOS 26 a dialog with no source is shown as an alert.
    pieces.append(.text(run.script.profile >= .iOS26 ? " | alert: \(first.title)" : " | \(first)"))
  }

  private func presentingNest(of site: Site) -> Site? {
    site.state.tree.layers.last?.container.activeEntries.compactMap(\.card.nest).last { nest in
      guard let own = modals[nest.number] else { return false }
      return !own.isEmpty || !nest.state.alerts.isEmpty || presentingNest(of: nest) != nil
    }
  }

  private mutating func add(_ layer: Layer, as style: String, of site: Site) {
    pieces.append(.text(" | \(style): "))
    add(layer.container, of: site, isInStack: !layer.isStackless)
  }

  private mutating func add(_ container: Container, of site: Site, isInStack: Bool = true) {
    switch container.kind {
    case .tabs:
      for (index, tab) in container.children.enumerated() {
        let mark = index == container.selection ? "*" : ""
        pieces.append(.text("\(index == 0 ? "tabs(" : "; ")\(mark)\(tab.key?.name ?? ""): "))
        let isShown = index == container.selection && !isInHiddenTab
        if isShown { add(tab, of: site) } else { addHidden(tab, of: site) }
      }
      pieces.append(.text(")"))
    case .split where !collapsesSplits && !isInColumn:
      isInColumn = true
      defer { isInColumn = false }
      for (index, column) in container.children.enumerated() {
        pieces.append(.text(index == 0 ? "split(" : "; "))
        if column.isEmpty { pieces.append(.text("empty")) } else { add(column, of: site) }
      }
      pieces.append(.text(")"))
    case .split
    where !isInColumn && run.script.profile >= .iOS17
      && !container.children.contains { $0.kind == .tabs }:
      isInColumn = true
      defer { isInColumn = false }
      let top = container.children.lastIndex { !$0.isEmpty } ?? 0
      for (index, column) in container.children[...top].enumerated() {
        if index > 0 { addPush() }
        if column.isEmpty { pieces.append(.text("empty")) } else { add(column, of: site) }
      }
    case .stack, .split:
      for (index, entry) in container.activeEntries.enumerated() {
        if index > 0 { addPush() }
        let title =
          headings[site.number, default: ""]
          + run.title(entry.card.number, entry: entry.id, in: site)
        // A view that is put into a frozen screen does not exist until that screen is seen.
        let mayBeFrozen = run.script.faults.contains(.frozenCoveredScreen) || run.world.isLazy
        if let nest = entry.card.nest, nest.hasBeenBuilt || !mayBeFrozen {
          headings[nest.number] = title + "/"
          addWindow(of: nest, isInStack: isInStack)
        } else {
          pieces.append(.text(title))
        }
      }
    }
  }

  private mutating func addPush() {
    if run.script.faults.contains(.frozenCoveredScreen) {
      if let range = innerOverlays, range.upperBound == pieces.count {
        pieces.removeSubrange(range)
      }
      if case .text(let title) = pieces.last { pieces[pieces.count - 1] = .coveredTitle(title) }
    }
    innerOverlays = nil
    pieces.append(.text(" > "))
  }

  private mutating func addHidden(_ tab: Container, of site: Site) {
    var inner = self
    (inner.pieces, inner.isInHiddenTab, inner.innerOverlays) = ([], true, nil)
    inner.add(tab, of: site)
    pieces.append(.hiddenTab(inner.pieces))
  }
}
