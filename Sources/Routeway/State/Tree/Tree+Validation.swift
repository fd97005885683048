/// A mistake in a literal. A literal cannot fail, so whatever adopts it reports this.
final class Defect: Sendable {
  let kind: NavigationIssue.Kind
  let message: String
  let fix: String

  init(kind: NavigationIssue.Kind, message: String, fix: String) {
    (self.kind, self.message, self.fix) = (kind, message, fix)
  }
}

/// Why a verb left the tree as it was.
struct Ignored: Error {
  let reason: NavigationOutcome.Reason
  private(set) var defect: Defect?

  init(_ reason: NavigationOutcome.Reason) { self.reason = reason }

  init(_ defect: Defect) { (reason, self.defect) = (.invalid, defect) }
}

extension Tree {
  var defect: Defect? {
    layers.compactMap(\.container.defect).first
  }
}

extension Container {
  var defect: Defect? {
    guard kind == .tabs else { return children.compactMap(\.defect).first }
    if children.isEmpty {
      return Defect(
        kind: .noTabs, message: "A set of tabs is empty.", fix: "Give it at least one tab.")
    }
    var seen: Set<TabKey> = []
    if let repeated = children.compactMap(\.key).first(where: { !seen.insert($0).inserted }) {
      return Defect(
        kind: .duplicateTab, message: "Two tabs have the key '\(repeated.caseName)'.",
        fix: "Give each tab a key of its own.")
    }
    return unknownSelection.map { Defect.unknownTab($0, among: children) }
      ?? children.compactMap(\.defect).first
  }

  /// The nearest container to this one that can be shown: repeated tabs go, and the first is selected.
  package func repaired() -> Container {
    var copy = self
    var seen: Set<TabKey> = []
    copy.children = children.filter { $0.key.map { seen.insert($0).inserted } ?? true }
      .map { $0.repaired() }
    copy.unknownSelection = nil
    if kind == .tabs, children.indices.contains(selection) {
      copy.selection = copy.children.firstIndex { $0.key == children[selection].key } ?? 0
    }
    return copy
  }
}

extension Defect {
  static func unknownTab(_ key: TabKey, among tabs: [Container]) -> Defect {
    let names = tabs.compactMap(\.key).map { "'\($0.caseName)'" }
    return Defect(
      kind: .unknownTab, message: "There is no tab '\(key.caseName)'.",
      fix: names.isEmpty
        ? "Go to a state that has tabs first." : "Use one of \(names.joined(separator: ", ")).")
  }
}
