import Foundation
import RoutewaySimulator
import RoutewayUI

/// The first thing that went wrong in a life.
package struct LifeFailure: Error, CustomStringConvertible {
  enum Kind { case crossing, alert, save, link, falseCrash, mismatch, issue }

  let kind: Kind
  private let detail: String

  init(_ kind: Kind, _ detail: String) { (self.kind, self.detail) = (kind, detail) }

  package var description: String { "\(kind): \(detail)" }
}

extension LifeRun {
  /// What must hold after every event.
  func checkAlways() throws(LifeFailure) {
    if let (number, _) = answers.first(where: { $0.value > 1 }) {
      throw LifeFailure(.alert, "The action of alert \(number) ran twice.")
    }
    for scene in scenes {
      let state = scene.router.state.description
      if !isAccountUnseen { try checkOwners(in: state, as: process.account, "The state") }
      for window in scene.windows where window.engine.isInRoutedWindow && !isAccountUnseen {
        try checkOwners(in: window.state.description, as: process.account, "A window")
      }
      if let number = numbers(after: "alert ", in: state).first(where: { answers[$0] != nil }) {
        throw LifeFailure(.alert, "Alert \(number) is back after its answer.")
      }
      if let issue = scene.issues.first { throw LifeFailure(.issue, issue.message) }
      if let violation = scene.app.violations.first { throw LifeFailure(.issue, "\(violation)") }
      if !mayHaveCrashed, scene.reports.contains(where: { $0.failure?.kind == .interrupted }) {
        throw LifeFailure(.falseCrash, "A clean run was taken for a crash.")
      }
    }
    for account in 0..<3 {
      let key = LifeProcess.key(of: account)
      for key in [key, key.replacingOccurrences(of: ".state", with: ".window.state")] {
        let text = String(decoding: process.disk[key] ?? Data(), as: UTF8.self)
        try checkOwners(in: text, as: account, "The save")
      }
    }
  }

  /// What must hold once every scene has settled.
  func checkAtRest() throws(LifeFailure) {
    for scene in scenes where scene.app.scenePhase == .active && process.showsView {
      let windows = scene.app.windowLocations
      try checkOwners(in: windows.joined(), as: process.account, "A window")
      // Only the first of the alerts is on screen.
      let parts = scene.router.state.description.components(separatedBy: " | alert: ")
      let (state, shown) = (parts.prefix(2).joined(separator: " | alert: "), windows[0])
      guard shown == state else { throw LifeFailure(.mismatch, "'\(shown)' shows for '\(state)'.") }
      try checkOwners(in: scene.app.visibleTexts.joined(), as: process.account, "The screen")
      counts["checks at rest", default: 0] += 1
    }
    if hasMark, !mayHaveCrashed {
      throw LifeFailure(.falseCrash, "The mark of a restoration stands with the app at rest.")
    }
  }

  /// An account that has been left keeps no request but one that its save had when it was read.
  func checkRequests(leftBy account: Int) throws(LifeFailure) {
    let text = String(decoding: process.disk[LifeProcess.key(of: account)] ?? Data(), as: UTF8.self)
    let requests = text.components(separatedBy: "\"heading\"").dropFirst()
    let pages = requests.flatMap { numbers(after: "\"number\":", in: $0) + linkParts(1, in: $0) }
    if scenes.count == 1, pages.contains(where: { $0 > lastNumberOfEarlierVisits }) {
      throw LifeFailure(.crossing, "A request still waits in the save of \(account): \(text)")
    }
  }

  /// Launches a copy of the app on what the disk has now, and expects the screens that this one has.
  func checkThatTheSaveComesBack() throws(LifeFailure) {
    guard scenes.count == 1, process.showsView, !(mayHaveCrashed && hasMark),
      let expected = scenes[0].screensToComeBack
    else { return }
    let copy = LifeScene(process.next, profile: profile)
    copy.isUnguarded = true
    _ = copy.app
    guard copy.restoredScreens ?? [.home] == expected else {
      throw LifeFailure(.save, "\(copy.restoredScreens ?? []) came back for \(expected).")
    }
    counts["saves compared", default: 0] += 1
  }

  /// Launches two copies of the app, and opens a link in one at launch and in the other much later.
  func checkThatAColdLinkEndsAsAWarmOne(_ url: URL, isEarly: Bool) async throws(LifeFailure) {
    // A request that was saved is made again only if no link has come first.
    let saved = process.disk[LifeProcess.key(of: process.account)] ?? Data()
    guard !String(decoding: saved, as: UTF8.self).contains("\"heading\"") else { return }
    let (cold, warm) = (
      LifeScene(process.next, profile: profile), LifeScene(process.next, profile: profile)
    )
    (cold.isUnguarded, warm.isUnguarded) = (true, true)
    if isEarly { cold.router.open(url) } else { cold.app.open(url) }
    await cold.app.settle()
    await warm.app.advance(seconds: 60)
    warm.app.open(url)
    await warm.app.settle()
    guard cold.router.state == warm.router.state else {
      throw LifeFailure(
        .link, "It leads to '\(cold.router.state)', but later to '\(warm.router.state)'.")
    }
    counts["cold links compared", default: 0] += 1
  }

  /// Looks for the account of every screen, link, model and alert that some text names.
  private func checkOwners(in text: String, as account: Int, _ subject: String) throws(LifeFailure)
  {
    let owners =
      linkParts(2, in: text)
      + ["owner: ", "\"owner\":", " of "].flatMap { numbers(after: $0, in: text) }
    if let owner = owners.first(where: { $0 != 0 && $0 != account }) {
      throw LifeFailure(
        .crossing, "\(subject) of account \(account) has something of \(owner): \(text)")
    }
  }

  private func linkParts(_ index: Int, in text: String) -> [Int] {
    text.components(separatedBy: "life:").dropFirst().compactMap {
      $0.split { $0 == "/" || $0 == "\\" }.dropFirst(index).first.flatMap { Int($0) }
    }
  }

  private func numbers(after prefix: String, in text: String) -> [Int] {
    text.components(separatedBy: prefix).dropFirst().compactMap {
      Int($0.prefix(while: \.isNumber))
    }
  }
}
