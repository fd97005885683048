/// The paths of a table's patterns as a tree, with one level for each segment.
///
/// Nodes are plain numbers in flat arrays.
/// A walk visits each node at most once, and recurses no deeper than the longest pattern.
final class PatternTree: Sendable {
  /// A node's children, as indices. The root is no node's child, so 0 means none.
  struct Node {
    var hasLiterals: Bool = false
    var hasAffixes: Bool = false
    var value: Int32 = 0
    var rest: Int32 = 0
    var fragment: Int32 = 0
    var forms: Range<Int32> = 0..<0
  }

  /// A child whose segment is a value with a prefix or a suffix.
  typealias AffixEdge = (segment: SegmentPattern, child: Int32)

  private let nodes: [Node]
  private let literals: LiteralEdges
  /// Each node's affix edges, in the order they are tried.
  private let affixes: [Int32: [AffixEdge]]
  /// The forms, grouped by the node they end at, each group in the order it is tried.
  let forms: [LinkForm]

  /// Builds the tree, and throws if forms of two different rules cannot be told apart.
  init(_ forms: [LinkForm], ignoresCase: Bool) throws {
    let builder = try Builder(forms, ignoresCase: ignoresCase)
    self.nodes = builder.nodes
    self.literals = builder.literals
    self.affixes = builder.affixes
    self.forms = builder.forms
  }

  /// Offers the forms whose path fits, most specific first, until `accept` returns `true`.
  func search(_ link: ScannedLink, path: Range<Int>, accept: (LinkForm) -> Bool) -> Bool {
    link.withBytes(in: link.whole) { bytes in
      nodes.withUnsafeBufferPointer { nodes in
        literals.withLookup { literals in
          let walk = Walk(
            bytes: bytes, fragmentPath: link.layout.fragmentPath, nodes: nodes, literals: literals)
          return walk.search(
            from: 0, path, accept: { accept(forms[$0]) },
            affixes: { node, segment in
              (affixes[node] ?? []).filter { $0.segment.matches(segment, of: link) }.map(\.child)
            })
        }
      }
    }
  }

  /// One search. It borrows the arrays, or else retains and releases would take most of its time.
  private struct Walk {
    let bytes: UnsafeBufferPointer<UInt8>
    let fragmentPath: Range<Int>
    let nodes: UnsafeBufferPointer<Node>
    let literals: LiteralEdges.Lookup

    /// Matches the rest of a path below a node.
    ///
    /// - Parameters:
    ///   - index: The node.
    ///   - path: The segments that are left.
    ///   - accept: Given the index of a form, returns whether the search is over.
    ///   - affixes: Returns the affix children of a node that fit a segment.
    func search(
      from index: Int32, _ path: Range<Int>, accept: (Int) -> Bool,
      affixes: (Int32, Range<Int>) -> [Int32]
    ) -> Bool {
      func descend(to child: Int32, _ path: Range<Int>) -> Bool {
        child != 0 && search(from: child, path, accept: accept, affixes: affixes)
      }
      var (index, path) = (index, path)
      while !path.isEmpty {
        let node = nodes[Int(index)]
        let start = path.lowerBound &+ 1
        let end = bytes.index(of: ScannedLink.Mark.segment, from: start, to: path.upperBound)
        let tail = Range(uncheckedBounds: (end, path.upperBound))
        let text = UnsafeBufferPointer(rebasing: bytes[start..<end])
        let literal = node.hasLiterals ? literals.child(of: index, for: text) : 0
        let value = text.isEmpty ? 0 : node.value

        // Usually at most one child fits the segment, so the loop can go on without recursion.
        guard !node.hasAffixes, node.rest == 0, literal == 0 || value == 0 else {
          return descend(to: literal, tail)
            || (node.hasAffixes && affixes(index, start..<end).contains { descend(to: $0, tail) })
            || descend(to: value, tail) || (path.count > 1 && descend(to: node.rest, 0..<0))
        }
        (index, path) = (max(literal, value), tail)
        guard index != 0 else { return false }
      }
      let leaf = nodes[Int(index)]
      return descend(to: leaf.fragment, fragmentPath) || leaf.forms.contains { accept(Int($0)) }
    }
  }
}
