extension PatternTree {
  /// Grows the arrays of a tree, one form at a time.
  struct Builder {
    private(set) var nodes: [Node] = [Node()]
    private(set) var literals: LiteralEdges
    private(set) var affixes: [Int32: [AffixEdge]] = [:]
    private(set) var forms: [LinkForm] = []

    init(_ unordered: [LinkForm], ignoresCase: Bool) throws {
      literals = LiteralEdges(ignoresCase: ignoresCase)
      var groups: [Int32: [(form: LinkForm, rank: FormRank)]] = [:]
      for form in unordered {
        var node = form.path.reduce(0) { child(of: $0, for: $1) }
        if !form.fragmentPath.isEmpty {
          node = form.fragmentPath.reduce(child(of: node, at: \.fragment)) {
            child(of: $0, for: $1)
          }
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
      for (node, group) in groups.sorted(by: { $0.key < $1.key }) {
        nodes[Int(node)].forms = Int32(forms.count)..<Int32(forms.count + group.count)
        forms += group.sorted { $0.rank.precedes($1.rank) }.map(\.form)
      }
    }

    private mutating func child(of parent: Int32, for segment: SegmentPattern) -> Int32 {
      if segment.isRest { return child(of: parent, at: \.rest) }
      if segment.isPlainValue { return child(of: parent, at: \.value) }
      if segment.isLiteral {
        let text = segment.literals[0]
        let existing = literals.withLookup { lookup in
          text.withUnsafeBufferPointer { lookup.child(of: parent, for: $0) }
        }
        guard existing == 0 else { return existing }
        nodes[Int(parent)].hasLiterals = true
        let child = addNode()
        literals.insert(text, from: parent, to: child)
        return child
      }
      var segment = segment
      if literals.ignoresCase { segment.literals = segment.literals.map { $0.map(\.lowercased) } }
      for edge in affixes[parent] ?? []
      where edge.segment.literals == segment.literals && edge.segment.isStem == segment.isStem {
        return edge.child
      }
      nodes[Int(parent)].hasAffixes = true
      let child = addNode()
      let position = (affixes[parent] ?? []).prefix { $0.segment.precedes(segment) }.count
      affixes[parent, default: []].insert((segment, child), at: position)
      return child
    }

    private mutating func child(of parent: Int32, at edge: WritableKeyPath<Node, Int32>) -> Int32 {
      if nodes[Int(parent)][keyPath: edge] == 0 {
        let child = addNode()
        nodes[Int(parent)][keyPath: edge] = child
      }
      return nodes[Int(parent)][keyPath: edge]
    }

    private mutating func addNode() -> Int32 {
      nodes.append(Node())
      return Int32(nodes.count - 1)
    }
  }
}
