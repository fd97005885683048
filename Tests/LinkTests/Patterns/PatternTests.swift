import RoutewayLinks
import Testing

struct PatternTests {
  @Test(arguments: [
    ("/@:user", "/@wren", "user=wren"),
    ("/:id.json", "/a.json.json", "id=a.json"),
    ("/v:major-beta", "/v2-beta", "major=2"),
    ("/:old...:new", "/1...2...3", "old=1 new=2...3"),
    ("/:a-:b", "/-1--2", "a=-1 b=-2"),
    ("/a/:b?", "/a/x", "b=x"),
    ("/:language?/about", "/fr/about", "language=fr"),
    ("/files/*path", "/files/a//b/", "path=a//b"),
    ("/files/*path?", "/files/a", "path=a"),
    ("/:_/:id", "/olive/7", "id=7"),
    ("/shelf/:id/book/:id", "/shelf/4/book/9?id=2", "id=4,9,2"),
    (#"/Special\::page"#, "/Special:Diff", "page=Diff"),
    ("/a%3Ab/:c", "/a:b/x", "c=x"),
    ("/café/:c", "/caf%C3%A9/x", "c=x"),
    ("/a/:b/", "/a/x", "b=x"),
    ("/s?q=:text", "/s?q=", "text= q="),
    ("/s?q=:q", "/s?q=a&q=b", "q=a,b"),
    ("/s/:id??q=:q?", "/s?q=a", "q=a"),
    ("/s", "/s?3&&a=b=c", "3= a=b=c"),
    ("/s#:anchor", "/s#top", "anchor=top"),
    ("/s#room=:id", "/s#v=3&room=5", "id=5 v=3 room=5"),
    ("/#/*route", "/#/a/b?c=d", "route=a/b c=d"),
  ])
  func aPatternReadsItsValues(pattern: String, path: String, values: String) throws {
    #expect(try echoTable([pattern]).match("https://example.com" + path) == "\(pattern) \(values)")
  }

  @Test(arguments: [
    ("/a/:b", "/a/"), ("/a/:b/c", "/a//c"), ("/@:user", "/@"), ("/:id.json", "/.json"),
    ("/a:b.a", "/a.a"), ("/:a-:b", "/1-"), ("/:a-:b", "/-1"), ("/f/*path", "/f/"),
    ("/f/*path", "/f//"), ("/a", "/a//"), ("/", "//"), ("/s#:anchor", "/s#"),
  ])
  func aPathValueIsNeverEmpty(pattern: String, path: String) throws {
    #expect(try echoTable([pattern]).match("https://example.com" + path) == nil)
  }

  @Test func anAbsentOptionalHasNoValue() throws {
    let links = try echoTable(["/:language?/about/:page?", "/files/*path?"])
    #expect(links.match("myapp://about") == "/:language?/about/:page?")
    #expect(links.match("myapp://files") == "/files/*path?")
  }

  @Test func aPatternThatOmitsNothingBeatsOneThatOmitsAnOptional() throws {
    let links = try echoTable(["/posts/:id?", "/posts"])
    #expect(links.match("myapp://posts") == "/posts")
  }

  @Test func pathsThatDifferInCaseAreDifferent() throws {
    let links = try echoTable(["/map", "/MAP"])
    #expect(links.match("https://example.com/map") == "/map")
    #expect(links.match("https://example.com/MAP") == "/MAP")
    #expect(links.match("https://example.com/Map") == nil)
    #expect(links.match("myapp://MAP") == "/MAP")
  }

  @Test func aRuleThatReturnsNilGivesWay() throws {
    let links = try table(
      LinkRule("/*path", to: Screen.file),
      LinkRule("/books/:id") { $0["id", as: Int.self].map(Screen.book) })
    #expect(links.match("myapp://books/7") == .book(7))
    #expect(links.match("myapp://books/seven") == .file("books/seven"))
  }

  @Test func theQueryWithMostConditionsWins() throws {
    let patterns = ["/p", "/p?ref=:ref", "/p?ref=manage", "/p?!ref", "/p#/x"]
    for links in [try echoTable(patterns), try echoTable(patterns.reversed())] {
      #expect(links.match("myapp://p") == "/p?!ref")
      #expect(links.match("myapp://p?ref=mail") == "/p?ref=:ref ref=mail")
      #expect(links.match("myapp://p?ref=manage") == "/p?ref=manage ref=manage")
      #expect(links.match("myapp://p?ref=manage#/x") == "/p#/x ref=manage")
    }
  }

  /// Compares the tree with trying every pattern and keeping the one with the best ranks.
  @Test func theMostSpecificPatternWinsInAnyOrder() throws {
    func ranks(of pattern: [String], for path: [String]) -> [Int]? {
      guard let first = pattern.first else { return path.isEmpty ? [] : nil }
      guard let segment = path.first else { return nil }
      let rank: Int? =
        switch first {
        case "*_": 3
        case ":_": 2
        case "@:_": segment.hasPrefix("@") ? 1 : nil
        default: first == segment ? 0 : nil
        }
      guard let rank, rank != 3 else { return rank.map { [$0] } }
      return ranks(of: Array(pattern.dropFirst()), for: Array(path.dropFirst())).map { [rank] + $0 }
    }
    func spell(_ segments: [String]) -> String { "/" + segments.joined(separator: "/") }

    var random = SeededGenerator(state: 1)
    for _ in 0..<60 {
      var patterns: [[String]] = []
      for _ in 0..<20 {
        let pattern =
          random.list(of: ["a", "@a", "@:_", ":_"], count: 0...3) + random.pick([[], [], ["*_"]])
        if !patterns.contains(pattern) { patterns.append(pattern) }
      }
      let links = try echoTable(patterns.map(spell))
      for _ in 0..<30 {
        let path = random.list(of: ["a", "b", "@a", "@b"], count: 0...4)
        let best = patterns.compactMap { pattern in
          ranks(of: pattern, for: path).map { (pattern: pattern, ranks: $0) }
        }.min { $0.ranks.lexicographicallyPrecedes($1.ranks) }
        #expect(links.match("https://example.com" + spell(path)) == best.map { spell($0.pattern) })
      }
    }
  }

  @Test func everyRuleOfALargeTableIsFound() throws {
    let links = try echoTable((0..<1_000).map { "/s\($0)/detail" })
    #expect((0..<1_000).allSatisfy { links.match("myapp://s\($0)/detail") == "/s\($0)/detail" })
    #expect(links.match("myapp://s1000/detail") == nil)
  }
}
