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
  let link: ScannedLink
  let remainder: LinkPrefix.Remainder
  let form: LinkForm

  /// The first value with a name, or `nil` if there is none.
  ///
  /// A value from the path is never empty. One from the query can be.
  public subscript(name: String) -> String? {
    var first: String?
    visitValues(named: name) { value in
      first = value
      return true
    }
    return first
  }

  /// The first value with a name, or `nil` if there is none or it is not of that type.
  public subscript<Value: LinkValueConvertible>(name: String, as type: Value.Type) -> Value? {
    self[name].flatMap(Value.init(linkValue:))
  }

  /// Every value with a name, in order.
  public func all(_ name: String) -> [String] {
    var values: [String] = []
    visitValues(named: name) { value in
      values.append(value)
      return false
    }
    return values
  }

  /// The names that have a value, each once, in order.
  public var names: [String] { entries.map(\.name).distinct }

  /// The link's host in lower case, or `nil` under a prefix such as `myapp://` that has none.
  public var host: String? {
    remainder.host.isEmpty ? nil : link.text(in: remainder.host)
  }

  /// The texts for one argument of a typed rule.
  func texts(ofArgument argument: Int) -> [String] {
    let placeholder = form.binding.placeholders[argument]
    return form.captures.first { $0.placeholder == placeholder }.map(texts(of:)) ?? []
  }

  /// Every name and value, read in one pass.
  private var entries: [(name: String, value: String)] {
    var entries = form.captures.filter { !isNamedAsItsItem($0) }
      .flatMap { capture in texts(of: capture).map { (capture.name, $0) } }
    for range in [link.layout.query, fragmentItems] {
      _ = link.containsItem(in: range) { name, value in
        let text = link.text(in: name)
        if !link.hasInvalidText(in: name), !link.hasInvalidText(in: value), !hidesItems(named: text)
        {
          entries.append((text, link.text(in: value)))
        }
        return false
      }
    }
    return entries
  }

  /// Whether a capture has the name of its item, as in `q=:q`, so must not be listed twice.
  private func isNamedAsItsItem(_ capture: LinkForm.Capture) -> Bool {
    guard case .item(let index) = capture.source else { return false }
    return form.pattern.items[index].name == capture.name
  }

  /// Whether items with this name would pass for a path value, unasked by the pattern.
  @inline(__always)
  private func hidesItems(named name: String) -> Bool {
    !form.omittedNames.isEmpty && form.omittedNames.contains(name)
      && !form.captures.contains { $0.name == name && isNamedAsItsItem($0) }
  }

  private var fragmentItems: Range<Int> {
    link.layout.fragmentItems.isEmpty || !form.pattern.readsFragment
      ? 0..<0 : link.layout.fragmentItems
  }

  /// Visits values until `isDone` returns `true`.
  @inline(__always)
  private func visitValues(named name: String, isDone: (String) -> Bool) {
    for capture in form.captures where capture.name == name {
      if case .item = capture.source {
        if !isNamedAsItsItem(capture), texts(of: capture).contains(where: isDone) { return }
      } else if isDone(text(at: capture.source)) {
        return
      }
    }
    if hidesItems(named: name) { return }
    if visitItems(named: name, in: link.layout.query, isDone: isDone) { return }
    _ = visitItems(named: name, in: fragmentItems, isDone: isDone)
  }

  @inline(__always)
  private func visitItems(named name: String, in range: Range<Int>, isDone: (String) -> Bool)
    -> Bool
  {
    guard !range.isEmpty else { return false }
    var name = name
    return name.withUTF8 { name in
      link.containsItem(in: range) {
        link.holds(name, in: $0) && !link.hasInvalidText(in: $1) && isDone(link.text(in: $1))
      }
    }
  }

  private func texts(of capture: LinkForm.Capture) -> [String] {
    guard case .item(let index) = capture.source else { return [text(at: capture.source)] }
    let item = form.pattern.items[index]
    var texts: [String] = []
    _ = visitItems(named: item.name, in: item.isInFragment ? fragmentItems : link.layout.query) {
      texts.append($0)
      return false
    }
    return texts
  }

  /// The single value in the host or a path. Items, which can repeat, are read by `texts(of:)`.
  private func text(at source: LinkForm.Capture.Source) -> String {
    switch source {
    case .wholeSegment(let index, let isInFragment):
      return link.text(in: link.firstSegment(in: path(from: index, isInFragment)))
    case .rest(let index, let isInFragment):
      return link.joinedText(in: path(from: index, isInFragment).dropFirst())
    case .partOfSegment(let index, let position, let isInFragment):
      let segment = (isInFragment ? form.fragmentPath : form.path)[index]
      return segment.value(
        at: position, in: link.firstSegment(in: path(from: index, isInFragment)), of: link)
    case .host(let position):
      return form.pattern.host?.value(at: position, in: remainder.host, of: link) ?? ""
    case .item:
      return ""
    }
  }

  /// The path from one of its segments onwards.
  @inline(__always)
  private func path(from index: Int, _ isInFragment: Bool) -> Range<Int> {
    let path = isInFragment ? link.layout.fragmentPath : remainder.path
    var start = path.lowerBound
    link.withBytes(in: link.whole) { bytes in
      for _ in 0..<index {
        start = bytes.index(of: ScannedLink.Mark.segment, from: start &+ 1, to: path.upperBound)
      }
    }
    return start..<path.upperBound
  }
}

extension LinkValues: CustomStringConvertible {
  /// The names and their values, as in `id: ["7"], tag: ["red", "blue"]`.
  public var description: String {
    let values = entries.reduce(into: [:]) { $0[$1.name, default: []].append($1.value) }
    return names.map { "\($0): \(values[$0] ?? [])" }.joined(separator: ", ")
  }
}

extension SegmentPattern {
  fileprivate func value(at position: Int, in range: Range<Int>, of link: ScannedLink) -> String {
    var value = ""
    _ = matches(range, of: link) { if $0 == position { value = link.text(in: $1) } }
    return value
  }
}
