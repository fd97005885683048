import Foundation

/// Shows the trees that a `SceneDriver` gives it, and reports back through `SceneDriver.send`.
@MainActor
package protocol Renderer: AnyObject {
  /// Begins a step's transition.
  func perform(_ step: Step)

  /// Shows a tree that needs no transition: new values, or what the user has already done.
  func refresh(_ tree: Tree)

  /// Lets go of every screen that is not in the tree last shown.
  func releaseDeparted()

  func isShowing(_ entry: Identity) -> Bool

  /// What is really on screen of a tree, and of some containers as they were before it.
  func look(at tree: Tree, and earlier: [Container]) -> Snapshot

  /// How many screens a stack's controller has, if it can be reached.
  func depth(of stack: Container) -> Int?

  /// Whether a stack's controller is inside another navigation controller.
  func isNested(_ stack: Identity) -> Bool

  /// Closes the topmost of the things that are presented on a layer.
  func closePresented(on layer: Identity)

  /// Pops views that the app's own links have pushed.
  func popViews(_ count: Int, in stack: Container, animated: Bool)

  /// Whether the whole view is in a sheet of the app's own.
  var isInAppsSheet: Bool { get }
  func closeAppsSheet()

  /// Asks for a `viewDidUpdate`, which a view that SwiftUI has stopped updating does not send.
  func requestUpdate()
}

/// What a renderer can do.
package struct RendererTraits {
  /// What the system allows in one update.
  let rules: StepRules
  let hasSplitView: Bool

  /// Whether it can choose which column of a collapsed split is on top, and tell when that changes.
  let choosesTopColumn: Bool

  /// Whether it reports both ends of each transition. If not, `didAppear` marks a start.
  let reportsTransitions: Bool

  /// Where the window's stack gets its navigation bar, unless another view's stack inlines it.
  let hosting: StackHosting

  package init(generation: Int, hasSplitView: Bool, reportsTransitions: Bool, hosting: StackHosting)
  {
    rules = StepRules(generation: generation, usesLinks: hosting == .appNavigationView)
    self.hasSplitView = hasSplitView
    choosesTopColumn = hasSplitView && generation >= 17 && reportsTransitions
    (self.reportsTransitions, self.hosting) = (reportsTransitions, hosting)
  }
}

/// Where a window's stack gets its navigation bar.
package enum StackHosting {
  case own, appNavigationView
  /// From the stack of the Routeway screen that it is in, which shows its pushes.
  case inlined
  /// Not known until that screen has had the chance to inline it.
  case undecided
}

/// What has happened on screen. Events name ids, so late, repeated and stale ones do no harm.
package indirect enum RendererEvent {
  /// The app's view has run again, so its binding may hold another state.
  case viewDidUpdate
  /// SwiftUI has applied the last step.
  case didRender
  /// A transition that was not Routeway's has ended, or the view has entered its window.
  case screenDidChange
  /// The app wants layers and alerts to wait, or no longer does.
  case holdDidChange(Bool)
  case closingDidChange(closesOtherPresentations: Bool)
  case sceneDidChange(isActive: Bool, isInBackground: Bool)
  /// The system can open windows in this way, or cannot.
  case windowSupportDidChange(open: (@MainActor (_ group: String, _ window: UUID) -> Void)?)
  case widthDidChange(isCompact: Bool, layer: Identity)
  /// These Routeway views are inside a screen.
  case childrenDidChange([SceneDriver], entry: Identity)
  /// SwiftUI has applied a build of the app's own tab container.
  case didBuildTabs(OfferedTabs, container: Identity, rebuild: @MainActor () -> Void)
  case sourceDidAppear(MarkedView)
  case sourceDidDisappear(Identity)

  // The transitions of a screen, a column or a layer.
  case willAppear(Identity)
  case didAppear(Identity)
  case willLeave(Identity)
  case didLeave(Identity)
  /// A screen holds a navigation stack of the app's own.
  case didFindStack(in: Identity)
  /// A layer's dismissal has ended.
  case didDismiss(Identity)

  // What the user did, as the bindings tell it. Popped screens come lowest first.
  case didPop([Identity])
  /// A value link has been tapped. The entry stands for its screen until `didResolveLink`.
  case didFollowLink(Entry, from: Identity)
  /// SwiftUI has built the destination of a link to one of the app's screens.
  case didResolveLink(ResolvedLink)
  /// A screen of a value link can no longer be shown, because one beneath it has changed.
  case didLose(Identity)
  case didDeactivateLink(to: Identity)
  /// Back or a list's selection has put another column on top.
  case didShowColumn(Int, split: Identity)
  case didClose(layer: Identity)
  /// The escape gesture on an overlay, or a Back or swipe that unsaved work has stopped.
  case didAskToClose(Identity)
  case didTapTab(TabKey, container: Identity)
  case didTapUnknownTab(TabKey, container: Identity)
  case didSelectDetent(SheetDetent, layer: Identity)
  case didCloseAlert(Identity)
  case didTapButton(Int, alert: Identity, typed: [String] = [])
}
