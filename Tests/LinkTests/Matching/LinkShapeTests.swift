import Foundation
import RoutewayLinks
import Testing

/// Link shapes of real apps that need more than a path.
struct LinkShapeTests {
  @Test func aChatAppRoutesByFragment() throws {
    struct Alias: LinkValueConvertible, Equatable {
      let linkValue: String
      init?(linkValue: String) {
        guard linkValue.hasPrefix("#") else { return nil }
        self.linkValue = linkValue
      }
    }
    enum Route: Equatable {
      case home
      case room(String)
      case alias(Alias, via: [String])
      case event(String, in: Alias)
    }
    let lobby = try #require(Alias(linkValue: "#lobby:example.org"))
    let links = try table(
      LinkRule("/", to: Route.home),
      LinkRule("/#/room/:id", to: Route.room),
      LinkRule("/#/:alias?via=*servers", to: Route.alias),
      LinkRule("/#/:alias/:event", to: { Route.event($1, in: $0) }))

    #expect(links.match("https://example.com/#/room/!r7:example.org") == .room("!r7:example.org"))
    let aliasLink = "https://example.com/#/%23lobby:example.org?via=example.net"
    #expect(links.match(aliasLink) == .alias(lobby, via: ["example.net"]))
    #expect(links.url(for: .alias(lobby, via: ["example.net"]))?.absoluteString == aliasLink)
    #expect(links.match("https://example.com/#/#lobby:example.org/$e5") == .event("$e5", in: lobby))
    #expect(links.match("https://example.com/#/lobby") == .home)
    #expect(links.url(for: .room("a/b"))?.absoluteString == "https://example.com/#/room/a%2Fb")
  }

  @Test func aCrowdfundingAppRoutesByQuery() throws {
    enum Route: Equatable {
      case project(String, String)
      case comments(String)
      case thread(String, comment: String)
    }
    let links = try table(
      LinkRule(
        "/projects/:creator/:project?!token", aliases: ["/projects/:creator/:project/description"],
        to: Route.project),
      LinkRule("/projects/:_/:project/comments", to: Route.comments),
      LinkRule("/projects/:_/:project/comments?comment=:id", to: Route.thread))
    let base = "https://example.com/projects/olive/clock"

    #expect(links.match(base + "?token=9") == nil)
    #expect(links.match(base + "?ref=9") == .project("olive", "clock"))
    #expect(links.match(base + "/description") == .project("olive", "clock"))
    #expect(links.url(for: .project("olive", "clock"))?.absoluteString == base)
    #expect(links.match(base + "/comments") == .comments("clock"))
    #expect(links.match(base + "/comments?comment=c1") == .thread("clock", comment: "c1"))
    #expect(links.url(for: .comments("clock")) == nil)
  }

  @Test func aBrowserRequiresItemsAndNestsAPath() throws {
    let preferences = try table(LinkRule("/prefs/startPage", to: Screen.settings))
    let links = try table(
      LinkRule("/account-signin?user=:user", to: Screen.author),
      LinkRule("/deep-link?url=:path") { $0["path"].flatMap { preferences.match("myapp:" + $0) } },
      LinkRule("/tab?id=:id", to: Screen.copy),
      LinkRule("/tab", to: .library))

    #expect(links.match("myapp://account-signin") == nil)
    #expect(links.match("myapp://account-signin?user=wren") == .author(name: "wren"))
    #expect(links.match("myapp://deep-link?url=/prefs/startPage/") == .settings)
    #expect(links.match("myapp://tab?id=not-a-uuid") == .library)
  }

  @Test func anEncyclopediaReadsItsSubdomain() throws {
    enum Route: Equatable {
      case article(language: String, title: String)
      case diff(Int)
      case comparison(Int, Int)
    }
    let links = try table(
      LinkRule(
        "//:language.example.org/wiki/*title", aliases: ["//:language.m.example.org/wiki/*title"],
        to: Route.article),
      LinkRule(#"/wiki/Special\:MobileDiff/:revision"#, to: Route.diff),
      LinkRule(#"/wiki/Special\:MobileDiff/:old...:new"#, to: Route.comparison),
      prefixes: ["https://*.example.org"])
    let article = Route.article(language: "fr", title: "Mer/Sel")

    #expect(links.match("https://fr.m.example.org/wiki/Special:MobileDiff/771") == .diff(771))
    #expect(
      links.match("https://fr.example.org/wiki/Special:MobileDiff/7...9") == .comparison(7, 9))
    #expect(links.match("https://FR.m.example.org/wiki/Mer/Sel") == article)
    #expect(links.url(for: article)?.absoluteString == "https://fr.example.org/wiki/Mer/Sel")
    #expect(links.url(for: .diff(771)) == nil)
    #expect(
      links.url(for: .diff(771), prefix: "https://de.example.org")?.absoluteString
        == "https://de.example.org/wiki/Special:MobileDiff/771")
  }

  @Test func aSelfHostedAppTakesAnyServer() throws {
    let links = try table(
      LinkRule("//:server/channels/:name", to: Screen.pair),
      LinkRule("//mail.example.com/channels/:name", to: Screen.search),
      LinkRule("//*.example.net/help", to: .settings),
      LinkRule("/join") { $0.host.map(Screen.file) },
      prefixes: ["https://*"])

    #expect(links.match("https://Chat.Acme.test/channels/a") == .pair("chat.acme.test", "a"))
    #expect(links.match("https://mail.example.com/channels/a") == .search("a"))
    #expect(links.match("https://a.example.net/help") == .settings)
    #expect(links.match("https://example.net/help") == nil)
    #expect(links.match("https://ACME.test/join") == .file("acme.test"))
    #expect(links.match("https://user@acme.test/join") == nil)
    #expect(links.url(for: .pair("a.test", "b"))?.absoluteString == "https://a.test/channels/b")
    #expect(links.url(for: .pair("a.test/x", "b")) == nil)
  }

  @Test func aForumHasOptionalLeadingSegments() throws {
    struct Post: Equatable {
      let forum: String?
      let id: String
    }
    let links = try table(
      LinkRule("/r/:forum/comments/:id", aliases: ["/comments/:id", "/:id.json"], to: Post.init))

    for (post, link) in [
      (Post(forum: "swift", id: "k9"), "https://example.com/r/swift/comments/k9"),
      (Post(forum: nil, id: "k9"), "https://example.com/comments/k9"),
    ] {
      #expect(links.match(link) == post)
      #expect(links.url(for: post)?.absoluteString == link)
    }
    #expect(links.match("myapp://k9.json") == Post(forum: nil, id: "k9"))
  }
}
