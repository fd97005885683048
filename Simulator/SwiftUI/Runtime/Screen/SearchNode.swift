struct SearchModifier: BuiltInModifier {
  let prompt: String
  let text: Binding<String>
  var isPresented: Binding<Bool>?

  func configure(_ node: SearchNode) { node.modifier = self }
}

/// A search field. Typing or its binding makes it active, until the user taps Cancel.
final class SearchNode: GroupNode {
  var modifier: SearchModifier?

  private var isActive: Bool {
    get { page?.layer?.search?.owner === self }
    set {
      guard newValue != isActive else { return }
      page?.layer?.search =
        newValue
        ? SystemPresentation(of: self, isSearch: true) { [weak self] in self?.cancel() } : nil
    }
  }

  override func evaluate() {
    super.evaluate()
    guard let isPresented = modifier?.isPresented else { return }
    simulation.require(.iOS17, for: "searchable(text:isPresented:)")
    isActive = tracking { isPresented.liveValue }
  }

  override func read(into surface: inout Surface) {
    super.read(into: &surface)
    guard let modifier else { return }
    let enterText: (String) -> Void = { [self] text in
      isActive = true
      modifier.isPresented?.wrappedValue = true
      modifier.text.wrappedValue = text
    }
    surface.controls.append(Control(labels: [modifier.prompt], enterText: enterText))
    guard isActive else { return }
    surface.controls.append(Control(labels: ["Cancel"], action: { [weak self] in self?.cancel() }))
  }

  private func cancel() {
    isActive = false
    modifier?.isPresented?.wrappedValue = false
    modifier?.text.wrappedValue = ""
  }
}
