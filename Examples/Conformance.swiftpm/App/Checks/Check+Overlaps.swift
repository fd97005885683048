#if os(iOS) || os(Linux)
  import SwiftUI
  import UIKit

  extension Check {
    /// Changes that come while something else is moving or in the way.
    static var overlaps: [Check] {
      [
        .models("A push during a push is lost, until iOS 26") { fixture in
          try fixture.require(iOS: 16)
          fixture.move { fixture.path = [1] }
          try await fixture.waitForTransition()
          fixture.move { fixture.path = [1, 2] }
          await fixture.outwait()
          let expected = fixture.device.generation < 26 ? "1" : "2"
          try expect(fixture.isOnTop(expected), else: fixture.sight)
        },
        .models("A push while a sheet is coming in is lost") { fixture in
          fixture.move { fixture.flags = [.sheet] }
          try await fixture.waitForTransition()
          fixture.move { fixture.path = [1] }
          await fixture.outwait()
          try expect(fixture.depth(at: "0") == 1, else: "it was taken")
        },
        .models("A push in the update that closes an alert is lost") { fixture in
          try await fixture.prepareAlert()
          fixture.move { (fixture.flags, fixture.path) = ([], [1]) }
          await fixture.outwait()
          try expect(fixture.isOnTop("0"), else: fixture.sight)
        },
        .models("An alert that is raised in the update that pushes is lost") { fixture in
          fixture.move { (fixture.flags, fixture.path) = ([.alert], [1]) }
          await fixture.outwait()
          try expect(fixture.isOnTop("1"), else: fixture.sight)
        },
        .models("A sheet waits for an alert that is leaving") { fixture in
          try await fixture.prepareAlert()
          fixture.move { fixture.flags = [] }
          try await fixture.waitForTransition()
          fixture.move { fixture.flags = [.sheet] }
          try await fixture.waitToSee("sheet", layers: 2)
        },
        .models("An alert waits for one that is leaving") { fixture in
          try await fixture.prepareAlert()
          fixture.move { fixture.flags = [] }
          try await fixture.waitForTransition()
          fixture.move { fixture.flags = [.alert] }
          await fixture.outwait()
          try expect(fixture.showsAlert, else: fixture.sight)
        },
        .models("A dismissal waits for a sheet that is still coming in") { fixture in
          fixture.move { fixture.flags = [.sheet] }
          try await fixture.waitForTransition()
          fixture.move { fixture.flags = [] }
          try await fixture.waitToSee("0")
        },
        .needs("Two sheets can be dismissed in one update, from iOS 17") { fixture in
          try await fixture.closeTwoSheetsAtOnce()
          try await fixture.waitToSee("0")
        },
        .models("A sheet that closes along with a lower one gets no onDismiss") { fixture in
          try await fixture.closeTwoSheetsAtOnce()
          await fixture.outwait()
          try expect(fixture.event(.onDismiss, of: "upperSheet") == nil, else: "it got one")
        },
        .needs("A stack under a sheet takes a push") { fixture in
          try await fixture.prepare(toSee: "sheet", layers: 2) { fixture.flags = [.sheet] }
          fixture.move { fixture.path = [1] }
          try await fixture.wait(for: "push") { fixture.depth(at: "0") == 2 }
          try await fixture.rest()
          fixture.move { fixture.flags = [] }
          try await fixture.waitToSee("1", depth: 2)
        },
        .models("A stack under a sheet changes at once") { fixture in
          try await fixture.prepare(toSee: "sheet", layers: 2) { fixture.flags = [.sheet] }
          fixture.move { fixture.path = [1] }
          try await fixture.wait(for: "push") { fixture.depth(at: "0") == 2 }
          try expect(!fixture.isMoving, else: "it animated")
        },
        .models(
          "A stack under an overlay animates",
          in: { PlainStack(fixture: $0).overlay(Color.black.opacity(0.3)) },
          moves: { fixture in
            fixture.move { fixture.path = [1] }
            try await fixture.waitForTransition()
            try await fixture.waitToSee("1", depth: 2)
          }),
      ]
    }
  }

  extension Fixture {
    fileprivate func closeTwoSheetsAtOnce() async throws {
      try require(iOS: 17)
      try await prepare(toSee: "sheet", layers: 2) { flags = [.sheet] }
      try await prepare(toSee: "upperSheet", layers: 3) { flags = [.sheet, .upperSheet] }
      move { flags = [.upperSheet] }
      try await wait(for: .onDismiss, of: "sheet")
    }
  }
#endif
