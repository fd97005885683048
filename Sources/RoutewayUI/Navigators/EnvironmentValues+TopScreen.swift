import Combine
import Routeway
import SwiftUI

extension EnvironmentValues {
  private struct IsTopScreenKey: EnvironmentKey {
    static var defaultValue: Bool { true }
  }

  /// Whether the user is looking at the screen that this view is in.
  ///
  /// It is `false` under a push, a layer or a `lockScreen`, and in a hidden tab or column. Each column
  /// in sight has a top screen. An alert covers nothing, and neither does a plain `.sheet`, of which
  /// Routeway is not told; use `routedSheet`.
  public var isTopScreen: Bool { isUncovered && lockCover == nil }

  fileprivate var isUncovered: Bool {
    get { self[IsTopScreenKey.self] }
    set { self[IsTopScreenKey.self] = newValue }
  }
}

/// Whether a screen is on top. It is apart from the screen's node, so that a change builds nothing.
@MainActor
final class ScreenPresence: ObservableObject {
  var isTop: Bool = false { willSet { if newValue != isTop { objectWillChange.send() } } }

  /// Set while the app's own tab, link or full-screen controller has taken it out of the window.
  var isHidden: Bool = false { willSet { if newValue != isHidden { objectWillChange.send() } } }
}

struct PresenceReporting: ViewModifier {
  @ObservedObject var presence: ScreenPresence

  func body(content: Content) -> some View {
    content.environment(\.isUncovered, presence.isTop && !presence.isHidden)
  }
}

/// The screens of one view that are on top.
@MainActor
final class TopScreens: ObservableObject {
  private var ids: [Identity] = []

  /// The top screen of the view's own state, and whether the user can see that.
  private weak var entry: Entry?
  private(set) var presence: ScreenPresence = ScreenPresence()

  func update(in scene: SceneModel) {
    let new = Self.find(in: scene)
    for id in ids + new { scene.screens[id]?.presence.isTop = new.contains(id) }
    ids = new
    guard scene.configuration.options.advertising != nil else { return }
    let top = scene.driver.engine.tree.activeEntries.last
    let shown = top.flatMap { scene.screens[$0.id]?.presence }
    if top === entry, shown == nil || shown === presence { return }
    objectWillChange.send()
    (entry, presence) = (top, shown ?? ScreenPresence())
  }

  private static func find(in scene: SceneModel) -> [Identity] {
    let tree = scene.driver.rendered
    let isCovered = tree.layers.count == 1 && !isOuterScreenOnTop(of: scene)
    if isCovered || hasNestedLayer(in: scene) { return [] }
    return tree.layers.suffix(1).flatMap(\.container.stacksInSight).compactMap(\.entries.last?.id)
  }

  private static func isOuterScreenOnTop(of scene: SceneModel) -> Bool {
    guard let entry = scene.inherited.entry else { return true }
    let outer = sequence(first: scene) { $0.inherited.driver?.renderer as? SceneModel }.dropFirst()
    return outer.first { $0.screens[entry] != nil }.map { find(in: $0).contains(entry) } ?? true
  }

  private static func hasNestedLayer(in scene: SceneModel) -> Bool {
    let top = sequence(first: scene.window, next: \.above).reversed()[0]
    return top.nestedScenes.contains { $0.scene?.driver.rendered.frontID !== $0.window.layerID }
  }
}
