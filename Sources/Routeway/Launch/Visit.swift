/// What is known of one account's save, from when the router takes that account until it leaves it.
final class Visit {
  /// Where it began in the order of requests.
  let beganAt: Int

  /// Where in that order the store had been read and its first screens had appeared.
  var readyAt: Int = 0
  var hasSave: Bool = false
  private(set) var wasRestored: Bool = false

  /// The state when the view last said whose it is.
  @DeferredRelease var seenByView: Tree? = nil

  /// While the store has a request that waits, the same save without it.
  var saveBeforeHeading: SavedFormat?
  var drafts: Set<Identity> = []
  var reportedLosses: [String] = []
  private var headingSerial: Int?

  init(beganAt: Int = 0) { self.beganAt = beganAt }

  func didRestore(_ tree: Tree?) { (wasRestored, seenByView) = (true, tree) }

  /// Notes which request says where the user is going, and returns whether that has changed.
  func noteHeading(_ serial: Int?) -> Bool {
    defer { headingSerial = serial }
    return serial != headingSerial
  }
}

/// The request that a saved state was heading for, which is due once that state is back.
struct Resumption {
  var isDue: Bool = false
  let run: @MainActor () -> Void
}
