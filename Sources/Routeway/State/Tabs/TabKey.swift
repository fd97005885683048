/// The key of a tab: a string, or a value of the app's own type.
///
/// Two keys are the same tab if they have the same ``name``, unless they are unequal values of one
/// type. So `AppTab.shop` and `"shop"` are the same tab, and two folders called "Inbox" are not.
public struct TabKey: Hashable, Sendable, CustomStringConvertible {
  /// What is known of a key beside its name.
  indirect enum Base {
    case nameOnly
    case value(AppValue)
    case saved(any SavedTabValue)
  }

  /// The key's string raw value if it has one, and otherwise its description.
  public let name: String

  let base: Base

  /// Creates the key for a value.
  public init(_ value: some Hashable) {
    if let key = value as? TabKey {
      self = key
    } else {
      let base: Base = type(of: value) == String.self ? .nameOnly : .value(AppValue(value))
      self.init(name: Self.name(of: value), base: base)
    }
  }

  init(name: String, base: Base) {
    self.name = name
    self.base = base
  }

  /// The key as the app's own type, or `nil` if it is not one of those.
  ///
  /// A key that came from a string or from saved data converts if the type is `CaseIterable`,
  /// `Codable`, or has string raw values.
  public func value<Value: Hashable & Sendable>(as type: Value.Type = Value.self) -> Value? {
    appValue?.sendable(as: type) ?? converted(to: type)
  }

  /// The key as a type that is `Hashable` only on the main actor, or `nil` if it is not one.
  @_disfavoredOverload @MainActor
  public func value<Value: Hashable>(as type: Value.Type = Value.self) -> Value? {
    confinedValue(as: type)
  }

  @MainActor package func confinedValue<Value: Hashable>(as type: Value.Type = Value.self) -> Value?
  {
    appValue.flatMap { $0.onMainActor as? Value } ?? converted(to: type)
  }

  /// The key's name.
  public var description: String { name }

  /// The name without an enum's payload, for an issue.
  var caseName: String { String(name.prefix { $0 != "(" }) }

  /// Whether two keys have the same name, and are not unequal values of one type.
  @inline(never) public static func == (lhs: TabKey, rhs: TabKey) -> Bool {
    guard lhs.name == rhs.name else { return false }
    switch (lhs.base, rhs.base) {
    case (.nameOnly, _), (_, .nameOnly):
      return true
    case (.value(let left), .value(let right)):
      // A value that is unequal to itself, such as a NaN, has only its name to go by.
      return left.type != right.type || left == right || (left != left && right != right)
    case (.saved(let saved), .value(let value)), (.value(let value), .saved(let saved)):
      return value.inspect(saved.stands(for:)) ?? !saved.hasNamesakes
    case (.saved(let left), .saved(let right)):
      return left.isSame(as: right)
    }
  }

  /// Hashes the key's name.
  public func hash(into hasher: inout Hasher) { hasher.combine(name) }

  package var hasAppValue: Bool { appValue != nil }
  var appValue: AppValue? { if case .value(let value) = base { value } else { nil } }
  var saved: (any SavedTabValue)? { if case .saved(let saved) = base { saved } else { nil } }

  private func converted<Value: Hashable>(to type: Value.Type) -> Value? {
    func fromCases<Cases: CaseIterable>(_ type: Cases.Type) -> Value? {
      type.allCases.lazy.compactMap { $0 as? Value }.first {
        Self.name(of: $0) == name && (saved?.stands(for: $0) ?? true)
      }
    }
    func fromName<Raw: RawRepresentable>(_ type: Raw.Type) -> Value? {
      (name as? Raw.RawValue).flatMap(Raw.init(rawValue:)) as? Value
    }
    if let value = self as? Value ?? name as? Value { return value }
    if let cases = type as? any CaseIterable.Type { return fromCases(cases) }
    if let raw = type as? any RawRepresentable.Type, let value = fromName(raw) {
      return value
    }
    return saved?.decoded(as: type)
  }

  static func name(of value: some Any) -> String {
    (value as? any RawRepresentable)?.rawValue as? String ?? String(describing: value)
  }
}

/// A key's value as it was saved, which cannot be decoded until the app names its type.
protocol SavedTabValue: Sendable {
  /// Whether the saving app had another key of the same name.
  var hasNamesakes: Bool { get }

  func decoded<Value>(as type: Value.Type) -> Value?

  /// Whether this was saved from a value that has its name, or `nil` if there is no telling.
  func stands(for value: any Hashable) -> Bool?

  func isSame(as other: any SavedTabValue) -> Bool
}
