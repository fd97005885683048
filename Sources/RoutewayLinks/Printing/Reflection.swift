/// Looks inside screens, which need not be `Equatable`, in order to print them.
enum Reflection {
  /// Keeps the recursion short when a screen is an indirect enum of any depth.
  private static let maximumDepth: Int = 16

  /// Finds one value of each type inside a screen, in the order they are stored.
  static func values(of types: [any LinkParameter.Type], in screen: Any) -> [any LinkParameter]? {
    var found: [any LinkParameter] = []
    func visit(_ value: Any, depth: Int) {
      guard found.count < types.count, depth < maximumDepth else { return }
      if let parameter = types[found.count].cast(value) {
        return found.append(parameter)
      }
      let mirror = Mirror(reflecting: value)
      guard mirror.displayStyle != .class else { return }
      for child in mirror.children { visit(child.value, depth: depth + 1) }
    }
    visit(screen, depth: 0)
    return found.count == types.count ? found : nil
  }

  /// The result of `==`, or `nil` if the values are not `Equatable`.
  static func areEqual(_ left: Any, _ right: Any) -> Bool? {
    (left as? any Equatable)?.isEqual(to: right)
  }

  /// Whether two values are the same case with the same contents.
  ///
  /// Objects are the same only if they are equal or identical, and closures never are.
  static func areSame(_ left: Any, _ right: Any, depth: Int = 0) -> Bool {
    guard type(of: left) == type(of: right), depth < maximumDepth else { return false }
    let isEqual = areEqual(left, right)
    guard isEqual != false else { return false }
    let mirror = Mirror(reflecting: left)
    // An app's own `==` can be looser than its cases, so the case of an enum is always checked.
    if isEqual == true, mirror.displayStyle != .enum { return true }
    guard let style = mirror.displayStyle else { return false }
    if style == .class { return left as AnyObject === right as AnyObject }

    let others = Mirror(reflecting: right).children
    guard style == .enum else {
      return mirror.children.elementsEqual(others) { areSame($0.value, $1.value, depth: depth + 1) }
    }
    // A mirror looks a child up anew each time that it is read.
    let (own, other) = (mirror.children.first, others.first)
    guard own?.label == other?.label else { return false }
    if isEqual == true { return true }
    guard let own, let other else { return areSameBareCase(left, right) }
    return areSame(own.value, other.value, depth: depth + 1)
  }

  /// Compares two enum cases that have no values, which a mirror does not name.
  private static func areSameBareCase(_ left: Any, _ right: Any) -> Bool {
    guard String(reflecting: left) == String(reflecting: right) else { return false }
    guard
      left is any CustomStringConvertible || left is any CustomDebugStringConvertible
        || left is any TextOutputStreamable
    else { return true }
    // The app's own description can be the same for two cases. Their bytes always differ.
    func bytes<Value>(_ value: Value) -> [UInt8] { withUnsafeBytes(of: value) { Array($0) } }
    return bytes(left) == bytes(right)
  }
}

extension Equatable {
  fileprivate func isEqual(to other: Any) -> Bool {
    self == other as? Self
  }
}

extension LinkParameter {
  /// The value, if it has exactly this type. A plain cast would also wrap and unwrap optionals.
  static func cast(_ value: Any) -> Self? {
    type(of: value) == Self.self ? value as? Self : nil
  }
}
