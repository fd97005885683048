import Foundation
import RoutewayLinks
import Testing

struct CorpusTests {
  struct Found: Equatable {
    let route: String
    let values: [String: [String]]
  }

  @Test(arguments: LinkCorpus.groups.map(\.name), [false, true])
  func everyLinkGivesItsRouteAndValues(name: String, isReversed: Bool) throws {
    let group = try #require(LinkCorpus.groups.first { $0.name == name })
    let rules = group.patterns.sorted { $0.key < $1.key }.map { route, pattern in
      LinkRule(pattern) { (values: LinkValues) in
        Found(
          route: route,
          values: Dictionary(uniqueKeysWithValues: values.names.map { ($0, values.all($0)) }))
      }
    }
    let links = try LinkTable(
      prefixes: group.prefixes, rules: isReversed ? rules.reversed() : rules)
    for example in group.cases {
      let expected = example.route.map { Found(route: $0, values: example.values) }
      #expect(links.match(example.link) == expected, "\(example.link)")
      #expect(links.match(try #require(URL(string: example.link))) == expected, "\(example.link)")
    }
  }
}
