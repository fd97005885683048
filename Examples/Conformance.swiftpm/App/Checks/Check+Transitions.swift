#if os(iOS) || os(Linux)
  import UIKit

  extension Check {
    /// The signals that end each sort of step.
    static var transitions: [Check] {
      [
        .needs("A push has a coordinator, and ends with viewDidAppear within a second") { fixture in
          fixture.move { fixture.path = [1] }
          try await fixture.wait(for: "coordinator") { fixture.coordinator != nil }
          try expect(fixture.depth(at: "0") == 2, else: "viewControllers had not changed yet")
          try await fixture.waitForSignal(.viewDidAppear, of: "1")
          try expect(fixture.isOnTop("1") && !fixture.isInWindow("0"), else: fixture.sight)
        },
        .needs("A pop starts with viewWillDisappear, and isMovingFromParent is set") { fixture in
          try await fixture.prepare(toSee: "1") { fixture.path = [1] }
          fixture.move { fixture.path = [] }
          let start = try await fixture.wait(for: .viewWillDisappear, of: "1")
          try expect(start.isLeaving, else: "no controller was moving from its parent")
          try await fixture.waitForSignal(.viewDidAppear, of: "0")
        },
        .needs("A sheet ends with viewDidAppear within a second") { fixture in
          fixture.move { fixture.flags = [.sheet] }
          try await fixture.waitForSignal(.viewDidAppear, of: "sheet")
          try expect(fixture.isOnTop("sheet"), else: fixture.sight)
        },
        .needs("presentedViewController is set when a sheet's content gets onAppear") { fixture in
          fixture.move { fixture.flags = [.sheet] }
          let appearance = try await fixture.wait(for: .onAppear, of: "sheet")
          try expect(appearance.layerCount == 2, else: "it was still nil")
        },
        .needs("A dismissal starts with isBeingDismissed, and ends with onDismiss") { fixture in
          try await fixture.prepare(toSee: "sheet", layers: 2) { fixture.flags = [.sheet] }
          fixture.move { fixture.flags = [] }
          let start = try await fixture.wait(for: .viewWillDisappear, of: "sheet")
          try expect(start.isLeaving, else: "no controller was being dismissed")
          try await fixture.waitForSignal(.onDismiss, of: "sheet")
          try await fixture.waitToSee("0")
        },
        .needs("A pop begins within 0.05 s of its update") { fixture in
          try await fixture.prepare(toSee: "1") { fixture.path = [1] }
          fixture.move { fixture.path = [] }
          try await fixture.expectPromptStart(of: "1")
        },
        .needs("A dismissal begins within 0.05 s of its update") { fixture in
          try await fixture.prepare(toSee: "sheet", layers: 2) { fixture.flags = [.sheet] }
          fixture.move { fixture.flags = [] }
          try await fixture.expectPromptStart(of: "sheet")
        },
        .needs("An unanimated sheet gets viewDidAppear, and then onDismiss") { fixture in
          fixture.move(animated: false) { fixture.flags = [.sheet] }
          try await fixture.waitForSignal(.viewDidAppear, of: "sheet")
          try fixture.expectNoAnimation(in: .viewWillAppear, of: "sheet")
          fixture.move(animated: false) { fixture.flags = [] }
          try await fixture.waitForSignal(.onDismiss, of: "sheet")
          try fixture.expectNoAnimation(in: .viewWillDisappear, of: "sheet")
        },
        .needs("A popover ends with viewDidDisappear") { fixture in
          try fixture.requireRegularWidth()
          try await fixture.prepare(toSee: "popover", layers: 2) { fixture.flags = [.popover] }
          fixture.move { fixture.flags = [] }
          try await fixture.waitForSignal(.viewDidDisappear, of: "popover")
        },
        .needs("An alert is a UIAlertController, whose coordinator reports its end") { fixture in
          fixture.move { fixture.flags = [.alert] }
          try await fixture.wait(for: "moving alert") {
            fixture.showsAlert && fixture.coordinator != nil
          }
          fixture.recordEndOfTransition(as: "alert")
          try await fixture.waitForSignal(.completion, of: "alert")
        },
        .models("A cover leaves the screen beneath in the window, with no callbacks") { fixture in
          fixture.move { fixture.flags = [.cover] }
          try await fixture.waitToSee("cover", layers: 2)
          await fixture.outwait()
          try expect(fixture.isInWindow("0"), else: "it lost its window")
          try expect(fixture.event(.viewWillDisappear, of: "0") == nil, else: "it got one")
        },
        .models("The screen beneath a cover gets no onDisappear") { fixture in
          fixture.move { fixture.flags = [.cover] }
          try await fixture.waitToSee("cover", layers: 2)
          await fixture.outwait()
          try expect(fixture.event(.onDisappear, of: "0") == nil, else: "it got one")
        },
        .models("An unanimated push has no coordinator") { fixture in
          fixture.move(animated: false) { fixture.path = [1] }
          let start = try await fixture.wait(for: .viewWillAppear, of: "1")
          try expect(!start.hasCoordinator, else: "it had one")
          try await fixture.wait(for: .viewDidAppear, of: "1")
        },
        .models("An unanimated pop has no coordinator") { fixture in
          try await fixture.prepare(toSee: "1") { fixture.path = [1] }
          fixture.move(animated: false) { fixture.path = [] }
          let start = try await fixture.wait(for: .viewWillAppear, of: "0")
          try expect(!start.hasCoordinator, else: "it had one")
          try await fixture.wait(for: .viewDidAppear, of: "0")
        },
        .models("A coordinator is gone by viewDidAppear, and completes after that") { fixture in
          fixture.move { fixture.path = [1] }
          try await fixture.wait(for: "coordinator") { fixture.coordinator != nil }
          fixture.recordEndOfTransition(as: "1")
          let appearance = try await fixture.wait(for: .viewDidAppear, of: "1")
          let completion = try await fixture.wait(for: .completion, of: "1")
          try expect(!appearance.hasCoordinator, else: "it was still there")
          try expect(appearance.number < completion.number, else: "it completed first")
        },
        .models("A screen that a push has covered goes on updating") { fixture in
          try await fixture.prepare(toSee: "1") { fixture.path = [1] }
          fixture.move { fixture.flags = [.probe] }
          try await fixture.wait(for: .body, of: "0")
        },
      ]
    }
  }

  extension Fixture {
    /// Waits for an event that must come before Routeway would stop waiting for it.
    fileprivate func waitForSignal(_ kind: Event.Kind, of screen: String) async throws {
      try await wait(for: kind, of: screen)
      try expect(seconds ?? 0 < 1, else: "\(kind) of \(screen) took \(seconds ?? 0) s")
    }

    /// Routeway takes a screen that begins to leave any later for one that the user is closing.
    fileprivate func expectPromptStart(of screen: String) async throws {
      await pause(0)
      await pause(0.05)
      try expect(isMoving || event(.viewWillDisappear, of: screen) != nil, else: sight)
    }

    fileprivate func expectNoAnimation(in kind: Event.Kind, of screen: String) throws {
      try expect(event(kind, of: screen)?.isAnimated == false, else: "\(kind) was animated")
    }

    fileprivate func recordEndOfTransition(as name: String) {
      coordinator?.animate(alongsideTransition: nil) { _ in self.record(.completion, of: name) }
    }
  }
#endif
