/// A pattern and the screen that it stands for.
///
/// ```swift
/// LinkRule("/", to: .library)
/// LinkRule("/books/:id", to: Screen.book)
/// LinkRule("/search") { (values: LinkValues) in values["q"].map(Screen.search) }
/// ```
///
/// A rule is checked when a ``LinkTable`` is built from it. <doc:LinkReference> has the syntax.
public struct LinkRule<Screen>: Sendable {
  /// The texts of a screen for each of the named values, or `nil` if it is not this rule's.
  typealias Printer = @Sendable (Screen, _ names: [String]) -> [[String]]?

  /// Makes a screen from the texts for each argument. Only a `to:` rule can.
  typealias Maker = @Sendable (_ texts: (Int) -> [String]) -> Screen?

  let pattern: String
  let aliases: [String]
  /// The types of the screen's values, or `nil` for a closure rule.
  let types: [any LinkParameter.Type]?
  let read: @Sendable (LinkValues) -> Screen?
  let print: Printer?
  let make: Maker
  private var scheme: String?
  private var exemptions: Set<String> = []

  /// Creates a rule for a screen that takes nothing from the link.
  ///
  /// - Parameters:
  ///   - pattern: The pattern that is matched and printed.
  ///   - aliases: Further patterns that are only matched.
  ///   - screen: The screen, evaluated each time it is needed.
  @_disfavoredOverload
  public init(
    _ pattern: String, aliases: [String] = [],
    to screen: @autoclosure @escaping @Sendable () -> Screen
  ) {
    self.pattern = pattern
    self.aliases = aliases
    self.types = []
    self.read = { _ in screen() }
    self.make = { _ in screen() }
    self.print = { candidate, _ in Reflection.areSame(candidate, screen()) ? [] : nil }
  }

  /// Creates a rule that passes the pattern's values, in order, to an enum case.
  ///
  /// The rule gives way to the next if a value is not of its type. It prints as well as it
  /// matches, provided that the screen stores the values unchanged and in the same order.
  ///
  /// ```swift
  /// LinkRule("/books/:id/reviews?page=:page?", to: Screen.reviews)
  /// LinkRule("/orders/:id", to: { Screen.account(.order($0)) })
  /// ```
  ///
  /// - Parameters:
  ///   - pattern: The pattern that is matched and printed.
  ///   - aliases: Further patterns, whose values have the same names in any order. One is printed
  ///     only for a screen that has `nil` for a value which `pattern` requires.
  ///   - screen: An enum case, an initialiser or a closure that makes the screen.
  public init<each Value: LinkParameter>(
    _ pattern: String, aliases: [String] = [],
    to screen: @escaping @Sendable (repeat each Value) -> Screen
  ) {
    var collected: [any LinkParameter.Type] = []
    for type in repeat (each Value).self { collected.append(type) }
    let types = collected
    let make: Maker = { texts in
      var reader = ArgumentReader()
      return try? screen(repeat reader.next((each Value).self, from: texts))
    }
    self.pattern = pattern
    self.aliases = aliases
    self.types = types
    self.make = make
    self.read = { make($0.texts(ofArgument:)) }
    self.print = { candidate, _ in
      guard let texts = Reflection.values(of: types, in: candidate)?.map(\.linkValues),
        Self.isScreen(candidate, madeBy: make, from: texts)
      else { return nil }
      return texts
    }
  }

  /// Creates a rule that makes its screen in a closure, and does not print.
  ///
  /// - Parameters:
  ///   - pattern: The pattern that is matched.
  ///   - aliases: Further patterns that are matched.
  ///   - screen: Returns the screen, or `nil` to give way to the next rule.
  public init(
    _ pattern: String, aliases: [String] = [],
    matching screen: @escaping @Sendable (LinkValues) -> Screen?
  ) {
    self.pattern = pattern
    self.aliases = aliases
    self.types = nil
    self.read = screen
    self.make = { _ in nil }
    self.print = nil
  }

  /// Creates a rule that matches and prints in closures.
  ///
  /// ```swift
  /// LinkRule("/years/:year") { values in
  ///   values["year", as: Int.self].map { .archive(yearsSince2000: $0 - 2000) }
  /// } printing: { screen in
  ///   guard case .archive(let years) = screen else { return nil }
  ///   return ["year": years + 2000]
  /// }
  /// ```
  ///
  /// - Parameters:
  ///   - pattern: The pattern that is matched and printed.
  ///   - aliases: Further patterns that are matched.
  ///   - screen: Returns the screen, or `nil` to give way to the next rule.
  ///   - values: Returns a screen's values by their names in `pattern`, or `nil` if the screen is
  ///     not this rule's. A name that the pattern repeats takes an array.
  public init(
    _ pattern: String, aliases: [String] = [],
    matching screen: @escaping @Sendable (LinkValues) -> Screen?,
    printing values: @escaping @Sendable (Screen) -> [String: any LinkParameter]?
  ) {
    self.pattern = pattern
    self.aliases = aliases
    self.types = nil
    self.read = screen
    self.make = { _ in nil }
    self.print = { candidate, names in
      guard var unused = values(candidate)?.mapValues(\.linkValues) else { return nil }
      return names.indices.map { index in
        let texts = unused[names[index]] ?? []
        guard names[(index + 1)...].contains(names[index]) else { return texts }
        unused[names[index]] = Array(texts.dropFirst())
        return Array(texts.prefix(1))
      }
    }
  }

  /// This rule, matched and printed only under the prefixes that have a scheme.
  ///
  /// It is tried before a rule for any scheme that is just as exact, but not before a more exact one.
  ///
  /// ```swift
  /// LinkRule("/signed-in?code=:code", to: Screen.signedIn).restricted(toScheme: "bookshop")
  /// ```
  public func restricted(toScheme scheme: String) -> Self {
    var rule = self
    rule.scheme = scheme.lowercased()
    return rule
  }

  /// This rule, as an exception to one of the table's exclusions. The others still apply to it.
  ///
  /// ```swift
  /// LinkRule("/help/contact", to: Screen.contact).exempt(from: "/help/*_")
  /// ```
  ///
  /// - Parameter exclusion: The exclusion, exactly as it is written in the table.
  public func exempt(from exclusion: String) -> Self {
    var rule = self
    rule.exemptions.insert(exclusion)
    return rule
  }

  /// Whether a rule makes this very screen from its values. Another case can hold the same types.
  static func isScreen(_ screen: Screen, madeBy make: Maker, from texts: [[String]]) -> Bool {
    make { texts[$0] }.map { Reflection.areSame(screen, $0) } ?? false
  }

  /// Parses and checks the rule's pattern, and then its aliases.
  func bindings() throws -> [PatternBinding] {
    let primary = try PatternBinding(
      PatternParser.parse(pattern), types: types, scheme: scheme, exemptions: exemptions)
    return try [primary] + aliases.map { try PatternBinding(alias: $0, of: primary) }
  }
}

/// Reads a screen's arguments one after another, since a pack expansion has no index.
private struct ArgumentReader {
  struct InvalidValue: Error {}

  private var index: Int = 0

  mutating func next<Value: LinkParameter>(_ type: Value.Type, from texts: (Int) -> [String]) throws
    -> Value
  {
    defer { index += 1 }
    guard let value = Value(linkValues: texts(index)) else { throw InvalidValue() }
    return value
  }
}
