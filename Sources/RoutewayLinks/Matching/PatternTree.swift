/// The paths of a table's patterns as a tree, with one level for each segment.
///
/// A search visits each node at most once, and recurses no deeper than the longest pattern.
struct PatternTree: Sendable {
  /// The forms that end here, and the children, as indices into `nodes`.
  private struct Node {
    var literals: [[UInt8]: Int] = [:]
    /// The children whose segment is a value with a prefix or a suffix, in the order they are tried.
    var affixes: [(segment: SegmentPattern, child: Int)] = []
    var value: Int?
    var rest: Int?
    var fragment: Int?
    var forms: [LinkForm] = []
  }

  private var nodes: [Node] = [Node()]
  private let ignoresCase: Bool

  /// The forms, grouped by the node they end at, each group in the order it is tried.
  var forms: [LinkForm] { nodes.flatMap(\.forms) }

  var isEmpty: Bool { nodes.count == 1 && nodes[0].forms.isEmpty }

  /// Builds the tree, and throws if forms of two different rules cannot be told apart.
  init(_ forms: [LinkForm], ignoresCase: Bool) throws {
    self.ignoresCase = ignoresCase
    var groups: [Int: [(form: LinkForm, rank: FormRank)]] = [:]
    for form in forms {
      var node = form.path.reduce(0) { child(of: $0, for: $1) }
      if !form.fragmentPath.isEmpty {
        node = form.fragmentPath.reduce(child(of: node, at: \.fragment)) { child(of: $0, for: $1) }
      }
      let rank = FormRank(form)
      for other in groups[node] ?? [] where other.form.rule != form.rule {
        guard other.rank.clashes(with: rank) else { continue }
        throw LinkTableError(
          form.pattern.text, "cannot be told apart from '\(other.form.pattern.text)'",
          fix: "Remove one, or tell them apart by a literal, a query item or a value's type")
      }
      groups[node, default: []].append((form, rank))
    }
    for (node, group) in groups {
      nodes[node].forms = group.ordered { $0.rank.precedes($1.rank) }.map(\.form)
    }
  }

  /// Offers the forms that fit a link's path and fragment, most specific first, until one is accepted.
  func search(
    _ path: ArraySlice<String>, of link: ParsedLink, from index: Int = 0,
    accept: (LinkForm) -> Bool
  ) -> Bool {
    func descend(to child: Int?, _ path: ArraySlice<String>) -> Bool {
      guard let child else { return false }
      return search(path, of: link, from: child, accept: accept)
    }
    func descendIntoFragment() -> Bool {
      guard let child = nodes[index].fragment else { return false }
      if descend(to: child, link.fragment.route[...]) { return true }
      guard link.fragment.route.count != 1, !link.fragment.whole.isEmpty,
        let value = nodes[child].value
      else { return false }
      return nodes[value].forms.contains { $0.pattern.takesWholeFragment && accept($0) }
    }
    guard let segment = path.first else {
      let forms = nodes[index].forms
      // `#room=5` is an item if some rule here names `room`, and only failing that a value.
      if let items = link.fragment.bareItems, forms.contains(where: { $0.namesOne(of: items) }) {
        return forms.contains(where: accept) || descendIntoFragment()
      }
      return descendIntoFragment() || forms.contains(where: accept)
    }
    let tail = path.dropFirst()
    if !nodes[index].literals.isEmpty,
      descend(to: nodes[index].literals[segment.bytes(ignoringCase: ignoresCase)], tail)
    {
      return true
    }
    for affix in nodes[index].affixes
    where affix.segment.values(in: segment, ignoringCase: ignoresCase) != nil {
      if descend(to: affix.child, tail) { return true }
    }
    if !segment.isEmpty, descend(to: nodes[index].value, tail) { return true }
    return !(segment.isEmpty && tail.isEmpty) && descend(to: nodes[index].rest, [])
  }

  private mutating func child(of parent: Int, for segment: SegmentPattern) -> Int {
    if segment.isRest { return child(of: parent, at: \.rest) }
    if segment.isPlainValue { return child(of: parent, at: \.value) }
    if segment.isLiteral {
      return child(of: parent, at: \.literals[segment.literals[0].bytes(ignoringCase: ignoresCase)])
    }
    var segment = segment
    if ignoresCase { segment.literals = segment.literals.map(\.lowercasingASCII) }
    for affix in nodes[parent].affixes
    where affix.segment.literalBytes == segment.literalBytes
      && affix.segment.isStem == segment.isStem
    {
      return affix.child
    }
    let position = nodes[parent].affixes.prefix { $0.segment.precedes(segment) }.count
    nodes[parent].affixes.insert((segment, nodes.count), at: position)
    nodes.append(Node())
    return nodes.count - 1
  }

  private mutating func child(of parent: Int, at edge: WritableKeyPath<Node, Int?>) -> Int {
    if let child = nodes[parent][keyPath: edge] { return child }
    nodes.append(Node())
    let child = nodes.count - 1
    nodes[parent][keyPath: edge] = child
    return child
  }
}
