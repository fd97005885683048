import Combine
import Routeway

/// The latest requests of a router, each with what became of it.
///
/// A trace keeps only text, so it holds no screen or model alive. It records for as long as you
/// keep it.
///
/// ```swift
/// let trace = NavigationTrace(router)
/// router.push(.orders)
/// print(trace)
/// ```
@MainActor
public final class NavigationTrace: ObservableObject {
  /// The requests, oldest first.
  @Published public private(set) var records: [Record] = []

  private let limit: Int
  private let includesPayloads: Bool

  /// Begins to trace a router.
  ///
  /// - Parameters:
  ///   - router: The router, which the trace does not keep alive.
  ///   - limit: How many requests to keep.
  ///   - includesPayloads: Whether to record screens, links, tabs and the titles of alerts in full.
  ///     If not, a screen is recorded by the name of its case or type, and a link by its scheme and
  ///     host.
  public init<Screen>(_ router: Router<Screen>, limit: Int = 200, includesPayloads: Bool = false) {
    self.limit = max(limit, 0)
    self.includesPayloads = includesPayloads
    var subscription: NavigationSubscription?
    subscription = router.observeEvents { [weak self] event in
      if let self { receive(event) } else { subscription?.cancel() }
    }
  }

  /// Forgets all that has been recorded.
  public func clear() { records = [] }

  private func receive<Screen>(_ event: NavigationEvent<Screen>) {
    if let request = event.request, let id = event.requestID, let outcome = event.outcome {
      if let index = records.lastIndex(where: { $0.id == id }) {
        return records[index].update(outcome, event.detail)
      }
      var record = Record(request, id: id, includesPayloads: includesPayloads)
      record.update(outcome, event.detail)
      records = (records + [record]).suffix(limit)
      return
    }
    // The screen moves towards the latest state, so a step serves all that it has yet to show.
    for index in records.indices where records[index].isOnItsWay {
      var record = records[index]
      switch event.kind {
      case .step: record.didStep(event.detail)
      case .obstruction: record.didWait(for: event.detail)
      case .arrival: record.didArrive()
      default: break
      }
      if record != records[index] { records[index] = record }
    }
  }
}

extension NavigationTrace: @preconcurrency CustomStringConvertible {
  /// The records as text, oldest first.
  public var description: String {
    records.isEmpty ? "No requests yet." : records.map(\.description).joined(separator: "\n")
  }
}
