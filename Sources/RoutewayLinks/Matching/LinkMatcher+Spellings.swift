// The other ways in which `URL` and browsers spell or read the same link.
extension LinkMatcher {
  /// Whether a prefix such as `myapp://` takes the link's host as its first segment.
  func readsHostAsSegment(of link: ScannedLink) -> Bool {
    prefixes.contains { $0.host == .firstSegment && $0.remainder(of: link) != nil }
  }

  /// The link with an international host as the table spells it, or `nil` to leave it as it is.
  ///
  /// `URL` puts every host in its `xn--` form, and text can have either. A prefix's host is in that
  /// form, but a first segment is not.
  func convertingHost(of link: ScannedLink, in text: String) -> (String, ScannedLink)? {
    let authority = link.text(in: link.layout.authority.dropFirst())
    func replacingAuthority(with replacement: String) -> (String, ScannedLink)? {
      let scheme = text.utf8.prefix { $0 != .slash }
      let tail = text.utf8.dropFirst(scheme.count + "//".count + authority.utf8.count)
      let result = String(decoding: Array(scheme) + "//\(replacement)".utf8 + tail, as: UTF8.self)
      return try? (result, ScannedLink(result, ignoresCase: ignoresCase))
    }
    let isASCII = authority.utf8.allSatisfy { $0 < 0x80 }
    if let ascii = isASCII ? (text, link) : HostName.ascii(authority).flatMap(replacingAuthority),
      prefixes.contains(where: { $0.hasDomain && $0.remainder(of: ascii.1) != nil })
    {
      return ascii
    }
    guard readsHostAsSegment(of: link), let segment = HostName.unicode(authority),
      segment.utf8.contains(where: { $0 >= 0x80 })
    else { return nil }
    return replacingAuthority(with: Escaping.strict.escape(segment))
  }

  /// The link as a browser reads it, and as it would if its escaped backslashes had been raw.
  ///
  /// A browser takes a raw backslash as a slash. `URL` escapes it, so an escaped one may have been
  /// raw when the link was sent.
  func readingsWithBackslashesAsSlashes(_ text: String) -> [ScannedLink] {
    let raw = text.utf8.map { $0 == .backslash ? .slash : $0 }
    var all: [UInt8] = []
    for byte in raw {
      all.append(byte)
      if all.suffix(3).lazy.map(\.lowercased).elementsEqual("%5c".utf8) {
        all.replaceSubrange((all.count - 3)..., with: [.slash])
      }
    }
    return [raw, all].compactMap {
      try? ScannedLink(String(decoding: $0, as: UTF8.self), ignoresCase: ignoresCase)
    }
  }
}

extension LinkPrefix {
  /// Whether the prefix's hosts are domain names. Those of `myapp://*` are any text.
  fileprivate var hasDomain: Bool {
    host != .firstSegment && (isWeb || host != .wildcard(suffix: []))
  }
}
