struct SearchModifier: BuiltInModifier {
  let prompt: String
  let text: Binding<String>

  func configure(_ node: SearchNode) { node.modifier = self }
}

/// A search field. Typing makes it active, until the user taps Cancel.
final class SearchNode: GroupNode {
  var modifier: SearchModifier?

  private var isActive: Bool { page?.layer?.search?.owner === self }

  override func read(into surface: inout Surface) {
    super.read(into: &surface)
    guard let modifier else { return }
    let cancel: @MainActor () -> Void = { [weak self] in
      self?.page?.layer?.search = nil
      modifier.text.wrappedValue = ""
    }
    let enterText: (String) -> Void = { [self] text in
      if !isActive {
        page?.layer?.search = SystemPresentation(of: self, isSearch: true, close: cancel)
      }
      modifier.text.wrappedValue = text
    }
    surface.controls.append(Control(labels: [modifier.prompt], enterText: enterText))
    if isActive { surface.controls.append(Control(labels: ["Cancel"], action: cancel)) }
  }
}
