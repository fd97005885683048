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

  /// The forms that fit a link's path and fragment, most specific first.
  @inline(never) func forms(fitting path: ArraySlice<String>, of link: ParsedLink) -> [LinkForm] {
    var ends: [Int] = []
    follow(Array(path), from: 0, at: 0, into: &ends)
    return ends.flatMap { forms(at: nodes[$0], link.fragment) }
  }

  /// Finds the nodes at which some segments end.
  private func follow(_ path: [String], from position: Int, at index: Int, into ends: inout [Int]) {
    guard position < path.count else { return ends.append(index) }
    let (segment, next) = (path[position], position + 1)
    if !nodes[index].literals.isEmpty,
      let child = nodes[index].literals[segment.bytes(ignoringCase: ignoresCase)]
    {
      follow(path, from: next, at: child, into: &ends)
    }
    for affix in nodes[index].affixes
    where affix.segment.values(in: segment, ignoringCase: ignoresCase) != nil {
      follow(path, from: next, at: affix.child, into: &ends)
    }
    if let child = nodes[index].value, !segment.isEmpty {
      follow(path, from: next, at: child, into: &ends)
    }
    if let child = nodes[index].rest, !segment.isEmpty || next < path.count { ends.append(child) }
  }

  /// The forms that end at a node, and those that go on from there into the fragment.
  private func forms(at node: Node, _ fragment: ParsedLink.Fragment) -> [LinkForm] {
    guard let start = node.fragment else { return node.forms }
    var ends: [Int] = []
    follow(fragment.route, from: 0, at: start, into: &ends)
    var routed = ends.flatMap { nodes[$0].forms }
    if fragment.route.count != 1, !fragment.whole.isEmpty, let value = nodes[start].value {
      routed += nodes[value].forms.filter(\.pattern.takesWholeFragment)
    }
    // `#room=5` is an item if some rule here names `room`, and only failing that a value.
    let isItem = node.forms.contains { $0.namesOne(of: fragment.bareItems ?? []) }
    return isItem ? node.forms + routed : routed + node.forms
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
