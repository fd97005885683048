import SimulatorCore
import SwiftUI

extension SimulatedApp {
  /// The texts and button labels of the topmost screen, in order, without titles, bars or tabs.
  ///
  /// While an alert shows, these are its title, message and buttons. During a transition the
  /// topmost screen is the one that will be there at its end.
  public var visibleTexts: [String] { touched.visibleTexts }

  /// The labels of the topmost screen's buttons and links, with those in its toolbar.
  public var visibleButtons: [String] { touched.visibleButtons }

  /// Those of ``visibleButtons`` that are `NavigationLink`s, which a list draws with a chevron.
  public var visibleLinks: [String] { touched.visibleLinks }

  /// The first text of each row that a `List(selection:)` on the topmost screen shows as selected.
  public var selectedRows: [String] { touched.selectedRows }

  /// Where the user is, by titles. A screen with no title goes by its first text.
  ///
  /// ```
  /// Library > Dune | sheet: Settings | alert: Sign out?
  /// tabs(*Shop: Library > Dune; Account: -)
  /// split(Genres; Dune > Reviews)
  /// ```
  public var location: String { simulation.location }

  /// The texts of the view that a dialog points at. Nil before iOS 26, or if no dialog is showing.
  public var dialogSourceTexts: [String]? { simulation.dialogSourceTexts }

  /// Whether a controller that SwiftUI does not own is on top. ``location`` leaves it out.
  ///
  /// A hosting, navigation or tab bar controller does not count: it is shown like any other layer.
  public var isShowingForeignController: Bool { simulation.showsForeignController }

  /// The labels of the nearest tab bar, even if it is covered or hidden.
  public var tabLabels: [String] { simulation.tabLabels }

  /// The badge on a tab, or nil if it has none.
  public func badge(ofTab label: String) -> String? { simulation.badge(ofTab: label) }

  /// Whether the user can reach a tab bar.
  public var isTabBarVisible: Bool { touched.isTabBarVisible }

  /// The heights that the top sheet can rest at. Empty if no sheet is on top.
  public var detents: Set<PresentationDetent> { simulation.detents }

  /// The height that the top sheet rests at.
  public var selectedDetent: PresentationDetent? { simulation.selectedDetent }

  /// Whether a push, pop, presentation, dismissal or swipe is playing, an alert's included.
  public var isTransitioning: Bool { simulation.isTransitioning }

  /// Every change of screen so far, oldest first.
  public var transitions: [SimulatedTransition] { primary.transitions }

  /// Every rule that the app has broken so far, oldest first.
  public var violations: [Violation] { primary.violations }

  /// The `transition` of each view that has come into a screen with an animation, such as `opacity`.
  public var viewTransitions: [String] { primary.viewTransitions }

  /// What VoiceOver can read, in every `UIWindow` of the front scene that is not hidden from it.
  public var spokenTexts: [String] { simulation.spokenTexts }

  /// Whether the user has typed, and nothing has called `endEditing` since.
  public var isKeyboardShowing: Bool { simulation.isKeyboardShowing }
}
