/// Notices a view's `.task` that awaits a push, which would otherwise push and pop for ever.
///
/// SwiftUI cancels the task when the push covers its view, and that pops the screen. The pop
/// uncovers the view, which starts the task again while the popped screen is still on display.
struct CancelledAwaits {
  /// How many rounds in a row count as a loop.
  private static let limit: Int = 3

  private var last: (call: String, screen: Identity, round: Int)?

  /// 1 for an ordinary await, and more if the call's last screen was cancelled and has yet to go.
  func round(ofCallAt source: SourcePosition, isShowing: (Identity) -> Bool) -> Int {
    guard let last, last.call == Self.call(source), isShowing(last.screen) else { return 1 }
    return last.round + 1
  }

  /// Records a cancellation, and returns an issue if its screen must stay open to end a loop.
  mutating func note(_ screen: Identity, round: Int, at source: SourcePosition) -> NavigationIssue?
  {
    last = round < Self.limit ? (Self.call(source), screen, round) : nil
    guard last == nil else { return nil }
    return NavigationIssue(
      .loop,
      "An awaited push was cancelled and asked for again \(round) times, so its screen stays open "
        + "and its result is lost. SwiftUI cancels a view's `.task` when a push covers the view.",
      fix: "Await in `navigator.task` or in a `Task`.", at: source)
  }

  private static func call(_ source: SourcePosition) -> String { "\(source.fileID):\(source.line)" }
}
