/// Compares screens of a type that may or may not be `Equatable`.
///
/// The conformance is found at run time, so a generic caller behaves like a concrete one.
package enum ScreenComparison {
  package typealias Equality = (Any, Any) -> Bool

  package static func equality(of type: Any.Type) -> Equality? {
    func open<Value: Equatable>(_ type: Value.Type) -> Equality {
      { lhs, rhs in (lhs as? Value).map { $0 == rhs as? Value } ?? false }
    }
    guard let equatable = type as? any Equatable.Type else { return nil }
    return open(equatable)
  }

  static func equality(for value: Any) -> Equality? {
    equality(of: type(of: value))
  }

  /// Whether two values are equal or, without `Equatable`, have the same case and alike parts.
  ///
  /// Closures cannot be compared, so they make no difference.
  static func areAlike(_ lhs: Any, _ rhs: Any, depth: Int = 8) -> Bool {
    if let lhs = lhs as? AnyScreen, let rhs = rhs as? AnyScreen {
      return areAlike(lhs.route, rhs.route)
    }
    if let equality = equality(for: lhs) { return equality(lhs, rhs) }
    if type(of: lhs) is AnyClass, lhs as AnyObject === rhs as AnyObject { return true }
    let parts = [lhs, rhs].map { value in
      sequence(first: Mirror(reflecting: value), next: \.superclassMirror).flatMap(\.children)
    }
    return depth > 0 && areSameCase(lhs, rhs)
      && parts[0].elementsEqual(parts[1]) { areAlike($0.value, $1.value, depth: depth - 1) }
  }

  /// The name of a value's case or else of its type, which tells nothing of what it holds.
  package static func name(of value: Any) -> String {
    if let screen = value as? AnyScreen { return name(of: screen.route) }
    let mirror = Mirror(reflecting: value)
    if mirror.displayStyle == .optional {
      return mirror.children.first.map { name(of: $0.value) } ?? "nil"
    }
    guard mirror.displayStyle == .enum else { return "\(type(of: value))" }
    return mirror.children.first?.label ?? String(describing: value)
  }

  /// Whether two values are of one type and, if that is an enum, of one case.
  package static func areSameCase(_ lhs: Any, _ rhs: Any) -> Bool {
    type(of: lhs) == type(of: rhs) && caseName(of: lhs) == caseName(of: rhs)
  }

  /// The payloads of an enum value, each by itself.
  static func payloads(of value: Any) -> [Any] {
    let mirror = Mirror(reflecting: value)
    guard mirror.displayStyle == .enum, let payload = mirror.children.first?.value else {
      return []
    }
    let parts = Mirror(reflecting: payload)
    return parts.displayStyle == .tuple ? parts.children.map(\.value) : [payload]
  }

  private static func caseName(of value: Any) -> String? {
    let mirror = Mirror(reflecting: value)
    if mirror.displayStyle == .optional {
      return mirror.children.first.map { "some \(caseName(of: $0.value) ?? "")" }
    }
    guard mirror.displayStyle == .enum else { return nil }
    return mirror.children.first?.label ?? String(reflecting: value)
  }
}

extension Entry {
  /// The screen, as the type that the owning state was declared with.
  package func screen<Screen>(as type: Screen.Type = Screen.self) -> Screen {
    // Every way into a state is typed, so neither an app nor saved data can make this fail.
    screen as! Screen
  }
}
