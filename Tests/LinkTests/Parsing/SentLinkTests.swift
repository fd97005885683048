import Foundation
import RoutewayLinks
import Testing

/// Links that mail, trackers and `URL` have had a hand in. Each is tried as text and as a `URL`.
struct SentLinkTests {
  func expect<Target: Equatable>(
    _ link: String, in links: LinkTable<Target>, gives expected: Target?,
    sourceLocation: SourceLocation = #_sourceLocation
  ) {
    #expect(links.match(link) == expected, "\(link)", sourceLocation: sourceLocation)
    #expect(
      URL(string: link).flatMap(links.match) == expected, "URL \(link)",
      sourceLocation: sourceLocation)
  }

  @Test(arguments: [
    "?utm=caf%E9", "?utm=50%", "?ref=%%CAMPAIGN%%", "?x=%zz", "?%FF=1", "?%", "?x=%C3", "?x=a\tb",
    "#%EF", "#100%", "#%", "#a=%E9", "#/a/%FF?b=%",
  ])
  func aFaultInAPartThatNoRuleReadsChangesNothing(tail: String) throws {
    let links = try table(
      LinkRule("/books/:id", to: Screen.book),
      LinkRule("/authors/:name") { $0["name"].map(Screen.author) },
      LinkRule("/search?q=:text", to: Screen.search), excluding: ["/books/0"])
    expect("https://example.com/books/7" + tail, in: links, gives: .book(7))
    expect("https://example.com/books/0" + tail, in: links, gives: nil)
    expect("myapp://authors/ann" + tail, in: links, gives: .author(name: "ann"))
    let more = tail.hasPrefix("?") ? "&" + tail.dropFirst() : tail
    expect("myapp://search?q=owl" + more, in: links, gives: .search("owl"))
  }

  @Test func aValueThatIsReadMustBeUTF8() throws {
    let links = try table(
      LinkRule("/search?q=:text&!old", to: Screen.search),
      LinkRule("/b/:id?page=:page?", to: Screen.reviews),
      LinkRule("/t#tag=*tags", to: Screen.tagged), LinkRule("/f#/*path", to: Screen.file),
      excluding: ["/search?web=:_"])
    for path in ["search?q=caf%E9", "b/7?page=%E9", "t#tag=a&tag=%E9", "f#/a/%E9"] {
      #expect(links.mismatch(for: "myapp://" + path) == .invalidUTF8)
    }
    expect("myapp://search?q=50%", in: links, gives: .search("50%"))
    expect("myapp://search?q=a&old=%E9", in: links, gives: nil)
    expect("myapp://search?q=a&web=%E9", in: links, gives: nil)
  }

  @Test func aClosureDoesNotSeeAnItemThatIsNotUTF8() throws {
    expect("myapp://s?a=%E9&%E9=1&b=%FF&b=2", in: try echoTable(["/s"]), gives: "/s b=2")
  }

  @Test(arguments: [
    ("/about/:language?", "about?language=fr&x=1", " x=1"), ("/f/*path?", "f?path=a", ""),
    ("/a/:id/:id?", "a/1?id=2", " id=1"), ("/a#/r/:id?", "a?id=1#/r?id=2", ""),
    ("/a/:id??id=:other?", "a?id=1", " other=1"), ("/a/:id??id=:id?", "a?id=1", " id=1"),
  ])
  func anItemNeverFillsAPathValue(pattern: String, path: String, values: String) throws {
    expect("myapp://" + path, in: try echoTable([pattern]), gives: pattern + values)
    let lookup = try table(LinkRule(pattern) { $0["language"] ?? $0["path"] ?? "none" })
    expect("myapp://" + path, in: lookup, gives: "none")
  }

  @Test(arguments: [
    ("https://bücher.test", "xn--bcher-kva.test"),
    ("https://BÜCHER.test:443", "xn--bcher-kva.test"),
    ("https://XN--BCHER-KVA.test", "xn--bcher-kva.test"),
    ("myapp://bücher.test", "xn--bcher-kva.test"),
    ("https://faß.example.org", "xn--fa-hia.example.org"),
    ("https://ａ。example.org", "a.example.org"),
    ("https://bucher.test", nil), ("https://é@bücher.test", nil), ("https://b%C3%BCcher.test", nil),
    ("https://evil.test／.example.org", nil), ("https://xn--a.example.org", nil),
  ])
  func anInternationalHostMatchesInEitherForm(start: String, host: String?) throws {
    let links = try table(
      LinkRule<String>("/a") { $0.host },
      prefixes: [
        "https://xn--bcher-kva.test", "myapp://xn--bcher-kva.test", "https://*.example.org",
        "myapp://",
      ])
    expect(start + "/a", in: links, gives: host)
  }

  @Test func aFirstSegmentOutsideASCIISurvivesURL() throws {
    let links = try table(
      LinkRule("/bücher/:id", to: Screen.book), LinkRule("/:name", to: Screen.author))
    expect("myapp://bücher/7", in: links, gives: .book(7))
    expect("myapp://rené", in: links, gives: .author(name: "rené"))
    for name in ["rené", "xn--bcher-kva", "XN--a", "A--b"] {
      #expect(
        links.url(for: .author(name: name), prefix: "myapp://").flatMap(links.match)
          == .author(name: name))
    }
  }

  @Test(arguments: [
    ("192.168.0.1", true), ("7up.a1", true), ("a--b.test", true), ("0x.test", true),
    ("xn--bcher-kva.test", true),
    ("0x7f.1", false), ("192.168.0.01", false), ("192.168.0.257", false), ("3232235521", false),
    ("1.2.3", false), ("example.09", false), ("example.0x", false), ("a.xn--", false),
    ("a.xn--pokxncvks", false),
  ])
  func aWildcardTakesOnlyAHostThatABrowserReadsTheSame(host: String, isAccepted: Bool) throws {
    let links = try table(LinkRule<String>("/") { $0.host }, prefixes: ["https://*"])
    expect("https://" + host, in: links, gives: isAccepted ? host : nil)
  }

  @Test(arguments: [
    ("file://localhost", nil), ("file://C:", nil), ("file://nas", "nas"), ("myapp://7", "7"),
  ])
  func whatIsAHostDependsOnTheScheme(link: String, host: String?) throws {
    let links = try table(LinkRule<String>("/") { $0.host }, prefixes: ["file://*", "myapp://*"])
    expect(link + "/", in: links, gives: host)
  }

  @Test func aBackslashCannotLeaveAPrefixOrHideAnExclusion() throws {
    let links = try table(
      LinkRule("/*path", to: Screen.file), prefixes: ["https://example.com/app"],
      excluding: ["/private/*_"])
    for path in [
      #"..\admin"#, #"a\..\..\admin"#, #"%2e%2E\admin"#, "..%5cadmin", "..\\\u{301}",
      #"private\key"#, #"a\..\private/key"#,
    ] {
      #expect(links.match("https://example.com/app/" + path) == nil, "\(path)")
    }
    expect(#"https://example.com/app/..\admin"#, in: links, gives: nil)
    #expect(links.match(#"https://example.com/app/a%5Cb\..\..\admin"#) == nil)
    expect(#"https://example.com/x\y/../app/a"#, in: links, gives: nil)
    expect(#"https://example.com/app/AC\DC?from=..\.."#, in: links, gives: .file(#"AC\DC"#))
    #expect(links.url(for: .file(#"..\admin"#)) == nil)
  }
}
