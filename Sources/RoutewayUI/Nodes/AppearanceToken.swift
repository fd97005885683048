import Routeway

/// New each time that a screen or a layer is shown.
///
/// An id can come back, as when an app goes to a state that it kept. So bindings name tokens, and a
/// write that names an earlier token is known to be stale.
final class AppearanceToken: Hashable, Sendable {
  let id: Identity

  /// Whether SwiftUI has cleared the binding that presents this layer.
  @MainActor var wasCleared: Bool = false

  /// The path's element for this screen, if a value link pushed it.
  let link: LinkElement?

  init(of id: Identity, link: LinkElement? = nil) {
    self.id = id
    self.link = link
  }

  /// Whether the link's element can be used above these screens.
  @MainActor func standsOn(_ tokens: ArraySlice<AppearanceToken>) -> Bool {
    link?.beneath.elementsEqual(tokens) { $0.id === $1.id && $0.link === $1.link } ?? false
  }

  static func == (lhs: AppearanceToken, rhs: AppearanceToken) -> Bool { lhs === rhs }

  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
