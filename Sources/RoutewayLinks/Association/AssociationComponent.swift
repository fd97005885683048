/// One entry of an association file's `components`, in Apple's wildcard syntax.
///
/// All of its text is percent-encoded, so none of it needs escaping in JSON.
struct AssociationComponent: Hashable {
  /// One or more characters, slashes included.
  static let anyText: String = "?*"

  var path: String
  var query: [String: String] = [:]
  var fragment: String?
  var isExclusion: Bool = false

  /// The closest that Apple's syntax comes to a form under a prefix, without its vetoes.
  init(_ form: LinkForm, under base: [String]) {
    let pattern = form.pattern
    path = "/" + (base + form.path.map(Self.wildcard)).joined(separator: "/")
    for item in pattern.items where !item.isInFragment {
      query[Escaping.value.escape(item.name)] = Self.wildcard(for: item, in: form.binding)
    }
    if !form.fragmentPath.isEmpty {
      // The star leaves room for the fragment's own query.
      fragment = pattern.fragment(path: form.fragmentPath.map(Self.wildcard), items: "") + "*"
    } else if pattern.items.contains(where: { $0.isInFragment && pattern.requires($0) }) {
      fragment = Self.anyText
    }
  }

  /// This component, and a copy with a trailing slash, which the table ignores and Apple does not.
  var spellings: [AssociationComponent] {
    guard !path.hasSuffix("*"), !path.hasSuffix("/") else { return [self] }
    var slashed = self
    slashed.path += "/"
    return [self, slashed]
  }

  /// The number of segments in the shortest path that matches.
  var depth: Int { path.utf8.filter { $0 == UInt8(ascii: "/") }.count }

  /// This component, followed by a copy for each greater depth up to a limit.
  func deepened(to limit: Int) -> [AssociationComponent] {
    guard depth < limit else { return [self] }
    var deeper = self
    deeper.path += "/" + Self.anyText
    return [self] + deeper.deepened(to: limit)
  }

  /// Whether one path may match both components.
  ///
  /// Paths with a wildcard are taken to overlap if their text agrees before the first wildcard and
  /// after the last, as far as the shorter goes.
  func mayOverlap(_ other: AssociationComponent, ignoringCase: Bool) -> Bool {
    func agree(_ left: some Sequence<UInt8>, _ right: some Sequence<UInt8>) -> Bool {
      guard let (own, others) = zip(left, right).first(where: { $0 != $1 || isWildcard($0) })
      else { return true }
      return isWildcard(own) || isWildcard(others)
    }
    func isWildcard(_ byte: UInt8) -> Bool { Self.anyText.utf8.contains(byte) }
    let left = path.bytes(ignoringCase: ignoringCase)
    let right = other.path.bytes(ignoringCase: ignoringCase)
    guard path.has("*") || other.path.has("*") else { return left == right }
    return agree(left, right) && agree(left.reversed(), right.reversed())
  }

  var json: String {
    var members = [#""/": "\#(path)""#]
    if !query.isEmpty {
      let items = query.map { #""\#($0.key)": "\#($0.value)""# }.ordered(by: <)
      members.append(#""?": { \#(items.joined(separator: ", ")) }"#)
    }
    if let fragment { members.append(##""#": "\##(fragment)""##) }
    if isExclusion { members.append(#""exclude": true"#) }
    return "{ \(members.joined(separator: ", ")) }"
  }

  /// The pattern for an item's value, or `nil` if it can be empty, which Apple reads as absent.
  static func wildcard(for item: LinkPattern.Item, in binding: PatternBinding) -> String? {
    switch item.condition {
    case .equals(let text) where !text.isEmpty:
      return Escaping.value.escape(text)
    case .value(let placeholder) where binding.pattern.requires(item):
      guard let type = binding.type(of: placeholder) else { return nil }
      return type.init(linkValues: [""]) == nil ? anyText : nil
    default:
      return nil
    }
  }

  private static func wildcard(for segment: SegmentPattern) -> String {
    let text = segment.literals.map(Escaping.literal.escape).joined(separator: anyText)
    return segment.isStem ? text.dropLast(anyText.count) + "*" : text
  }
}
