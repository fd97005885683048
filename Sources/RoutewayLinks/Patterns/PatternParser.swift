/// Reads the text of a pattern, and explains what is wrong with a bad one.
struct PatternParser {
  /// Bounds the depth of the tree, and with it the recursion of matching.
  private static let maximumSegments: Int = 64
  /// Each optional segment doubles the number of forms that a pattern has.
  private static let maximumOptionalSegments: Int = 8

  private var remaining: ArraySlice<UInt8>
  private var pattern: LinkPattern
  private var isInFragment: Bool = false
  private let allowsStem: Bool

  /// Parses a pattern. Only that of an exclusion can end in a stem, such as `/festival*`.
  static func parse(_ text: String, allowsStem: Bool = false) throws -> LinkPattern {
    var parser = PatternParser(
      remaining: ArraySlice(text.utf8), pattern: LinkPattern(text: text), allowsStem: allowsStem)
    try parser.readPattern()
    return parser.pattern
  }

  private mutating func readPattern() throws {
    guard remaining.first == .slash else {
      throw error(
        "does not start with a slash",
        fix: "Write a path such as '/books/:id', and put the scheme and host in the prefixes")
    }
    if remaining.starts(with: "//".utf8) {
      remaining.removeFirst(2)
      pattern.host = try readHost()
    }
    pattern.path = try readPath()
    if skip(.questionMark) { try readItems() }
    if skip(.numberSign) { try readFragment() }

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
    if remaining.starts(with: "*.".utf8) { remaining = ":_".utf8 + remaining.dropFirst() }
    var host = try readSegment()
    guard !host.isRest, !host.isOptional, host.literals != [[]],
      host.literals.joined().allSatisfy(\.isHostByte)
    else {
      throw error(
        "has no valid host after '//'",
        fix: "Write '//example.com/path' or '//:name.example.com/path', or use one slash")
    }
    host.literals = host.literals.map { $0.map(\.lowercased) }
    return host
  }

  private mutating func readFragment() throws {
    isInFragment = true
    let firstPiece = remaining.prefix { $0 != .slash && $0 != .questionMark }
    if firstPiece.contains(.equals) { return try readItems() }
    pattern.fragmentStartsWithSlash = remaining.first == .slash
    pattern.fragmentPath = try readPath()
    if skip(.questionMark) { try readItems() }
    guard pattern.readsFragment else {
      throw error("has an empty fragment", fix: "Remove the '#', or write a route after it")
    }
  }

  private mutating func readPath() throws -> [SegmentPattern] {
    var path: [SegmentPattern] = []
    _ = skip(.slash)
    while !isAtEndOfPart, remaining.first != .questionMark {
      guard path.last?.isRest != true else {
        throw error("goes on after a rest", fix: "Put '*name' last, or use ':name' for one segment")
      }
      let segment = try readSegment()
      guard ![[[]], [[.dot]], [[.dot, .dot]]].contains(segment.literals) else {
        throw error("has an empty, '.' or '..' segment", fix: "Remove that segment")
      }
      path.append(segment)
      if segment.isStem {
        // A stem also covers every path below it.
        path.append(
          SegmentPattern(
            literals: [[], []], placeholders: [addUnnamedPlaceholder()], isRest: true,
            isOptional: true))
      }
      _ = skip(.slash)
    }
    return path
  }

  private mutating func readSegment() throws -> SegmentPattern {
    let ends: [UInt8] = [.slash, .questionMark]
    var segment = SegmentPattern()
    segment.literals = [try readLiteral(until: ends)]
    while remaining.first == .colon || remaining.first == .asterisk {
      guard segment.isLiteral || segment.literals.last != [] else {
        throw error("has two values with nothing between them", fix: "Separate them: ':a-:b'")
      }
      if allowsStem, segment.literalLength > 0, skipStemMark() {
        segment.placeholders.append(addUnnamedPlaceholder())
        segment.literals.append([])
        segment.isStem = true
        break
      }
      segment.isRest = segment.isRest || remaining.first == .asterisk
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
      let isVeto = skip(.exclamationMark)
      let name = try readItemText(until: [.equals])
      var condition: LinkPattern.Item.Condition = isVeto ? .absent : .present
      if !isVeto, skip(.equals) { condition = try readCondition() }
      guard !name.isEmpty, isAtEndOfPart || remaining.first == .ampersand else {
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
    } while skip(.ampersand)
  }

  private mutating func readCondition() throws -> LinkPattern.Item.Condition {
    let isList = remaining.first == .asterisk
    guard isList || remaining.first == .colon else { return .equals(try readItemText(until: [])) }
    let index = try readPlaceholder()
    pattern.placeholders[index].isOptional = skipOptionalMark(before: [.ampersand]) || isList
    return .value(index)
  }

  private mutating func readItemText(until ends: [UInt8]) throws -> String {
    String(decoding: try readLiteral(until: ends + [.ampersand, .questionMark]), as: UTF8.self)
  }

  private mutating func readPlaceholder() throws -> Int {
    remaining.removeFirst()
    let bytes = remaining.prefix(while: \.isNameByte)
    guard bytes.first?.isDigit == false else {
      throw error(
        "has a ':' or '*' with no name after it",
        fix: "Name the value, as in ':id' or '*path', or put a backslash before a literal one")
    }
    remaining.removeFirst(bytes.count)
    let name = String(decoding: bytes, as: UTF8.self)
    pattern.placeholders.append(LinkPattern.Placeholder(name: name == "_" ? nil : name))
    return pattern.placeholders.count - 1
  }

  private mutating func addUnnamedPlaceholder() -> Int {
    pattern.placeholders.append(LinkPattern.Placeholder(name: nil))
    return pattern.placeholders.count - 1
  }

  /// Skips a `*` that ends the path.
  private mutating func skipStemMark() -> Bool {
    [nil, .questionMark].contains(remaining.dropFirst().first) && skip(.asterisk)
  }

  /// Reads and decodes text up to a placeholder or one of `ends`.
  private mutating func readLiteral(until ends: [UInt8]) throws -> [UInt8] {
    var literal: [UInt8] = []
    while !isAtEndOfPart, let byte = remaining.first, byte != .colon, byte != .asterisk,
      !ends.contains(byte)
    {
      remaining.removeFirst()
      guard !"{}<>".utf8.contains(byte) else {
        throw error(
          "has a brace or an angle bracket",
          fix: "Write a value as ':name', or put a backslash before a literal bracket")
      }
      literal.append(byte == .backslash || byte == .percent ? try readEscape(after: byte) : byte)
    }
    guard String(decoding: literal, as: UTF8.self).utf8.elementsEqual(literal) else {
      throw error("has escapes that are not UTF-8", fix: "Write the text itself, unescaped")
    }
    return literal
  }

  private mutating func readEscape(after introducer: UInt8) throws -> UInt8 {
    if let first = remaining.popFirst() {
      if introducer == .backslash { return first }
      if let byte = remaining.popFirst().flatMap({ UInt8(hexDigits: first, $0) }) {
        return byte
      }
    }
    throw error("has a broken escape", fix: "Write a literal '%' as '%25' and a backslash as '%5C'")
  }

  /// Skips a `?` that makes a value optional, as opposed to one that starts the query.
  private mutating func skipOptionalMark(before ends: [UInt8]) -> Bool {
    if let next = remaining.dropFirst().first, next != .numberSign, !ends.contains(next) {
      return false
    }
    return skip(.questionMark)
  }

  private var isAtEndOfPart: Bool {
    remaining.isEmpty || (remaining.first == .numberSign && !isInFragment)
  }

  private mutating func skip(_ byte: UInt8) -> Bool {
    guard remaining.first == byte else { return false }
    remaining.removeFirst()
    return true
  }

  private func error(_ problem: String, fix: String) -> LinkTableError {
    LinkTableError(pattern.text, problem, fix: fix)
  }
}
