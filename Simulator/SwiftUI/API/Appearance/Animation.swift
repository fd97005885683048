public struct Animation: Hashable, Sendable {
  public static let `default`: Animation = Animation(curve: "default")
  public static let linear: Animation = Animation(curve: "linear")
  public static let easeIn: Animation = Animation(curve: "easeIn")
  public static let easeOut: Animation = Animation(curve: "easeOut")
  public static let easeInOut: Animation = Animation(curve: "easeInOut")

  let curve: String

  public static func easeInOut(duration: Double) -> Animation {
    Animation(curve: "easeInOut \(duration)")
  }

  public static func easeOut(duration: Double) -> Animation {
    Animation(curve: "easeOut \(duration)")
  }
}

/// Views come and go at once in the simulator, whatever their transition.
public struct AnyTransition {
  public static var identity: AnyTransition { AnyTransition(name: "identity") }
  public static var opacity: AnyTransition { AnyTransition(name: "opacity") }
  public static var scale: AnyTransition { AnyTransition(name: "scale") }
  public static var slide: AnyTransition { AnyTransition(name: "slide") }

  let name: String

  public static func move(edge: Edge) -> AnyTransition { AnyTransition(name: "move") }

  public func combined(with other: AnyTransition) -> AnyTransition {
    AnyTransition(name: "\(name) and \(other.name)")
  }

  public func animation(_ animation: Animation?) -> AnyTransition { self }
}

public struct Transaction {
  /// Whether the transaction of the change being made disables animations.
  @MainActor static var animationsAreDisabled: Bool = false

  public var animation: Animation?
  public var disablesAnimations: Bool = false

  public init() {}

  public init(animation: Animation?) { self.animation = animation }
}

public func withTransaction<Result>(
  _ transaction: Transaction, _ body: () throws -> Result
) rethrows -> Result {
  let outer = MainActor.assumeIsolated { [isDisabled = transaction.disablesAnimations] in
    defer { Transaction.animationsAreDisabled = isDisabled }
    return Transaction.animationsAreDisabled
  }
  defer { MainActor.assumeIsolated { Transaction.animationsAreDisabled = outer } }
  return try body()
}

public func withAnimation<Result>(
  _ animation: Animation? = .default, _ body: () throws -> Result
) rethrows -> Result {
  try withTransaction(Transaction(animation: animation), body)
}

extension View {
  nonisolated public func transition(_ transition: AnyTransition) -> some View {
    with(Trait.transition(transition.name))
  }

  nonisolated public func animation<V: Equatable>(_ animation: Animation?, value: V) -> some View {
    self
  }

  nonisolated public func transaction(
    _ transform: @escaping (inout Transaction) -> Void
  ) -> some View {
    with(Trait.transaction(transform))
  }
}
