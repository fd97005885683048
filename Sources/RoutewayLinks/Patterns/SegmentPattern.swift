/// The pattern for one segment of a path, or for a host: values with literal text around them.
struct SegmentPattern: Sendable {
  /// The decoded text before, between and after the values. It has one element more than they do.
  var literals: [String] = [""]
  /// The indices of the segment's placeholders in its pattern.
  var placeholders: [Int] = []
  /// Whether the value takes this segment and all that follow.
  var isRest: Bool = false
  var isOptional: Bool = false
  /// Whether the segment ends in the bare `*` of an exclusion, which can stand for nothing.
  var isStem: Bool = false

  var isLiteral: Bool { placeholders.isEmpty }
  var isPlainValue: Bool { placeholders.count == 1 && literalLength == 0 }
  var literalLength: Int { literals.reduce(0) { $0 + $1.utf8.count } }
  @inline(never) var literalBytes: [[UInt8]] { literals.map { Array($0.utf8) } }

  /// Whether this is tried before another pattern that may fit the same segment.
  ///
  /// More literal text comes first, then the longer prefix. The last comparison has no meaning,
  /// but keeps the outcome independent of the order of the table.
  func precedes(_ other: SegmentPattern) -> Bool {
    if literalLength != other.literalLength { return literalLength > other.literalLength }
    let (own, others) = (literalBytes, other.literalBytes)
    if own[0].count != others[0].count { return own[0].count > others[0].count }
    return own.lexicographicallyPrecedes(others) { $0.lexicographicallyPrecedes($1) }
  }

  /// The values in a segment or a host, or `nil` if it does not fit.
  ///
  /// Each value ends at the first place it can. Only the end of a stem can be empty.
  func values(in text: String, ignoringCase: Bool = false) -> [String]? {
    let bytes = text.bytes(ignoringCase: ignoringCase)
    let literals = literals.map { $0.bytes(ignoringCase: ignoringCase) }
    guard !isLiteral else { return bytes == literals[0] ? [] : nil }
    var start = literals[0].count
    let end = bytes.count - literals[placeholders.count].count
    let limit = isStem ? end + 1 : end
    guard start < limit, bytes.starts(with: literals[0]),
      bytes[end...].elementsEqual(literals[placeholders.count])
    else { return nil }

    var ranges: [Range<Int>] = []
    for separator in literals[1..<placeholders.count] {
      let candidates = stride(from: start + 1, to: limit - separator.count, by: 1)
      guard let split = candidates.first(where: { bytes[$0...].starts(with: separator) }) else {
        return nil
      }
      ranges.append(start..<split)
      start = split + separator.count
    }
    let original = Array(text.utf8)
    return (ranges + [start..<end]).map { String(decoding: original[$0], as: UTF8.self) }
  }

  /// Writes the segment out, or returns `nil` if a value is missing.
  func spelled(literal: (String) -> String, value: (Int) -> String?) -> String? {
    var result = literal(literals[0])
    for (placeholder, following) in zip(placeholders, literals.dropFirst()) {
      guard let text = value(placeholder) else { return nil }
      result += text + literal(following)
    }
    return result
  }
}
