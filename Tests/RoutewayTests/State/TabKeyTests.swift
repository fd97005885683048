import Foundation
import Routeway
import Testing

/// Keys that print alike, and keys on their way through saves and other states.
@MainActor
struct TabKeyTests {
  /// Every folder prints and hashes alike, so that only `==` tells two apart.
  struct Folder: Hashable, Codable, CustomStringConvertible {
    let id: Int
    var description: String { "Inbox" }
    func hash(into hasher: inout Hasher) {}
  }

  struct Uncoded: Hashable, CustomStringConvertible {
    let id: Int
    var description: String { "Inbox" }
  }

  enum Listed: CaseIterable, CustomStringConvertible {
    case work, home
    var description: String { "Inbox" }
  }

  enum Plain: Hashable {
    case shop
    case list(Int)
  }

  func state<Key: Hashable & Sendable>(_ keys: Key...) -> NavigationState<Int> {
    .tabs(keys.enumerated().map { ($1, .stack($0)) }, selected: keys[0])
  }

  func values<Key: Hashable & Sendable>(_ router: Router<Int>) -> [Key?] {
    router.state.tabs.map { $0.value() }
  }

  @Test func unequalKeysThatPrintAlikeAreTwoTabs() {
    let router = Router(state(Folder(id: 1), Folder(id: 2)))
    #expect(router.select(tab: Folder(id: 2)) == .applied)
    router.push(7)
    #expect(router.state.description == "tabs(Inbox: 0; *Inbox: 1 > 7)")
    #expect(router.state.screens(inTab: Folder(id: 2)) == [1, 7])
    router.setTabs([(Folder(id: 2), .stack(8)), (Folder(id: 3), .stack(9))])
    #expect(router.state.description == "tabs(*Inbox: 1 > 7; Inbox: 9)")
    #expect(Set(router.state.tabs).count == 2)
  }

  @Test func aKeyAndItsNameAreOneTab() {
    #expect(Set([TabKey(Plain.shop), TabKey("shop")]).count == 1)
    #expect(TabKey(Double.nan) == TabKey(Double.nan))
    let router = Router(state("Inbox"))
    router.push(7)
    router.setTabs([(Folder(id: 1), .stack(8)), (Folder(id: 2), .stack(9))])
    #expect(router.state.description == "tabs(*Inbox: 0 > 7; Inbox: 9)")
  }

  @Test func goingToOneNameTwiceRepeatsNoEntry() {
    let router = Router(state("Inbox"))
    router.go(
      to: .tabs([Folder(id: 1): .stack(0), Folder(id: 2): .stack(0)], selected: .init(id: 2)))
    router.push(7)
    #expect(router.state.description == "tabs(Inbox: 0; *Inbox: 0 > 7)")
  }

  @Test func namesakesAreRestoredEachToItsOwnTab() throws {
    func check<Key: Hashable & Sendable>(_ first: Key, _ second: Key) throws {
      let old = Router(state(first, second))
      old.setTabs([(second, .stack(8)), (first, .stack(9))])
      old.push(7)
      let new = Router(state(first, second))
      #expect(new.restore(from: try old.save()).isComplete)
      #expect(new.state.description == "tabs(Inbox: 1; *Inbox: 0 > 7)")
      #expect(values(new) == [second, first])

      old.setTabs([(second, .stack(8))])
      #expect(new.restore(from: try old.save()).isComplete)
      #expect(values(new) == [second])
    }
    try check(Folder(id: 1), Folder(id: 2))
    try check(Uncoded(id: 1), Uncoded(id: 2))
    try check(Listed.work, Listed.home)
  }

  @Test func namesakesSurviveAnAppThatDoesNotHaveThemYet() throws {
    func check<Key: Hashable & Sendable>(_ first: Key, _ second: Key, converts: Bool) throws {
      let old = Router(state(first, second))
      old.select(tab: second)
      let (between, new) = (Router(root: 5), Router(root: 5))
      between.restore(from: try old.save())
      #expect(new.restore(from: try between.save()).isComplete)
      #expect(values(new) == (converts ? [first, second] : [nil, nil]))
      new.setTabs([(first, .stack(8)), (second, .stack(9))])
      #expect(new.state.description == "tabs(Inbox: 0; *Inbox: 1)")
      #expect(values(new) == [first, second])
    }
    try check(Folder(id: 1), Folder(id: 2), converts: true)
    try check(Listed.work, Listed.home, converts: true)
    try check(Uncoded(id: 1), Uncoded(id: 2), converts: false)
  }

  @Test func namesakesAreSavedApartInAnAppThatStartedWithTheirName() throws {
    let old = Router(state("Inbox"))
    old.setTabs([(Uncoded(id: 1), .stack(8)), (Uncoded(id: 2), .stack(9))])
    old.select(tab: Uncoded(id: 2))
    let new = Router(state("Inbox"))
    #expect(new.restore(from: try old.save()).isComplete)
    #expect(new.state.description == "tabs(Inbox: 0; *Inbox: 9)")
  }

  @Test func aTabThatTheUserOpenedIsNotTakenForOneThatTheAppStartsWith() throws {
    let old = Router(state(Folder(id: 1)))
    old.setTabs([(Folder(id: 2), .stack(8))])
    let new = Router(state(Folder(id: 1)))
    new.restore(from: try old.save())
    #expect(values(new) == [Folder(id: 2)])
  }

  @Test func theOnlyKeyOfANameKeepsItsTabWhenItsValueChanges() throws {
    let old = Router(state(Folder(id: 1)))
    old.push(7)
    let new = Router(state(Folder(id: 2)))
    #expect(new.restore(from: try old.save()).isComplete)
    #expect(new.state.screens(inTab: Folder(id: 2)) == [0, 7])
  }

  @Test func anUpdateAddsAndRemovesANamesake() throws {
    let (one, two) = (Folder(id: 1), Folder(id: 2))
    let grown = Router(state(two, one))
    grown.restore(from: try Router(state(one)).save(), using: ScreenCoding(version: 1))
    #expect(values(grown) == [two, one])
    let shrunk = Router(state(one))
    shrunk.restore(from: try grown.save(), using: ScreenCoding(version: 1))
    #expect(values(shrunk) == [one])
  }

  @Test func keysStayTheAppsValuesThroughGoAndRestore() throws {
    let keys: [Plain?] = [.shop, .list(1)]
    let router = Router(state(Plain.shop, .list(1)))
    let saved = try router.save()
    router.go(to: .tabs(["shop": .stack(0), "list(1)": .stack(1, 7)], selected: "list(1)"))
    #expect(values(router) == keys)
    #expect(router.state.selectedTab?.value() == Plain.list(1))

    router.go(to: .stack(5))
    router.restore(from: saved)
    #expect(values(router) == keys)

    let splash = Router(root: 5)
    splash.restore(from: saved)
    splash.go(to: state(Plain.shop, .list(1)))
    #expect(values(splash) == keys)
  }

  @Test func keysOfDifferentNamesAreSavedAsTheyAlwaysWere() throws {
    let saved = try Router<Int>(.tabs([5: .stack(0)], selected: 5)).save()
    #expect(
      String(decoding: saved, as: UTF8.self) == #"{"appVersion":0,"formatVersion":1,"#
        + #""launchTabs":["5"],"layers":[{"container":{"selected":"5","tabs":[{"container":"#
        + #"{"stack":[{"screen":0}]},"key":"5","value":5}]}}]}"#)
  }

  @Test func aKeyOfTheMainActorsRunsNoCodeElsewhere() async {
    final class Local: Hashable, CustomStringConvertible {
      let id: Int
      init(_ id: Int) { self.id = id }
      var description: String { "Inbox" }
      func hash(into hasher: inout Hasher) {
        MainActor.assumeIsolated { [id] in id }.hash(into: &hasher)
      }
      static func == (lhs: Local, rhs: Local) -> Bool {
        MainActor.assumeIsolated { [left = lhs.id, right = rhs.id] in left == right }
      }
    }
    let router = Router(state("start"))
    router.setTabs([(Local(1), .stack(1)), (Local(2), .stack(2))])
    let tabs = router.state.tabs
    #expect(
      await Task.detached { [tabs[0] == tabs[0], tabs[0] == tabs[1]] }.value == [true, false])
  }
}
