import Foundation
import RoutewayLinks
import Testing

/// A table learns which rule makes which screen as it prints. That must not change its answers.
struct PrintingIndexTests {
  /// It is `Sendable` because the lock guards the count.
  final class Counter: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var count: Int = 0

    func add() { lock.withLock { count += 1 } }

    func calls(during body: () -> Void) -> Int {
      lock.withLock { count = 0 }
      body()
      return lock.withLock { count }
    }
  }

  indirect enum Route {
    case book(Int)
    case page(Int, section: Int)
    case left(Route)
    case right(Route)

    /// A different nest of cases for each number.
    static func nested(_ number: Int, id: Int) -> Route {
      (0..<7).reduce(.book(id)) { number >> $1 & 1 == 0 ? .left($0) : .right($0) }
    }
  }

  @Test(arguments: [true, false])
  func theRulesThatAreCalledDoNotGrowWithTheTable(differByCase: Bool) throws {
    let make: @Sendable (Int, Int) -> Route = {
      differByCase ? .nested($0, id: $1) : .page($1, section: $0)
    }
    func calls(rules count: Int) throws -> Int {
      let counter = Counter()
      let rules = (0..<count).map { section in
        LinkRule(
          "/s\(section)/:id",
          to: { (id: Int) in
            counter.add()
            return make(section, id)
          })
      }
      let links = try LinkTable(prefixes: ["myapp://"], rules: rules)
      #expect(links.url(for: make(0, 1))?.absoluteString == "myapp://s0/1")
      return counter.calls {
        #expect(links.url(for: make(count - 1, 2))?.absoluteString == "myapp://s\(count - 1)/2")
      }
    }
    #expect(try calls(rules: 100) == calls(rules: 2))
  }

  @Test func theAnswerDoesNotDependOnWhatWasPrintedBefore() throws {
    let rules = [
      LinkRule("/featured", to: Screen.book(1)), LinkRule("/books/:id", to: Screen.book),
      LinkRule("/first/:id", to: { Screen.reviews(book: $0, page: 1) }),
      LinkRule("/reviews/:id/:page?", to: Screen.reviews),
      LinkRule("/tag/:tag", to: Screen.search), LinkRule("/search?q=:text", to: Screen.search),
      LinkRule("/one/:tag", to: { Screen.tagged([$0]) }),
      LinkRule("/all?t=*tags", to: Screen.tagged),
      LinkRule("/twice/:text", to: { Screen.pair($0, $0) }),
      LinkRule(
        "/x/:name",
        to: { (name: String) in name.hasPrefix("@") ? Screen.author(name: name) : .file(name) }),
    ]
    let many = Array(repeating: "a", count: 100)
    let cases: [(Screen, String?)] = [
      (.book(1), "featured"), (.book(2), "books/2"), (.reviews(book: 3, page: 1), "first/3"),
      (.reviews(book: 3, page: 2), "reviews/3/2"), (.search("a"), "tag/a"),
      (.search(""), "search?q="),
      (.tagged(["a"]), "one/a"), (.tagged(many), "all?t=" + many.joined(separator: "&t=")),
      (.pair("a", "a"), "twice/a"), (.pair("b", "b"), "twice/b"), (.pair("a", "b"), nil),
      (.author(name: "@a"), "x/@a"), (.author(name: "a"), nil), (.file("a"), "x/a"),
      (.library, nil),
    ]
    var random = SeededGenerator(state: 8)
    for _ in 0..<20 {
      let links = try LinkTable(prefixes: ["myapp://"], rules: rules)
      for (screen, path) in cases.shuffled(using: &random) {
        #expect(links.url(for: screen)?.absoluteString == path.map { "myapp://" + $0 })
      }
    }
  }

  @Test func aPayloadsOwnEqualityDecidesWhichRuleIsFirst() throws {
    struct Book: Equatable {
      let id: Int
      var title: String = ""
      static func == (left: Book, right: Book) -> Bool { left.id == right.id }
    }
    enum Route { case book(Book) }
    let links = try table(
      LinkRule("/b/:id", to: { Route.book(Book(id: $0)) }),
      LinkRule("/b/:id/:title", to: { Route.book(Book(id: $0, title: $1)) }))
    #expect(links.url(for: .book(Book(id: 7, title: "Emma")))?.path == "/b/7")
  }

  @Test func manyTasksCanPrintFromANewTable() async throws {
    let rules = (0..<20).map { section in
      LinkRule("/s\(section)/:id", to: { Route.page($0, section: section) })
    }
    let links = try LinkTable(prefixes: ["https://example.com"], rules: rules)
    await withTaskGroup(of: Void.self) { group in
      for section in 0..<20 {
        group.addTask {
          #expect(links.url(for: .page(7, section: section))?.path == "/s\(section)/7")
        }
      }
    }
  }
}
