@preconcurrency import Dispatch

/// A tab's key or an alert's answer: a value of the app's that a `Sendable` type holds.
///
/// Under default main-actor isolation, an ordinary enum is `Hashable` only on the main actor, and
/// nothing tells it from another at run time. So any value that is given there is confined: it is
/// carried anywhere, but its code runs only there.
// Unchecked because a confined value is reached only on the main actor, or as a `Sendable` type.
final class AppValue: Equatable, @unchecked Sendable {
  private let value: any Hashable

  /// A confined value's hash, which stands for it off the main actor.
  private let confinedHash: Int?

  private static let mainQueueKey: DispatchSpecificKey<Bool> = {
    let key = DispatchSpecificKey<Bool>()
    DispatchQueue.main.setSpecific(key: key, value: true)
    return key
  }()

  // The main queue, and not the main thread: on Linux the main actor can run on another.
  private static var isOnMainQueue: Bool { DispatchQueue.getSpecific(key: mainQueueKey) == true }

  init(_ value: some Hashable) {
    self.value = value
    self.confinedHash = Self.isOnMainQueue ? value.hashValue : nil
  }

  var type: Any.Type { Swift.type(of: value) }

  @MainActor var onMainActor: any Hashable { value }

  func sendable<Value: Sendable>(as type: Value.Type) -> Value? { value as? Value }

  /// Runs a closure on the value, or returns `nil` if the value cannot be used from here.
  func inspect<Result: Sendable>(_ body: (any Hashable) -> Result?) -> Result? {
    confinedHash == nil || Self.isOnMainQueue ? body(value) : nil
  }

  @inline(never) static func == (lhs: AppValue, rhs: AppValue) -> Bool {
    lhs.inspect { left in rhs.inspect { AnyHashable(left) == AnyHashable($0) } }
      ?? (lhs.type == rhs.type && lhs.hash == rhs.hash)
  }

  private var hash: Int { confinedHash ?? value.hashValue }
}
