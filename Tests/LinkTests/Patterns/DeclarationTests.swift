import Foundation
import RoutewayLinks
import Testing

/// The ways in which an app spells and stores its table.
struct DeclarationTests {
  static let shared = try? LinkTable<Screen>(
    prefixes: ["https://example.com", "bookshop://"],
    rules: [
      LinkRule("/", to: .library),
      LinkRule("/books/:id", to: Screen.book),
      LinkRule("/search") { (values: LinkValues) in values["q"].map(Screen.search) },
    ])

  @Test func aStaticTableMatchesAndPrints() throws {
    let links = try #require(Self.shared)
    #expect(links.match("https://example.com/books/7") == .book(7))
    #expect(links.match(try #require(URL(string: "bookshop://search?q=owl"))) == .search("owl"))
    #expect(links.url(for: .book(7))?.absoluteString == "https://example.com/books/7")
    #expect(links.url(for: .library)?.absoluteString == "https://example.com/")
    #expect(links.url(for: .search("owl")) == nil)
  }

  @MainActor @Test func aTableMadeOnTheMainActorWorksOffIt() async throws {
    let links = try LinkTable<Screen>(
      prefixes: ["bookshop://"],
      rules: [
        LinkRule("/", to: .library),
        LinkRule("/books/:id", to: Screen.book),
        LinkRule("/search") { (values: LinkValues) in values["q"].map(Screen.search) },
      ])
    let screens = await Task.detached {
      ["bookshop://", "bookshop://books/7", "bookshop://search?q=a"].map(links.match)
    }.value
    #expect(screens == [.library, .book(7), .search("a")])
  }

  @Test(arguments: [
    (Screen.author(name: "Ann"), "/authors/Ann"),
    (.reviews(book: 7, page: nil), "/books/7/reviews"),
    (.reviews(book: 7, page: 2), "/books/7/reviews/2"),
    (.genre(.poetry), "/genres/poetry"),
    (.tagged(["a", "b"]), "/tagged?tag=a&tag=b"),
    (.tagged([]), "/tagged"),
    (.account(.order(3)), "/orders/3"),
    (.account(.profile), "/me"),
  ])
  func everyShapeOfCaseGoesBothWays(screen: Screen, path: String) throws {
    let links = try table(
      LinkRule("/authors/:name", to: Screen.author),
      LinkRule("/books/:id/reviews/:page?", to: Screen.reviews(book:page:)),
      LinkRule("/genres/:genre", to: Screen.genre),
      LinkRule("/tagged?tag=*tags", to: Screen.tagged),
      LinkRule("/orders/:id", to: { Screen.account(.order($0)) }),
      LinkRule("/me", to: .account(.profile)))
    #expect(links.match("https://example.com" + path) == screen)
    #expect(links.url(for: screen)?.absoluteString == "https://example.com" + path)
  }

  @Test func aScreenNeedsNoConformance() throws {
    final class Model {}
    enum Bare {
      case home, about
      case book(Int)
      case shelf(Int)
      case editor(Model)
      case picker(() -> Void)
    }
    let links = try table(
      LinkRule("/", to: Bare.home), LinkRule("/about", to: .about),
      LinkRule("/books/:id", to: Bare.book), LinkRule("/shelves/:id", to: Bare.shelf),
      LinkRule("/edit", to: .editor(Model())), LinkRule("/pick", to: .picker {}))
    let screens: [Bare] = [.home, .about, .book(1), .shelf(1), .editor(Model()), .picker {}]
    #expect(
      screens.map { links.url(for: $0)?.path } == [
        "/", "/about", "/books/1", "/shelves/1", nil, nil,
      ])
    #expect(links.match("myapp://edit") != nil)
  }

  @MainActor @Test func aMainActorScreenTypeCanStoreItsTable() {
    @MainActor final class Model {}
    @MainActor enum Isolated {
      case home
      case book(Int)
      case editor(Model)

      static let links = try? LinkTable<Isolated>(
        prefixes: ["bookshop://"],
        rules: [
          LinkRule("/", to: .home),
          LinkRule("/books/:id", to: Isolated.book),
          LinkRule("/start") { _ in .home },
          LinkRule("/b") { values in
            guard let id = values["id", as: Int.self] else { return nil }
            return .book(id)
          },
        ])
    }
    let links = Isolated.links
    let printed = ["bookshop://start", "bookshop://b?id=7"].map {
      links?.match($0).flatMap { links?.url(for: $0)?.absoluteString }
    }
    #expect(printed == ["bookshop://", "bookshop://books/7"])
  }

  @Test func theScreenTypeIsInferredFromACase() throws {
    let rule = LinkRule("/books/:id", to: Screen.book)
    #expect(try table(rule).match("myapp://books/7") == .book(7))
  }
}
