import Foundation
import RoutewayLinks
import Testing

struct PrintedSlashTests {
  @Test(arguments: [
    ("https://example.com", "/blog/:slug", "https://example.com/blog/a"),
    ("https://example.com", "/blog/:slug/", "https://example.com/blog/a/"),
    ("https://example.com", "/blog/?q=:slug", "https://example.com/blog/?q=a"),
    ("https://example.com", "/#/room/:slug/", "https://example.com/#/room/a/"),
    ("https://example.com/", "/blog/:slug", "https://example.com/blog/a"),
    ("https://example.com/app", "/#/room/:slug", "https://example.com/app#/room/a"),
    ("https://example.com/app/", "/#/room/:slug", "https://example.com/app/#/room/a"),
    ("https://example.com/app/", "/blog/:slug", "https://example.com/app/blog/a"),
    ("shop://", "/blog/:slug/", "shop://blog/a/"),
    ("shop:///", "/blog/:slug", "shop:///blog/a"),
    ("shop:///", "/?q=:slug", "shop:///?q=a"),
  ])
  func aLinkHasTheSlashesThatItsTableSpellsOut(prefix: String, pattern: String, link: String) throws
  {
    let links = try table(LinkRule(pattern, to: Screen.search), prefixes: [prefix])
    #expect(links.url(for: .search("a"))?.absoluteString == link)
    #expect(links.match(link) == .search("a"))
    guard prefix.hasPrefix("https") else { return }
    let file = try links.associationFile(for: "example.com", appIDs: ["ABCDE12345.com.example.app"])
    #expect(try AssociationMatcher(file.data).claims(link))
  }

  @Test func aLinkMatchesWithoutThem() throws {
    let links = try table(LinkRule("/blog/:slug/", to: Screen.search), prefixes: ["shop:///"])
    #expect(links.match("shop://blog/a") == .search("a"))
  }
}
