/// Resumes a caller that awaits a result, exactly once.
@MainActor
final class PendingResult {
  private var continuation: CheckedContinuation<Void, Never>?
  private let store: @MainActor (Any) -> Bool
  private let expectedType: Any.Type
  private let source: SourcePosition

  /// The entry, layer or alert whose leaving ends the wait.
  var target: Identity?

  /// Closes what is awaited. Set by the router that has the request.
  var onCancel: (@MainActor () -> Void)?

  /// What `finish` gave it, for when its target has left the state.
  fileprivate var answer: Any?

  private var onEnd: (@MainActor () -> Void)?

  var isWaiting: Bool { continuation != nil || onEnd != nil }

  /// Creates a wait that has no task, and takes no value.
  init(onEnd: @escaping @MainActor () -> Void) {
    (self.onEnd, expectedType, source) = (onEnd, Void.self, SourcePosition())
    store = { _ in true }
  }

  private init<Value>(
    _ continuation: CheckedContinuation<Void, Never>, slot: Slot<Value>, at source: SourcePosition
  ) {
    self.continuation = continuation
    self.expectedType = Value.self
    self.source = source
    self.store = { result in
      slot.value = result as? Value
      return slot.value != nil
    }
  }

  // If the router or the request is released first, the caller must not be left suspended.
  deinit { continuation?.resume() }

  /// Gives `start` a new pending result, and suspends until that is resumed or the task is
  /// cancelled.
  @_semantics("optimize.sil.specialize.generic.never") @inline(never)
  static func wait<Value>(
    for type: Value.Type, at source: SourcePosition, start: (PendingResult) -> Void
  ) async -> Value? {
    if Task.isCancelled { return nil }
    let slot = Slot<Value>()
    let cancel: @MainActor @Sendable () -> Void = { slot.pending?.cancel() }
    await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        let pending = PendingResult(continuation, slot: slot, at: source)
        slot.pending = pending
        start(pending)
      }
    } onCancel: {
      Task { @MainActor in cancel() }
    }
    return slot.value
  }

  func resume(with result: Any?, reportingTo report: (NavigationIssue) -> Void) {
    guard isWaiting else { return }
    if let result, !store(result) {
      report(
        NavigationIssue(
          .unexpectedResult,
          "The result is of type \(type(of: result)), but \(expectedType) is awaited.",
          fix: "Finish with a value of that type, or change `returning:`.", at: source))
    }
    abandon()
  }

  /// Resumes the caller with `nil`.
  @inline(never) func abandon() {
    continuation?.resume()
    let end = onEnd
    (continuation, onCancel, onEnd) = (nil, nil, nil)
    end?()
  }

  func cancel() {
    let close = onCancel
    abandon()
    close?()
  }

  /// Carries the result on the main actor, so that it need not be `Sendable`.
  @MainActor
  private final class Slot<Value> {
    var value: Value?
    weak var pending: PendingResult?
  }
}

/// The results that callers await from one engine's entries, layers and alerts.
@MainActor
package final class PendingResults {
  private var all: [PendingResult] = []
  var cancelled: CancelledAwaits = CancelledAwaits()

  package var isEmpty: Bool { all.isEmpty }
  var targets: Set<Identity> { Set(all.compactMap(\.target)) }

  subscript(target: Identity?) -> PendingResult? { all.first { $0.target === target } }

  /// Begins, passes on and answers the waits that a command affects.
  func update(
    after command: Command, _ effects: Effects, reportingTo report: (NavigationIssue) -> Void
  ) {
    if let result = command.result { all.append(result) }
    if let (old, new) = effects.handover { self[old]?.target = new }
    guard case .finish(let value?) = command.verb else { return }
    if let result = self[effects.answered] {
      result.answer = value
      return
    }
    report(.unawaited(value, at: command.source))
  }

  /// Resumes the callers whose targets have left.
  func finish(missingFrom tree: Tree, _ report: (NavigationIssue) -> Void) {
    guard !all.isEmpty else { return }
    let ids = tree.ids
    for result in all {
      let answer = result.answer
      result.answer = nil
      if result.target.map(ids.contains) != true {
        result.resume(with: answer, reportingTo: report)
      }
    }
    all = all.filter(\.isWaiting)
  }
}

extension NavigationIssue {
  static func unawaited(_ value: Any, at source: SourcePosition) -> NavigationIssue {
    NavigationIssue(
      .unexpectedResult, "Nothing awaits this result of type \(type(of: value)).",
      fix: "Open the screen with `returning:`, or call `finish()` with no value. "
        + "A restored screen is not awaited, so leave such screens out of the save.",
      at: source)
  }
}
