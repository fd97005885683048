/// What the views do with a navigator of any screen type.
@MainActor
package protocol AnyNavigator {
  var engine: Engine? { get }
  var entry: Identity { get }
  var servesPushedView: Bool { get }
  var screenType: Any.Type { get }

  /// Goes back, as a Back button does.
  func goBack()

  /// Pushes a view that has no case.
  func push(view content: AnyObject)

  /// Presents a view that has no case. `onEnd` runs when it has left, or will never be shown.
  func present(
    view content: AnyObject, as style: PresentationStyle, onDismiss: (@MainActor () -> Void)?,
    onEnd: @escaping @MainActor () -> Void
  ) -> ViewPresentation

  /// This navigator, with its child flow, for another screen.
  func moved(to entry: Identity, placement: ScreenPlacement) -> any AnyNavigator
}

/// A view with no case that has been asked for as a layer.
@MainActor
package struct ViewPresentation {
  fileprivate weak var engine: Engine?
  fileprivate weak var result: PendingResult?

  /// Closes the layer, or withdraws the request. Returns `false` if a guard keeps it open.
  package func close() -> Bool {
    guard let engine, let result, let layer = result.target else { return true }
    if engine.tree.layerIndex(of: layer) == nil {
      result.cancel()
    } else {
      engine.submit(Command(.close(layer), .dismiss))
    }
    return engine.tree.layerIndex(of: layer) == nil
  }
}

extension Navigator: AnyNavigator {
  package var screenType: Any.Type { Screen.self }

  package func goBack() { _ = send(.back, .userBack) }

  package func push(view content: AnyObject) {
    _ = send(.push([Entry(UnnamedScreen(content), flowDepth: 0)]), .push)
  }

  package func present(
    view content: AnyObject, as style: PresentationStyle, onDismiss: (@MainActor () -> Void)?,
    onEnd: @escaping @MainActor () -> Void
  ) -> ViewPresentation {
    var command = Command(.present(UnnamedScreen(content), style, onDismiss), .present)
    command.result = PendingResult(onEnd: onEnd)
    perform(NavigationRequest(command: command))
    return ViewPresentation(engine: engine, result: command.result)
  }

  package func moved(to entry: Identity, placement: ScreenPlacement) -> any AnyNavigator {
    var copy = Navigator(engine: engine, entry: entry, placement: placement)
    copy.flow = flow
    return copy
  }

  /// The screen that this one has put in the next column of its split, given that column's root.
  package func shownScreen(_ root: Entry?) -> Screen? { root.flatMap(screen(of:)) }

  /// Empties the columns after this screen's, unless their root has left or the user is leaving it.
  package func clearColumns(from root: Entry) {
    guard let engine, engine.tree.location(of: root.id) != nil,
      !engine.displays.leaving.contains(root.id)
    else { return }
    _ = send(.uncover, .show)
  }
}
