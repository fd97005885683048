/// What a state in a binding and the view that shows it pass to each other, beside the navigation.
package struct Handoff {
  /// The choice made by the latest verb.
  var animation: NavigationAnimation = .automatic

  /// The callbacks of closed layers. A value cannot run them, so its view does.
  var callbacks: [DismissCallback] = []

  /// Mistakes that the value's verbs met, for its view to report.
  var issues: [NavigationIssue] = []

  /// The entries and layers that the user is swiping away, which the value's verbs pass over.
  /// It is `nil` in an array, which has no verbs.
  var leaving: [Identity]? = []

  /// The gesture that is removing `leaving`. A store that applies writes late keeps a stale list,
  /// so this tells whether the gesture is still going on.
  var gesture: GestureReference?

  /// Those of `leaving` that a verb has asked for again.
  var reclaimed: [Identity] = []

  /// Whether the state is the one that a router's `edit` has lent to its closure, and was reset there.
  var isInEdit: Bool = false
  var wasReset: Bool = false

  var stillLeaving: [Identity] {
    gesture?.isOver == true ? [] : leaving?.filter { !reclaimed.contains($0) } ?? []
  }

  /// Whether the app's own form of the state had to be mended in order to read it.
  var wasMended: Bool = false

  /// Whether the view has no need to write `clean` in place of this: nothing waits to be run,
  /// reported or repaired, and both list the same screens as leaving.
  func isLike(_ clean: Handoff) -> Bool {
    !wasMended && callbacks.isEmpty && issues.isEmpty && reclaimed.isEmpty
      && (leaving == nil || stillLeaving == clean.leaving)
  }
}

/// Tells whether a view's gesture is still under way.
// Unchecked because a weak reference must be a `var`. It is set once, and is safe to read anywhere.
final class GestureReference: @unchecked Sendable {
  private weak var gesture: Identity?

  init(to gesture: Identity) { self.gesture = gesture }

  var isOver: Bool { gesture == nil }
}

/// A state as an app keeps it.
package typealias StoredState = (tree: Tree, handoff: Handoff)
