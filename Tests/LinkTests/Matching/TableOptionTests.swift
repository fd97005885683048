import Foundation
import RoutewayLinks
import Testing

/// Each option in matching, in printing and in the association file.
struct TableOptionTests {
  let site: String = "https://example.com"
  let appIDs: [String] = ["ABCDE12345.com.example.app"]

  func apple<Target>(_ links: LinkTable<Target>) throws -> AssociationMatcher {
    try AssociationMatcher(links.associationFile(for: "example.com", appIDs: appIDs).data)
  }

  func expect<Target>(
    _ links: LinkTable<Target>, opens opened: [String], leaves left: [String],
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    let apple = try apple(links)
    let paths = opened + left
    #expect(
      paths.filter { links.match(site + $0) != nil } == opened, sourceLocation: sourceLocation)
    #expect(paths.filter { apple.claims(site + $0) } == opened, sourceLocation: sourceLocation)
  }

  @Test func pathsCanIgnoreCase() throws {
    let links = try LinkTable(
      prefixes: [site + "/App"],
      rules: [
        LinkRule("/myBooks/:id", to: Screen.book), LinkRule("/by-:name.html", to: Screen.author),
        LinkRule("/search?q=:text", to: Screen.search),
      ], excluding: ["/mybooks/0"], caseSensitive: false)
    try expect(
      links, opens: ["/APP/MYBOOKS/7", "/app/BY-Ann.HTML"],
      leaves: ["/APP/MYBOOKS/0", "/app/books/7"])
    #expect(links.match("HTTPS://EXAMPLE.COM/APP/BY-Ann.HTML") == .author(name: "Ann"))
    #expect(links.match(site + "/app/search?Q=a") == nil)
    #expect(links.url(for: .book(7))?.absoluteString == site + "/App/myBooks/7")
  }

  @Test(arguments: [("/map", "/MAP"), ("/v:a", "/V:b")])
  func pathsThatDifferOnlyInAnIgnoredCaseClash(first: String, second: String) {
    let rules = [first, second].map { LinkRule<Int>($0) { _ in 0 } }
    #expect(throws: LinkTableError.self) {
      try LinkTable(prefixes: [site], rules: rules, caseSensitive: false)
    }
  }

  @Test func aRestrictionToOneSchemeOnlyBreaksTies() throws {
    let links = try table(
      LinkRule("/books/:name", to: Screen.search).restricted(toScheme: "myapp"),
      LinkRule("/books/:name", to: Screen.file), LinkRule("/books/:id", to: Screen.book),
      LinkRule("/books/:name?by=:author", to: Screen.pair))
    #expect(links.match("myapp://books/emma") == .search("emma"))
    #expect(links.match(site + "/books/emma") == .file("emma"))
    #expect(links.match("myapp://books/7") == .book(7))
    #expect(links.match("myapp://books/emma?by=austen") == .pair("emma", "austen"))
  }

  @Test func aRuleCanBeForOneScheme() throws {
    let links = try table(
      LinkRule("/books/:id", aliases: ["/b/:id"], to: Screen.book).restricted(toScheme: "MyApp"),
      LinkRule("/", to: .library), LinkRule("/", to: .settings).restricted(toScheme: "myapp"),
      LinkRule("/s/:text", to: Screen.search).restricted(toScheme: "https"))
    try expect(links, opens: ["/", "/s/a"], leaves: ["/books/7", "/b/7"])
    #expect(
      ["myapp://b/7", "myapp://", site, "myapp://s/a"].map(links.match) == [
        .book(7), .settings, .library, nil,
      ])
    #expect(links.mismatch(for: site + "/books/7") == .wrongScheme(pattern: "/books/:id"))
    #expect(links.url(for: .book(7))?.absoluteString == "myapp://books/7")
    #expect(links.url(for: .book(7), prefix: site) == nil)
  }

  @Test func anExclusionCanHaveAValueOrAStem() throws {
    let links = try table(
      LinkRule("/*path", to: Screen.file),
      excluding: ["/:_/privacy", "/festival*", "/:_/sale*?web=1"])
    try expect(
      links,
      opens: [
        "/privacy", "/en/a/privacy", "/en/a/b/c/privacy", "/en/privacy/a", "/fest", "/a/festival",
        "/en/sale", "/en/a/sale?web=1",
      ],
      leaves: [
        "/en/privacy", "/en/privacy/", "/festival", "/festival/", "/festival-24",
        "/festival/a/b/c/d", "/festivals/a", "/en/sales/a?web=1",
      ])
    #expect(links.mismatch(for: site + "/festival/a") == .excluded(pattern: "/festival*"))
    #expect(links.url(for: .file("en/privacy")) == nil)
  }

  @Test func aRuleCanBeAnExceptionToOneExclusion() throws {
    let links = try table(
      LinkRule("/*path", to: Screen.file),
      LinkRule("/help/contact", to: .settings).exempt(from: "/help/*_"),
      excluding: ["/help/*_", "/*_??web=1"])
    try expect(
      links, opens: ["/help/contact", "/a"],
      leaves: ["/help/other", "/help/contact/a", "/help/contact?web=1"])
    #expect(links.mismatch(for: site + "/help/other") == .excluded(pattern: "/help/*_"))
    #expect(links.url(for: .settings)?.absoluteString == site + "/help/contact")
    #expect(links.url(for: .file("help/contact")) == nil)
  }

  @Test func anOptionThatCannotWorkIsNamed() {
    func problem(_ rule: LinkRule<Screen>, excluding exclusions: [String] = []) -> String? {
      do { _ = try table(rule, excluding: exclusions) } catch {
        return (error as? LinkTableError)?.problem
      }
      return nil
    }
    let rule = LinkRule("/a", to: Screen.library)
    #expect(
      problem(rule.restricted(toScheme: "myapp://"))
        == "is restricted to 'myapp://', which is the scheme of no prefix")
    #expect(
      problem(rule.exempt(from: "/b"), excluding: ["/a"])
        == "is exempt from '/b', which the table does not exclude")
    #expect(problem(rule, excluding: ["/a*/b"]) == "has a ':' or '*' with no name after it")
    #expect(problem(LinkRule("/a*", to: .library)) == "has a ':' or '*' with no name after it")
  }

  /// Rules with no rest, for which Apple's syntax can be exact.
  @Test func theFileAgreesWithTheTableOnEveryLinkThatARuleFits() throws {
    var random = SeededGenerator(state: 7)
    var counts = (opened: 0, excluded: 0)
    for _ in 0..<60 {
      func path(_ segments: [String], _ count: ClosedRange<Int>) -> String {
        "/" + random.list(of: segments, count: count).joined(separator: "/")
      }
      let exclusions = (0..<3).map { _ in
        path(["a", "b", ":_"], 1...2) + random.pick(["", "/*_", "/a*"])
      }
      let patterns = Set((0..<6).map { _ in path(["a", "b", ":_", ":_"], 1...4) }).sorted()
      let rules = patterns.map { pattern in
        let rule = LinkRule(pattern, to: 0)
        return random.pick([rule, rule, rule.exempt(from: exclusions[0])])
      }
      let unrestricted = try echoTable(patterns)
      let links = try LinkTable(prefixes: [site], rules: rules, excluding: exclusions)
      let apple = try apple(links)
      for link in (0..<30).map({ _ in site + path(["a", "b", "ab"], 1...4) })
      where unrestricted.match(link) != nil {
        let opens = links.match(link) != nil
        #expect(apple.claims(link) == opens, "\(link) \(patterns) \(exclusions)")
        if opens { counts.opened += 1 } else { counts.excluded += 1 }
      }
    }
    #expect(counts.opened > 200 && counts.excluded > 200)
  }

  @Test func theFileKeepsASitesOtherServices() throws {
    let links = try table(LinkRule("/books/:id", to: Screen.book))
    func file(keeping existing: String) throws -> AssociationFile {
      try links.associationFile(
        for: "example.com", appIDs: appIDs, keepingServicesOf: Data(existing.utf8))
    }
    func members(_ json: String) throws -> [String: Any] {
      try #require(JSONSerialization.jsonObject(with: Data(json.utf8)) as? [String: Any])
    }
    let services = #""webcredentials": { "apps": ["A.b"] }, "new\"": [1, true, null, "é/"]"#
    let merged = try file(keeping: #"{ "applinks": { "details": [] }, \#(services) }"#)
    let plain = try links.associationFile(for: "example.com", appIDs: appIDs)
    let expected = try members("{ \(services) }").merging(members(plain.json)) { $1 }
    #expect(
      try JSONSerialization.data(withJSONObject: members(merged.json), options: .sortedKeys)
        == JSONSerialization.data(withJSONObject: expected, options: .sortedKeys))
    #expect(try file(keeping: merged.json) == merged)
    #expect(try file(keeping: "{}") == plain)
    for bad in ["", "[]", "<html>", #"{ "a": "\#(String(repeating: "a", count: 128_000))" }"#] {
      #expect(throws: LinkTableError.self) { try file(keeping: bad) }
    }
  }
}
