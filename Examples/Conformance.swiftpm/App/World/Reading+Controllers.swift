#if os(iOS) || os(Linux)
  import UIKit

  extension Reading {
    static var controllers: [Reading] {
      [
        Reading(
          "creation", in: { LateWitness(fixture: $0) },
          read: { fixture -> String in
            let made = fixture.witnesses.filter { $0.screen == "0" }
            if made.isEmpty { return ".never" }
            if made.count > 1 {
              return made.first?.controller?.isDismantled == false ? ".spareLast" : ".spareFirst"
            }
            fixture.move { fixture.flags = [.secondTab] }
            try await fixture.wait(for: .onDisappear, of: "0")
            fixture.move { fixture.flags = [.secondTab, .probe] }
            try await fixture.wait(for: .body, of: "late")
            await fixture.pause(0.3)
            return fixture.witnesses.contains { $0.screen == "late" }
              ? ".withView" : ".onEnteringWindow"
          }),
        Reading("teardown") { fixture -> String in
          _ = try fixture.controller(in: "0")
          let span = try await fixture.pushAndPop()
          // Anything later than this reads as one of the two that need no time.
          await fixture.pause(10)
          if let late = fixture.event(.dismantling, of: "1").map({ $0.time - span.end.time }) {
            return late < 0.05 ? ".atOnce" : ".after(\(literal(late)))"
          }
          try await fixture.go(from: 0, to: 2) { fixture.path = [2] }
          return fixture.event(.dismantling, of: "1") == nil ? ".never" : ".atNextTransition"
        },
        Reading("callbacks") { fixture -> String in
          _ = try fixture.controller(in: "0")
          let span = try await fixture.push()
          guard let appearance = fixture.event(.viewDidAppear, of: "1") else { return ".absent" }
          return appearance.time < span.start.time + span.seconds / 2 ? ".earlyDidAppear" : ".usual"
        },
        Reading("givesParent") { try $0.controller(in: "0").parent != nil },
        Reading("hasWindow") { try $0.controller(in: "0").viewIfLoaded?.window != nil },
        Reading("setsMovingFromParent") { fixture in
          try fixture.requireParent()
          try await fixture.pushAndPop()
          return try fixture.needed(.viewWillDisappear, of: "1").isLeaving
        },
        Reading("hasCoordinators") { fixture in
          try fixture.requireParent()
          return try await fixture.startOfAnimatedPush().hasCoordinator
        },
        Reading("stacksAreNavigationControllers") { fixture in
          try fixture.requireParent()
          return fixture.depth(at: "0") > 0
        },
        Reading(
          "hasOuterNavigationController", in: { PlainTabs(fixture: $0) },
          read: { fixture in
            try fixture.requireNavigationController()
            return try fixture.controller(in: "0").ancestors.filter { $0 is UINavigationController }
              .count > 1
          }),
        Reading("changesViewControllersAtEnd") { fixture in
          try fixture.requireNavigationController()
          return try await fixture.startOfAnimatedPush().depth == 1
        },
        Reading("alertController") { fixture -> String in
          try fixture.requireParent()
          fixture.move { fixture.flags = [.alert] }
          defer { fixture.flags = [] }
          await fixture.pause(5)
          if fixture.layers.count == 1 { return ".outOfReach" }
          return fixture.showsAlert ? ".usual" : ".ofAnotherClass"
        },
      ]
    }
  }

  extension Fixture {
    fileprivate func startOfAnimatedPush() async throws -> Event {
      try await push()
      let start = try needed(.viewWillDisappear, of: "0")
      guard start.isAnimated else { throw Skip(reason: "nothing is animated") }
      return start
    }
  }
#endif
