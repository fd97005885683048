/// Reads the text of a pattern, and explains what is wrong with a bad one.
struct PatternParser {
  /// Bounds the depth of the tree, and with it the recursion of matching.
  private static let maximumSegments: Int = 64
  /// Each optional segment doubles the number of forms that a pattern has.
  private static let maximumOptionalSegments: Int = 8

  private var remaining: ArraySlice<Unicode.Scalar>
  private let pattern: LinkPattern
  private var isInFragment: Bool = false
  private let allowsStem: Bool

  /// Parses a pattern. Only that of an exclusion can end in a stem, such as `/festival*`.
  static func parse(_ text: String, allowsStem: Bool = false) throws -> LinkPattern {
    var parser = PatternParser(
      remaining: ArraySlice(text.unicodeScalars), pattern: LinkPattern(text: text),
      allowsStem: allowsStem)
    try parser.readPattern()
    return parser.pattern
  }

  private mutating func readPattern() throws {
    guard remaining.first == "/" else {
      throw error(
        "does not start with a slash",
        fix: "Write a path such as '/books/:id', and put the scheme and host in the prefixes")
    }
    if remaining.starts(with: ["/", "/"]) {
      remaining.removeFirst(2)
      pattern.host = try readHost()
    }
    (pattern.path, pattern.pathEndsWithSlash) = try readPath()
    if skip("?") { try readItems() }
    if skip("#") { try readFragment() }

    let segments = pattern.path + pattern.fragmentPath
    guard segments.count <= Self.maximumSegments,
      segments.filter(\.isOptional).count <= Self.maximumOptionalSegments
    else {
      throw error(
        "has more than \(Self.maximumSegments) segments, "
          + "or more than \(Self.maximumOptionalSegments) optional ones",
        fix: "Take the end of the path as a rest, such as '*path'")
    }
  }

  private mutating func readHost() throws -> SegmentPattern {
    // A wildcard subdomain is a value that is not kept.
    if remaining.starts(with: ["*", "."]) { remaining = [":", "_"] + remaining.dropFirst() }
    var host = try readSegment()
    guard !host.isRest, !host.isOptional, host.literals != [""],
      host.literals.joined().unicodeScalars.allSatisfy(\.isAllowedInHost)
    else {
      throw error(
        "has no valid host after '//'",
        fix: "Write '//example.com/path' or '//:name.example.com/path', or use one slash")
    }
    host.literals = host.literals.map { $0.lowercased() }
    return host
  }

  private mutating func readFragment() throws {
    isInFragment = true
    let firstPiece = remaining.prefix { $0 != "/" && $0 != "?" }
    if firstPiece.contains("=") { return try readItems() }
    pattern.fragmentStartsWithSlash = remaining.first == "/"
    (pattern.fragmentPath, pattern.fragmentEndsWithSlash) = try readPath()
    if skip("?") { try readItems() }
    guard pattern.readsFragment else {
      throw error("has an empty fragment", fix: "Remove the '#', or write a route after it")
    }
  }

  private mutating func readPath() throws -> ([SegmentPattern], endsWithSlash: Bool) {
    var path: [SegmentPattern] = []
    var endsWithSlash = false
    _ = skip("/")
    while !isAtEndOfPart, remaining.first != "?" {
      guard path.last?.isRest != true else {
        throw error("goes on after a rest", fix: "Put '*name' last, or use ':name' for one segment")
      }
      let segment = try readSegment()
      guard ![[""], ["."], [".."]].contains(segment.literals) else {
        throw error("has an empty, '.' or '..' segment", fix: "Remove that segment")
      }
      path.append(segment)
      if segment.isStem {
        // A stem also covers every path below it.
        path.append(
          SegmentPattern(
            literals: ["", ""], placeholders: [addUnnamedPlaceholder()], isRest: true,
            isOptional: true))
      }
      endsWithSlash = skip("/")
    }
    return (path, endsWithSlash)
  }

  private mutating func readSegment() throws -> SegmentPattern {
    let ends: [Unicode.Scalar] = ["/", "?"]
    var segment = SegmentPattern()
    segment.literals = [try readLiteral(until: ends)]
    while remaining.first == ":" || remaining.first == "*" {
      guard segment.isLiteral || segment.literals.last != "" else {
        throw error("has two values with nothing between them", fix: "Separate them: ':a-:b'")
      }
      if allowsStem, segment.literalLength > 0, skipStemMark() {
        segment.placeholders.append(addUnnamedPlaceholder())
        segment.literals.append("")
        segment.isStem = true
        break
      }
      segment.isRest = segment.isRest || remaining.first == "*"
      segment.placeholders.append(try readPlaceholder())
      segment.literals.append(try readLiteral(until: ends))
    }
    guard !segment.isRest || segment.isPlainValue else {
      throw error("has a rest inside a segment", fix: "Give '*name' a segment of its own")
    }
    if !segment.isLiteral, skipOptionalMark(before: ends) {
      segment.isOptional = true
      for index in segment.placeholders { pattern.placeholders[index].isOptional = true }
    }
    return segment
  }

  private mutating func readItems() throws {
    repeat {
      let isVeto = skip("!")
      let name = try readItemText(until: ["="])
      var condition: LinkPattern.Item.Condition = isVeto ? .absent : .present
      if !isVeto, skip("=") { condition = try readCondition() }
      guard !name.isEmpty, isAtEndOfPart || remaining.first == "&" else {
        throw error(
          "has a malformed item",
          fix: "Write 'name', '!name', 'name=text', 'name=:value', 'name=:value?' or 'name=*values'"
        )
      }
      guard !pattern.items.contains(where: { $0.name == name && $0.isInFragment == isInFragment })
      else {
        throw error("has the item '\(name)' twice", fix: "Write '\(name)=*values' for a list")
      }
      pattern.items.append(.init(name: name, condition: condition, isInFragment: isInFragment))
    } while skip("&")
  }

  private mutating func readCondition() throws -> LinkPattern.Item.Condition {
    let isList = remaining.first == "*"
    guard isList || remaining.first == ":" else { return .equals(try readItemText(until: [])) }
    let index = try readPlaceholder()
    pattern.placeholders[index].isOptional = skipOptionalMark(before: ["&"]) || isList
    return .value(index)
  }

  private mutating func readItemText(until ends: [Unicode.Scalar]) throws -> String {
    try readLiteral(until: ends + ["&", "?"])
  }

  private mutating func readPlaceholder() throws -> Int {
    remaining.removeFirst()
    let scalars = remaining.prefix(while: \.isAllowedInName)
    guard scalars.first?.isDigit == false else {
      throw error(
        "has a ':' or '*' with no name after it",
        fix: "Name the value, as in ':id' or '*path', or put a backslash before a literal one")
    }
    remaining.removeFirst(scalars.count)
    let name = String(String.UnicodeScalarView(scalars))
    pattern.placeholders.append(LinkPattern.Placeholder(name: name == "_" ? nil : name))
    return pattern.placeholders.count - 1
  }

  private mutating func addUnnamedPlaceholder() -> Int {
    pattern.placeholders.append(LinkPattern.Placeholder(name: nil))
    return pattern.placeholders.count - 1
  }

  /// Skips a `*` that ends the path.
  private mutating func skipStemMark() -> Bool {
    [nil, "?"].contains(remaining.dropFirst().first) && skip("*")
  }

  /// Reads and decodes text up to a placeholder or one of `ends`.
  private mutating func readLiteral(until ends: [Unicode.Scalar]) throws -> String {
    let brokenEscape = error(
      "has a broken escape", fix: "Write a literal '%' as '%25' and a backslash as '%5C'")
    var literal = ""
    while !isAtEndOfPart, let scalar = remaining.first, scalar != ":", scalar != "*",
      !ends.contains(scalar)
    {
      remaining.removeFirst()
      switch scalar {
      case "{", "}", "<", ">":
        throw error(
          "has a brace or an angle bracket",
          fix: "Write a value as ':name', or put a backslash before a literal bracket")
      case "\\":
        guard let escaped = remaining.popFirst() else { throw brokenEscape }
        literal += escaped == "%" ? "%25" : String(escaped)
      case "%" where remaining.prefix(2).filter(\.properties.isASCIIHexDigit).count < 2:
        throw brokenEscape
      default:
        literal += String(scalar)
      }
    }
    guard let decoded = literal[...].decoded else {
      throw error("has escapes that are not UTF-8", fix: "Write the text itself, unescaped")
    }
    return decoded
  }

  /// Skips a `?` that makes a value optional, as opposed to one that starts the query.
  private mutating func skipOptionalMark(before ends: [Unicode.Scalar]) -> Bool {
    if let next = remaining.dropFirst().first, next != "#", !ends.contains(next) {
      return false
    }
    return skip("?")
  }

  private var isAtEndOfPart: Bool {
    remaining.isEmpty || (remaining.first == "#" && !isInFragment)
  }

  private mutating func skip(_ scalar: Unicode.Scalar) -> Bool {
    guard remaining.first == scalar else { return false }
    remaining.removeFirst()
    return true
  }

  private func error(_ problem: String, fix: String) -> LinkTableError {
    LinkTableError(pattern.text, problem, fix: fix)
  }
}
