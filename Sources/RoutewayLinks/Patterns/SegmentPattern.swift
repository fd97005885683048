/// The pattern for one segment of a path, or for a host: values with literal text around them.
struct SegmentPattern: Sendable {
  /// The decoded text before, between and after the values. It has one element more than they do.
  var literals: [[UInt8]] = [[]]
  /// The indices of the segment's placeholders in its pattern.
  var placeholders: [Int] = []
  /// Whether the value takes this segment and all that follow.
  var isRest: Bool = false
  var isOptional: Bool = false
  /// Whether the segment ends in the bare `*` of an exclusion, which can stand for nothing.
  var isStem: Bool = false

  var isLiteral: Bool { placeholders.isEmpty }
  var isPlainValue: Bool { placeholders.count == 1 && literalLength == 0 }
  var literalLength: Int { literals.reduce(0) { $0 + $1.count } }

  /// Whether this is tried before another pattern that may fit the same segment.
  ///
  /// More literal text comes first, then the longer prefix. The last comparison has no meaning,
  /// but keeps the outcome independent of the order of the table.
  func precedes(_ other: SegmentPattern) -> Bool {
    if literalLength != other.literalLength { return literalLength > other.literalLength }
    if literals[0].count != other.literals[0].count {
      return literals[0].count > other.literals[0].count
    }
    return literals.lexicographicallyPrecedes(other.literals) { $0.lexicographicallyPrecedes($1) }
  }

  /// Whether the text in a range fits, calling `found` with the position and range of each value.
  ///
  /// Only the end of a stem can be empty. Each value ends at the first place it can, so nothing is read twice.
  func matches(
    _ range: Range<Int>, of link: ScannedLink, found: (Int, Range<Int>) -> Void = { _, _ in }
  ) -> Bool {
    guard !isLiteral else { return link.holdsLiteral(literals[0], in: range) }
    var start = range.lowerBound + literals[0].count
    let end = range.upperBound - literals[placeholders.count].count
    let limit = isStem ? end + 1 : end
    guard start < limit, link.holdsLiteral(literals[0], in: range.lowerBound..<start),
      link.holdsLiteral(literals[placeholders.count], in: end..<range.upperBound)
    else { return false }

    for position in 1..<placeholders.count {
      let separator = literals[position]
      let candidates = stride(from: start + 1, to: limit - separator.count, by: 1)
      guard
        let split = candidates.first(where: {
          link.holdsLiteral(separator, in: $0..<$0 + separator.count)
        })
      else { return false }
      found(position - 1, start..<split)
      start = split + separator.count
    }
    found(placeholders.count - 1, start..<end)
    return true
  }

  /// Writes the segment out, or returns `nil` if a value is missing.
  func spelled(literal: ([UInt8]) -> String, value: (Int) -> String?) -> String? {
    var result = literal(literals[0])
    for (placeholder, following) in zip(placeholders, literals.dropFirst()) {
      guard let text = value(placeholder) else { return nil }
      result += text + literal(following)
    }
    return result
  }
}
