/// Finds the paths of an association file that may match the same link, without comparing pairs.
///
/// Two paths without wildcards overlap if they are equal. Any other two are taken to overlap if
/// their text agrees before the first wildcard and after the last, as far as the shorter goes.
struct OverlapIndex {
  /// A condition on the fixed text at one end of a path, read from that end inwards.
  enum End: Hashable {
    case equals(Substring)
    case continues(Substring)
  }

  /// A set of paths, all of which overlap a given path if one does.
  enum Group: Hashable {
    case literal(String)
    case ends(End, End, hasWildcard: Bool)
  }

  private let knownEnds: Set<Substring>
  /// For each group, its last entry, and for each veto of that entry the last one without it.
  private var lastEntries: [Group: (any: Int, without: [String: Int?])] = [:]

  init(_ entries: [(path: String, vetoes: [String])]) {
    knownEnds = Set(entries.flatMap { Self.ends(of: $0.path) })
    for (index, (path, vetoes)) in entries.enumerated() {
      let ends = Self.ends(of: path).map { [End.equals($0)] + shorterEnds($0).map(End.continues) }
      for group in Self.groups(ends, hasWildcard: path.contains("*")) + [.literal(path)] {
        let without = vetoes.map { ($0, lastEntry(in: group, without: $0)) }
        lastEntries[group] = (index, Dictionary(without) { first, _ in first })
      }
    }
  }

  /// The position of the last entry that may overlap an entry's path and does not have a veto.
  func lastEntry(overlapping path: String, without veto: String) -> Int? {
    groups(overlapping: path).compactMap { lastEntry(in: $0, without: veto) }.max()
  }

  /// The groups that one lookup reads. Their number is bounded by the length of the path.
  func groups(overlapping path: String) -> [Group] {
    let ends = Self.ends(of: path).map {
      [.continues($0)] + (shorterEnds($0) + [$0]).map(End.equals)
    }
    return Self.groups(ends, hasWildcard: true)
      + (path.contains("*") ? Self.groups(ends, hasWildcard: false) : [.literal(path)])
  }

  private func lastEntry(in group: Group, without veto: String) -> Int? {
    lastEntries[group].flatMap { $0.without[veto] ?? $0.any }
  }

  private func shorterEnds(_ end: Substring) -> [Substring] {
    end.indices.map { end[..<$0] }.filter(knownEnds.contains)
  }

  private static func groups(_ ends: [[End]], hasWildcard: Bool) -> [Group] {
    ends[0].flatMap { start in ends[1].map { .ends(start, $0, hasWildcard: hasWildcard) } }
  }

  /// The text before the first wildcard, and the text after the last in reverse.
  private static func ends(of path: String) -> [Substring] {
    [path, String(path.reversed())].map { $0.prefix { $0 != "?" && $0 != "*" } }
  }
}
