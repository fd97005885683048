import Routeway
import SwiftUI

/// The closures that an app has given a Routeway view, with their types erased.
///
/// A new one is made whenever the app's view runs again, so its identity says when something that
/// the closures captured may have changed.
@MainActor
final class ViewConfiguration {
  struct Options {
    var tabLabel: (@MainActor (TabKey) -> AnyView?)?
    var tabBadge: (@MainActor (TabKey) -> Int?)?
    var tabContainer: (@MainActor (ContainerNode) -> AnyView?)?
    /// The name of one of those that was given the screen type as its key.
    var tabModifierForScreens: String?
    var placeholder: (@MainActor (SplitColumn) -> AnyView)?
    /// A binding to a `NavigationSplitViewVisibility`, which older systems cannot name.
    var columnVisibility: Any?
    var layerOverlay: (@MainActor (_ isTop: Bool) -> AnyView)?
    var floatingOverlay: (alignment: Alignment, content: @MainActor () -> AnyView)?
    var restoration: Restoration?
    var linkOptions: LinkOpeningOptions?
    var advertising: (@MainActor (SceneModel) -> AnyView)?
    var center: Center?
    var rootTransition: AnyTransition?
    var holdsPresentations: Bool = false
    var closesOtherPresentations: Bool = false
    var hosting: StackHosting = .own
    /// The types of route that coordinators build.
    var routeTypes: [Any.Type] = []
  }

  /// Builds a screen's view, and the navigator to put in its environment.
  let build:
    @MainActor (Entry, Engine, ScreenPlacement) -> (view: AnyView, navigator: any AnyNavigator)

  /// Makes the navigator for the views that the app's own links push over a screen.
  let navigatorForPushedViews: @MainActor (Identity, Engine) -> any AnyNavigator
  let screenType: Any.Type
  let options: Options
  let source: SourcePosition

  init<Screen, Content: View>(
    options: Options, at source: SourcePosition,
    content: @escaping @MainActor (Screen, Navigator<Screen>) -> Content
  ) {
    self.options = options
    self.source = source
    self.screenType = Screen.self
    self.navigatorForPushedViews = { entry, engine in
      var navigator = Navigator<Screen>(engine: engine, entry: entry, placement: .pushed)
      navigator.servesPushedView = true
      return navigator
    }
    self.build = { entry, engine, placement in
      let navigator = Navigator<Screen>(engine: engine, entry: entry.id, placement: placement)
      let collecting = UnsavedWorkCollecting(
        engine: engine, entry: entry.id, wasSavedWithDraft: entry.wasSavedWithDraft)
      let view = ZStack {
        if !entry.isUnnamed {
          content(entry.screen(), navigator)
        } else if let routed = entry.unnamed?.content as? RoutedContent {
          RoutedView(content: routed, entry: entry.id, placement: placement)
        }
      }
      return (AnyView(view.modifier(collecting)), navigator)
    }
  }

  /// The types of the values whose `NavigationLink`s lead to this view's screens.
  var linkTypes: [Any.Type] { [screenType] + options.routeTypes }

  func screen(forLink value: Any) -> Any? {
    if type(of: value) == screenType { return value }
    guard options.routeTypes.contains(where: { $0 == type(of: value) }) else { return nil }
    return (value as? any CoordinatorRoute).map { AnyScreen($0) }
  }
}

extension EnvironmentValues {
  private struct ConfigurationIDKey: EnvironmentKey {
    static var defaultValue: Identity? { nil }
  }

  /// Changes with the ``ViewConfiguration``.
  ///
  /// Views reach the app's closures through their node, where SwiftUI cannot see them change. So
  /// each view that calls one reads this value, only in order to be updated when it does.
  var configurationID: Identity? {
    get { self[ConfigurationIDKey.self] }
    set { self[ConfigurationIDKey.self] = newValue }
  }
}
