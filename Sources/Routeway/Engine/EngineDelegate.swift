/// What keeps an engine's account and its saves. It hears of each change before the app does.
@MainActor
protocol EngineDelegate: AnyObject {
  var account: String? { get }

  /// Whether a save is about to go beneath the present screens.
  var awaitsSave: Bool { get }

  func switchAccount(to account: String?, startingAt start: Tree?)

  /// Gives a new window's engine its account. A screen that it was opened for wins over a save.
  func start(inWindowOf account: String?, hasScreen: Bool)

  /// Follows a window's opener to its account, and takes its links if this one has none.
  func inherit(from opener: any EngineDelegate)

  /// Catches up with a change of account that the app has made, which spares some waiting requests.
  func checkAccount(sparing requests: [Identity])

  /// Hears of a reset before the guards do.
  func willReset(by command: Command) -> Ending

  /// Hears of a change, or with `nil` of a command that had nothing to do.
  func didRun(_ command: Command, _ change: Change?)

  func draftsMayHaveChanged()

  /// Hears that a change, and all that it set off, is over.
  func didBecomeIdle()
}
