import Observation

/// The owner of one scene's navigation.
///
/// Every change takes one path: it waits its turn if another is under way, passes the guards, is
/// stored, finishes whatever waited on the screens that left, and is announced. The verbs come
/// from ``Routing`` and act from the top screen.
///
/// Views can observe a router: it is `Observable` from iOS 17, and `RoutewayUI` makes it an
/// `ObservableObject` everywhere.
@MainActor
public final class Router<Screen>: Routing {
  package let engine: Engine
  package let launch: Launch

  /// Creates a router that shows one screen.
  public convenience init(root: Screen) {
    self.init(NavigationState(root: root))
  }

  /// Creates a router in a given state. Guards see only the changes after it.
  public init(_ state: NavigationState<Screen>, fileID: StaticString = #fileID, line: UInt = #line)
  {
    engine = Engine(state.tree, screenType: Screen.self, at: SourcePosition(fileID, line))
    engine.keepFirstState()
    launch = Launch(engine)
    launch.router = self
  }

  /// Where the app has asked to be. The screen follows it, one step at a time.
  public var state: NavigationState<Screen> { NavigationState(tree: engine.observedTree) }

  /// The screens on the way from the root to the top.
  public var screens: [Screen] { state.screens }

  /// A navigator for the screen that is on top now.
  ///
  /// It holds this router weakly. For a preview, use ``Navigator/preview(_:)``.
  public var topNavigator: Navigator<Screen> {
    var navigator = Navigator<Screen>(engine, at: engine.top)
    navigator.tie = .use(engine.displays.use)
    return navigator
  }

  /// Receives this router's issues. When it is `nil`, ``NavigationIssue/defaultHandler`` does.
  public var onIssue: (@MainActor (NavigationIssue) -> Void)? {
    get { engine.onIssue }
    set { engine.onIssue = newValue }
  }

  /// Decides what a tap on a tab does, before any guard sees it.
  ///
  /// Return `true` for the usual effect: selecting the tab or, on a reselect, popping it to its
  /// root. Return `false` for a tab that is an action or a switch that is refused. From iOS 18 the
  /// system pops a reselected tab whatever this returns.
  public var onTabTap: (@MainActor (TabTap) -> Bool)? {
    get { engine.onTabTap }
    set { engine.onTabTap = newValue }
  }

  /// Carries out one call of a verb.
  @discardableResult
  public func perform(_ request: NavigationRequest<Screen>) -> NavigationOutcome {
    engine.submit(request.command)
  }

  /// Waits until the screen shows the state. With no view, it returns at once.
  ///
  /// It waits for as long as a layer or an alert must, but not for a request that a guard is
  /// deciding, which is not in the state yet. It also returns when its task is cancelled.
  public func settled() async { await engine.displays.settled() }

  /// Calls a closure after every change, in order, until the subscription is cancelled.
  ///
  /// A verb called from the closure runs once every observer has seen this change.
  @discardableResult
  public func observe(
    _ observer: @escaping @MainActor (NavigationChange<Screen>) -> Void
  ) -> NavigationSubscription {
    engine.observers.add { observer(NavigationChange(change: $0)) }
  }
}

extension Router where Screen: Sendable {
  /// Every change from now on, with its cause. The stream ends when the router is released.
  public var changes: AsyncStream<NavigationChange<Screen>> {
    AsyncStream { continuation in
      let feed = Feed(continuation)
      let subscription = observe { feed.continuation.yield($0) }
      continuation.onTermination = { _ in Task { @MainActor in subscription.cancel() } }
    }
  }
}

/// Ends a stream when the router that feeds it lets go.
private final class Feed<Element: Sendable>: Sendable {
  let continuation: AsyncStream<Element>.Continuation

  init(_ continuation: AsyncStream<Element>.Continuation) {
    self.continuation = continuation
  }

  deinit { continuation.finish() }
}

@available(iOS 17, macOS 14, tvOS 17, watchOS 10, *)
extension Router: Observable {}
