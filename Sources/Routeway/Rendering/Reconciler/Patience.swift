/// Counts the ticks in which nothing moved. It counts no seconds, so a stalled app loses only one.
struct Patience {
  /// How many quiet ticks a first wait lasts.
  static let limit: Int = 4

  /// For how many ticks a `viewWillAppear` with no `viewDidAppear` counts as movement.
  private static let callbackLimit: Int = 40

  private(set) var quietTicks: Int = 0
  private(set) var isMoving: Bool = false
  private var hasMovedSinceTick: Bool = false
  private var callbackTicks: Int = 0

  /// Whether the only sign of movement is such a `viewWillAppear`.
  private(set) var trustsCallback: Bool = false

  mutating func look(_ seen: Snapshot, isTick: Bool) {
    let hasCallback = !seen.isMoving && (seen.isAppearing || !seen.leaving.isEmpty)
    callbackTicks = hasCallback ? callbackTicks + (isTick ? 1 : 0) : 0
    trustsCallback = hasCallback && callbackTicks < Self.callbackLimit
    isMoving = seen.isMoving || trustsCallback
    if isMoving { (quietTicks, hasMovedSinceTick) = (0, true) }
    guard isTick else { return }
    if !hasMovedSinceTick { quietTicks += 1 }
    hasMovedSinceTick = isMoving
  }

  mutating func renew() { (quietTicks, hasMovedSinceTick) = (0, false) }
}
