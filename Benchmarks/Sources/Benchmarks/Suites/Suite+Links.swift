import Foundation
import Routeway

extension Suite {
  /// Matching and printing against `URLComponents`, and how they grow with the table and the link.
  @MainActor static let links: Suite = Suite(name: "links") {
    try await matchingComparisons() + lengthComparisons() + printingComparisons()
  }
}

private struct Article {
  let id: Int
  let slug: String
  let ref: String

  var checksum: Int { id + slug.utf8.count + ref.utf8.count }
}

private let linkCount: Int = 5_000

private func links(patterns: Int) -> [String] {
  (0..<linkCount).map {
    "https://example.com/section\($0 % patterns)/44003/detail/some-article-\($0)?ref=newsletter"
  }
}

private func closureRule(section: Int) -> LinkRule<Article> {
  LinkRule("/section\(section)/:id/detail/:slug") { (values: LinkValues) in
    guard let id = values["id"].flatMap({ Int($0) }), let slug = values["slug"],
      let ref = values["ref"]
    else { return nil }
    return Article(id: id, slug: slug, ref: ref)
  }
}

private func typedRule(section: Int) -> LinkRule<Article> {
  LinkRule("/section\(section)/:id/detail/:slug?ref=:ref", to: Article.init)
}

private func matching(_ links: [String], by rules: [LinkRule<Article>]) throws -> Workload {
  let table = try LinkTable(prefixes: ["https://example.com"], rules: rules)
  return Workload(operations: links.count) {
    links.reduce(0) { $0 + (table.match($1)?.checksum ?? 0) }
  }
}

/// Only takes each link apart, with no matching at all.
private func splitting(_ links: [String]) -> Workload {
  Workload(operations: links.count) {
    links.reduce(0) { sum, link in
      guard let parts = URLComponents(string: link) else { return sum }
      return sum + (parts.scheme?.utf8.count ?? 0) + (parts.host?.utf8.count ?? 0)
        + parts.path.split(separator: "/").count + (parts.queryItems?.count ?? 0)
    }
  }
}

@MainActor private func matchingComparisons() async throws -> [Comparison] {
  let results = try await Workload.measure([
    matching(links(patterns: 1_000), by: (0..<1_000).map(typedRule)),
    matching(links(patterns: 10), by: (0..<10).map(typedRule)),
    matching(links(patterns: 1_000), by: (0..<1_000).map(closureRule)),
    splitting(links(patterns: 1_000)),
  ])
  let expected = (0..<linkCount).reduce(0) {
    $0 + Article(id: 44_003, slug: "some-article-\($1)", ref: "newsletter").checksum
  }
  guard results.prefix(3).allSatisfy({ $0.checksum == expected }) else {
    throw WrongResult(work: "matching links")
  }
  let work = "Match a link, 1,000 typed rules"
  return [
    Comparison(
      work: work, measured: results[0].seconds, baselineName: "URLComponents",
      baseline: results[3].seconds, target: .within(times: 2.5)),
    Comparison(
      work: work, measured: results[0].seconds, baselineName: "10 rules",
      baseline: results[1].seconds, target: .within(times: 1.3)),
    Comparison(
      work: "Match a link, 1,000 closure rules", measured: results[2].seconds,
      baselineName: "URLComponents", baseline: results[3].seconds, target: .within(times: 2.5)),
  ]
}

/// Linear time would make a link that is ten times as long take ten times as long.
@MainActor private func lengthComparisons() async throws -> [Comparison] {
  func workload(length: Int) throws -> Workload {
    let path = String(repeating: "/a/%C3%A9/..", count: length / 24)
    let query = String(repeating: "x=1&", count: length / 8)
    let rule = LinkRule("/*path?ref=:ref") {
      Article(id: 1, slug: $0["path"] ?? "", ref: $0["ref"] ?? "")
    }
    return try matching(["https://example.com\(path)?\(query)ref=a"], by: [rule])
  }
  let results = try await Workload.measure([workload(length: 60_000), workload(length: 6_000)])
  guard results.allSatisfy({ $0.checksum > 0 }) else { throw WrongResult(work: "long links") }
  return [
    Comparison(
      work: "Match a 60 KB link", measured: results[0].seconds, baselineName: "a 6 KB link",
      baseline: results[1].seconds, target: .within(times: 13))
  ]
}

/// Ten cases in each of ten cases make a hundred screens with the same payload and no conformance.
private enum OneOfTen<Payload> {
  case a(Payload)
  case b(Payload)
  case c(Payload)
  case d(Payload)
  case e(Payload)
  case f(Payload)
  case g(Payload)
  case h(Payload)
  case i(Payload)
  case j(Payload)

  init(_ digit: Int, _ payload: Payload) {
    self =
      switch digit {
      case 0: .a(payload)
      case 1: .b(payload)
      case 2: .c(payload)
      case 3: .d(payload)
      case 4: .e(payload)
      case 5: .f(payload)
      case 6: .g(payload)
      case 7: .h(payload)
      case 8: .i(payload)
      default: .j(payload)
      }
  }
}

private typealias Page = OneOfTen<OneOfTen<Int>>

private func page(section: Int, id: Int) -> Page { Page(section / 10, OneOfTen(section % 10, id)) }

@MainActor private func printingComparisons() async throws -> [Comparison] {
  let ids = 44_000..<45_000
  // Every table has the last sections, whose numbers are equally long.
  func printing(rules count: Int) throws -> Workload {
    let rules = (100 - count..<100).map { section in
      LinkRule("/section\(100 + section)/:id", to: { page(section: section, id: $0) })
    }
    let table = try LinkTable(prefixes: ["https://example.com"], rules: rules)
    let pages = ids.map { page(section: 99 - $0 % count, id: $0) }
    return Workload(operations: pages.count) {
      pages.reduce(0) { $0 + (table.url(for: $1)?.absoluteString.utf8.count ?? 0) }
    }
  }
  let building = Workload(operations: ids.count) {
    ids.reduce(0) { sum, id in
      var parts = URLComponents()
      parts.scheme = "https"
      parts.host = "example.com"
      parts.path = "/section\(199 - id % 100)/\(id)"
      return sum + (parts.url?.absoluteString.utf8.count ?? 0)
    }
  }
  let results = try await Workload.measure([printing(rules: 100), printing(rules: 2), building])
  guard results.allSatisfy({ $0.checksum == results[2].checksum }) else {
    throw WrongResult(work: "printing links")
  }
  let work = "Print a link, 100 typed rules"
  return [
    Comparison(
      work: work, measured: results[0].seconds, baselineName: "URLComponents",
      baseline: results[2].seconds, target: .within(times: 25)),
    Comparison(
      work: work, measured: results[0].seconds, baselineName: "2 rules",
      baseline: results[1].seconds, target: .within(times: 1.5)),
  ]
}
