import Routeway
import SwiftUI

// With an initialiser for each kind of source, the compiler would report a typo in the builder as a
// first argument of the wrong kind.

/// What a ``RouterView`` shows: a `Router`, or a binding to a `NavigationState`.
///
/// Do not conform types of your own to it.
public protocol RouterViewSource<Screen> {
  /// The type of the screens.
  associatedtype Screen

  /// Where the state is kept.
  var navigationOwner: NavigationOwner<Screen> { get }
}

/// Where the state of a ``RouterView`` is kept.
public enum NavigationOwner<Screen> {
  /// In a router.
  case router(Router<Screen>)
  /// In the app's own `@State` or reducer.
  case binding(Binding<NavigationState<Screen>>)
}

/// A `NavigationState` of any screen, which Swift has no other way to name in a conformance.
public protocol NavigationStateProtocol {
  /// The type of the screens.
  associatedtype Screen

  /// The owner that a binding to the state is.
  static func owner(_ binding: Binding<Self>) -> NavigationOwner<Screen>
}

extension Router: RouterViewSource {
  /// The router itself.
  public nonisolated var navigationOwner: NavigationOwner<Screen> { .router(self) }
}

extension NavigationState: NavigationStateProtocol {
  /// The binding itself.
  public static func owner(_ binding: Binding<Self>) -> NavigationOwner<Screen> {
    .binding(binding)
  }
}

extension Binding: RouterViewSource where Value: NavigationStateProtocol {
  /// The binding itself.
  public var navigationOwner: NavigationOwner<Value.Screen> { Value.owner(self) }
}

extension RouterViewSource {
  /// A state that never changes, as for a preview.
  public static func constant<Screen>(_ state: NavigationState<Screen>) -> Self
  where Self == Binding<NavigationState<Screen>> {
    Binding<NavigationState<Screen>>.constant(state)
  }
}
