/// Something that has become of a request, or that the screen has done about the state.
///
/// A ``NavigationChange`` says where the app went. Events also say why it did not go, and what it
/// is waiting for. `RoutewayInspector` builds its trace from them.
public struct NavigationEvent<Screen> {
  /// The sort of event.
  public let kind: Kind

  /// What happened, in words for a developer. It never holds a screen's payload.
  ///
  /// With the outcome `applied` there is one only if the request left the state as it was, as a
  /// handled link or a new window does.
  public private(set) var detail: String?

  /// The request that the event is about.
  public private(set) var request: NavigationRequest<Screen>?

  /// A number that all the events of that request share, and no other request of the router has.
  public private(set) var requestID: Int?

  /// What has become of the request so far. A later event can replace it.
  public private(set) var outcome: NavigationOutcome?

  /// A sort of event. Later releases can add more.
  public struct Kind: Hashable, Sendable {
    private let name: String

    /// A request has an outcome, or has met something that decides it.
    public static var request: Kind { Kind(name: "request") }
    /// The screen has begun a transition towards the state.
    public static var step: Kind { Kind(name: "step") }
    /// The next step has to wait. The event repeats for as long as it does.
    public static var obstruction: Kind { Kind(name: "obstruction") }
    /// The screen shows the state.
    public static var arrival: Kind { Kind(name: "arrival") }
  }

  init(_ event: Event) {
    switch event {
    case .request(let command, let result, let text):
      kind = .request
      (request, requestID) = (NavigationRequest(command: command), command.number)
      (outcome, detail) = (result, text)
    case .step(let text):
      kind = .step
      detail = text
    case .obstruction(let text):
      kind = .obstruction
      detail = text
    case .arrival: kind = .arrival
    }
  }
}

extension Router {
  /// Calls a closure with every event, until the subscription is cancelled.
  ///
  /// The closure runs in the middle of the router's work, so it should only record. An event holds
  /// its request's screens and awaited result, so do not keep it.
  @discardableResult
  public func observeEvents(
    _ observer: @escaping @MainActor (NavigationEvent<Screen>) -> Void
  ) -> NavigationSubscription {
    engine.eventObservers.add { observer(NavigationEvent($0)) }
  }
}
