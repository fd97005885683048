/// What one look at the system's controllers found. A missing id or key means no answer.
package struct Snapshot {
  /// Where the front layer is.
  package enum Exposure {
    case unknown, inWindow
    /// It would be in the window but for a full-screen presentation.
    case covered
    /// It is out of the window, as in a tab of the app's that is not selected.
    case hidden
    /// UIKit has taken the whole view away, as when it dismisses a hosting controller.
    case detached
  }

  package var exposure: Exposure = .unknown

  /// Whether there is a transition coordinator, or a controller is being presented or dismissed.
  package var isMoving: Bool = false

  /// Whether an animated `viewWillAppear` has had no end yet.
  package var isAppearing: Bool = false

  /// The screens, columns and layers whose views are in the window and not on their way out.
  package var inWindow: Set<Identity> = []

  /// Those that have had `viewWillDisappear`, and are still in the window.
  package var leaving: Set<Identity> = []
  package var outOfWindow: Set<Identity> = []

  /// How many screens each stack's controller has, with any that the app's own links have pushed.
  package var depth: [Identity: Int] = [:]

  /// What each layer's controller presents.
  package var presented: [Identity: Presented] = [:]

  /// Whether SwiftUI is applying a new selection to a split's lists. That makes it write the top
  /// column and empty the later paths.
  package var isChangingSelection: Bool = false

  /// Whether no Routeway view round this one covers its front layer.
  var isInSight: Bool = true

  /// Whether this system has been seen to present an alert from the layer's controller.
  var showsAlerts: Bool = false

  package init() {}

  var mayBeInWindow: Bool { exposure == .inWindow || exposure == .unknown }

  func isOnScreen(_ id: Identity) -> Bool { inWindow.contains(id) || leaving.contains(id) }

  /// What is on a tree's front layer although the tree has nothing there.
  func foreign(over tree: Tree) -> PresentedController? {
    tree.alerts.isEmpty ? presented[tree.frontID]?.controller : nil
  }

  /// Whether a stack has been seen to be without one of its screens.
  func hasPopped(_ stack: Container, from index: Int) -> Bool {
    let showsLower = stack.entries[..<index].contains { inWindow.contains($0.id) }
    guard let depth = depth[stack.id] else { return showsLower }
    return depth <= index && (showsLower || !isMoving)
  }
}

package enum Presented {
  case nothing
  case controller(PresentedController)

  var controller: PresentedController? {
    if case .controller(let controller) = self { controller } else { nil }
  }

  var isNothing: Bool { controller == nil }
}

/// A controller that is presented on a layer, whoever presented it.
package struct PresentedController {
  /// The same for as long as the controller lives.
  let id: Identity
  package var isAlert: Bool = false

  /// Whether nothing that is presented there is marked as not to be swiped away.
  package var isDismissable: Bool = true

  /// Whether it is a layer or an alert of some Routeway view.
  package var isRouted: Bool = false

  package init(id: Identity) { self.id = id }
}
