import Testing

@testable import Routeway

/// The reducer by itself, with no engine, no view and no clock.
struct LaunchStateTests {
  typealias History = [DictionaryApp.Happening]

  /// Orders that lead to the same app have the same future, so only the first of them goes on.
  @Test(arguments: [false, true], [false, true])
  func everyOrderOfSixEventsKeepsTheRules(guardHolds: Bool, isReadable: Bool) {
    let first = DictionaryApp(guardHolds: guardHolds, isReadable: isReadable)
    var (seen, frontier): (Set<DictionaryApp>, [(DictionaryApp, History)]) = (
      [first], [(first, [])]
    )
    var faults: [String] = []
    for _ in 1...6 {
      frontier = frontier.flatMap { app, history in
        DictionaryApp.Happening.allCases.compactMap { happening in
          guard let next = app.after(happening), seen.insert(next).inserted else { return nil }
          if let fault = fault(in: next) {
            faults.append("\(fault) after \(history + [happening])")
          }
          return (next, history + [happening])
        }
      }
    }
    #expect(faults.prefix(3) == [])
    #expect(seen.count > 2_000)
  }

  private func fault(in app: DictionaryApp) -> String? {
    for (account, pages) in app.store {
      if pages.contains(where: { $0.owner != nil && $0.owner != account }) {
        return "Another's screen is saved under \(account ?? "the guest")"
      }
      if pages != DictionaryApp.firstSave(of: account), !app.hadTheirTurn.contains(account) {
        return "The save of \(account ?? "the guest") is overwritten before its turn"
      }
    }
    if app.store["ana"] == nil || app.store["ben"] == nil { return "An account's save is deleted" }
    if !app.marks.isSubset(of: [app.state.account]) { return "A mark outlasts its account" }
    if app.state.isInBackground, !app.marks.isEmpty { return "A mark stands in the background" }
    guard let viewed = app.after(.viewRuns) else { return nil }
    if viewed.state.account != app.user { return "The router has the wrong account" }
    if viewed.screens.contains(where: { $0.owner != nil && $0.owner != app.user }) {
      return "Another's screen is shown"
    }
    // A link that nobody can tell the account of is dropped with the last one.
    guard !app.isUserUnseen || app.state.account == nil else { return nil }
    let (cold, warm) = (app.after(.link)?.after(.viewRuns), viewed.after(.link))
    return cold?.screens.map(\.name) == warm?.screens.map(\.name)
      ? nil : "A cold link ends elsewhere"
  }
}
