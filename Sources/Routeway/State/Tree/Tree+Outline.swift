extension Tree {
  var outline: [String] {
    layers.flatMap { $0.container.outline(under: $0.style?.description ?? "window") }
      + alerts.map(\.alert.description)
  }
}

extension Container {
  fileprivate func outline(under heading: String) -> [String] {
    let nested = children.enumerated().flatMap { index, child in
      let tab = child.key.map { "tab \($0.name)" + (index == selection ? " (selected)" : "") }
      return child.outline(under: tab ?? "column \(index + 1)")
    }
    return [heading] + (entries.map { String(describing: $0.screen) } + nested).map { "  " + $0 }
  }
}
