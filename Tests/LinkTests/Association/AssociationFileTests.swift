import Foundation
import RoutewayLinks
import Testing

struct AssociationFileTests {
  let appIDs = ["ABCDE12345.com.example.app"]

  func file(_ links: LinkTable<Screen>, host: String = "example.com") throws -> AssociationFile {
    try links.associationFile(for: host, appIDs: appIDs)
  }

  @Test func theFileHasApplesShape() throws {
    let links = try table(
      LinkRule("/", to: Screen.library), LinkRule("/books/:id", to: Screen.book),
      LinkRule("/me?tab=settings", to: .settings), excluding: ["/books/0"])
    #expect(
      try file(links).json == """
        {
          "applinks": {
            "details": [
              {
                "appIDs": ["ABCDE12345.com.example.app"],
                "components": [
                  { "/": "/books/0", "exclude": true },
                  { "/": "/books/0/", "exclude": true },
                  { "/": "/" },
                  { "/": "/books/?*" },
                  { "/": "/me", "?": { "tab": "settings" } },
                  { "/": "/me/", "?": { "tab": "settings" } }
                ]
              }
            ]
          }
        }

        """)
  }

  @Test(arguments: ["https://example.com", "https://example.com/app"])
  func everyPrintedLinkIsClaimedAndEveryExclusionHolds(prefix: String) throws {
    let links = try table(
      LinkRule("/authors/:name?!preview", to: Screen.author),
      LinkRule("/authors/:name/books?preview=:text&!draft", to: Screen.pair),
      LinkRule("/search?q=:text", to: Screen.search),
      LinkRule(#"/a\*$(b)"/*path"#, to: Screen.file),
      LinkRule("/books/:id.html/:page?", to: Screen.reviews),
      LinkRule("/list?id=:id", to: Screen.book),
      LinkRule("/#/tagged?tag=*tags", to: Screen.tagged),
      prefixes: [prefix], excluding: ["/authors/new", "/authors/admin/*_?", "/*_??web"])
    let apple = try AssociationMatcher(file(links).data)
    #expect(apple.applinks.details.map(\.appIDs) == [appIDs])

    var random = SeededGenerator(state: 5)
    var printed = 0
    for number in 0..<60 {
      let text = random.awkwardText()
      let screens: [Screen] = [
        .author(name: text), .pair("ann", text), .search(text), .file(text), .tagged([text]),
        .book(number), .reviews(book: number, page: random.pick([nil, 2])),
      ]
      for link in screens.compactMap({ links.url(for: $0)?.absoluteString }) {
        printed += 1
        #expect(apple.claims(link), "\(link)")
      }
    }
    #expect(printed > 350)

    for path in [
      "/authors/new", "/authors/new/", "/authors/admin", "/authors/admin/a/b", "/search?q=a&web=1",
      "/list", "/elsewhere", "/aXX$(b)%22/c",
    ] {
      #expect(!apple.claims(prefix + path), "\(path)")
      #expect(links.match(prefix + path) == nil, "\(path)")
    }
  }

  @Test func excludingAnItemSparesLinksWithoutIt() throws {
    let links = try table(LinkRule("/room/:id?!web", to: Screen.book))
    let apple = try AssociationMatcher(file(links).data)
    #expect(apple.claims("https://example.com/room/7"))
    #expect(!apple.claims("https://example.com/room/7?web=1"))

    // The mistake that this avoids.
    let starred = try file(links).json.replacingOccurrences(
      of: #""web": "?*""#, with: #""web": "*""#)
    #expect(try !AssociationMatcher(Data(starred.utf8)).claims("https://example.com/room/7"))
  }

  @Test func overclaimsAreReported() throws {
    let links = try table(
      LinkRule("/", to: Screen.library), LinkRule("/files/*path", to: Screen.file),
      LinkRule("/books/:id", to: Screen.book), LinkRule("/search?q=:text", to: Screen.search),
      LinkRule("/me?!web", to: .settings), LinkRule("/maybe") { _ in nil },
      LinkRule("/app#/:name", to: Screen.author))
    let file = try file(links)
    #expect(
      file.overclaims.map(\.description) == [
        "'/books/:id': A wildcard also matches slashes, so longer paths are claimed.",
        "'/books/:id': Any text is claimed for 'id', whatever its type.",
        "'/search?q=:text': Links without 'q' are claimed, since it can be empty.",
        "'/maybe': Links for which the rule's closure returns nil are claimed.",
        "'/app#/:name': The fragment is only roughly matched, so other fragments are claimed.",
        "'/me?!web': A link whose 'web' is empty is claimed.",
      ])
    let apple = try AssociationMatcher(file.data)
    for path in ["/books/7/8", "/books/x", "/search", "/maybe", "/app#/a/b", "/me?web="] {
      #expect(apple.claims("https://example.com" + path), "\(path)")
      #expect(links.match("https://example.com" + path) == nil, "\(path)")
    }
  }

  @Test func eachHostGetsItsOwnRules() throws {
    let links = try table(
      LinkRule("//a.test/a", to: Screen.library), LinkRule("//b.test/b", to: .settings),
      LinkRule("//:name.c.test/c", to: Screen.author),
      prefixes: ["https://a.test", "https://b.test", "https://*.c.test"])
    func claimed(by host: String) throws -> [String] {
      let apple = try AssociationMatcher(file(links, host: host).data)
      return ["a", "b", "c"].filter { apple.claims("https://\(host)/\($0)") }
    }
    #expect(try claimed(by: "a.test") == ["a"])
    #expect(try claimed(by: "B.test") == ["b"])
    #expect(try claimed(by: "c.test") == ["c"])
    #expect(try claimed(by: "www.c.test") == ["c"])
  }

  @Test func aFileThatCouldNotWorkIsRefused() throws {
    let links = try table(LinkRule("/", to: Screen.library))
    #expect(throws: LinkTableError.self) { try file(links, host: "example.net") }
    #expect(throws: LinkTableError.self) { try file(links, host: "https://example.com") }
    for ids in [[], ["com.example.app"], ["ABCDE12345"], [#"ABCDE12345.a"b"#]] {
      #expect(throws: LinkTableError.self) {
        try links.associationFile(for: "example.com", appIDs: ids)
      }
    }
    let huge = try echoTable((0..<600).map { "/\($0)" + String(repeating: "a", count: 100) })
    #expect(throws: LinkTableError.self) {
      try huge.associationFile(for: "example.com", appIDs: appIDs)
    }
  }
}
