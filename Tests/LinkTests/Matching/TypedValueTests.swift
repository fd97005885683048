import Foundation
import RoutewayLinks
import Testing

struct TypedValueTests {
  func read<Value: LinkParameter>(_ query: String, as type: Value.Type) throws -> Value? {
    try table(LinkRule("/?v=:v", to: { (value: Value) in value })).match("myapp://?v=" + query)
  }

  @Test func numbersMustBeInRange() throws {
    #expect(try read("-9223372036854775808", as: Int64.self) == .min)
    #expect(try read("9223372036854775808", as: Int64.self) == nil)
    #expect(try read("256", as: UInt8.self) == nil)
    #expect(try read("1.5", as: Double.self) == 1.5)
    for text in ["", "7a", "7+", "٧", "nan", "1e999"] {
      #expect(try read(text, as: Int.self) == nil)
      #expect(try read(text, as: Double.self) == nil)
    }
  }

  @Test func otherTypesReadTheirUsualSpellings() throws {
    let flags = try ["true", "TRUE", "1", "false", "0", "2"].map { try read($0, as: Bool.self) }
    #expect(flags == [true, true, true, false, false, nil])
    let id = "0f8fad5b-d9cb-469f-a165-70867728950e"
    #expect(try read(id.uppercased(), as: UUID.self)?.linkValue == id)
    #expect(try read(id + "%00", as: UUID.self) == nil)
    #expect(try read("travel", as: Genre.self) == .travel)
    #expect(try read("crime", as: Genre.self) == nil)
    #expect(try read("https://a.test/%2520", as: URL.self)?.absoluteString == "https://a.test/%20")
    #expect(try read("1&v=2", as: [Int].self) == [1, 2])
    #expect(try read("1&v=x", as: [Int].self) == nil)
    #expect(try read("1&v=2", as: Int.self) == 1)
  }

  @Test func anInvalidOptionalIsNotAnAbsentOne() throws {
    let links = try table(LinkRule("/books/:id?page=:page?", to: Screen.reviews))
    #expect(links.match("myapp://books/7") == .reviews(book: 7, page: nil))
    #expect(links.match("myapp://books/7?page=two") == nil)
  }

  @Test func typesTellRulesApartAndTextComesLast() throws {
    let rules = [
      LinkRule("/:name", to: Screen.search), LinkRule("/:id", to: Screen.book),
      LinkRule("/:genre", to: Screen.genre),
    ]
    for rules in [rules, rules.reversed()] {
      let links = try LinkTable(prefixes: ["myapp://"], rules: rules)
      #expect(links.match("myapp://7") == .book(7))
      #expect(links.match("myapp://poetry") == .genre(.poetry))
      #expect(links.match("myapp://owl") == .search("owl"))
      #expect(links.url(for: .search("7")) == nil)
    }
  }

  @Test func aRepeatedNameFillsItsValuesInOrder() throws {
    let links = try table(LinkRule("/shelf/:id/book/:id", to: Screen.pair))
    #expect(links.match("myapp://shelf/4/book/9") == .pair("4", "9"))
    #expect(links.url(for: .pair("4", "9"))?.path == "/shelf/4/book/9")
  }

  @Test func anAliasPairsValuesByName() throws {
    let links = try table(LinkRule("/:a/to/:b", aliases: ["/:b/from?x=:a"], to: Screen.pair))
    #expect(links.match("myapp://2/from?x=1") == .pair("1", "2"))
  }

  @Test func valuesOutliveTheMatch() throws {
    let links = try table(LinkRule<LinkValues>("/books/:id") { $0 })
    let values = try #require(links.match("myapp://books/7?tag=a&tag=b"))
    _ = links.match("myapp://books/8?tag=c&tag=d")
    #expect(values.description == #"id: ["7"], tag: ["a", "b"]"#)
    #expect(values["missing"] == nil)
    #expect(values.all("missing") == [])
    #expect(values.host == nil)
  }
}
