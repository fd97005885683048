/// An observer, a guard or a link handler that has been added to a router.
///
/// It stays in force until you cancel it, whether or not you keep this value.
@MainActor
public struct NavigationSubscription {
  let remove: @MainActor () -> Void

  /// Removes it from the router.
  public func cancel() { remove() }
}

/// Closures of the app's, in the order added.
@MainActor
final class Handlers<Handler> {
  @DeferredRelease private var own: [(id: Identity, handler: Handler)] = []

  /// Those of a window's opener, which come first.
  @DeferredRelease private var inherited: Handlers? = nil

  @inline(never) var all: [(id: Identity, handler: Handler)] {
    inherited.map { $0.all + own } ?? own
  }

  @inline(never) var isEmpty: Bool { own.isEmpty && inherited?.isEmpty != false }

  @_semantics("optimize.sil.specialize.generic.never") @inline(never)
  func add(_ handler: Handler) -> NavigationSubscription {
    let id = Identity()
    own.append((id, handler))
    return NavigationSubscription { [weak self] in self?.own.removeAll { $0.id === id } }
  }

  /// Follows another list from now on, unless this one has its own closures.
  func inherit(from other: Handlers) { if isEmpty { inherited = other } }
}
