/// What opening a link does.
public struct LinkAction<Screen> {
  let plan: LinkPlan

  /// Replaces the whole state, so that a link has a way back even from a cold start.
  public static func go(to state: NavigationState<Screen>) -> Self {
    Self(plan: .perform { .go(state.tree) })
  }

  /// Changes the state with any of its verbs, and keeps the rest: the other tabs, for example.
  ///
  /// The closure runs again if a guard makes the link wait, so it should do nothing else.
  ///
  /// ```swift
  /// .edit { state in
  ///   state.dismissAll()
  ///   state.select(tab: AppTab.shop)
  ///   state.setPath([screen])
  /// }
  /// ```
  public static func edit(_ edit: @escaping (inout NavigationState<Screen>) -> Void) -> Self {
    Self(plan: .perform { .edit(typed: edit) })
  }

  /// Consumes the link with no navigation, as for a sign-in callback or a referral code.
  ///
  /// No request that is waiting or held is disturbed, and the saved state is still restored.
  public static var handled: Self { Self(plan: .handled) }

  /// Pushes a screen on whatever is on top.
  public static func push(_ screen: Screen) -> Self {
    Self(plan: .perform { .push(screens: [screen]) })
  }

  /// Presents a screen on whatever is on top.
  public static func present(_ screen: Screen, as style: PresentationStyle = .sheet) -> Self {
    Self(plan: .perform { .present(screen, style) })
  }

  /// Returns to an equal screen if one is open, in any tab. If not, dismisses all and pushes it.
  public static func reuse(_ screen: Screen) -> Self {
    Self(plan: .perform { .reuse(Entry(screen, flowDepth: 0)) })
  }

  /// Also gives a value to the screen that the link ends on, as ``Router/send(_:)`` does.
  ///
  /// It goes there even if that screen was on top already, and nowhere if a guard refuses or
  /// redirects the link.
  ///
  /// ```swift
  /// .reuse(.chat(7)).sending(ScrollTo(line: 9))
  /// ```
  public func sending(_ message: Any) -> Self { Self(plan: .sending(message, plan)) }

  /// Looks something up first. Any newer navigation supersedes the link and cancels the lookup.
  ///
  /// If the lookup throws or returns `nil`, the fallback serves. With none, the link is unhandled.
  @MainActor
  public static func resolve(
    fallback: Self? = nil, _ lookUp: @escaping @MainActor () async throws -> Self?
  ) -> Self {
    Self(plan: .resolve { ((try? await lookUp()) ?? fallback)?.plan })
  }
}

/// Where a link was opened from.
@MainActor
public struct LinkOrigin<Screen> {
  /// Whether it was opened through `openURL` in one of the router's views, as a link in text is.
  ///
  /// If not, it came from the system or from a call of `open`.
  public let isInApp: Bool

  /// The navigator of the screen that it was in, if any.
  public let navigator: Navigator<Screen>?
}
