import Foundation

// A link is cut and compared by its bytes. By characters, a slash and a combining accent after it
// would be one, and the Kelvin sign would equal `K`.
extension Substring {
  /// The text before the first separator, and the text after it if there is one.
  @inline(never) func cut(at separator: Unicode.Scalar) -> (before: Substring, after: Substring?) {
    guard let offset = offset(of: separator) else { return (self, nil) }
    let index = utf8.index(startIndex, offsetBy: offset)
    return (Substring(utf8[..<index]), Substring(utf8[index...].dropFirst()))
  }

  /// The pieces between the separators, empty ones included.
  func pieces(between separator: Unicode.Scalar) -> [Substring] {
    var pieces: [Substring] = []
    var rest: Substring? = self
    while let (piece, after) = rest?.cut(at: separator) {
      pieces.append(piece)
      rest = after
    }
    return pieces
  }

  func has(_ ascii: Unicode.Scalar) -> Bool { offset(of: ascii) != nil }

  // A substring's own view of its bytes checks the index of each, which is several times slower.
  private func offset(of ascii: Unicode.Scalar) -> Int? {
    var text = self
    return text.withUTF8 { $0.firstIndex(of: UInt8(ascii: ascii)) }
  }

  /// The text after a start, or `nil` if it starts otherwise.
  @inline(never) func after(_ start: String) -> Substring? {
    utf8.starts(with: start.utf8) ? Substring(utf8.dropFirst(start.utf8.count)) : nil
  }

  /// The text with its escapes decoded, or `nil` if one is broken or they do not spell UTF-8.
  @inline(never) var decoded: String? {
    guard has("%") else { return String(self) }
    // Foundation drops U+FEFF from the start of its result, so something else must come first.
    return ("-" + self).removingPercentEncoding.map { String(Substring($0.utf8.dropFirst())) }
  }

  /// The text with `%25` for each `%` that is not followed by two hexadecimal digits.
  var escapingStrayPercents: Substring {
    guard has("%") else { return self }
    let pieces = pieces(between: "%")
    return pieces.dropFirst().reduce(into: String(pieces[0])) { text, piece in
      let isEscape = piece.unicodeScalars.prefix(2).filter(\.properties.isASCIIHexDigit).count == 2
      text += (isEscape ? "%" : "%25") + piece
    }[...]
  }
}

extension String {
  func has(_ ascii: Unicode.Scalar) -> Bool { utf8.contains(UInt8(ascii: ascii)) }

  var isASCII: Bool { utf8.allSatisfy(Unicode.ASCII.isASCII) }

  @inline(never) func hasSameBytes(as other: String) -> Bool { utf8.elementsEqual(other.utf8) }

  /// The bytes by which the text is compared. Only ASCII letters have their case ignored.
  @inline(never) func bytes(ignoringCase: Bool) -> [UInt8] {
    guard ignoringCase else { return Array(utf8) }
    return utf8.map { (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains($0) ? $0 + 32 : $0 }
  }

  var lowercasingASCII: String { String(decoding: bytes(ignoringCase: true), as: UTF8.self) }
}

extension Unicode.Scalar {
  var isDigit: Bool { ("0"..."9").contains(self) }
  var isLetter: Bool { ("a"..."z").contains(self) || ("A"..."Z").contains(self) }

  /// Whether this can be part of a value's name in a pattern.
  var isAllowedInName: Bool { isLetter || isDigit || self == "_" }
  var isAllowedInHost: Bool { isAllowedInName || self == "-" || self == "." }
  var isAllowedInScheme: Bool { isLetter || isDigit || self == "+" || self == "-" || self == "." }
}
