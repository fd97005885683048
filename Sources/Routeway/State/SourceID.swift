/// The id that an app has given a view with `navigationSource`.
package struct SourceID: Hashable, Sendable {
  private let value: AppValue

  package init(_ id: some Hashable) { value = AppValue(id) }

  @MainActor package var onMainActor: AnyHashable { AnyHashable(value.onMainActor) }

  // Equal ids can be of two types, or be confined, so no hash of theirs holds on every thread.
  package func hash(into hasher: inout Hasher) {}
}

extension PresentationStyle {
  /// A popover that points at the view marked `navigationSource(id)`.
  ///
  /// If no such view is on a top screen of the layer beneath, it is an ordinary ``popover``.
  public static func popover(from id: some Hashable) -> PresentationStyle {
    popover.pointing(at: SourceID(id))
  }

  func pointing(at source: SourceID?) -> PresentationStyle {
    var copy = self
    copy.source = source
    return copy
  }
}

extension NavigationAnimation {
  /// The new screen, sheet or cover zooms from the view marked `navigationSource(id)`, and back to it.
  ///
  /// It is ``automatic`` before iOS 18, on macOS, and if no such view is on the screen.
  public static func zoom(from id: some Hashable) -> NavigationAnimation {
    automatic.zooming(from: SourceID(id))
  }

  func zooming(from source: SourceID?) -> NavigationAnimation {
    var copy = self
    copy.zoomSource = source
    return copy
  }
}

extension Tree {
  /// Gives an animation's source to the topmost screen that an earlier tree lacks, or to its layer.
  mutating func noteZoom(of animation: NavigationAnimation, since before: Tree) {
    guard let source = animation.zoomSource else { return }
    let new = Set(entries(missingFrom: before).map(\.id))
    guard let entry = activeEntries.last(where: { new.contains($0.id) }),
      let index = location(of: entry.id)?.layer
    else { return }
    let layer = layers[index]
    let isPresented = index > 0 && before.layerIndex(of: layer.id) == nil
    layers[index].zoomSources = layer.zoomSources.filter { [ids] in ids.contains($0.key) }
    layers[index].zoomSources[isPresented ? layer.id : entry.id] = source
  }
}
