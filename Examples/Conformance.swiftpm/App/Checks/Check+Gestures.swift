#if os(iOS) || os(Linux)
  import RoutewayUI
  import UIKit

  extension Check {
    /// What only a finger can start. No public API taps a SwiftUI control.
    static var gestures: [Check] {
      [
        .routes("follows a RouterLink", from: .stack("links"), needsFinger: true) { _, fixture in
          try await fixture.ask("Tap Router link.") { fixture.isInWindow("a") }
          try await fixture.expectOnePush(of: "a")
        },
        .routes("follows a value link", from: .stack("links"), needsFinger: true) { _, fixture in
          try fixture.require(iOS: 16)
          try await fixture.ask("Tap Value link.") {
            !fixture.isInWindow("links") || fixture.isMoving
          }
          try await fixture.expectOnePush(of: "b")
        },
        .routes(
          "takes back a value link that a guard refuses", from: .stack("links"), needsFinger: true
        ) {
          router, fixture in
          try fixture.require(iOS: 16)
          router.addGuard { [weak fixture] _ in
            fixture?.record(.action, of: "guard")
            return .refuse
          }
          try await fixture.ask("Tap Value link.") { fixture.event(.action, of: "guard") != nil }
          await fixture.outwait()
          try await fixture.waitToSee("links", depth: 1)
          try expect(fixture.event(.onAppear, of: "b") == nil, else: "the refused screen showed")
        },
        .routes("presents a sheet from a menu", from: .stack("links"), needsFinger: true) {
          _, fixture in
          try await fixture.ask("Tap Menu, and then Present.") {
            fixture.event(.action, of: "menu") != nil
          }
          try await fixture.waitToSee("c", layers: 2)
        },
        .routes(
          "lets a swipe go back to unsaved work", from: .stack("home", "draft", "a"),
          needsFinger: true
        ) {
          _, fixture in
          try await fixture.waitToSee("a", depth: 3)
          try await fixture.ask("Swipe back from the edge, all the way.") {
            fixture.event(.viewWillAppear, of: "draft") != nil
          }
          try await fixture.waitToSee("draft", depth: 2)
        },
        .routes("hears of a drag to another detent, over unsaved work", needsFinger: true) {
          router, fixture in
          try fixture.require(iOS: 16)
          try await fixture.prepare(toSee: "askingDraft", layers: 2) {
            router.present(
              "askingDraft", as: .sheet(detents: [.medium, .large], selected: .medium))
          }
          let sheet = fixture.layers.last?.sheetPresentationController
          let first = sheet?.selectedDetentIdentifier
          try await fixture.ask("Drag the sheet to the top.") {
            sheet?.selectedDetentIdentifier != first || fixture.event(.action, of: "large") != nil
          }
          try await fixture.wait(for: .action, of: "large")
        },
      ]
    }
  }

  extension Fixture {
    fileprivate func expectOnePush(of screen: String) async throws {
      try await waitToSee(screen, depth: 2)
      await outwait()
      try expect(
        isOnTop(screen) && event(.viewWillAppear, of: "links") == nil,
        else: "it went back; \(sight)")
    }
  }
#endif
