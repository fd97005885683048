import Foundation
import RoutewaySimulator
import RoutewayUI

/// The first thing that went wrong in a mixed script.
package struct MixedFailure: Error, CustomStringConvertible {
  enum Kind: Equatable {
    case violation(Violation.Kind)
    case issue, mismatch, flag, guardPassed, effect, leak, timer, watchdog
  }

  let kind: Kind
  private let detail: String

  init(_ kind: Kind, _ detail: String) { (self.kind, self.detail) = (kind, detail) }

  package var description: String { "\(kind): \(detail)" }
}

extension MixedRun {
  /// The titles on the way to the top of the screen.
  var place: [String] { Self.titles(in: Self.selectedPart(of: app.location)) }

  func checkAtRest() throws(MixedFailure) {
    if let violation = app.violations.first, !Variation.isBlind(variations) {
      throw failure(.violation(violation.kind), violation.message)
    }
    if let issue = issues.first { throw failure(.issue, issue.message) }
    if world.hasBuiltGuardedScreen { throw failure(.guardPassed, "The guarded screen was built.") }

    let state = router.state.description.filter { $0 != "(" && $0 != ")" }
    let wanted = Self.titles(in: Self.selectedPart(of: state))
    let shown = place.filter { !$0.hasPrefix("own") }.map { $0.hasPrefix("view") ? "view" : $0 }
    // A layer waits for the app's own sheet.
    let isWaiting = place.last?.hasPrefix("ownSheet") == true && shown != wanted
    guard isWaiting ? wanted.starts(with: shown) : shown == wanted else {
      throw failure(.mismatch, "The screen is not the state.")
    }
    guard !isWaiting else { return }

    let all = Self.titles(in: app.location)
    for (title, isSet) in world.flags.flatMap(\.byTitle) where isSet != all.contains(title) {
      throw failure(.flag, "The flag of \(title) is \(isSet).")
    }
    let views = Self.titles(in: state).count + all.count(where: { $0.hasPrefix("own") })
    if world.flags.count > views { throw failure(.leak, "\(world.flags.count) views are alive.") }
    if app.hasPendingTimers { throw failure(.timer, "A timer is pending.") }
    // A column that narrowing hides never appears.
    if host != .split, variations.isEmpty, router.engine.watchdogCount > 0 {
      throw failure(.watchdog, "It has fired.")
    }
  }

  /// What an action must do when it is the only one between two rests.
  func checkEffect(of event: MixedEvent, from before: [String]) throws(MixedFailure) {
    let (top, entries) = (place.last ?? "", before.filter { !$0.hasPrefix("own") })
    // In a split the controls that are tapped need not be those of the last column.
    if host == .split, app.horizontalSizeClass == .regular, event != .verb(.deepLink) { return }
    let holds: Bool
    switch event {
    case .tap(let control), .doubleTap(let control):
      switch control {
      case .valueLink: holds = isPush(of: "page1", on: before)
      case .routerLink: holds = isPush(of: "page2", on: before)
      case .foreignLink: holds = isPush(of: "viewValue", on: before)
      case .routedLink: holds = isPush(of: "viewLink", on: before)
      case .guardedLink: holds = place.filter { !$0.hasPrefix("own") } == entries
      case .viewLink: holds = place == before + ["ownLink"]
      case .itemLink: holds = place.dropLast() == before && top.hasPrefix("ownItem")
      case .ownSheet: holds = place.dropLast() == before && top.hasPrefix("ownSheet")
      case .routedSheet: holds = place.dropLast() == before && top.hasPrefix("viewSheet")
      case .routedCover: holds = place.dropLast() == before && top.hasPrefix("viewCover")
      // SwiftUI closes a column only through the selection of a list.
      case .dismiss where isAtRootOfCollapsedColumn && place == before: holds = true
      // At a root there is nothing to go back to.
      case .back, .dismiss: holds = place == Array(before.prefix(max(1, before.count - 1)))
      }
    case .gesture(.back): holds = place == before.dropLast()
    case .gesture(.backTwo): holds = place == before.dropLast(2)
    case .gesture(.cancelledSwipe), .gesture(.cancelledSwipeDown): holds = place == before
    case .verb(.deepLink): holds = !place.contains { !$0.hasPrefix("page") }
    default: return
    }
    if !holds { throw failure(.effect, "\(event) came from \(before).") }
  }

  private var isAtRootOfCollapsedColumn: Bool {
    let detail = router.state.description.components(separatedBy: "; ").last ?? ""
    return host == .split && app.profile >= .iOS17 && !detail.contains { ">|".contains($0) }
      && place.last?.hasPrefix("own") == false
  }

  /// Whether one entry has come. The views that the app had pushed give way to it.
  private func isPush(of title: String, on before: [String]) -> Bool {
    let end = before.lastIndex { !$0.hasPrefix("own") } ?? 0
    return place == Array(before[...end]) + [title]
  }

  private func failure(_ kind: MixedFailure.Kind, _ detail: String) -> MixedFailure {
    MixedFailure(kind, "\(detail) '\(app.location)' shows for '\(router.state)'.")
  }

  /// A location or a state without the tab that is not selected.
  private static func selectedPart(of text: String) -> String {
    var layers = text.components(separatedBy: " | ")
    layers[0] = layers[0].components(separatedBy: "; ").first { $0.contains("*") } ?? layers[0]
    return layers.joined(separator: " | ")
  }

  private static func titles(in text: String) -> [String] {
    text.replacingOccurrences(of: "split", with: "").split { " ();".contains($0) }
      .filter { word in ["page", "view", "own", "guarded"].contains { word.hasPrefix($0) } }
      .map(String.init)
  }
}
