import Testing

@testable import RoutewayLinks

struct OverlapIndexTests {
  @Test func theIndexAgreesWithComparingEveryPair() {
    func overlap(_ left: String, _ right: String) -> Bool {
      guard left.contains("*") || right.contains("*") else { return left == right }
      return [(Array(left), Array(right)), (left.reversed(), right.reversed())].allSatisfy {
        zip($0, $1).prefix { !"?*".contains($0) && !"?*".contains($1) }.allSatisfy(==)
      }
    }
    var random = SeededGenerator(state: 6)
    for _ in 0..<100 {
      let entries = (0..<12).map { _ in
        (
          path: "/" + random.list(of: ["a", "b", "/", "?*"], count: 0...4).joined(),
          vetoes: random.pick([[], ["x"], ["x"], ["y"], ["x", "y"]])
        )
      }
      let index = OverlapIndex(entries)
      for (path, vetoes) in entries {
        for veto in vetoes {
          let expected = entries.lastIndex { !$0.vetoes.contains(veto) && overlap($0.path, path) }
          #expect(index.lastEntry(overlapping: path, without: veto) == expected, "\(path)")
        }
      }
    }
  }

  @Test(arguments: [("/s", "/?*"), ("/?*/s", ""), ("/s", "")])
  func theWorkOfALookupDoesNotGrowWithTheTable(start: String, end: String) {
    func groupsRead(rules: Int) -> Int? {
      let paths = (1_000..<1_000 + rules).map { "\(start)\($0)\(end)" }
      let index = OverlapIndex(paths.map { ($0, ["token"]) })
      return paths.map { index.groups(overlapping: $0).count }.max()
    }
    #expect(groupsRead(rules: 500) == groupsRead(rules: 5))
  }
}
