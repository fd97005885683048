/// The values that a screen stores, at any depth, read once and listed in the order stored.
struct ReflectedScreen {
  private struct Part {
    let value: Any
    let label: String?
    /// Whether the part lies inside a struct with its own `==`, which may well ignore it.
    let mayBeIgnored: Bool
    /// Whether the part has no parts of its own, and is not an object, whose contents can change.
    let isPlainValue: Bool
    /// The position after the last of the part's own parts.
    var end: Int = 0
  }

  private static let maximumParts: Int = 64

  private var parts: [Part] = []

  /// Fails for a screen that is too large to be worth reading whole.
  init?(_ screen: Any) {
    guard add(screen, label: nil, mayBeIgnored: false) else { return nil }
  }

  /// Takes out one value of each type in turn, and returns their texts and a hash of what is left.
  ///
  /// Screens with the same cases and the same other contents have the same hash.
  func split(by types: [any LinkParameter.Type]) -> (texts: [[String]], outline: Int)? {
    var values: [any LinkParameter] = []
    var outline = Hasher()
    var position = 0
    while position < parts.count {
      let part = parts[position]
      if !part.mayBeIgnored { outline.combine(part.label) }
      if values.count < types.count, let value = types[values.count].cast(part.value) {
        values.append(value)
        position = part.end
        continue
      }
      if part.isPlainValue, !part.mayBeIgnored {
        (part.value as? any Hashable)?.hash(into: &outline)
      }
      position += 1
    }
    return values.count == types.count ? (values.map(\.linkValues), outline.finalize()) : nil
  }

  private mutating func add(_ value: Any, label: String?, mayBeIgnored: Bool) -> Bool {
    let position = parts.count
    guard position < Self.maximumParts else { return false }
    let mirror = Mirror(reflecting: value)
    let isObject = mirror.displayStyle == .class
    parts.append(
      Part(
        value: value, label: label, mayBeIgnored: mayBeIgnored,
        isPlainValue: !isObject && mirror.children.isEmpty))
    if !isObject {
      let hasOwnEquality = position > 0 && mirror.displayStyle == .struct && value is any Equatable
      for child in mirror.children {
        guard add(child.value, label: child.label, mayBeIgnored: mayBeIgnored || hasOwnEquality)
        else { return false }
      }
    }
    parts[position].end = parts.count
    return true
  }
}
