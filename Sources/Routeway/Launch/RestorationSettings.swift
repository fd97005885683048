import Foundation

/// What an app has asked of automatic restoration.
@MainActor
package struct RestorationSettings {
  let coding: ErasedCoding
  let id: String?
  let maximumAge: Double?
  package let source: SourcePosition

  /// Whether it is for a window of a `RouterWindowGroup`, whose state is not the main scene's.
  package var isForWindow: Bool = false

  /// Whether the router can have the account of one that it is nested in, and must not share its key.
  package var isNested: Bool = false

  package init<Screen>(
    coding: ScreenCoding<Screen>, id: String?, maximumAge: Double?, at source: SourcePosition
  ) {
    (self.coding, self.id) = (coding.erased, id)
    (self.maximumAge, self.source) = (maximumAge, source)
  }

  /// The key of an account's saved state.
  package func key(for account: String?) -> String { key("state", account) }

  /// The key of the mark that stands until an account's restored screens have proved harmless.
  package func markKey(for account: String?) -> String { key("restoring", account) }

  @inline(never) private func key(_ name: String, _ account: String?) -> String {
    // An id has no dots here, so it cannot run into the name of an account.
    let router = id.map {
      "router-" + ($0.addingPercentEncoding(withAllowedCharacters: .letters) ?? "")
    }
    let place = isForWindow ? "window" : isNested && account != nil ? "nested" : nil
    return ["routeway", place, router, name, account].compactMap { $0 }.joined(separator: ".")
  }
}

/// The view that has asked for restoration. It owns the app's closures, which may hold the router.
@MainActor
package protocol RestoringView: AnyObject {
  /// Reads its `account:` afresh, if it has one.
  var readAccount: (() -> String?)? { get }

  /// What tells its scene from the app's others, where the system has such a thing.
  var scene: ObjectIdentifier? { get }

  /// The scene's own storage for an account, if the view has reached it.
  func sceneStore(for account: String?) -> (any NavigationStore)?

  func didRestore(_ report: RestorationReport)

  /// Makes the view run again.
  func requestUpdate()
}
