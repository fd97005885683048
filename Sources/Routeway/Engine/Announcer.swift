import Observation

/// Tells Observation and Combine that a router's state is about to change.
@MainActor
package final class Announcer {
  /// The router's `objectWillChange`, which only `RoutewayUI` can name.
  package var publisher: (object: AnyObject, send: @MainActor () -> Void)?

  private var tracker: (any ReadTracking)?

  /// Whether the state has been read since the last change. Observation notifies a reader only
  /// once, so if it has not, there is nobody to notify.
  private var hasReaders: Bool = false

  func didRead() {
    if tracker == nil, #available(iOS 17, macOS 14, tvOS 17, watchOS 10, *) {
      tracker = ReadTracker()
    }
    hasReaders = tracker != nil
    tracker?.didRead()
  }

  func announce(_ change: () -> Void) {
    publisher?.send()
    guard hasReaders, let tracker else { return change() }
    hasReaders = false
    tracker.announce(change)
  }
}

private protocol ReadTracking {
  func didRead()
  func announce(_ change: () -> Void)
}

@available(iOS 17, macOS 14, tvOS 17, watchOS 10, *)
private final class ReadTracker: Observable, ReadTracking {
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  /// The property that stands for the router's state.
  private var state: Void { () }

  func didRead() { registrar.access(self, keyPath: \.state) }

  func announce(_ change: () -> Void) { registrar.withMutation(of: self, keyPath: \.state, change) }
}
