extension Tree: CustomStringConvertible {
  package var description: String {
    let shown = layers.map { layer in
      (layer.style.map { "\($0.kind): " } ?? "") + layer.container.description
    }
    return (shown + alerts.map(\.alert.description)).joined(separator: " | ")
  }
}

extension Container: CustomStringConvertible {
  package var description: String {
    switch kind {
    case .stack where entries.isEmpty:
      return "-"
    case .stack:
      return entries.map { String(describing: $0.screen) }.joined(separator: " > ")
    case .tabs:
      let tabs = children.enumerated().map { index, tab in
        "\(index == selection ? "*" : "")\(tab.key?.name ?? ""): \(tab)"
      }
      return "tabs(\(tabs.joined(separator: "; ")))"
    case .split:
      return "split(\(children.map(\.description).joined(separator: "; ")))"
    }
  }
}

extension Container {
  /// The cases of the screens on the way to its top, with no payloads.
  var caseNames: String {
    activeEntries.map { ScreenComparison.name(of: $0.screen) }.joined(separator: " > ")
  }
}
