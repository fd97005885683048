#if os(iOS) || os(Linux)
  import RoutewayUI
  import UIKit

  extension Check {
    /// Routeway's own moves, each of which must be seen to end.
    static var routeway: [Check] {
      [
        .routes("pushes three screens, and pops to the root") { router, fixture in
          fixture.move { router.push("a", "b", "c") }
          try await fixture.waitToSee("c", depth: 4)
          fixture.move { router.popToRoot() }
          try await fixture.waitToSee("home", depth: 1)
        },
        .routes("takes a pop and a sheet in the middle of a push") { router, fixture in
          fixture.move { router.push("a") }
          try await fixture.waitForTransition()
          fixture.move { router.go(to: .stack("home").presenting(.stack("b"))) }
          try await fixture.waitToSee("b", depth: 1, layers: 2)
          try expect(fixture.depth(at: "home") == 1, else: "the pop was lost")
        },
        .routes("jumps to three nested sheets, each with a path") { router, fixture in
          fixture.move { router.go(to: threeSheets) }
          try await fixture.waitToSee("f", depth: 2, layers: 4)
        },
        .routes("starts in those sheets, and leaves them for a push", from: threeSheets) {
          router, fixture in
          try await fixture.waitToSee("f", depth: 2, layers: 4)
          fixture.move { router.go(to: .stack("home", "g")) }
          try await fixture.waitToSee("g", depth: 2)
        },
        .routes("exchanges a cover for a sheet") { router, fixture in
          try await fixture.exchange(.fullScreenCover, for: .sheet, in: router)
        },
        .routes("exchanges a sheet for a popover") { router, fixture in
          try fixture.requireRegularWidth()
          try await fixture.exchange(.sheet, for: .popover, in: router)
        },
        .routes("closes an alert, and then pops", from: .stack("home", "a")) { router, fixture in
          try await fixture.waitToSee("a", depth: 2)
          fixture.move { router.showAlert(alert) }
          try await fixture.wait(for: "alert") { fixture.showsAlert && !fixture.isMoving }
          fixture.move {
            router.dismissAlert()
            router.pop()
          }
          try await fixture.waitToSee("home", depth: 1)
        },
        .routes("changes tab and pushes there", from: tabs(.stack("a"), selected: "first")) {
          router, fixture in
          fixture.move { router.go(to: tabs(.stack("a", "b"), selected: "second")) }
          try await fixture.waitToSee("b", depth: 2)
        },
        .routes("shows a split's detail, and pushes in it", from: .split(sidebar: .stack("home"))) {
          router, fixture in
          fixture.move { router.go(to: .split(sidebar: .stack("home"), detail: .stack("a", "b"))) }
          try await fixture.waitToSee("b")
        },
        .routes("joins a nested view's pushes to the outer stack") { router, fixture in
          fixture.move { router.push("nested") }
          try await fixture.waitToSee("0", depth: 2)
          fixture.move { fixture.path = [1, 2] }
          try await fixture.waitToSee("2", depth: 4)
        },
        .routes("holds an alert until another controller has closed") { router, fixture in
          try await fixture.prepareForeignController()
          fixture.move { router.showAlert(alert) }
          await fixture.outwait()
          try expect(!fixture.showsAlert && fixture.layers.count == 2, else: fixture.sight)
          fixture.move { fixture.dismissTop() }
          try await fixture.wait(for: "alert") { fixture.showsAlert && !fixture.isMoving }
        },
        .routes("closes a screen's own sheet before it pops that screen") { router, fixture in
          try await fixture.prepare(toSee: "ownSheet") { router.push("ownSheet") }
          try await fixture.prepare(toSee: "sheet", layers: 2) { fixture.flags = [.sheet] }
          fixture.move { router.pop() }
          try await fixture.wait(for: .writeBack, of: "sheet")
          try await fixture.waitToSee("home", depth: 1)
        },
      ]
    }

    private static var threeSheets: NavigationState<String> {
      .stack("home").presenting(.stack("a", "b")).presenting(.stack("c", "d")).presenting(
        .stack("e", "f"))
    }

    private static var alert: NavigationAlert {
      NavigationAlert("Alert", buttons: [AlertButton("OK")])
    }

    private static func tabs(_ second: NavigationContainer<String>, selected: String)
      -> NavigationState<String>
    {
      .tabs(["first": .stack("home"), "second": second], selected: selected)
    }

    static func routes(
      _ claim: String, from start: NavigationState<String> = .stack("home"),
      needsFinger: Bool = false,
      moves: @escaping @MainActor (Router<String>, Fixture) async throws -> Void
    ) -> Check {
      Check(
        claim: "Routeway \(claim)", isNeeded: true, needsFinger: needsFinger,
        content: { RoutedScreens(fixture: $0, start: start) },
        moves: { fixture in
          try await moves(fixture.router(startingAt: start), fixture)
          // If the last step has no sign of its end, that shows only once Routeway stops waiting.
          await fixture.outwait()
        })
    }
  }

  extension Fixture {
    fileprivate func exchange(
      _ first: PresentationStyle, for second: PresentationStyle, in router: Router<String>
    ) async throws {
      for (name, style) in [("a", first), ("b", second)] {
        move { router.go(to: .stack("home").presenting(.stack(name), as: style)) }
        try await waitToSee(name, layers: 2)
        try expect(topStyle == style, else: "the \(style) was a \(topStyle)")
      }
      move { router.dismiss() }
      try await waitToSee("home")
    }

    private var topStyle: PresentationStyle {
      switch layers.last?.modalPresentationStyle {
      case .fullScreen?, .overFullScreen?: .fullScreenCover
      case .popover?: .popover
      default: .sheet
      }
    }
  }
#endif
