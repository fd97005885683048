// The other ways in which `URL` and browsers spell or read the same link.
extension LinkMatcher {
  /// The link as the table spells it, and then with its first segment in lower case if that differs.
  ///
  /// In `myapp://Books/7` the first segment is also a host, whose case can change in transit.
  func spellings(of link: ParsedLink) -> [ParsedLink] {
    let link = convertingHost(of: link)
    guard readsHostAsSegment(of: link) else { return [link] }
    let lowercased = link.authority.lowercasingASCII
    return lowercased == link.authority ? [link] : [link, ParsedLink(link, authority: lowercased)]
  }

  /// The link as a browser reads it, and as it would if its escaped backslashes had been raw.
  ///
  /// A browser takes a raw backslash as a slash. `URL` escapes it, so an escaped one may have been
  /// raw when the link was sent.
  func readingsWithBackslashesAsSlashes(_ text: String) -> [ParsedLink] {
    let raw = text[...].pieces(between: "\\").joined(separator: "/")
    let pieces = raw[...].pieces(between: "%")
    let all = pieces.dropFirst().reduce(into: String(pieces[0])) { text, piece in
      text += (piece.after("5C") ?? piece.after("5c")).map { "/" + $0 } ?? "%" + piece
    }
    return [raw, all].compactMap { try? ParsedLink($0) }.flatMap(spellings(of:))
  }

  /// Whether a prefix such as `myapp://` takes the link's host as its first segment.
  private func readsHostAsSegment(of link: ParsedLink) -> Bool {
    prefixes.contains { $0.host == .firstSegment && $0.scheme == link.scheme }
  }

  /// The link with an international host as the table spells it.
  ///
  /// `URL` puts every host in its `xn--` form, and text can have either. A prefix's host is in that
  /// form, but a first segment is not.
  private func convertingHost(of link: ParsedLink) -> ParsedLink {
    guard !link.authorityWasEscaped, HostName.mayBeInternational(link.authority) else {
      return link
    }
    if let ascii = link.authority.isASCII ? link.authority : HostName.ascii(link.authority) {
      let converted = ParsedLink(link, authority: ascii)
      if prefixes.contains(where: { $0.hasDomain && remainder(of: converted, under: $0) != nil }) {
        return converted
      }
    }
    guard readsHostAsSegment(of: link), let segment = HostName.unicode(link.authority),
      !segment.isASCII
    else { return link }
    return ParsedLink(link, authority: segment)
  }
}

extension LinkPrefix {
  /// Whether the prefix's hosts are domain names. Those of `myapp://*` are any text.
  fileprivate var hasDomain: Bool {
    host != .firstSegment && (isWeb || host != .wildcard(suffix: ""))
  }
}
