/// The part of a table that does not depend on its screens: prefixes, patterns and exclusions.
final class LinkMatcher: Sendable {
  /// The prefixes in the order they were declared, which is the order they are printed in.
  let prefixes: [LinkPrefix]
  let patterns: PatternTree
  let exclusions: PatternTree
  let ignoresCase: Bool
  private let prefixesBySpecificity: [LinkPrefix]

  /// Creates a matcher from the patterns of each rule.
  init(prefixes: [String], bindings: [[PatternBinding]], exclusions: [String], ignoresCase: Bool)
    throws
  {
    guard !prefixes.isEmpty else {
      throw LinkTableError(
        "prefixes: []", "accepts no link", fix: "Add 'https://example.com' or 'myapp://'")
    }
    self.prefixes = try prefixes.map(LinkPrefix.init)
    self.prefixesBySpecificity = self.prefixes.ordered { $0.specificity > $1.specificity }
    self.patterns = try PatternTree(
      bindings.enumerated().flatMap { rule, bindings in
        bindings.flatMap { LinkForm.forms(of: $0, rule: rule) }
      }, ignoresCase: ignoresCase)
    self.ignoresCase = ignoresCase
    self.exclusions = try PatternTree(
      exclusions.flatMap(Self.forms(ofExclusion:)), ignoresCase: ignoresCase)
    for binding in bindings.joined() { try checkOptions(of: binding, exclusions: exclusions) }
  }

  /// Offers the link to each rule that it fits, most specific first, until one takes it.
  ///
  /// - Parameters:
  ///   - text: The link.
  ///   - offer: Given a rule's index and the link's values, returns whether the rule takes them.
  /// - Returns: `nil` if a rule took the link.
  func match(_ text: String, offer: (Int, LinkValues) -> Bool) -> LinkMismatch? {
    // Text from Objective-C would otherwise be converted again at each cut.
    var text = text
    text.makeContiguousUTF8()
    let spellings: [ParsedLink]
    do { spellings = self.spellings(of: try ParsedLink(text)) } catch { return error }
    var excluded = exclusions.isEmpty ? [] : spellings.flatMap(exclusions(of:))
    if spellings[0].pathHasBackslash {
      let accepting = prefixes.filter { remainder(of: spellings[0], under: $0) != nil }
      for reading in readingsWithBackslashesAsSlashes(text) {
        guard accepting.allSatisfy({ remainder(of: reading, under: $0) != nil }) else {
          return .unknownPrefix
        }
        excluded += exclusions(of: reading)
      }
    }
    var reason: LinkMismatch = .unknownPath
    for link in spellings {
      guard let mismatch = match(link, despite: excluded, offer: offer) else { return nil }
      if reason == .unknownPath { reason = mismatch }
    }
    return reason
  }

  func remainder(of link: ParsedLink, under prefix: LinkPrefix) -> LinkPrefix.Remainder? {
    prefix.remainder(of: link, ignoringCase: ignoresCase)
  }

  /// Offers one spelling of a link to the rules that are exempt from the exclusions it falls under.
  private func match(
    _ link: ParsedLink, despite excluded: [String], offer: (Int, LinkValues) -> Bool
  ) -> LinkMismatch? {
    var hasPrefix = false
    var objection: LinkMismatch? = excluded.first.map(LinkMismatch.excluded)
    for prefix in prefixesBySpecificity {
      guard let remainder = remainder(of: link, under: prefix) else { continue }
      hasPrefix = true
      for form in patterns.forms(fitting: remainder.path, of: link)
      where form.binding.exemptions.isSuperset(of: excluded) && form.canRead(fragmentOf: link) {
        if let unmet = form.unmetCondition(in: link, host: remainder.host) {
          objection = objection ?? unmet
        } else if form.readsInvalidText(in: link) {
          objection = objection ?? .invalidUTF8
        } else {
          let values = LinkValues(
            link: link, remainder: remainder, form: form, ignoresCase: ignoresCase)
          if offer(form.rule, values) { return nil }
          objection = objection ?? form.objection(to: values)
        }
      }
    }
    return objection ?? (hasPrefix ? .unknownPath : .unknownPrefix)
  }

  /// The exclusions that a link falls under.
  private func exclusions(of link: ParsedLink) -> [String] {
    var found: [String] = []
    for prefix in prefixes {
      guard let remainder = remainder(of: link, under: prefix) else { continue }
      for form in exclusions.forms(fitting: remainder.path, of: link)
      where form.unmetCondition(in: link, host: remainder.host) == nil {
        found.append(form.pattern.text)
      }
    }
    return found
  }

  /// Throws if a rule names a scheme or an exclusion that the table does not have.
  private func checkOptions(of binding: PatternBinding, exclusions: [String]) throws {
    if let scheme = binding.scheme, !prefixes.contains(where: { $0.scheme == scheme }) {
      throw LinkTableError(
        binding.pattern.text, "is restricted to '\(scheme)', which is the scheme of no prefix",
        fix: "Write a bare scheme such as 'myapp', and list a prefix that has it")
    }
    if let unknown = binding.exemptions.filter({ !exclusions.contains($0) }).min() {
      throw LinkTableError(
        binding.pattern.text, "is exempt from '\(unknown)', which the table does not exclude",
        fix: "Write the exclusion exactly as it is in 'excluding'")
    }
  }

  /// Parses an exclusion, and throws if an association file could not express it.
  private static func forms(ofExclusion text: String) throws -> [LinkForm] {
    let pattern = try PatternParser.parse(text, allowsStem: true)
    let values = pattern.path.filter { !$0.isRest }.flatMap(\.placeholders)
    guard pattern.host == nil, !pattern.readsFragment, pattern.items.allSatisfy(pattern.requires),
      values.allSatisfy({ pattern.placeholders[$0].name == nil })
    else {
      throw LinkTableError(
        text, "cannot be an exclusion",
        fix:
          "Use only literals, ':_' for a value, a final '*_' or 'stem*', and required query items")
    }
    return LinkForm.forms(of: try PatternBinding(pattern, types: nil), rule: 0)
  }
}
