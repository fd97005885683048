import Foundation

/// Percent-encodes everything but ASCII letters, digits and a set of punctuation.
struct Escaping {
  /// Keeps only the unreserved characters of RFC 3986.
  static let strict: Escaping = Escaping(keeping: "-._~")
  /// For a value, in a path or a query.
  static let value: Escaping = Escaping(keeping: "-._~:@")
  /// For a pattern's own text in a path. It keeps nothing that an association file would read as
  /// a wildcard or a variable.
  static let literal: Escaping = Escaping(keeping: "-._~:@!$&'+,;")

  private let kept: CharacterSet

  private init(keeping punctuation: String) {
    let alphanumerics = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
    kept = CharacterSet(charactersIn: alphanumerics + punctuation)
  }

  @inline(never) func escape(_ text: String) -> String {
    if text.unicodeScalars.allSatisfy({ $0.isLetter || $0.isDigit }) { return text }
    // Only an unpaired surrogate fails to encode, and a Swift string has none.
    return text.addingPercentEncoding(withAllowedCharacters: kept) ?? ""
  }

  /// Escapes a rest. Its slashes stay, unless they would make an empty or a dot segment.
  func escapeRest(_ text: String) -> String {
    let segments = text[...].pieces(between: "/").map { escape(String($0)) }
    let isFragile = segments.contains { $0.isEmpty || $0 == "." || $0 == ".." }
    return segments.joined(separator: isFragile ? "%2F" : "/")
  }
}
