import Routeway
import SwiftUI

/// The Routeway screens that a view is inside.
struct Surroundings: Equatable {
  /// A navigator for each, of whatever screen type, nearest last.
  private(set) var navigators: [any AnyNavigator] = []
  private(set) weak var driver: SceneDriver?

  /// The driver whose floating overlay the view is in.
  private(set) weak var floatingOver: SceneDriver?

  /// Each navigator's entry and type, which is all that tells one from another.
  private var keys: [AnyHashable] = []

  @MainActor func adding(_ navigator: any AnyNavigator, on driver: SceneDriver?) -> Surroundings {
    var copy = self
    copy.navigators.append(navigator)
    copy.keys += [navigator.entry, ObjectIdentifier(type(of: navigator))]
    copy.driver = driver
    return copy
  }

  func floating(over driver: SceneDriver) -> Surroundings {
    var copy = self
    copy.floatingOver = driver
    return copy
  }

  /// The nearest screen.
  @MainActor var entry: Identity? { navigators.last?.entry }

  /// Every screen, nearest last.
  var entries: [Identity] { keys.compactMap { $0.base as? Identity } }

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
    lhs.keys == rhs.keys && lhs.driver === rhs.driver && lhs.floatingOver === rhs.floatingOver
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
