/// A pattern, and how its placeholders line up with the arguments of its rule.
final class PatternBinding: Sendable {
  let pattern: LinkPattern
  /// For each of the rule's arguments, its placeholder. An alias can lack an optional one.
  let placeholders: [Int?]
  /// The type of each argument, or `nil` for a closure rule.
  let types: [any LinkParameter.Type]?
  /// The only scheme that the rule is for, in lower case.
  let scheme: String?
  /// The exclusions that do not apply to the rule.
  let exemptions: Set<String>

  var isTyped: Bool { types != nil }

  /// Binds a rule's own pattern, whose values are its arguments in order.
  init(
    _ pattern: LinkPattern, types: [any LinkParameter.Type]?, scheme: String? = nil,
    exemptions: Set<String> = []
  ) throws {
    (self.scheme, self.exemptions) = (scheme, exemptions)
    self.pattern = pattern
    self.placeholders = pattern.namedPlaceholders
    self.types = types
    if let types, types.count != placeholders.count {
      throw LinkTableError(
        pattern.text, "has \(placeholders.count) value(s), but its screen takes \(types.count)",
        fix: "Write one ':name' for each value of the screen, and ':_' for one that is not kept")
    }
    try checkOptionals(namedBy: self)
  }

  /// Binds an alias, whose values are paired with those of the rule's own pattern by name.
  init(alias text: String, of primary: PatternBinding) throws {
    let pattern = try PatternParser.parse(text)
    var unused = pattern.namedPlaceholders
    self.pattern = pattern
    self.placeholders = primary.placeholders.indices.map { argument in
      unused.firstIndex { pattern.placeholders[$0].name == primary.name(ofArgument: argument) }
        .map { unused.remove(at: $0) }
    }
    self.types = primary.types
    self.scheme = primary.scheme
    self.exemptions = primary.exemptions
    if isTyped, let name = unused.first.flatMap({ pattern.placeholders[$0].name }) {
      throw LinkTableError(
        text, "has a value '\(name)' that '\(primary.pattern.text)' lacks",
        fix: "Use the same names in an alias, and ':_' for a value that is not kept")
    }
    try checkOptionals(namedBy: primary)
  }

  func allows(scheme other: String) -> Bool { scheme == nil || scheme == other }

  func name(ofArgument argument: Int) -> String {
    placeholders[argument].flatMap { pattern.placeholders[$0].name } ?? ""
  }

  /// The type that a placeholder is read as, if it is read at all.
  func type(of placeholder: Int) -> (any LinkParameter.Type)? {
    placeholders.firstIndex(of: placeholder).flatMap { types?[$0] }
  }

  /// The name of a placeholder's type, or the empty string if it takes any text.
  func narrowTypeName(of placeholder: Int) -> String {
    guard var type = type(of: placeholder) else { return "" }
    if let wrapper = type as? any LinkValueWrapper.Type {
      type = wrapper.valueType
    }
    return type == String.self ? "" : String(reflecting: type)
  }

  private func checkOptionals(namedBy primary: PatternBinding) throws {
    for (argument, type) in (types ?? []).enumerated() {
      let canBeAbsent = placeholders[argument].map { pattern.placeholders[$0].isOptional } ?? true
      guard canBeAbsent, type.init(linkValues: []) == nil else { continue }
      throw LinkTableError(
        pattern.text,
        "can match without '\(primary.name(ofArgument: argument))', but its screen needs a \(type)",
        fix: "Require the value in the pattern, or make its type optional or an array")
    }
  }
}
