import SimulatorCore
import SwiftUI

// Each of these throws an `InteractionError`, and changes nothing, if a user could not do it.
extension SimulatedApp {
  /// Taps a button, link or toggle by its text.
  ///
  /// The views update when time next runs, so two calls in a row are a double tap in one frame.
  public func tap(_ label: String) throws { try touched.tap(label) }

  /// Replaces the text of the field with this title.
  public func type(_ text: String, into field: String) throws {
    try touched.type(text, into: field)
  }

  /// Taps Back. The binding is written 0.1 s after the animation ends.
  public func tapBack() throws { try simulation.windowForGesture.goBack(levels: 1) }

  /// Goes back several screens at once, as the Back button's menu does.
  public func longPressBack(levels: Int) throws {
    try simulation.windowForGesture.goBack(levels: levels)
  }

  /// Begins the back swipe. Unless it is cancelled, the binding is written 0.1 s after it ends.
  ///
  /// From iOS 26 the swipe can start anywhere, so a hidden Back button does not stop it.
  public func swipeBack(cancelled: Bool = false) throws {
    try simulation.windowForGesture.swipeBack(cancelled: cancelled)
  }

  /// Begins to swipe the top sheet away, or taps outside a popover or a dialog.
  ///
  /// Unless it is cancelled, the binding is written 0.1 s after it ends, and then `onDismiss` runs.
  /// A sheet that cannot be swiped away tells its presentation controller's delegate of the
  /// attempt, and then this throws.
  public func swipeDown(cancelled: Bool = false) throws {
    try simulation.windowForGesture.swipeDown(cancelled: cancelled)
  }

  /// Drags the top sheet to one of its ``detents``.
  public func dragSheet(to detent: PresentationDetent) throws {
    try simulation.windowForGesture.dragSheet(to: detent)
  }

  /// Taps a tab. From iOS 18, tapping the selected tab also pops its stack.
  public func tapTab(_ label: String) throws { try simulation.windowForGesture.tapTab(label) }

  /// Makes VoiceOver's escape gesture: the screen's own action, or else Back, or else a dismissal.
  public func performEscape() throws { try simulation.windowForGesture.performEscape() }
}
