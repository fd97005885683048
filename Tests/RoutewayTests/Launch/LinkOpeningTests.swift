import Foundation
import Routeway
import Testing

@MainActor
struct LinkOpeningTests {
  let router = Router<Screen>(root: .library)
  let table: LinkTable<Screen>
  let book = URL(string: "app://books/7")!

  init() throws {
    table = try LinkTable(prefixes: ["app://"], rules: [LinkRule("/books/:id", to: Screen.book)])
  }

  @Test func aColdLinkHasAWayBack() {
    router.handleLinks(table) { .go(to: .stack(.library, .about, $0)) }
    router.open(book)
    #expect(router.state.description == "library > about > book(7)")
  }

  @Test func byDefaultALinkReusesItsScreenInAnyTab() {
    router.handleLinks(table)
    router.go(
      to: .tabs(["a": .stack(.library), "b": .stack(.account, .book(7), .about)], selected: "a")
        .presenting(.stack(.settings)))
    router.open(book)
    #expect(router.state.description == "tabs(a: library; *b: account > book(7))")
  }

  @Test func aDoubleDeliveryNavigatesOnceAndALaterTapWorks() {
    router.handleLinks(table, action: LinkAction.push)
    #expect([router.open(book), router.open(book)] == [.applied, .ignored(.doubleTap)])
    router.pop()
    router.open(book)
    #expect(router.state.description == "library > book(7)")
  }

  @Test func anUnknownLinkIsHandedBack() throws {
    let issues = IssueLog(router)
    var unhandled: [URL] = []
    router.onUnhandledLink = { unhandled.append($0) }
    router.open(book)
    #expect(issues.kinds == [.missingLinkTable])
    router.handleLinks(table)
    let unknown = try #require(URL(string: "app://new-feature/1"))
    #expect(router.open(unknown) == .ignored(.unhandledLink))
    #expect(unhandled == [book, unknown] && router.state.description == "library")
  }

  @Test func parsersAreTriedInOrder() {
    router.handleLinks { _ in nil }
    router.handleLinks { _ in .present(.about) }
    router.handleLinks(table)
    router.open(book)
    #expect(router.state.description == "library | sheet: about")
  }

  @Test func aLookupFindsFallsBackOrReportsAMiss() async {
    var lookups = 0
    var unhandled = 0
    let actions: [LinkAction<Screen>] = [
      .resolve { nil }, .resolve(fallback: .push(.about)) { throw CancellationError() },
      .resolve { .push(.book(1)) },
    ]
    router.onUnhandledLink = { _ in unhandled += 1 }
    router.handleLinks { _ in
      lookups += 1
      return actions[lookups - 1]
    }
    for _ in actions {
      #expect([router.open(book), router.open(book)] == [.pending, .ignored(.doubleTap)])
      await settle()
      router.push(.settings)
    }
    #expect(unhandled == 1)
    #expect(router.screens == [.library, .settings, .about, .settings, .book(1), .settings])
  }

  @Test func navigatingSupersedesALookup() async {
    router.open(.resolve { .push(.book(1)) })
    router.push(.about)
    await settle()
    #expect(router.state.description == "library > about")
  }

  @Test func aLinkWaitsForSignIn() async {
    final class Session { var isSignedIn = false }
    let session = Session()
    router.handleLinks(table)
    router.requireSignIn(
      for: { $0 == .book(7) }, presenting: .signIn, isSignedIn: { session.isSignedIn })
    router.open(book)
    await settle()
    #expect(router.open(book) == .ignored(.doubleTap))
    session.isSignedIn = true
    router.dismiss()
    await settle()
    #expect(router.state.description == "library > book(7)")
  }

  @Test func anActionCanBeOpenedTwice() {
    let action = LinkAction<Screen>.present(.about)
    router.open(action)
    router.open(action)
    router.finish()
    #expect(router.state.description == "library | sheet: about")
  }

  @Test func aLinkWorksAgainOnceItsScreenHasBeenEdited() {
    router.handleLinks(table)
    router.open(book)
    router.update(to: .book(8))
    router.open(book)
    #expect(router.screens.last == .book(7))
  }

  @Test func anEditKeepsTheOtherTabsAndClosesLayersOnce() {
    let issues = IssueLog(router)
    var calls = 0
    router.go(
      to: .tabs(["shop": .stack(.library), "me": .stack(.account, .about)], selected: "me"))
    router.present(.settings) { calls += 1 }
    let handler = router.handleLinks(table) { screen in
      .edit { state in
        state.dismissAll()
        state.select(tab: "shop")
        state.setPath([screen])
      }
    }
    router.open(book)
    #expect(router.screens == [.library, .book(7)] && calls == 1)
    #expect(router.state.screens(inTab: "me") == [.account, .about])

    router.go(to: .stack(.library))
    #expect(router.open(book) == .ignored(.invalid) && issues.kinds == [.unknownTab])
    handler.cancel()
    #expect(router.open(book) == .ignored(.unhandledLink))
  }
}
