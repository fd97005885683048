/// What brought a change about: a verb, the user, a link or a restoration.
///
/// Later releases can add causes, so a `switch` needs a `default`.
public struct NavigationCause: Hashable, Sendable, CustomStringConvertible {
  fileprivate enum Name: CaseIterable {
    case push, present, openWindow, pop, dismiss, back, popToRoot, dismissAll, backToRoot, remove
    case edit, replace, update, setPath, setRoot, show, go, reset, selectTab, setTabs
    case selectDetent, setDetents, showAlert, dismissAlert, finish, userBack, userDismiss
    case userSelectTab, userSelectDetent, userAnswer, link, restoration, cancellation
    case presentationFailed
  }

  fileprivate let name: Name

  /// The cause's name, such as `push`, for logs and analytics.
  public var description: String { "\(name)" }

  /// A call of `push`.
  public static let push: Self = Self(name: .push)
  /// A call of `present`.
  public static let present: Self = Self(name: .present)
  /// A call of `openWindow`.
  public static let openWindow: Self = Self(name: .openWindow)
  /// A call of `pop`.
  public static let pop: Self = Self(name: .pop)
  /// A call of `dismiss`.
  public static let dismiss: Self = Self(name: .dismiss)
  /// A call of `back`, `back(to:)` or `back(where:)`.
  public static let back: Self = Self(name: .back)
  /// A call of `popToRoot`.
  public static let popToRoot: Self = Self(name: .popToRoot)
  /// A call of `dismissAll`.
  public static let dismissAll: Self = Self(name: .dismissAll)
  /// A call of `backToRoot`.
  public static let backToRoot: Self = Self(name: .backToRoot)
  /// A call of `remove(where:)`.
  public static let remove: Self = Self(name: .remove)
  /// A call of `edit`.
  public static let edit: Self = Self(name: .edit)
  /// A call of `replace`.
  public static let replace: Self = Self(name: .replace)
  /// A call of `update`.
  public static let update: Self = Self(name: .update)
  /// A call of `setPath`.
  public static let setPath: Self = Self(name: .setPath)
  /// A call of `setRoot`.
  public static let setRoot: Self = Self(name: .setRoot)
  /// A call of `show`.
  public static let show: Self = Self(name: .show)
  /// A call of `go(to:)`.
  public static let go: Self = Self(name: .go)
  /// A call of `reset(to:)`.
  public static let reset: Self = Self(name: .reset)
  /// A call of `select(tab:)`.
  public static let selectTab: Self = Self(name: .selectTab)
  /// A call of `setTabs`.
  public static let setTabs: Self = Self(name: .setTabs)
  /// A call of `select(detent:)`.
  public static let selectDetent: Self = Self(name: .selectDetent)
  /// A call of `setDetents`.
  public static let setDetents: Self = Self(name: .setDetents)
  /// A call of `showAlert`.
  public static let showAlert: Self = Self(name: .showAlert)
  /// A call of `dismissAlert`.
  public static let dismissAlert: Self = Self(name: .dismissAlert)
  /// A call of `finish`.
  public static let finish: Self = Self(name: .finish)
  /// The user went back, or a view called SwiftUI's `dismiss` in a pushed screen.
  public static let userBack: Self = Self(name: .userBack)
  /// The user closed a layer, or a view called SwiftUI's `dismiss` at its root.
  public static let userDismiss: Self = Self(name: .userDismiss)
  /// The user tapped a tab.
  public static let userSelectTab: Self = Self(name: .userSelectTab)
  /// The user dragged a sheet to another height.
  public static let userSelectDetent: Self = Self(name: .userSelectDetent)
  /// The user closed an alert.
  public static let userAnswer: Self = Self(name: .userAnswer)
  /// A link was opened.
  public static let link: Self = Self(name: .link)
  /// Saved state was restored.
  public static let restoration: Self = Self(name: .restoration)
  /// The task that awaited a screen or an alert was cancelled.
  public static let cancellation: Self = Self(name: .cancellation)
  /// The system would not make a change, so the state follows the screen.
  public static let presentationFailed: Self = Self(name: .presentationFailed)
}

extension NavigationCause {
  init?(description: String) {
    guard let name = Name.allCases.first(where: { "\($0)" == description }) else { return nil }
    self.name = name
  }
}
