import Foundation

/// The way into an app's navigation from outside its views: a notification, an intent, a menu.
///
/// Make one for the app, and give it to each scene's `RouterView` with `navigationCenter(_:)`. It keeps
/// no router alive.
///
/// ```swift
/// @MainActor let center = NavigationCenter<Screen>()
///
/// await center.open(.reuse(.chat(7)))
/// ```
@MainActor
public final class NavigationCenter<Screen> {
  package let core: Center = Center()

  /// Creates a center that has no routers yet.
  public init() {}

  /// The router of the scene that was last in front, or `nil` if none has a view.
  ///
  /// A view over a binding has no router. Reach it with `open`, which works for both.
  public var front: Router<Screen>? { core.front?.router as? Router<Screen> }

  /// Every router that has joined and is still alive, with those of its windows.
  public var routers: [Router<Screen>] { core.launches.compactMap { $0.router as? Router<Screen> } }

  /// Opens a link in the front router, and returns what became of it after any sign-in or lookup.
  ///
  /// With no router yet, it waits for one, behind any earlier call. As with any two links, a later one
  /// takes the place of one that waits for a sign-in. The outcome is never `pending`.
  /// Cancelling the task withdraws a link that has not been applied, which then ends as `dropped`.
  @discardableResult
  public func open(_ url: URL, fileID: StaticString = #fileID, line: UInt = #line) async
    -> NavigationOutcome
  {
    await core.open(url, plan: nil, at: SourcePosition(fileID, line))
  }

  /// Opens a link that came with no URL, in the same way.
  @discardableResult
  public func open(
    _ action: LinkAction<Screen>, fileID: StaticString = #fileID, line: UInt = #line
  ) async -> NavigationOutcome {
    await core.open(nil, plan: action.plan, at: SourcePosition(fileID, line))
  }
}
