/// The values in a link that a pattern has matched, decoded once.
///
/// The pattern's own values come first, in the order written, and then the link's query items.
/// Items in the fragment come last, and only if the pattern has a fragment. An item is left
/// out if it is not UTF-8, or has the name of an optional path value that the link lacks.
///
/// ```swift
/// LinkRule("/search") { (values: LinkValues) in values["q"].map(Screen.search) }
/// ```
public struct LinkValues: Sendable {
  let link: ParsedLink
  let remainder: LinkPrefix.Remainder
  let form: LinkForm
  let ignoresCase: Bool

  /// The first value with a name, or `nil` if there is none.
  ///
  /// A value from the path is never empty. One from the query can be.
  public subscript(name: String) -> String? { all(name).first }

  /// The first value with a name, or `nil` if there is none or it is not of that type.
  public subscript<Value: LinkValueConvertible>(name: String, as type: Value.Type) -> Value? {
    self[name].flatMap(Value.init(linkValue:))
  }

  /// Every value with a name, in order.
  public func all(_ name: String) -> [String] {
    var values: [String] = []
    for capture in form.captures where capture.name == name && !isNamedAsItsItem(capture) {
      values += texts(at: capture.source)
    }
    guard !hidesItems(named: name) else { return values }
    return values + items.compactMap { $0.name.hasSameBytes(as: name) ? $0.value : nil }
  }

  /// The names that have a value, each once, in order.
  public var names: [String] { entries.map(\.name).distinct }

  /// The link's host in lower case, or `nil` under a prefix such as `myapp://` that has none.
  public var host: String? { remainder.host.isEmpty ? nil : remainder.host }

  /// The texts for one argument of a typed rule.
  func texts(ofArgument argument: Int) -> [String] {
    let placeholder = form.binding.placeholders[argument]
    return form.captures.first { $0.placeholder == placeholder }.map { texts(at: $0.source) } ?? []
  }

  private var items: [ParsedLink.Item] {
    form.pattern.readsFragment ? link.query + form.fragmentItems(of: link) : link.query
  }

  /// Every name and value, read in one pass.
  private var entries: [(name: String, value: String)] {
    form.captures.filter { !isNamedAsItsItem($0) }
      .flatMap { capture in texts(at: capture.source).map { (capture.name, $0) } }
      + items.filter { !hidesItems(named: $0.name) }
      .compactMap { item in item.value.map { (item.name, $0) } }
  }

  /// Whether a capture has the name of its item, as in `q=:q`, so must not be listed twice.
  private func isNamedAsItsItem(_ capture: LinkForm.Capture) -> Bool {
    guard case .item(let index) = capture.source else { return false }
    return form.pattern.items[index].name == capture.name
  }

  /// Whether items with this name would pass for a path value, unasked by the pattern.
  private func hidesItems(named name: String) -> Bool {
    form.omittedNames.contains(name)
      && !form.captures.contains { $0.name == name && isNamedAsItsItem($0) }
  }

  /// The one value in the host or a path, or every value of an item.
  private func texts(at source: LinkForm.Capture.Source) -> [String] {
    switch source {
    case .wholeSegment(let index, let isInFragment):
      return Array(segments(from: index, isInFragment).prefix(1))
    case .rest(let index, let isInFragment):
      return [segments(from: index, isInFragment).joined(separator: "/")]
    case .partOfSegment(let index, let position, let isInFragment):
      let pattern = (isInFragment ? form.fragmentPath : form.path)[index]
      let segment = segments(from: index, isInFragment).first ?? ""
      return pattern.values(in: segment, ignoringCase: ignoresCase).map { [$0[position]] } ?? []
    case .wholeFragment: return [link.fragment.whole]
    case .host(let position):
      return form.pattern.host?.values(in: remainder.host).map { [$0[position]] } ?? []
    case .item(let index):
      return form.values(of: form.pattern.items[index], in: link).compactMap { $0 }
    }
  }

  private func segments(from index: Int, _ isInFragment: Bool) -> ArraySlice<String> {
    (isInFragment ? link.fragment.route[...] : remainder.path).dropFirst(index)
  }
}

extension LinkValues: CustomStringConvertible {
  /// The names and their values, as in `id: ["7"], tag: ["red", "blue"]`.
  public var description: String {
    let values = entries.reduce(into: [:]) { $0[$1.name, default: []].append($1.value) }
    return names.map { "\($0): \(values[$0] ?? [])" }.joined(separator: ", ")
  }
}
