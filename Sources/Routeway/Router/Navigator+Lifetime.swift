extension Navigator {
  /// This screen's model of a type, made the first time that it is asked for.
  ///
  /// A screen's builder runs many times; the model is made once, and released when the screen has
  /// gone. Give it this navigator, which holds nothing strongly.
  ///
  /// ```swift
  /// BookView(model: navigator.model { BookModel(id: id, navigator: navigator) })
  /// ```
  ///
  /// Models stay through `update(to:)`. Pass an `id` for a model that depends on the screen's value,
  /// or to have two of one type.
  public func model<Model>(id: AnyHashable? = nil, _ make: () -> Model) -> Model {
    guard let engine else { return make() }
    let isInState = engine.tree.location(of: entry) != nil
    guard isInState || engine.displays.isShowing(entry) else { return make() }
    return engine.scopes.scope(of: entry, isInState: isInState).model(
      ModelKey(type: ObjectIdentifier(Model.self), id: id), make)
  }

  /// The model that the screens of one run of a child flow share, made when it is first asked for.
  ///
  /// It is released when the last of them has gone, and the next run gets a new one. Outside a child
  /// flow, the screens of one stack share it.
  public func flowModel<Model>(id: AnyHashable? = nil, _ make: () -> Model) -> Model {
    guard let engine else { return make() }
    let key = ModelKey(type: ObjectIdentifier(Model.self), id: id, flowDepth: flow?.depth ?? 0)
    let tree = engine.tree
    guard let here = tree.location(of: entry) else {
      return engine.scopes[entry]?.storedModel(key) ?? make()
    }
    engine.scopes.hasFlowModels = true
    let scopes = tree.run(of: flow, upTo: here).map { engine.scopes.scope(of: $0.id) }
    let model = scopes.lazy.compactMap { $0.storedModel(key) as Model? }.first ?? make()
    // Every screen of the flow holds the model, so that it lives until the last of them has left.
    for scope in scopes { _ = scope.model(key) { model } }
    return model
  }

  /// Starts a task that is cancelled when this screen leaves the state.
  ///
  /// Unlike SwiftUI's `.task`, it goes on while another screen covers this one.
  @discardableResult
  public func task(_ operation: @escaping @MainActor () async -> Void) -> Task<Void, Never> {
    if let engine, engine.tree.location(of: entry) != nil {
      return engine.scopes.scope(of: entry).task(operation)
    }
    let task = Task { await operation() }
    task.cancel()
    return task
  }

  /// Says whether this screen has unsaved work. Call it again whenever that changes.
  ///
  /// While it has, the Back button and the swipes are off, and a verb or link that would close the
  /// screen is refused. With an alert it asks first, as <doc:Guards> describes. With `onGestures`,
  /// Back and a swipe down ask too.
  public func protectUnsavedWork(
    _ hasUnsavedWork: Bool, asking alert: NavigationAlert? = nil, onGestures: Bool = false
  ) {
    let claim = Protection(
      of: entry, isActive: { true }, alert: { alert }, asksOnGestures: onGestures)
    engine?.protect(entry, hasUnsavedWork ? [claim] : [], by: .model)
  }
}
