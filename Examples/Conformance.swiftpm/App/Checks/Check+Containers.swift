#if os(iOS) || os(Linux)
  import UIKit

  extension Check {
    /// Tabs, splits and zooms.
    static var containers: [Check] {
      [
        .needs(
          "A tab that is not selected is out of the window", in: { PlainTabs(fixture: $0) },
          moves: { fixture in
            fixture.move { fixture.flags = [.secondTab] }
            try await fixture.wait(for: "change of tab") {
              fixture.isOnTop("secondTab") && !fixture.isInWindow("0")
            }
          }),
        .models(
          "A stack in a tab that is not selected changes at once", in: { PlainTabs(fixture: $0) },
          moves: { fixture in
            try await fixture.prepare(toSee: "secondTab") { fixture.flags = [.secondTab] }
            fixture.move { fixture.path = [1] }
            try await fixture.wait(for: "push") { fixture.depth(at: "0") == 2 }
            try expect(!fixture.isMoving, else: "it animated")
          }),
        .models(
          "A hidden Tab loses its state", in: { HidingTabs(fixture: $0) },
          moves: { fixture in
            try fixture.require(iOS: 18)
            for _ in 0..<2 {
              try await fixture.prepare(toSee: "0") { fixture.flags = [] }
              try await fixture.prepare(toSee: "stateful") { fixture.flags = [.secondTab] }
            }
            try expect(
              fixture.event(.action, of: "stateful") != nil, else: "so does one that is not hidden")
            for flags: Set<Fixture.Flag> in [[], [.hiddenTab], []] {
              try await fixture.prepare(toSee: "0") { fixture.flags = flags }
            }
            fixture.move { fixture.flags = [.secondTab] }
            try await fixture.waitToSee("stateful")
            try expect(fixture.event(.action, of: "stateful") == nil, else: "it kept it")
          }),
        .needs(
          "A compact column can change along with its path", in: { PlainSplit(fixture: $0) },
          moves: { fixture in
            try fixture.require(iOS: 17)
            try fixture.requireCollapsedSplit()
            fixture.move { (fixture.flags, fixture.path) = ([.detailColumn], [1]) }
            try await fixture.waitToSee("1")
            try expect(!fixture.isInWindow("sidebar"), else: fixture.sight)
          }),
        .models(
          "A selection made in code pushes the next column",
          in: { PlainSplit(fixture: $0, followsSelection: true) },
          moves: { fixture in
            try fixture.require(iOS: 16)
            try fixture.requireCollapsedSplit()
            fixture.move { fixture.flags = [.detailColumn] }
            try await fixture.wait(for: .viewDidAppear, of: "0")
            try expect(!fixture.isInWindow("sidebar"), else: fixture.sight)
          }),
        .models(
          "A change of compact column during a push is lost, until iOS 26",
          in: { PlainSplit(fixture: $0) },
          moves: { fixture in
            try fixture.require(iOS: 17)
            try fixture.requireCollapsedSplit()
            fixture.move { fixture.flags = [.detailColumn] }
            try await fixture.waitForTransition()
            fixture.move { fixture.flags = [] }
            await fixture.outwait()
            let expected = fixture.device.generation < 26 ? "0" : "sidebar"
            try expect(fixture.isOnTop(expected), else: fixture.sight)
          }),
        .needs(
          "A zoom with no source still pushes and pops", in: { SourcelessZoom(fixture: $0) },
          moves: { fixture in
            try fixture.require(iOS: 18)
            fixture.move { fixture.path = [1] }
            try await fixture.waitToSee("1", depth: 2)
            fixture.move { fixture.path = [] }
            try await fixture.waitToSee("0", depth: 1)
          }),
      ]
    }
  }

  extension Fixture {
    fileprivate func requireCollapsedSplit() throws {
      if isInWindow("0") { throw Skip(reason: "needs compact width") }
    }
  }
#endif
