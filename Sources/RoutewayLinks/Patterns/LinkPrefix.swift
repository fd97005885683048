/// The start of the links that a table accepts: a scheme, and perhaps a host, port and path.
final class LinkPrefix: Sendable {
  enum Host: Sendable, Equatable {
    /// `myapp://`: what a URL calls the host is the path's first segment.
    case firstSegment
    /// `https://example.com`
    case named([UInt8])
    /// `https://*.example.com`, with its suffix `.example.com`; or `https://*`, with none.
    case wildcard(suffix: [UInt8])
  }

  /// Where a link's host and the rest of its path lie, once a prefix has accepted it.
  struct Remainder: Sendable {
    let host: Range<Int>
    let path: Range<Int>
  }

  let scheme: [UInt8]
  let host: Host
  /// `nil` for the scheme's default port.
  let port: Int?
  /// The prefix's own segments, each after its mark.
  let path: [UInt8]
  /// Whether the URL Standard reads the scheme's hosts as domains and addresses, not as plain text.
  let isWeb: Bool
  private let defaultPort: Int?

  init(_ text: String) throws {
    guard let link = try? ScannedLink(text), link.layout.query.isEmpty,
      !text.utf8.contains(.numberSign), !link.layout.authorityWasEscaped
    else { throw Self.malformed(text) }
    scheme = link.bytes(in: link.layout.scheme)
    path = link.bytes(in: link.layout.path)
    defaultPort = ["https": 443, "http": 80][link.text(in: link.layout.scheme)]
    isWeb = ["https", "http", "wss", "ws", "ftp", "file"].contains(
      link.text(in: link.layout.scheme))

    if link.layout.authority.isEmpty {
      guard defaultPort == nil, path.isEmpty else { throw Self.malformed(text) }
      (host, port) = (.firstSegment, nil)
      return
    }
    guard let authority = Self.splitAuthority(of: link),
      let host = Self.host(named: link.bytes(in: authority.host))
    else { throw Self.malformed(text) }
    self.host = host
    port = authority.port == defaultPort ? nil : authority.port
  }

  /// Orders prefixes that accept the same link: the longer path, then host, is tried first.
  var specificity: (Int, Int) {
    switch host {
    case .firstSegment: (-1, 0)
    case .named: (path.count, .max)
    case .wildcard(let suffix): (path.count, suffix.count)
    }
  }

  /// What is left of a link that starts with this prefix.
  func remainder(of link: ScannedLink) -> Remainder? {
    guard link.holds(scheme, in: link.layout.scheme) else { return nil }
    let whole = link.layout.path
    if case .firstSegment = host {
      return Remainder(host: 0..<0, path: link.layout.authority.lowerBound..<whole.upperBound)
    }
    guard !link.layout.authorityWasEscaped,
      let authority = Self.splitAuthority(of: link),
      authority.port ?? defaultPort == port ?? defaultPort,
      link.withBytes(in: authority.host, accepts(host:))
    else { return nil }

    let start = whole.lowerBound + path.count
    guard start <= whole.upperBound, link.holdsLiteral(path, in: whole.lowerBound..<start),
      start == whole.upperBound || link[start] == ScannedLink.Mark.segment
    else { return nil }
    return Remainder(host: authority.host, path: start..<whole.upperBound)
  }

  /// Whether a host name, in lower case, is this prefix's.
  func accepts(host name: UnsafeBufferPointer<UInt8>) -> Bool {
    switch host {
    case .firstSegment:
      return false
    case .named(let expected):
      return name.count == expected.count
        && expected.indices.allSatisfy { name[$0] == expected[$0] }
    case .wildcard(let suffix):
      return name.suffix(suffix.count).elementsEqual(suffix)
        && HostName.isWellFormed(name.dropLast(suffix.count))
        && (!isWeb || HostName.isCanonical(name, scheme: scheme))
    }
  }

  /// Separates host and port. User information stays in the host, which then matches nothing.
  private static func splitAuthority(of link: ScannedLink) -> (host: Range<Int>, port: Int?)? {
    guard !link.layout.authority.isEmpty else { return nil }
    let text = link.layout.lowercaseAuthority
    var digits = text.upperBound
    while digits > text.lowerBound, link[digits - 1].isDigit { digits -= 1 }
    guard digits > text.lowerBound, link[digits - 1] == .colon else { return (text, nil) }
    let host = text.lowerBound..<digits - 1
    guard digits < text.upperBound else { return (host, nil) }
    return UInt16(link.text(in: digits..<text.upperBound)).map { (host, Int($0)) }
  }

  private static func host(named name: [UInt8]) -> Host? {
    if name == [.asterisk] { return .wildcard(suffix: []) }
    if name.starts(with: "*.".utf8), HostName.isWellFormed(name.dropFirst(2)) {
      return .wildcard(suffix: Array(name.dropFirst()))
    }
    let isIPv6Address =
      name.first == UInt8(ascii: "[") && name.last == UInt8(ascii: "]")
      && name.dropFirst().dropLast().allSatisfy { $0.isHostByte || $0 == .colon }
    return HostName.isWellFormed(name) || isIPv6Address ? .named(name) : nil
  }

  private static func malformed(_ text: String) -> LinkTableError {
    LinkTableError(
      text, "is not a prefix",
      fix: "Write 'myapp://', 'https://example.com', 'https://*.example.com' or "
        + "'https://example.com:8443/app', with an international host in its 'xn--' form")
  }
}
