import Routeway
import SwiftUI

/// The Routeway screens that a view is inside.
struct Surroundings: Equatable {
  private struct Fields {
    var navigators: [any AnyNavigator] = []
    var entries: [Identity] = []
    var types: [ObjectIdentifier] = []
    weak var driver: SceneDriver?
    weak var floatingOver: SceneDriver?
  }

  @Boxed private var fields: Fields = Fields()

  /// A navigator for each, of whatever screen type, nearest last.
  var navigators: [any AnyNavigator] { fields.navigators }
  var entries: [Identity] { fields.entries }
  var driver: SceneDriver? { fields.driver }

  /// The driver whose floating overlay the view is in.
  var floatingOver: SceneDriver? { fields.floatingOver }

  /// The nearest screen.
  var entry: Identity? { entries.last }

  @MainActor func adding(_ navigator: any AnyNavigator, on driver: SceneDriver?) -> Surroundings {
    var copy = self
    copy.fields.navigators.append(navigator)
    copy.fields.entries.append(navigator.entry)
    copy.fields.types.append(ObjectIdentifier(type(of: navigator)))
    copy.fields.driver = driver
    return copy
  }

  func floating(over driver: SceneDriver) -> Surroundings {
    var copy = self
    copy.fields.floatingOver = driver
    return copy
  }

  /// The nearest navigator for a screen type, if there is one.
  @MainActor func navigator<Screen>(for type: Screen.Type) -> Navigator<Screen>? {
    navigators.reversed().lazy.compactMap { $0 as? Navigator<Screen> }.first
  }

  /// A navigator that only reports that it is missing.
  @MainActor func missingNavigator<Screen>(at source: SourcePosition) -> Navigator<Screen> {
    let fix =
      if let nearest = navigators.last {
        "It is in one of type \(nearest.screenType). Pass a value of that type, with its arguments, "
          + "or give the view a navigator with `.navigator(_:)`."
      } else if floatingOver != nil {
        "A floating overlay is in no screen. Call the router's verbs from a button."
      } else {
        "Show it from a RouterView of that type. In a preview, add `.navigator(.preview(screen))`."
      }
    let issue = NavigationIssue(
      .missingNavigator, "This view is not inside a screen of type \(Screen.self).", fix: fix,
      at: source)
    return Navigator(reporting: issue, to: (driver ?? floatingOver)?.engine)
  }

  static func == (lhs: Surroundings, rhs: Surroundings) -> Bool {
    // Its entry and its type are all that tells one navigator from another.
    lhs.entries == rhs.entries && lhs.fields.types == rhs.fields.types && lhs.driver === rhs.driver
      && lhs.floatingOver === rhs.floatingOver
  }
}

extension EnvironmentValues {
  private struct SurroundingsKey: EnvironmentKey {
    static var defaultValue: Surroundings { Surroundings() }
  }

  var surroundings: Surroundings {
    get { self[SurroundingsKey.self] }
    set { self[SurroundingsKey.self] = newValue }
  }
}
