import Foundation
import RoutewayTesting
import Testing

private enum Old: Hashable, Codable {
  case library, deals
  case book(Int)
  case filter(Set<String>)
}

/// A later release, in which `deals` has been renamed.
private enum New: Hashable, Codable {
  case library, offers
  case book(Int)
}

@MainActor
private func makeRouter<Screen>(_ root: Screen, _ rules: [LinkRule<Screen>]) throws -> Router<
  Screen
> {
  let router = Router(root: root)
  router.handleLinks(try LinkTable(prefixes: ["shop://"], rules: rules))
  return router
}

@MainActor private func oldRouter() throws -> Router<Old> {
  try makeRouter(.library, [LinkRule("/books/:id", to: Old.book), LinkRule("/deals", to: .deals)])
}

@MainActor private func newRouter() throws -> Router<New> {
  try makeRouter(.library, [LinkRule("/books/:id", to: New.book), LinkRule("/deals", to: .offers)])
}

@MainActor
final class UpgradeTests {
  let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
  var file: URL { folder.appendingPathComponent("Released.json") }
  var text: String { get throws { String(decoding: try Data(contentsOf: file), as: UTF8.self) } }

  deinit { try? FileManager.default.removeItem(at: folder) }

  private func release(
    links: [String] = ["shop://books/7", "shop://deals"],
    states: [String: NavigationState<Old>] = ["Deals": .stack(.library, .deals)],
    router: @escaping @MainActor () throws -> Router<Old> = oldRouter
  ) async {
    await expectStillOpens(links: links, states: states, recordedIn: file.path, router: router)
  }

  /// Expects failures that each contain all of some texts, and a file that has not changed.
  private func expectFailure(_ texts: String..., in body: () async -> Void) async {
    let before = try? Data(contentsOf: file)
    await withKnownIssue {
      await body()
    } matching: { issue in
      texts.allSatisfy { text in issue.comments.contains { $0.rawValue.contains(text) } }
    }
    #expect((try? Data(contentsOf: file)) == before)
  }

  private func renaming(to name: String) -> ScreenCoding<New> {
    ScreenCoding(version: 1) { screen, _ in screen.rename("deals", to: name) }
  }

  @Test func recordsOnceAndAddsOnlyNewCases() async throws {
    await release()
    let first = try text
    #expect(first.contains("shop://books/7") && first.contains("library > book(7)"))
    await release()
    #expect(try text == first)
    await release(links: ["shop://books/8", "shop://books/8"], states: [:])
    #expect(try text.components(separatedBy: "\"link\"").count == 4)
    #expect(try text.contains("\"Deals\""))
  }

  @Test func aLinkThatHasLeftTheCallAndTheTableFails() async {
    await release()
    await expectFailure("'shop://deals' no longer opens", "It opened: library > deals") {
      await release(links: ["shop://books/9"]) {
        try makeRouter(.library, [LinkRule("/books/:id", to: Old.book)])
      }
    }
  }

  @Test func aLinkThatLeadsElsewhereFailsUntilTheFileSaysSo() async throws {
    await release(links: ["shop://deals"], states: [:])
    let moved: @MainActor () throws -> Router<Old> = {
      try makeRouter(.library, [LinkRule("/deals", to: .book(1))])
    }
    await expectFailure("'shop://deals' now opens something else", "Actual: library > book(1)") {
      await release(links: [], states: [:], router: moved)
    }
    try Data(text.replacingOccurrences(of: "> deals", with: "> book(1)").utf8).write(to: file)
    await release(links: [], states: [:], router: moved)
  }

  @Test func aRenamedScreenNeedsTheRightMigration() async throws {
    await release(links: [])
    let states: [String: NavigationState<New>] = ["Deals": .stack(.library, .offers)]
    await expectFailure("'Deals' no longer opens", "screen 2") {
      await expectStillOpens(states: states, recordedIn: file.path, router: newRouter)
    }
    await expectFailure("'Deals' now opens something else", "Actual: library > library") {
      await expectStillOpens(
        states: states, using: renaming(to: "library"), recordedIn: file.path, router: newRouter)
    }
  }

  @Test func aMigratedRenamePassesAndRecordsTheNewData() async throws {
    await release()
    await expectStillOpens(
      states: ["Deals": .stack(.library, .offers)], using: renaming(to: "offers"),
      recordedIn: file.path, router: newRouter)
    #expect(try text.contains("library > deals") && text.contains("library > offers"))
  }

  @Test func aNewTabIsFollowedAsAtLaunch() async {
    func tabs(_ names: [String], _ stack: NavigationContainer<Old>) -> NavigationState<Old> {
      .tabs(names.map { ($0, $0 == "a" ? stack : .stack(.deals)) }, selected: "a")
    }
    for names in [["a", "b"], ["a", "b", "c"]] {
      let first = tabs(names, .stack(.library))
      await release(links: [], states: ["A book": tabs(names, .stack(.library, .book(7)))]) {
        Router(first)
      }
    }
    #expect((try? text.components(separatedBy: "\"A book\"").count) == 3)
  }

  @Test func aSetIsRecordedOnceWhateverItsOrder() async throws {
    let states: [String: NavigationState<Old>] = ["Tags": .stack(.filter(["a", "b", "c", "d"]))]
    await release(links: [], states: states)
    let first = try text
    for _ in 0..<5 {
      await release(links: [], states: ["Tags": .stack(.filter(["d", "c", "b", "a"]))])
    }
    #expect(try text == first)
  }

  @Test func anotherStateWithTheSameCharactersIsRecordedToo() async throws {
    for book in [12, 21] { await release(links: [], states: ["A book": .stack(.book(book))]) }
    #expect(try text.contains("book(12)") && text.contains("book(21)"))
  }

  @Test func aScreenThatIsNotSavedDoesNotExcuseItsLink() async {
    let coding = ScreenCoding<Old>(as: Old.self, save: { $0 == .deals ? nil : $0 }, restore: { $0 })
    await expectStillOpens(
      links: ["shop://deals"], states: [:], using: coding, recordedIn: file.path, router: oldRouter)
    await expectFailure("now opens something else") {
      await expectStillOpens(states: [:], using: coding, recordedIn: file.path) {
        try makeRouter(.library, [LinkRule("/deals", to: .library)])
      }
    }
  }

  @Test func waitsForALookup() async throws {
    func check(finding book: Int?) async {
      await expectStillOpens(links: ["shop://isbn/1"], recordedIn: file.path) {
        let router = Router<Old>(root: .library)
        router.handleLinks { _ in
          .resolve { await Task.detached { book }.value.map { .push(.book($0)) } }
        }
        return router
      }
    }
    await check(finding: 7)
    #expect(try text.contains("library > book(7)"))
    await expectFailure("'shop://isbn/1' no longer opens. It leads nowhere.") {
      await check(finding: nil)
    }
  }

  @Test func whatDoesNotOpenIsNotRecorded() async {
    await expectFailure("new link 'shop://nothing' does not open") {
      await release(links: ["shop://deals", "shop://nothing"])
    }
    await expectFailure("no links or states") { await release(links: [], states: [:]) }
    await expectFailure("waits for a guard") {
      await release(states: [:]) {
        let router = try oldRouter()
        router.addGuard { _ in .hold }
        return router
      }
    }
  }

  @Test func aCallWithoutStatesCannotSkipRecordedOnes() async {
    await release()
    await expectFailure("'Deals'", "`states:`") {
      await expectStillOpens(links: [], recordedIn: file.path, router: oldRouter)
    }
  }

  @Test(arguments: [
    ("", "not JSON"), ("<<<<<<< HEAD\n{}", "not JSON"), (#"{"formatVersion": 1, "li"#, "not JSON"),
    ("[]", "its top level"), (#"{"name": "another file"}"#, #"lacks "formatVersion""#),
    (#"{"formatVersion": 2, "links": [], "states": []}"#, "format 2"),
    (
      #"{"formatVersion": 1, "links": [{"link": "shop://deals"}], "states": []}"#,
      #"lacks "opens" of case 1 of "links""#
    ),
  ])
  func aDamagedFileIsNamedAndKept(content: String, reason: String) async throws {
    await release()
    try Data(content.utf8).write(to: file)
    await expectFailure(file.path, reason) { await release() }
  }

  @Test func readsTheFileAsEditorsSaveIt() async throws {
    await release()
    let plain = try text
    let windows = plain.replacingOccurrences(of: "\n", with: "\r\n")
    let variants = [
      Data(("\u{FEFF}" + windows).utf8), Data(windows.utf8),
      Data(plain.replacingOccurrences(of: "\n", with: "").utf8),
      try #require(("\u{FEFF}" + windows).data(using: .utf16LittleEndian)),
    ]
    for variant in variants {
      try variant.write(to: file)
      await release()
      #expect(try Data(contentsOf: file) == variant)
      await expectFailure("'shop://deals' no longer opens") {
        await release(links: []) {
          try makeRouter(.library, [LinkRule("/books/:id", to: Old.book)])
        }
      }
    }
  }

  @Test func whatIsRefusedAfterAWaitIsNotRecorded() async {
    let guarded: @MainActor () throws -> Router<Old> = {
      let router = try oldRouter()
      router.addGuard { _ in .wait { .refuse } }
      return router
    }
    await expectFailure("shop://deals", "does not open") {
      await release(links: ["shop://deals"], states: [:], router: guarded)
    }
    await expectFailure("'Deals'", "A guard did not allow") {
      await release(links: [], router: guarded)
    }
  }
}
