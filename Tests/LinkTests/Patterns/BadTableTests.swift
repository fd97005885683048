import RoutewayLinks
import Testing

struct BadTableTests {
  func error(_ build: () throws -> Any) -> LinkTableError? {
    do { _ = try build() } catch { return error as? LinkTableError }
    return nil
  }

  @Test(arguments: [
    ("", "slash"), ("books/:id", "slash"), ("https://example.com/a", "slash"), ("/:", "no name"),
    ("/a/*", "no name"), ("/:1", "no name"), ("/:a:b", "nothing between"),
    ("/*a/b", "after a rest"),
    ("/x*a", "inside a segment"), ("/*a.json", "inside a segment"), ("/a//b", "empty"),
    ("/a/../b", "'..'"), ("/{id}", "brace"), ("/<id>", "angle"), ("/100%", "broken escape"),
    ("/a\\", "broken escape"), ("/%FF", "UTF-8"), ("/a?", "item"), ("/a?q=:x.y", "item"),
    ("/a?!q=1", "item"), ("/a?q=1&q=2", "twice"), ("/a#", "fragment"), ("///a", "host"),
    ("//a b/c", "host"), (String(repeating: "/a", count: 65), "more than 64"),
    (String(repeating: "/:a?", count: 9), "more than 8"),
  ])
  func aMalformedPatternIsNamed(pattern: String, problem: String) throws {
    let error = try #require(error { try echoTable([pattern]) })
    #expect(error.source == pattern)
    #expect(error.problem.contains(problem))
  }

  @Test(arguments: [
    "", "example.com", "https://", "https://a.test?x=1", "https://a.test#x", "https://u@a.test",
    "https://a.*.test", "https://a.test:99999", "https://bücher.test", "myapp:///path",
  ])
  func aMalformedPrefixIsNamed(prefix: String) {
    #expect(error { try echoTable(["/"], prefixes: [prefix]) }?.source == prefix)
  }

  @Test func aTableNeedsAPrefix() {
    #expect(error { try echoTable(["/"], prefixes: []) }?.problem == "accepts no link")
  }

  @Test func theNumberOfValuesMustFitTheScreen() {
    #expect(
      error { try table(LinkRule("/books", to: Screen.book)) }?.description == """
        '/books' has 0 value(s), but its screen takes 1. \
        Write one ':name' for each value of the screen, and ':_' for one that is not kept.
        """)
    #expect(error { try table(LinkRule("/:a/:b", to: Screen.book)) }?.source == "/:a/:b")
    #expect(error { try table(LinkRule("/:a", to: Screen.library)) }?.source == "/:a")
  }

  @Test func aValueThatCanBeAbsentNeedsAnOptionalType() {
    #expect(error { try table(LinkRule("/:id?", to: Screen.book)) }?.source == "/:id?")
    #expect(error { try table(LinkRule("/:id", aliases: ["/b"], to: Screen.book)) }?.source == "/b")
  }

  @Test func anAliasMustUseTheSameNames() {
    let rule = LinkRule("/books/:id", aliases: ["/b/:number"], to: Screen.book)
    #expect(error { try table(rule) }?.problem == "has a value 'number' that '/books/:id' lacks")
  }

  @Test(arguments: [
    ("/a", "/a"), ("/a", "/a/"), ("/a", "/%61"), ("/:x", "/:y"), ("/@:x", "/@:y"), ("/*x", "/*y"),
    ("/a/:x", "/a/:y?"), ("/a/:x?", "/:y?/a"), ("/a?p=:x&q", "/a?q=:y&p"), ("/a", "/a?p=:x?"),
    ("/#/:x", "/#:y"), ("//:x.a.test/", "//*.a.test/"),
  ])
  func rulesThatCannotBeToldApartAreNamed(first: String, second: String) throws {
    let error = try #require(error { try echoTable([first, second]) })
    #expect(error.source == second)
    #expect(error.problem == "cannot be told apart from '\(first)'")
  }

  @Test func typedRulesClashIfTheirTypesAgree() {
    let rules = [LinkRule("/:a", to: Screen.search), LinkRule("/:b", to: Screen.author)]
    #expect(error { try LinkTable(prefixes: ["myapp://"], rules: rules) }?.source == "/:b")
  }

  @Test(arguments: ["/:user/edit", "/a#b", "//a.test/a", "/a?!b", "/a?b=:c?"])
  func anExclusionMustBeExact(pattern: String) {
    let rule = LinkRule("/", to: Screen.library)
    #expect(error { try table(rule, excluding: [pattern]) }?.source == pattern)
  }
}
