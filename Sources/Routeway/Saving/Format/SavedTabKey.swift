/// What saved data holds of a tab's key beside its name.
struct SavedTabKey: SavedTabValue, Equatable {
  /// The encoded value, if the key's type has one that says more than the name.
  var value: SavedValue?

  /// The key's position among the keys that have its name, if there are several.
  var variant: Int?

  /// Its position among the cases of that name, if its type lists them.
  var caseIndex: Int?

  /// The saved name. If `value` is absent, the key is decoded from this.
  var name: SavedValue?

  var hasNamesakes: Bool { variant != nil }

  func decoded<Value>(as type: Value.Type) -> Value? {
    (type as? any Decodable.Type).flatMap { try? (value ?? name)?.decode($0) as? Value }
  }

  func stands(for other: any Hashable) -> Bool? {
    func compare<Value: Hashable>(_ other: Value) -> Bool? {
      if value != nil, let decoded = decoded(as: Value.self) {
        if decoded == other { return true }
        // Equal encodings do not prove equal keys, since `==` can use a field that is not encoded.
        guard (other as? any Encodable).flatMap({ try? SavedValue(encoding: $0) }) == value
        else { return false }
      }
      return caseIndex.flatMap { saved in Self.caseIndex(of: other).map { $0 == saved } }
    }
    return compare(other)
  }

  func isSame(as other: any SavedTabValue) -> Bool {
    guard let other = other as? SavedTabKey else { return false }
    if hasNamesakes, other.hasNamesakes { return self == other }
    return value == nil || other.value == nil || value == other.value
  }

  private static func caseIndex<Value: Hashable>(of value: Value) -> Int? {
    func index<Cases: CaseIterable>(in type: Cases.Type) -> Int? {
      let name = TabKey.name(of: value)
      return type.allCases.compactMap { $0 as? Value }.filter { TabKey.name(of: $0) == name }
        .firstIndex(of: value)
    }
    return (Value.self as? any CaseIterable.Type).flatMap { index(in: $0) }
  }
}

extension SavedTabKey {
  /// Reads the members of a saved tab.
  init(tab: SavedValue) {
    self.init(value: tab["value"], variant: tab["variant"]?.int, caseIndex: tab["case"]?.int)
    name = tab["key"]
  }

  /// Describes a key, but for its encoded value.
  ///
  /// - Parameter namesakes: The keys that have this one's name, itself included.
  @MainActor init(_ key: TabKey, among namesakes: [TabKey]) {
    self = key.saved as? SavedTabKey ?? SavedTabKey()
    if namesakes.count > 1 { variant = namesakes.firstIndex(of: key) }
    guard let live = key.appValue?.onMainActor, let index = Self.caseIndex(of: live) else { return }
    if hasNamesakes || index > 0 { caseIndex = index }
  }

  func write(to tab: inout SavedValue) {
    tab["value"] = value
    tab["variant"] = variant.map(SavedValue.init)
    tab["case"] = caseIndex.map(SavedValue.init)
  }
}
