import Foundation

/// A link that has been split into its parts, each of which was then decoded once.
///
/// `URLComponents` will not do. It escapes a whole query again if one `%` in it is stray, changes
/// the case of a first segment outside ASCII, and leaves `..` and `+` as they are.
final class ParsedLink: Sendable {
  /// An item of the query or the fragment. One whose name is not UTF-8 is left out.
  struct Item: Sendable {
    let name: String
    /// `nil` if its escapes do not spell UTF-8.
    let value: String?
  }

  /// What follows the `#`. Only a pattern can tell whether `#a=` is an item or a value.
  struct Fragment: Sendable {
    /// The segments before any `?`. One that is not UTF-8 stays escaped.
    var route: [String] = []
    var routeIsUTF8: Bool = true
    /// The same text in one piece, with every slash that it has.
    var whole: String = ""
    var itemsAfterRoute: [Item] = []
    /// The whole fragment as items, if it has an `=` before any `/` or `?`.
    var bareItems: [Item]?
  }

  /// The size of the longest link that is read at all, in bytes.
  private static let maximumLength: Int = 65_536

  /// The scheme, in lower case.
  let scheme: String
  /// The host and port, or the first segment of a link such as `myapp://books`. It keeps its case.
  let authority: String
  /// Whether the authority held an escape, which no host name needs.
  let authorityWasEscaped: Bool
  let path: [String]
  /// Whether the path held a backslash, raw or escaped, even in a segment that `..` removed.
  let pathHasBackslash: Bool
  let query: [Item]
  let fragment: Fragment

  init(_ text: String) throws(LinkMismatch) {
    guard text.utf8.count <= Self.maximumLength else { throw .tooLong }
    let (beforeFragment, fragment) = Self.trimmed(text).cut(at: "#")
    let (beforeQuery, query) = beforeFragment.cut(at: "?")
    guard case (let scheme, let path?) = beforeQuery.cut(at: ":"),
      scheme.unicodeScalars.first?.isLetter == true,
      scheme.unicodeScalars.allSatisfy(\.isAllowedInScheme),
      !path.utf8.contains(where: { $0 < 0x20 || $0 == 0x7F })
    else { throw .malformed }

    let (rawAuthority, rest) = path.after("//")?.cut(at: "/") ?? ("", path.after("/") ?? path)
    guard !rawAuthority.has("\\") else { throw .malformed }
    let authority = try Self.decodeSegment(rawAuthority)
    guard authority != ".", authority != ".." else { throw .malformed }
    let segments = try (rest ?? "").pieces(between: "/").map(Self.decodeSegment)
    self.scheme = scheme.lowercased()
    self.authority = authority
    self.authorityWasEscaped = rawAuthority.has("%")
    self.path = Self.resolving(segments) { $0 }
    self.pathHasBackslash = (path.has("%") || path.has("\\")) && segments.contains { $0.has("\\") }
    self.query = query.map(Self.items) ?? []
    self.fragment = fragment.map(Self.fragment) ?? Fragment()
  }

  /// The same link with its authority spelled in another way.
  init(_ link: ParsedLink, authority: String) {
    (scheme, self.authority, authorityWasEscaped) = (
      link.scheme, authority, link.authorityWasEscaped
    )
    (path, pathHasBackslash) = (link.path, link.pathHasBackslash)
    (query, fragment) = (link.query, link.fragment)
  }

  /// The text without the white space that copying and pasting leaves round it.
  static func trimmed(_ text: String) -> Substring {
    func isVisible(_ scalar: Unicode.Scalar) -> Bool {
      ("!"..."~").contains(scalar) || (!scalar.properties.isWhitespace && scalar != "\u{FEFF}")
    }
    let scalars = text.unicodeScalars
    guard let first = scalars.firstIndex(where: isVisible),
      let last = scalars.lastIndex(where: isVisible)
    else { return "" }
    return Substring(scalars[first...last])
  }

  private static func decodeSegment(_ segment: Substring) throws(LinkMismatch) -> String {
    if let decoded = segment.decoded { return decoded }
    throw segment.escapingStrayPercents == segment ? .invalidUTF8 : .brokenEscape
  }

  /// Drops one trailing slash, and resolves `.` and `..` as a browser would.
  private static func resolving<Segment>(_ segments: [Segment], text: (Segment) -> String?)
    -> [Segment]
  {
    var path: [Segment] = []
    path.reserveCapacity(segments.count)
    for segment in segments.dropLast(segments.last.flatMap(text) == "" ? 1 : 0) {
      switch text(segment) {
      case ".": break
      case "..": _ = path.popLast()
      default: path.append(segment)
      }
    }
    return path
  }

  private static func items(_ text: Substring) -> [Item] {
    let text = text.has("+") ? text.pieces(between: "+").joined(separator: " ")[...] : text
    return text.escapingStrayPercents.pieces(between: "&").compactMap { item in
      guard !item.isEmpty else { return nil }
      let (name, value) = item.cut(at: "=")
      return name.decoded.map { Item(name: $0, value: (value ?? "").decoded) }
    }
  }

  private static func fragment(_ text: Substring) -> Fragment {
    let (route, query) = text.cut(at: "?")
    let pieces = (route.after("/") ?? route).escapingStrayPercents.pieces(between: "/")
    let segments = resolving(pieces.map { (raw: $0, text: $0.decoded) }, text: \.text)
    return Fragment(
      route: segments.map { $0.text ?? String($0.raw) },
      routeIsUTF8: segments.allSatisfy { $0.text != nil },
      whole: route.escapingStrayPercents.decoded ?? "",
      itemsAfterRoute: query.map(items) ?? [],
      bareItems: route.cut(at: "/").before.has("=") ? items(text) : nil)
  }
}
