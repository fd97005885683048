import Foundation

/// The spellings of host names. Foundation converts between Unicode and the `xn--` form.
enum HostName {
  /// Whether the bytes are one or more non-empty ASCII labels joined by dots.
  static func isWellFormed(_ name: some Collection<UInt8>) -> Bool {
    var previous: UInt8 = .dot
    for byte in name {
      guard byte.isHostByte, byte != .dot || previous != .dot else { return false }
      previous = byte
    }
    return previous != .dot
  }

  /// Whether the bytes have text outside ASCII, or the two hyphens of `xn--`.
  @inline(__always)
  static func mayBeInternational(_ name: UnsafeBufferPointer<UInt8>) -> Bool {
    var previous: UInt8 = .dot
    for byte in name {
      if byte >= 0x80 || (byte == .hyphen && previous == .hyphen) { return true }
      previous = byte
    }
    return false
  }

  /// Whether a browser takes a well-formed name in lower case to be the host that it spells.
  ///
  /// It reads `0x7f.1` as `127.0.0.1`, and refuses `example.09` and a broken `xn--` label. In a
  /// `file` link, neither `localhost` nor a drive letter is a host.
  static func isCanonical(_ name: UnsafeBufferPointer<UInt8>, scheme: [UInt8]) -> Bool {
    if scheme.elementsEqual("file".utf8), name.count == 1 || name.elementsEqual("localhost".utf8) {
      return false
    }
    if mayBeInternational(name), name.split(separator: .dot).contains(where: isBrokenLabel) {
      return false
    }
    let last = name[(name.lastIndex(of: .dot).map { $0 + 1 } ?? 0)...]
    let isNumber =
      last.starts(with: "0x".utf8)
      ? last.dropFirst(2).allSatisfy { $0.hexValue != nil } : last.allSatisfy(\.isDigit)
    guard isNumber else { return true }
    let parts = String(decoding: name, as: UTF8.self).split(separator: ".")
    return parts.count == 4 && parts.allSatisfy { UInt8($0).map { String($0) } == String($0) }
  }

  /// An authority as `URL` spells it, with its host in the `xn--` form.
  static func ascii(_ authority: String) -> String? {
    let start = "https://"
    let text = URL(string: start + authority)?.absoluteString.dropFirst(start.count)
    return text.flatMap { $0.utf8.allSatisfy { $0.isHostByte || $0 == .colon } ? String($0) : nil }
  }

  /// A name with its `xn--` labels decoded, or `nil` if it is not a valid ASCII name.
  static func unicode(_ name: String) -> String? {
    isWellFormed(name.utf8) ? URLComponents(string: "https://" + name.lowercased())?.host : nil
  }

  private static func isBrokenLabel(_ label: Slice<UnsafeBufferPointer<UInt8>>) -> Bool {
    label.starts(with: "xn--".utf8) && unicode(String(decoding: label, as: UTF8.self)) == nil
  }
}
