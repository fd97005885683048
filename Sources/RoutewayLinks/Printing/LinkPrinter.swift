import Foundation

/// Writes a pattern out with a screen's values in place of its placeholders.
final class LinkPrinter {
  private let pattern: LinkPattern
  /// The texts for each placeholder.
  private let texts: [[String]]

  /// Fails if the pattern requires a value that is absent, or has no place for one that is not.
  init?(_ binding: PatternBinding, _ arguments: [[String]]) {
    var texts: [[String]] = binding.pattern.placeholders.map { _ in [] }
    for (placeholder, argument) in zip(binding.placeholders, arguments) where !argument.isEmpty {
      guard let placeholder else { return nil }
      texts[placeholder] = argument
    }
    for (placeholder, texts) in zip(binding.pattern.placeholders, texts) where texts.isEmpty {
      guard placeholder.isOptional || placeholder.name == nil else { return nil }
    }
    self.pattern = binding.pattern
    self.texts = texts
  }

  /// The link under a prefix, or `nil` if a segment or the host has no value to print.
  func link(under prefix: LinkPrefix) -> String? {
    let startsInAuthority = prefix.host == .firstSegment && !prefix.endsWithSlash
    guard let path = segments(pattern.path, startsInAuthority: startsInAuthority),
      let fragmentPath = segments(pattern.fragmentPath, startsInAuthority: false)
    else { return nil }

    var link = prefix.scheme + "://"
    if prefix.host != .firstSegment {
      guard let host = host(under: prefix) else { return nil }
      link += host + (prefix.port.map { ":\($0)" } ?? "")
    }
    let whole = prefix.escapedSegments + path
    link += (startsInAuthority ? "" : "/") + whole.joined(separator: "/")
    if !whole.isEmpty, pattern.pathEndsWithSlash || (path.isEmpty && prefix.endsWithSlash) {
      link += "/"
    }

    let query = items(inFragment: false)
    if !query.isEmpty { link += "?" + query }
    let route = pattern.fragmentEndsWithSlash ? fragmentPath + [""] : fragmentPath
    let fragment = pattern.fragment(path: route, items: items(inFragment: true))
    return fragment.isEmpty ? link : link + "#" + fragment
  }

  private func host(under prefix: LinkPrefix) -> String? {
    let own = pattern.host?.spelled(
      literal: Escaping.strict.escape, value: { texts[$0].first.map(Escaping.strict.escape) })
    guard case .named(let host) = prefix.host else { return own }
    return own == nil || own == host ? host : nil
  }

  private func segments(_ patterns: [SegmentPattern], startsInAuthority: Bool) -> [String]? {
    var result: [String] = []
    for segment in patterns {
      if segment.isOptional, segment.placeholders.allSatisfy({ texts[$0].isEmpty }) { continue }
      // In an authority, `:` and `@` would be read as a port and a user.
      let isAuthority = startsInAuthority && result.isEmpty
      let literal: Escaping = isAuthority ? .strict : .literal
      let value: Escaping = isAuthority ? .strict : .value
      guard
        let text = segment.spelled(
          literal: literal.escape,
          value: { texts[$0].first.map(segment.isRest ? value.escapeRest : value.escape) })
      else { return nil }
      // A host in the `xn--` form would be read as the Unicode text that it stands for.
      let looksEncoded = isAuthority && text.lowercased().contains("xn--")
      result.append(looksEncoded ? text.replacingOccurrences(of: "--", with: "-%2D") : text)
    }
    return result
  }

  private func items(inFragment: Bool) -> String {
    pattern.items.filter { $0.isInFragment == inFragment }.flatMap { item -> [String] in
      let name = Escaping.value.escape(item.name)
      switch item.condition {
      case .absent:
        return []
      case .present:
        return [inFragment ? name + "=" : name]
      case .equals(let text):
        return [name + "=" + Escaping.value.escape(text)]
      case .value(let placeholder):
        return texts[placeholder].map { name + "=" + Escaping.value.escape($0) }
      }
    }.joined(separator: "&")
  }
}

extension LinkPattern {
  /// Joins the escaped parts of a fragment in the way that the pattern does.
  func fragment(path: [String], items: String) -> String {
    let route = (fragmentStartsWithSlash ? "/" : "") + path.joined(separator: "/")
    return route + (route.isEmpty || items.isEmpty ? "" : "?") + items
  }
}

extension LinkPrefix {
  /// The prefix's own segments, as they are printed.
  var escapedSegments: [String] { path.map(Escaping.literal.escape) }
}
