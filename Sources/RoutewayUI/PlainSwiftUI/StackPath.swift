import Routeway
import SwiftUI

/// The element that a `NavigationLink(value:)` appended to a path.
///
/// A `NavigationPath` gives no element back, so this keeps the whole path up to it. That serves for
/// as long as the screens beneath stay the same.
@MainActor
final class LinkElement {
  let path: Any

  /// Each screen beneath, and the element that stands for it if that is not its id.
  let beneath: [(id: Identity, link: LinkElement?)]

  /// The node of the stack that last showed it. A change of width can make a new one.
  var stack: Identity?

  init(path: Any, beneath: [AppearanceToken]) {
    (self.path, self.beneath) = (path, beneath.map { ($0.id, $0.link) })
  }
}

@available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
extension ContainerNode {
  subscript(pathOf shown: [AppearanceToken]) -> NavigationPath {
    get { Self.path(of: screens.dropFirst().map(\.token)) }
    set {
      let old = Self.path(of: shown)
      let kept = min(old.count, newValue.count)
      // A path that differs beneath its top is a stale one, from a change that the system dropped.
      guard old.prefix(kept) == newValue.prefix(kept) else { return }
      if newValue.count <= old.count { return didPop(shown.dropFirst(kept)) }
      // The write may be refused, so the stack must read its path again.
      objectWillChange.send()
      guard newValue.count == old.count + 1, let top = screens.last,
        shown.elementsEqual(screens.dropFirst().map(\.token), by: ===)
      else { return }
      // After a dropped pop, Back can write a longer path that ends in one of the stack's own ids.
      let own = formerIDs + (scene?.screens.map(\.key) ?? [])
      guard !own.contains(where: { newValue.ends(with: $0) }) else { return }
      let element = LinkElement(path: newValue, beneath: shown)
      let placeholder = Entry(UnnamedScreen(element, isForeign: true), flowDepth: 0)
      scene?.driver.send(.didFollowLink(placeholder, from: top.id))
    }
  }

  private static func path(of tokens: [AppearanceToken]) -> NavigationPath {
    var path = NavigationPath()
    for (index, token) in tokens.enumerated() {
      if let linked = token.link?.path as? NavigationPath, token.standsOn(tokens[..<index]) {
        path = linked
      } else {
        path.append(token.id)
      }
    }
    return path
  }
}

@available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
extension NavigationPath {
  fileprivate func ends(with value: some Hashable) -> Bool {
    var other = prefix(count - 1)
    other.append(value)
    return other == self
  }

  fileprivate func prefix(_ length: Int) -> NavigationPath {
    var copy = self
    copy.removeLast(count - length)
    return copy
  }
}

@available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
extension View {
  /// Shows the screens of the value links of some types, as far as those are `Hashable`.
  @MainActor func linkDestinations(for types: [Any.Type], in stack: ContainerNode?) -> AnyView {
    func add<Value: Hashable>(_ type: Value.Type, to view: AnyView) -> AnyView {
      AnyView(
        view.navigationDestination(for: type) { [weak stack] value in
          LinkedScreen(value: value, stack: stack).id(value)
        })
    }
    return types.reduce(AnyView(self)) { view, type in
      (type as? any Hashable.Type).map { add($0, to: view) } ?? view
    }
  }
}

/// The screen for a value link. SwiftUI says only which value it is, and equal ones can repeat.
///
/// SwiftUI may build one late, twice, or for a link that nobody has tapped.
@available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
private struct LinkedScreen<Value: Hashable>: View {
  @MainActor final class Claim { weak var node: ScreenNode? }

  let value: Value
  weak var stack: ContainerNode?

  @State private var claim: Claim = Claim()

  var body: some View {
    if claim.node == nil { claim.node = stack?.claimLinkedScreen(for: value) }
    return ZStack { if let node = claim.node { ScreenView(node: node).id(node.id) } }
  }
}

extension ScreenNode {
  /// This screen in its own view, and then as the root of each view that is nested in it.
  var owners: [(scene: SceneModel, entry: Identity)] {
    guard let owner else { return [] }
    return [(owner, id)]
      + owner.driver.inlinedRoots(in: id).compactMap { driver, entry in
        (driver.renderer as? SceneModel).map { ($0, entry) }
      }
  }
}

@available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
extension ContainerNode {
  /// Finds the screen whose element is a value, and tells the driver if that is news.
  fileprivate func claimLinkedScreen(for value: some Hashable) -> ScreenNode? {
    let matches = screens.indices.dropFirst().filter { index in
      let token = screens[index].token
      return (token.link?.path as? NavigationPath)?.ends(with: value) == true
        && token.standsOn(screens[1..<index].map(\.token)[...])
    }
    // A stack that is made anew builds its destinations from the lowest up.
    let moved = matches.first { ![nil, id].contains(screens[$0].token.link?.stack) }
    guard let index = moved ?? matches.last, let link = screens[index].token.link else {
      return nil
    }
    link.stack = id
    if screens[index].entry?.unnamed?.isForeign == true { resolve(value, at: index) }
    return screens[index]
  }

  private func resolve(_ value: Any, at index: Int) {
    guard let inner = screens[index - 1].owners.last?.scene else { return }
    for owner in sequence(first: inner, next: { $0.inherited.driver?.renderer as? SceneModel }) {
      guard let screen = owner.configuration.screen(forLink: value) else { continue }
      let link = ResolvedLink(
        screen, id: screens[index].id, origin: screens[index - 1].id, driver: owner.driver)
      return scene?.driver.send(.didResolveLink(link)) ?? ()
    }
  }
}
