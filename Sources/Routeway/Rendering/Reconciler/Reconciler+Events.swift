/// What the app wants to be on screen, and how.
struct Request {
  var tree: Tree
  var animation: NavigationAnimation = .automatic
  var holdsPresentations: Bool = false

  /// The app's own tab containers that build only the selected tab.
  var tabsKeepingNoViews: [Identity] = []
}

/// What SwiftUI has written to a binding. Each names ids, so a late or repeated one does no harm.
enum WriteBack {
  /// A path without these screens, lowest first.
  case popped([Identity])
  case deactivatedLink(to: Identity)
  case pushed(Entry, on: Identity)
  case showedColumn(Int, split: Identity)
  case selectedTab(TabKey, tabs: Identity)
  case closedLayer(Identity)
  case closedAlert(Identity)
}

extension Reconciler {
  indirect enum Event {
    case looked(Snapshot, Request, isTick: Bool)
    /// Nothing moves in any of the views that share the screen, and it is this one's turn.
    case mayStep(Snapshot, Request)
    case signal(Signal)
    case willAppear(Identity, Snapshot)
    case willLeave(Identity)
    case wroteBack(WriteBack, Snapshot)
    /// An alert that the user has closed is no longer in the state.
    case answered(Identity)
    case resized(Widths)
    case asked(Clearing)
  }

  indirect enum Effect {
    case perform(Step)
    /// Shows the given tree, which needs no transition.
    case refresh
    case closePresented
    case popViews(Int, in: Container, animated: Bool)
    case wait(for: String)
    /// The user has closed these.
    case record([Identity], NavigationCause)
    /// The user has gone back from the columns of these screens, whose views are still there.
    case leaveColumns([Identity])
    case answerNil(Identity)
    /// A wait has ended with no sign of what became of it.
    case losePatience
    /// A step is being taken back and, if there is a failure, will not be tried again.
    case undo(Step, StepFailure?)
  }
}
