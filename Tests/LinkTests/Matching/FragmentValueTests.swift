import Foundation
import RoutewayLinks
import Testing

/// A fragment with an `=` in it, which can be a value or a list of items.
struct FragmentValueTests {
  let site: String = "https://example.com"

  @Test(arguments: ["YWJj", "YWI=", "YQ==", "a+b=", "=", "a=b&c=d"])
  func aWholeFragmentIsOneValue(key: String) throws {
    let links = try table(
      LinkRule("/share/:id#:key", to: Screen.pair), LinkRule("/join#*code", to: Screen.file))
    #expect(links.match(site + "/share/7#" + key) == .pair("7", key))
    #expect(links.match(site + "/join#" + key) == .file(key))
    #expect(links.url(for: .pair("7", key)).flatMap(links.match) == .pair("7", key))
  }

  @Test func aRestMayHoldSlashesBesideItsPadding() throws {
    let links = try table(LinkRule("/join#*code", to: Screen.file))
    #expect(links.match(site + "/join#a/b==") == .file("a/b=="))
    #expect(links.match(site + "/join#a=/b") == .file("a=/b"))
  }

  @Test func anItemThatARuleNamesIsNotTakenForAValue() throws {
    let links = try echoTable(["/open#:key", "/open#room=:id"])
    #expect(links.match(site + "/open#room=5") == "/open#room=:id id=5 room=5")
    #expect(links.match(site + "/open#YQ==") == "/open#:key key=YQ==")
  }

  @Test func aRouteThatStartsWithASlashDoesNotTakeItems() throws {
    let links = try echoTable(["/", "/#/:page"])
    #expect(links.match(site + "/#token=1") == "/")
    #expect(links.match(site + "/#/YQ==") == "/#/:page page=YQ==")
  }

  @Test(arguments: ["ab+/cd==", "/abcd==", "abcd/", "ab//c=", "/", "a/../b"])
  func aSlashInAWholeFragmentIsOnlyACharacter(key: String) throws {
    let links = try table(LinkRule("/share/:id#:key", to: Screen.pair))
    #expect(links.match(site + "/share/7#" + key) == .pair("7", key))
  }
}
