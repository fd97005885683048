import Foundation
import RoutewayLinks
import Testing

struct PrintingTests {
  @Test(arguments: ["https://example.com", "myapp://", "http://localhost:8080/app"])
  func anyTextComesBackOrHasNoLink(prefix: String) throws {
    let links = try table(
      LinkRule("/authors/:name", to: Screen.author), LinkRule("/authors/new", to: .settings),
      LinkRule("/search?q=:text", to: Screen.search), LinkRule("/files/*path", to: Screen.file),
      LinkRule("/tagged#tag=*tags", to: Screen.tagged), LinkRule("/@:a#/x/:b", to: Screen.pair),
      prefixes: [prefix])
    let impossible = ["", ".", ".."]
    var random = SeededGenerator(state: 4)
    for text in impossible + ["new"] + (0..<250).map({ _ in random.awkwardText() }) {
      let screens: [(Screen, hasLink: Bool)] = [
        (.author(name: text), !impossible.contains(text) && text != "new"),
        (.search(text), true), (.tagged([text, text]), true),
        (.file(text), !impossible.contains(text)), (.pair(text, text), !impossible.contains(text)),
      ]
      for (screen, hasLink) in screens {
        let url = links.url(for: screen)
        #expect((url != nil) == hasLink, "\(screen)")
        #expect(url.flatMap(links.match) == (hasLink ? screen : nil))
      }
    }
  }

  @Test(arguments: [
    (Screen.author(name: "ann/lee é"), "/authors/ann%2Flee%20%C3%A9"),
    (.search("a+b&c=d#e"), "/search?q=a%2Bb%26c%3Dd%23e&exact"), (.search(""), "/search?q=&exact"),
    (.file("a/b c"), "/files/a/b%20c"), (.file("a/../b"), "/files/a%2F..%2Fb"),
    (.file("a/"), "/files/a%2F"), (.settings, "/me?tab=settings"),
  ])
  func valuesAreEscaped(screen: Screen, path: String) throws {
    let links = try table(
      LinkRule("/authors/:name", to: Screen.author),
      LinkRule("/search?q=:text&exact&!old", to: Screen.search),
      LinkRule("/files/*path", to: Screen.file), LinkRule("/me?tab=settings", to: .settings))
    #expect(links.url(for: screen)?.absoluteString == "https://example.com" + path)
  }

  @Test func onlyUnreservedCharactersColonsAndAtSignsStayAsTheyAre() throws {
    let links = try table(LinkRule("/?q=:text", to: Screen.search))
    for code in Array(0...0x17F) + [0x301, 0xFEFF, 0xFFFD, 0x1F34E] {
      let text = String(try #require(Unicode.Scalar(code)))
      let stays =
        code < 0x80 && text.allSatisfy { $0.isLetter || $0.isNumber || "-._~:@".contains($0) }
      let escaped = stays ? text : text.utf8.map { String(format: "%%%02X", $0) }.joined()
      #expect(links.url(for: .search(text))?.absoluteString == "https://example.com/?q=" + escaped)
    }
  }

  @Test func thePrefixCanBeChosen() throws {
    let links = try table(LinkRule("/books/:id", to: Screen.book), LinkRule("/", to: .library))
    #expect(links.url(for: .book(7), prefix: "myapp://")?.absoluteString == "myapp://books/7")
    #expect(links.url(for: .library, prefix: "myapp://")?.absoluteString == "myapp://")
    #expect(links.url(for: .book(7), prefix: "https://example.net") == nil)
    #expect(links.url(for: .book(7), prefix: "nonsense") == nil)
  }

  @Test func aLinkThatWouldLeadElsewhereIsNotPrinted() throws {
    let links = try table(
      LinkRule("/m/:id", to: Screen.search), LinkRule("/m/@:user", to: Screen.author),
      LinkRule("/diff/:a-:b", to: Screen.pair), excluding: ["/m/help"])
    #expect(links.url(for: .search("wren"))?.path == "/m/wren")
    for screen in [Screen.search("@wren"), .search("help"), .pair("a-b", "c"), .library] {
      #expect(links.url(for: screen) == nil)
    }
  }

  @Test func theFirstRuleThatCanPrintDoes() throws {
    let links = try table(
      LinkRule("/tag/:tag", to: Screen.search), LinkRule("/search?q=:text", to: Screen.search))
    #expect(links.url(for: .search("a"))?.absoluteString == "https://example.com/tag/a")
    #expect(links.url(for: .search(""))?.absoluteString == "https://example.com/search?q=")
  }

  @Test func aClosureRulePrintsByName() throws {
    let links = try table(
      LinkRule<Screen>("/years/:year") { values in
        values["year", as: Int.self].map { .book($0 - 2_000) }
      } printing: { screen in
        guard case .book(let id) = screen else { return nil }
        return ["year": id + 2_000]
      },
      LinkRule<Screen>("/t/:tag/:tag") { values in
        .tagged(values.all("tag"))
      } printing: { screen in
        guard case .tagged(let tags) = screen else { return nil }
        return ["tag": tags]
      })
    #expect(links.url(for: .book(24))?.path == "/years/2024")
    #expect(links.url(for: .tagged(["a", "b"]))?.path == "/t/a/b")
    #expect(links.url(for: .tagged(["a"])) == nil)
    #expect(links.url(for: .tagged(["a", "b", "c"])) == nil)
    #expect(links.url(for: .library) == nil)
  }

  @Test func aRuleThatFixesAValuePrintsOnlyThatValue() throws {
    let links = try table(
      LinkRule("/books/:id/first", to: { Screen.reviews(book: $0, page: 1) }))
    #expect(links.url(for: .reviews(book: 7, page: 1))?.path == "/books/7/first")
    #expect(links.url(for: .reviews(book: 7, page: 2)) == nil)
  }

  @Test func casesWithTheSameDescriptionAreToldApart() throws {
    enum Titled: CustomStringConvertible {
      case home, about
      case page(String)
      case shelf(String)
      var description: String { "Bookshop" }
    }
    let links = try table(
      LinkRule("/", to: Titled.home), LinkRule("/about", to: .about),
      LinkRule("/page/:name", to: Titled.page), LinkRule("/shelf/:name", to: Titled.shelf))
    let screens: [Titled] = [.home, .about, .page("a"), .shelf("a")]
    #expect(screens.map { links.url(for: $0)?.path } == ["/", "/about", "/page/a", "/shelf/a"])
  }

  @Test func nestedCasesPrintWithoutEquatable() throws {
    struct Filter {
      let genre: Genre
      let page: Int?
    }
    indirect enum Route {
      case home
      case list(Filter)
      case modal(Route)
    }
    let links = try table(
      LinkRule("/:genre/:page?", to: { Route.modal(.list(Filter(genre: $0, page: $1))) }))
    let list = Route.list(Filter(genre: .poetry, page: nil))
    #expect(links.url(for: .modal(list))?.path == "/poetry")
    #expect(links.url(for: list) == nil)
    #expect(links.url(for: (0..<500).reduce(Route.home) { route, _ in .modal(route) }) == nil)
  }
}
