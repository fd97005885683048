import RoutewayLinks
import Testing

/// Links as people and other programs send them.
struct InputTests {
  let links: LinkTable<Screen>

  init() throws {
    links = try table(
      LinkRule("/books/:id", to: Screen.book), LinkRule("/authors/:name", to: Screen.author),
      LinkRule("/search?q=:text&!old", to: Screen.search),
      LinkRule("/files/*path", to: Screen.file),
      LinkRule("/never") { _ in nil }, LinkRule("//a.example.org/only", to: .settings),
      prefixes: [
        "https://example.com", "myapp://", "https://*.example.org", "http://localhost:8080/app/",
        "http://[::1]",
      ],
      excluding: ["/files/private/*_"])
  }

  @Test(arguments: [
    "HTTPS://Example.COM/books/7", "https://example.com:443/books/7",
    "https://example.com:/books/7",
    "https://example.com/books/7/", " \thttps://example.com/books/7\r\n",
    "\u{FEFF}\u{A0}https://example.com/books/7\u{2028}", "https://example.com/%62%6f%6Fks/%37",
    "https://example.com/books/7?utm_source=a&fbclid=b&x[]=1#top", "https://example.com/books/7?#",
    "https://example.com/a/../books/./7", "https://example.com/../books/7/8/%2E%2e",
    "myapp://books/7", "MYAPP://BOOKS/7", "myapp:///books/7", "myapp:/books/7", "myapp:books/7",
    "https://a.b.example.org/books/7", "http://localhost:8080/app/books/7", "http://[::1]/books/7",
  ])
  func anOrdinarySpellingMatches(link: String) {
    #expect(links.match(link) == .book(7))
    #expect(links.mismatch(for: link) == nil)
  }

  @Test(arguments: [
    ("René", "René"), ("[a]|{b}", "[a]|{b}"), ("a b", "a b"), ("a%2Fb", "a/b"), ("a+b", "a+b"),
    ("%2525", "%25"), ("%F0%9F%8D%8E", "🍎"), ("\u{301}a", "\u{301}a"), ("...", "..."),
  ])
  func aSegmentIsDecodedOnce(segment: String, name: String) {
    #expect(links.match("https://example.com/authors/" + segment) == .author(name: name))
  }

  @Test(arguments: [
    "https://example.com.evil.test", "https://example.com@evil.test", "https://evilexample.com",
    "https://evil.test@example.com", "https://example.com:443@evil.test", "https://example.com:444",
    "https://example.com:65979", "https://example.com:+443", "http://example.com",
    "httpss://example.com", #"https://example.com\@evil.test"#, #"https://evil.test\.example.org"#,
    #"https:\\example.com"#, "https:example.com", "https:/example.com", "https:///example.com",
    "https://example%2Ecom", "https://example.com%3A443", "https://evil.test%2F.example.org",
    "https://exаmple.com", "https://example.org", "https://.example.org", "https://aexample.org",
    "https://evil.test#.example.org", "https://evil.test?.example.org", "https://a@b.example.org",
    "https://exam\nple.com", "http://localhost/app", "http://localhost:8080/apple", "//example.com",
    "myapp2:/", "https://:443", "https://443",
  ])
  func aLookAlikeDoesNotMatch(start: String) {
    #expect(links.match(start + "/books/7") == nil)
  }

  @Test(arguments: ["..", "%2e%2E", ".%2e", "a/../.."])
  func dotSegmentsCannotLeaveAPrefixOrHideAnExclusion(dots: String) {
    #expect(links.mismatch(for: "http://localhost:8080/app/\(dots)/books/7") == .unknownPrefix)
    #expect(links.match("myapp://files/\(dots)/books/7") == .file("books/7"))
    #expect(links.match("https://example.com/files/x/\(dots)/private/key") == nil)
  }

  @Test func theLongerOfTwoPrefixesIsTriedFirst() throws {
    let links = try echoTable(
      ["/*path"], prefixes: ["myapp://", "myapp://example.com", "myapp://example.com/app"])
    #expect(links.match("myapp://example.com/app/a") == "/*path path=a")
    #expect(links.match("myapp://example.com/app") == "/*path path=app")
    #expect(links.match("myapp://Other/a") == "/*path path=Other/a")
  }

  @Test(arguments: [
    ("", LinkMismatch.malformed), (" \n", .malformed), ("/books/7", .malformed),
    ("myapp://authors/a\0", .malformed), ("myapp://../books/7", .malformed),
    ("myapp://authors/%", .brokenEscape), ("myapp://authors/%4", .brokenEscape),
    ("myapp://books/%zz?x=1", .brokenEscape), ("myapp://search?q=%E9", .invalidUTF8),
    ("myapp://authors/%FF", .invalidUTF8), ("myapp://authors/%C3", .invalidUTF8),
    ("myapp://authors/%C0%AF", .invalidUTF8), ("myapp://authors/%E0%80%AF", .invalidUTF8),
    ("myapp://authors/%ED%A0%80", .invalidUTF8), ("myapp://authors/%F4%90%80%80", .invalidUTF8),
    ("myapp://authors/%C3/%A9", .invalidUTF8), ("other://books/7", .unknownPrefix),
    ("myapp://shelves/7", .unknownPath),
    ("myapp://FILES/private/a", .excluded(pattern: "/files/private/*_")),
    ("https://b.example.org/only", .wrongHost(pattern: "//a.example.org/only")),
    ("myapp://search", .missingItem(name: "q", pattern: "/search?q=:text&!old")),
    ("myapp://search?q=a&old", .forbiddenItem(name: "old", pattern: "/search?q=:text&!old")),
    ("myapp://books/99999999999999999999", .invalidValue(name: "id", pattern: "/books/:id")),
    ("myapp://never", .declined(pattern: "/never")),
  ])
  func aMismatchSaysWhy(link: String, reason: LinkMismatch) {
    #expect(links.match(link) == nil)
    #expect(links.mismatch(for: link) == reason)
    #expect(reason.description.hasSuffix("."))
  }

  @Test func theLimitIsSixtyFourKilobytes() {
    let name = String(repeating: "a", count: 65_536 - "myapp://authors/".count)
    #expect(links.match("myapp://authors/" + name) == .author(name: name))
    #expect(links.mismatch(for: "myapp://authors/a" + name) == .tooLong)
  }

  @Test func aVeryDeepPathMatches() {
    let path = Array(repeating: "a", count: 30_000).joined(separator: "/")
    #expect(links.match("myapp://files/" + path) == .file(path))
    #expect(
      links.match("myapp:/" + String(repeating: "a/../", count: 12_000) + "books/7") == .book(7))
  }

  @Test func escapesAreValidExactlyWhenTheyAreUTF8() {
    let edges: [UInt8] = [
      0x41, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC1, 0xC2, 0xDF, 0xE0, 0xED, 0xEF, 0xF0, 0xF4,
      0xF5,
    ]
    var random = SeededGenerator(state: 2)
    for _ in 0..<4_000 {
      let bytes = [random.pick(edges)] + random.list(of: Array(edges.prefix(8)), count: 0...3)
      let text = String(decoding: bytes, as: UTF8.self)
      let link = "myapp://search?q=" + bytes.map { "%" + String($0, radix: 16) }.joined()
      #expect(links.match(link) == (Array(text.utf8) == bytes ? .search(text) : nil), "\(link)")
    }
  }

  @Test func damagingALinkNeverLetsAForeignHostIn() throws {
    let links = try table(
      LinkRule<String>("/*_?") { $0.host }, prefixes: ["https://example.com"])
    var random = SeededGenerator(state: 3)
    var matches = 0
    for _ in 0..<3_000 {
      var pieces = ["https", ":", "//", "example", ".com", "/", "books", "?", "a=b", "#", "c"]
      pieces.insert(random.awkwardText(), at: random.pick(Array(0...pieces.count)))
      let link = pieces.joined()
      #expect((links.match(link) == nil) == (links.mismatch(for: link) != nil))
      guard links.match(link) != nil else { continue }
      matches += 1
      let authority = link.unicodeScalars.drop { $0 != "/" }.dropFirst(2)
        .prefix { !"/?#".unicodeScalars.contains($0) }
      #expect(["example.com", "example.com:"].contains(String(authority)), "\(link)")
    }
    #expect(matches > 500)
  }
}
