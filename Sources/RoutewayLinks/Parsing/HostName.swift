import Foundation

/// The spellings of host names. Foundation converts between Unicode and the `xn--` form.
enum HostName {
  /// Whether the text is one or more non-empty ASCII labels joined by dots.
  static func isWellFormed(_ name: Substring) -> Bool {
    name.unicodeScalars.allSatisfy(\.isAllowedInHost)
      && !name.pieces(between: ".").contains(where: \.isEmpty)
  }

  /// Whether the text goes outside ASCII, or has the two hyphens of `xn--`.
  static func mayBeInternational(_ name: String) -> Bool {
    !name.isASCII || (name.has("-") && name.contains("--"))
  }

  /// Whether a browser takes a well-formed name in lower case to be the host that it spells.
  ///
  /// It reads `0x7f.1` as `127.0.0.1`, and refuses `example.09` and a broken `xn--` label. In a
  /// `file` link, neither `localhost` nor a drive letter is a host.
  static func isCanonical(_ name: String, scheme: String) -> Bool {
    if scheme == "file", name.count == 1 || name == "localhost" { return false }
    let labels = name[...].pieces(between: ".")
    if labels.contains(where: { $0.hasPrefix("xn--") && unicode(String($0)) == nil }) {
      return false
    }
    let last = labels.last ?? ""
    let isNumber = last.after("0x")?.allSatisfy(\.isHexDigit) ?? last.allSatisfy(\.isNumber)
    guard isNumber else { return true }
    return labels.count == 4
      && labels.allSatisfy { UInt8(linkValue: String($0))?.linkValue == String($0) }
  }

  /// An authority as `URL` spells it, with its host in the `xn--` form.
  static func ascii(_ authority: String) -> String? {
    let start = "https://"
    guard let text = URL(string: start + authority)?.absoluteString.dropFirst(start.count),
      text.unicodeScalars.allSatisfy({ $0.isAllowedInHost || $0 == ":" })
    else { return nil }
    return String(text)
  }

  /// A name with its `xn--` labels decoded, or `nil` if it is not a valid ASCII name.
  static func unicode(_ name: String) -> String? {
    isWellFormed(name[...]) ? URLComponents(string: "https://" + name.lowercased())?.host : nil
  }
}
