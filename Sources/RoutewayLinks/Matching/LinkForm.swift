/// A pattern with each optional segment either kept or left out: `/a/:b?` has two forms.
final class LinkForm: Sendable {
  /// Where a named value is found in a link of this form.
  struct Capture: Sendable {
    enum Source: Sendable {
      case host(position: Int)
      case wholeSegment(Int, isInFragment: Bool)
      case partOfSegment(Int, position: Int, isInFragment: Bool)
      case rest(Int, isInFragment: Bool)
      case item(Int)
    }

    let name: String
    let placeholder: Int
    let source: Source
  }

  /// The index of the rule in its table.
  let rule: Int
  let captures: [Capture]
  /// The names of the path values that this form leaves out.
  let omittedNames: [String]
  /// Whether there is a scheme, a host or an item to check once the path has matched.
  let hasConditions: Bool
  let path: [SegmentPattern]
  let fragmentPath: [SegmentPattern]
  let binding: PatternBinding

  var pattern: LinkPattern { binding.pattern }

  /// Every form of a pattern, starting with the one that omits nothing.
  static func forms(of binding: PatternBinding, rule: Int) -> [LinkForm] {
    func choices(_ segments: [SegmentPattern]) -> [[SegmentPattern]] {
      segments.reduce([[]]) { heads, segment in
        heads.flatMap { segment.isOptional ? [$0 + [segment], $0] : [$0 + [segment]] }
      }
    }
    return choices(binding.pattern.path).flatMap { path in
      choices(binding.pattern.fragmentPath).map {
        LinkForm(binding: binding, rule: rule, path: path, fragmentPath: $0)
      }
    }
  }

  private init(
    binding: PatternBinding, rule: Int, path: [SegmentPattern], fragmentPath: [SegmentPattern]
  ) {
    let pattern = binding.pattern
    var sources: [Int: Capture.Source] = [:]
    for (position, placeholder) in (pattern.host?.placeholders ?? []).enumerated() {
      sources[placeholder] = .host(position: position)
    }
    for (segments, isInFragment) in [(path, false), (fragmentPath, true)] {
      for (index, segment) in segments.enumerated() {
        for (position, placeholder) in segment.placeholders.enumerated() {
          sources[placeholder] =
            if segment.isRest {
              .rest(index, isInFragment: isInFragment)
            } else if segment.isPlainValue {
              .wholeSegment(index, isInFragment: isInFragment)
            } else {
              .partOfSegment(index, position: position, isInFragment: isInFragment)
            }
        }
      }
    }
    for (index, item) in pattern.items.enumerated() {
      if case .value(let placeholder) = item.condition { sources[placeholder] = .item(index) }
    }
    self.captures = pattern.placeholders.enumerated().compactMap { index, placeholder in
      guard let name = placeholder.name else { return nil }
      return sources[index].map { Capture(name: name, placeholder: index, source: $0) }
    }
    self.rule = rule
    self.omittedNames = pattern.placeholders.indices.filter { sources[$0] == nil }
      .compactMap { pattern.placeholders[$0].name }
    self.hasConditions = binding.scheme != nil || pattern.host != nil || !pattern.items.isEmpty
    self.path = path
    self.fragmentPath = fragmentPath
    self.binding = binding
  }

  /// Why the rule made no screen from a link of this form.
  @inline(never)
  func objection(to link: ScannedLink, _ remainder: LinkPrefix.Remainder) -> LinkMismatch {
    let values = LinkValues(link: link, remainder: remainder, form: self)
    for (argument, type) in (binding.types ?? []).enumerated()
    where type.init(linkValues: values.texts(ofArgument: argument)) == nil {
      return .invalidValue(name: binding.name(ofArgument: argument), pattern: pattern.text)
    }
    return .declined(pattern: pattern.text)
  }

  /// Whether the pattern reads a part of the query or the fragment that is not UTF-8.
  func readsInvalidText(in link: ScannedLink) -> Bool {
    if !fragmentPath.isEmpty, link.hasInvalidText(in: link.layout.fragmentPath) { return true }
    return captures.contains { capture in
      guard case .item(let index) = capture.source else { return false }
      let item = pattern.items[index]
      let range = item.isInFragment ? link.layout.fragmentItems : link.layout.query
      return link.containsItem(in: range) { name, value in
        link.holds(item.name.utf8, in: name) && link.hasInvalidText(in: value)
      }
    }
  }

  /// The first condition on the scheme, the host or the items that a link fails.
  func unmetCondition(in link: ScannedLink, host: Range<Int>) -> LinkMismatch? {
    if let scheme = binding.scheme, !link.holds(scheme.utf8, in: link.layout.scheme) {
      return .wrongScheme(pattern: pattern.text)
    }
    if let expected = pattern.host, !expected.matches(host, of: link) {
      return .wrongHost(pattern: pattern.text)
    }
    for item in pattern.items {
      let range = item.isInFragment ? link.layout.fragmentItems : link.layout.query
      let isPresent = link.containsItem(in: range) { name, value in
        guard link.holds(item.name.utf8, in: name) else { return false }
        guard case .equals(let text) = item.condition else { return true }
        return link.holds(text.utf8, in: value)
      }
      if isPresent, case .absent = item.condition {
        return .forbiddenItem(name: item.name, pattern: pattern.text)
      }
      if !isPresent, pattern.requires(item) {
        return .missingItem(name: item.name, pattern: pattern.text)
      }
    }
    return nil
  }
}
