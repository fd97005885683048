import RoutewayUI

/// Checks that each callback and result finishes once, at the right time, with the right value.
@MainActor
final class Promises {
  static let buttons: [String] = ["Yes", "Again", "No"]
  static let unsavedWorkAlert: NavigationAlert = NavigationAlert(
    "Unsaved", buttons: [AlertButton("Yes"), AlertButton("No", role: .cancel)])

  private(set) var all: [Promise] = []
  private var sent: Set<Int> = []
  private var owed: Set<Int> = []
  private var received: [Int] = []

  /// The calls that are suspended. Each still holds the screen that was passed to it.
  var awaiting: [Promise] { all.filter { $0.task != nil && $0.values.isEmpty } }

  func make(
    _ kind: Promise.Kind, about card: Card? = nil, title: String = "", in site: Site
  ) -> Promise {
    let promise = Promise(kind, card: card, title: title, site: site.number)
    all.append(promise)
    return promise
  }

  /// - Parameter heirs: The screens that have taken the place of another, and so of its result.
  func note(_ tree: Tree, of site: Site, heirs: [Entry]) {
    let arrived = heirs.compactMap { tree.location(of: $0.id) }
    let open = all.filter { $0.site == site.number && !$0.hasLeft }
    guard !open.isEmpty else { return }
    let ids = tree.ids
    for promise in open { promise.follow(tree, ids: ids, heirs: arrived) }
  }

  /// Lets the callbacks of layers that are in no state yet run once or not at all.
  func noteUncertainty(in site: Site) {
    for promise in all where promise.site == site.number && promise.kind == .dismissal {
      if promise.subject == nil { promise.isUncertain = true }
    }
  }

  func noteTap(on button: String, ofAlert title: String) {
    guard let index = Self.buttons.firstIndex(of: button) else { return }
    all.first { $0.title == title }?.taps.append(index)
  }

  func noteResult(_ value: Int, isDelivered: Bool) {
    sent.insert(value)
    if isDelivered { owed.insert(value) }
  }

  func noteReceipt(of value: Int) { received.append(value) }

  func cancelLatest() -> Bool {
    let task = all.last { $0.values.isEmpty && $0.task?.isCancelled == false }?.task
    task?.cancel()
    return task != nil
  }

  /// Whether a request can withdraw an alert after a tap, and before SwiftUI has told of the tap.
  var mayLoseTaps: Bool = false

  /// Checks the promises of some sites in full. Others have no view to call them back.
  func check(in sites: [Site], isDeciding: Bool) throws(Failure) {
    for promise in all {
      let site = sites.first { $0.number == promise.site }
      guard let problem = problem(with: promise, in: site, isDeciding: isDeciding) else { continue }
      throw Failure(.promise, "The \(promise.kind) \(promise.title) \(problem): \(promise.values).")
    }
    let results =
      received
      + all.filter { $0.kind == .result || $0.kind == .layerResult }.flatMap(\.values)
      .compactMap { $0 }
    guard Set(results).count == results.count, sent.isSuperset(of: results),
      owed.isSubset(of: results) || all.contains(where: { $0.task?.isCancelled == true })
    else {
      throw Failure(.promise, "The results \(owed.sorted()) arrived as \(results).")
    }
  }

  private func problem(with promise: Promise, in site: Site?, isDeciding: Bool) -> String? {
    let count = promise.values.count
    if promise.kind == .action {
      if mayLoseTaps, promise.values.isEmpty { return nil }
      return site == nil || promise.values == promise.taps ? nil : "was tapped \(promise.taps)"
    }
    if count > 1 { return "finished twice" }
    guard let site, !promise.isUncertain else { return nil }
    guard let subject = promise.subject else {
      if promise.kind == .dismissal { return count == 0 ? nil : "ran for a layer that never was" }
      return count == 1 || isDeciding ? nil : "was never shown, and still waits"
    }
    let isCancelled = promise.task?.isCancelled == true
    if !promise.hasLeft { return count == 0 || isCancelled ? nil : "finished early" }
    if count == 0, !site.state.tree.ids.contains(subject) { return "never finished" }
    guard promise.kind == .answer, !isCancelled, let answer = promise.values.first ?? nil
    else { return nil }
    return answer == promise.taps.first ? nil : "was tapped \(promise.taps)"
  }
}
