/// The start of the links that a table accepts: a scheme, and perhaps a host, port and path.
final class LinkPrefix: Sendable {
  enum Host: Sendable, Equatable {
    /// `myapp://`: what a URL calls the host is the path's first segment.
    case firstSegment
    /// `https://example.com`
    case named(String)
    /// `https://*.example.com`, with its suffix `.example.com`; or `https://*`, with none.
    case wildcard(suffix: String)
  }

  /// A link's host and the rest of its path, once a prefix has accepted it.
  struct Remainder: Sendable {
    /// In lower case, and empty under a prefix that has no host.
    let host: String
    let path: ArraySlice<String>
  }

  let scheme: String
  let host: Host
  /// `nil` for the scheme's default port.
  let port: Int?
  let path: [String]
  /// Whether the path is written with a last slash, as in `https://example.com/app/` and `myapp:///`.
  let endsWithSlash: Bool
  /// Whether the URL Standard reads the scheme's hosts as domains and addresses, not as plain text.
  let isWeb: Bool
  private let defaultPort: Int?

  init(_ text: String) throws {
    guard let link = try? ParsedLink(text), !text.has("?"), !text.has("#"),
      !link.authorityWasEscaped
    else { throw Self.malformed(text) }
    scheme = link.scheme
    path = link.path
    endsWithSlash = ParsedLink.trimmed(text).hasSuffix(link.authority.isEmpty ? "///" : "/")
    defaultPort = ["https": 443, "http": 80][scheme]
    isWeb = ["https", "http", "wss", "ws", "ftp", "file"].contains(scheme)

    if link.authority.isEmpty {
      guard defaultPort == nil, path.isEmpty else { throw Self.malformed(text) }
      (host, port) = (.firstSegment, nil)
      return
    }
    guard let authority = Self.split(link.authority), let host = Self.host(named: authority.host)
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
  func remainder(of link: ParsedLink, ignoringCase: Bool) -> Remainder? {
    guard link.scheme == scheme else { return nil }
    if case .firstSegment = host {
      return Remainder(host: "", path: (link.authority.isEmpty ? [] : [link.authority]) + link.path)
    }
    guard !link.authorityWasEscaped, let authority = Self.split(link.authority),
      authority.port ?? defaultPort == port ?? defaultPort, accepts(host: authority.host),
      link.path.starts(
        with: path,
        by: { $0.bytes(ignoringCase: ignoringCase) == $1.bytes(ignoringCase: ignoringCase) })
    else { return nil }
    return Remainder(host: authority.host, path: link.path.dropFirst(path.count))
  }

  /// Whether a host name, in lower case, is this prefix's.
  func accepts(host name: String) -> Bool {
    switch host {
    case .firstSegment:
      false
    case .named(let expected):
      name == expected
    case .wildcard(let suffix):
      name.hasSuffix(suffix) && HostName.isWellFormed(name.dropLast(suffix.count))
        && (!isWeb || HostName.isCanonical(name, scheme: scheme))
    }
  }

  /// The host in lower case, and the port. User information stays in the host, which then matches
  /// nothing.
  private static func split(_ authority: String) -> (host: String, port: Int?)? {
    guard authority.isASCII else { return nil }
    let text = authority.lowercasingASCII
    guard let colon = text.utf8.lastIndex(of: UInt8(ascii: ":")) else { return (text, nil) }
    let (host, digits) = (String(text[..<colon]), text[colon...].dropFirst())
    guard digits.allSatisfy(\.isNumber) else { return (text, nil) }
    return digits.isEmpty ? (host, nil) : UInt16(linkValue: String(digits)).map { (host, Int($0)) }
  }

  private static func host(named name: String) -> Host? {
    if name == "*" { return .wildcard(suffix: "") }
    if name.hasPrefix("*."), HostName.isWellFormed(name.dropFirst(2)) {
      return .wildcard(suffix: String(name.dropFirst()))
    }
    let isIPv6Address =
      name.first == "[" && name.last == "]"
      && name.unicodeScalars.dropFirst().dropLast().allSatisfy { $0.isAllowedInHost || $0 == ":" }
    return HostName.isWellFormed(name[...]) || isIPv6Address ? .named(name) : nil
  }

  private static func malformed(_ text: String) -> LinkTableError {
    LinkTableError(
      text, "is not a prefix",
      fix: "Write 'myapp://', 'https://example.com', 'https://*.example.com' or "
        + "'https://example.com:8443/app', with an international host in its 'xn--' form")
  }
}
