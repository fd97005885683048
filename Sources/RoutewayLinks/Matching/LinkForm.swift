/// A pattern with each optional segment either kept or left out: `/a/:b?` has two forms.
final class LinkForm: Sendable {
  /// Where a named value is found in a link of this form.
  struct Capture: Sendable {
    enum Source: Sendable {
      case host(position: Int)
      case wholeSegment(Int, isInFragment: Bool)
      case partOfSegment(Int, position: Int, isInFragment: Bool)
      case rest(Int, isInFragment: Bool)
      case wholeFragment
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
    if pattern.takesWholeFragment, let value = fragmentPath.first?.placeholders.first {
      sources[value] = .wholeFragment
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
    self.path = path
    self.fragmentPath = fragmentPath
    self.binding = binding
  }

  /// Why the rule made no screen from a link of this form.
  func objection(to values: LinkValues) -> LinkMismatch {
    for (argument, type) in (binding.types ?? []).enumerated()
    where type.init(linkValues: values.texts(ofArgument: argument)) == nil {
      return .invalidValue(name: binding.name(ofArgument: argument), pattern: pattern.text)
    }
    return .declined(pattern: pattern.text)
  }

  /// Whether this form can take the fragment. To a route such as `#/:page`, `#a=1` is only items.
  func canRead(fragmentOf link: ParsedLink) -> Bool {
    fragmentPath.isEmpty || link.fragment.bareItems == nil || !pattern.fragmentStartsWithSlash
  }

  /// Whether the pattern's fragment has an item with the name of one of these.
  func namesOne(of items: [ParsedLink.Item]) -> Bool {
    pattern.items.contains { own in
      own.isInFragment && items.contains { $0.name.hasSameBytes(as: own.name) }
    }
  }

  /// The items in a link's fragment, as this form reads them.
  func fragmentItems(of link: ParsedLink) -> [ParsedLink.Item] {
    guard pattern.readsFragment else { return [] }
    return (fragmentPath.isEmpty ? link.fragment.bareItems : nil) ?? link.fragment.itemsAfterRoute
  }

  /// The values that a link has for one of the pattern's items. One that is not UTF-8 is `nil`.
  func values(of item: LinkPattern.Item, in link: ParsedLink) -> [String?] {
    var values: [String?] = []
    for other in item.isInFragment ? fragmentItems(of: link) : link.query
    where other.name.hasSameBytes(as: item.name) {
      values.append(other.value)
    }
    return values
  }

  /// Whether the pattern reads a part of the query or the fragment that is not UTF-8.
  func readsInvalidText(in link: ParsedLink) -> Bool {
    if !fragmentPath.isEmpty, !link.fragment.routeIsUTF8 { return true }
    return captures.contains { capture in
      guard case .item(let index) = capture.source else { return false }
      return values(of: pattern.items[index], in: link).contains(nil)
    }
  }

  /// The first condition on the scheme, the host or the items that a link fails.
  func unmetCondition(in link: ParsedLink, host: String) -> LinkMismatch? {
    guard binding.allows(scheme: link.scheme) else { return .wrongScheme(pattern: pattern.text) }
    if let expected = pattern.host, expected.values(in: host) == nil {
      return .wrongHost(pattern: pattern.text)
    }
    for item in pattern.items {
      let isPresent = values(of: item, in: link).contains { value in
        guard case .equals(let text) = item.condition else { return true }
        return value?.hasSameBytes(as: text) == true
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
