/// A real router with no view, which records what it is asked, for a preview or a test.
///
/// ```swift
/// let recorder = NavigationRecorder(Screen.book(7))
/// BookModel(navigator: recorder.navigator).showReviews()
/// #expect(recorder.requests.map(\.description) == ["push reviews(7)"])
/// ```
@MainActor
public final class NavigationRecorder<Screen> {
  /// The router, on which to read the state, add a guard or finish an awaited screen.
  public let router: Router<Screen>

  /// Every request so far, oldest first, with those that were refused or had nothing to do.
  public private(set) var requests: [NavigationRequest<Screen>] = []

  private let start: Navigator<Screen>
  private var recorded: Set<Int> = []

  /// Starts on one screen.
  public convenience init(_ screen: Screen, fileID: StaticString = #fileID, line: UInt = #line) {
    self.init(state: NavigationState(root: screen), fileID: fileID, line: line)
  }

  /// Starts on the top screen of a state, so that it can go back or finish.
  public init(state: NavigationState<Screen>, fileID: StaticString = #fileID, line: UInt = #line) {
    router = Router(state, fileID: fileID, line: line)
    start = router.topNavigator
    router.observeEvents { [weak self] event in
      guard let request = event.request, let id = event.requestID else { return }
      if self?.recorded.insert(id).inserted == true { self?.requests.append(request) }
    }
  }

  /// The navigator of the screen that it started on. Unlike any other, it keeps its router alive.
  public var navigator: Navigator<Screen> {
    var navigator = start
    navigator.tie = .recorder(self)
    return navigator
  }
}

extension Navigator {
  /// A navigator for a preview of one screen. Its verbs work, on a router that no view shows.
  ///
  /// ```swift
  /// #Preview { BookView(id: 7).navigator(.preview(Screen.book(7))) }
  /// ```
  ///
  /// To read what it was asked, use a ``NavigationRecorder``.
  public static func preview(_ screen: Screen) -> Navigator { NavigationRecorder(screen).navigator }
}
