import SwiftUI

extension View {
  /// Shows or hides the chevron of the ``RouterLink``s in this view.
  ///
  /// A link that pushes is drawn as a row of a list. Hide its chevron where it is not in one, as in
  /// a toolbar or a grid, and it is a plain button.
  public func routerLinkIndicator(_ visibility: Visibility) -> some View {
    environment(\.routerLinkIndicator, visibility)
  }
}

extension EnvironmentValues {
  private struct RouterLinkIndicatorKey: EnvironmentKey {
    static var defaultValue: Visibility { .automatic }
  }

  var routerLinkIndicator: Visibility {
    get { self[RouterLinkIndicatorKey.self] }
    set { self[RouterLinkIndicatorKey.self] = newValue }
  }

  /// Whether a link that pushes has a chevron. By default it does where a `NavigationLink` would:
  /// in a stack, on iOS and visionOS.
  var showsLinkIndicator: Bool {
    #if os(macOS) || os(tvOS) || os(watchOS)
      routerLinkIndicator == .visible
    #else
      routerLinkIndicator == .visible || (routerLinkIndicator == .automatic && isInStack)
    #endif
  }
}
