#if os(iOS) || os(Linux)
  import RoutewayUI
  import UIKit

  extension Check {
    /// The features of Routeway that lean on more of the system than a push and a sheet.
    static var features: [Check] {
      [
        .routes("turns off both swipes over unsaved work") { router, fixture in
          try await fixture.prepare(toSee: "b", layers: 2) { router.present(.stack("a", "b")) }
          let swipes = fixture.witness("b")?.navigationController?.backSwipes ?? []
          try expect(
            swipes.count == (fixture.device.generation < 26 ? 1 : 2),
            else: "\(swipes.count) recognisers were found; iOS 26 needs a build with Xcode 26")
          try expect(
            swipes.allSatisfy(\.isEnabled) && fixture.layers.last?.isModalInPresentation == false,
            else: "a swipe was off with no unsaved work")
          try await fixture.prepare(toSee: "draft", layers: 2) { router.push("draft") }
          try expect(!swipes.contains(where: \.isEnabled), else: "Back can be swiped")
          try expect(
            fixture.layers.last?.isModalInPresentation == true, else: "the sheet can be swiped")
        },
        .routes("zooms, and turns off the zoom's drags over unsaved work", from: .stack("source")) {
          router, fixture in
          try fixture.require(iOS: 18)
          try await fixture.prepare(toSee: "a") {
            router.push("a", animation: .zoom(from: "cover"))
          }
          try expect(
            fixture.zoomDrags(at: "a").contains(where: \.isEnabled),
            else: "no drag of a zoom was found")
          try await fixture.prepare(toSee: "source") { router.pop() }
          try await fixture.prepare(toSee: "draft") {
            router.push("draft", animation: .zoom(from: "cover"))
          }
          let drags = fixture.zoomDrags(at: "draft")
          try expect(!drags.isEmpty, else: "the second push did not zoom")
          try expect(!drags.contains(where: \.isEnabled), else: "the screen can be dragged away")
        },
        .routes("presents a sheet over an active search", from: .stack("search")) {
          router, fixture in
          try fixture.require(iOS: 17)
          fixture.move { fixture.flags = [.search] }
          await fixture.outwait()
          guard fixture.isSearching else {
            throw Skip(reason: "the search is no presented controller")
          }
          fixture.move { router.present("a") }
          try await fixture.wait(for: "sheet") { fixture.isOnTop("a") && !fixture.isMoving }
        },
        .routes("gives a sheet its detents, and moves it to another") { router, fixture in
          try fixture.require(iOS: 16)
          try await fixture.prepare(toSee: "a", layers: 2) {
            router.present("a", as: .sheet(detents: [.medium, .large], selected: .medium))
          }
          let sheet = fixture.layers.last?.sheetPresentationController
          try expect(sheet?.detents.count == 2, else: "it had \(sheet?.detents.count ?? 0)")
          let first = sheet?.selectedDetentIdentifier
          fixture.move { router.setDetents([.medium, .large], selected: .large) }
          try await fixture.wait(for: "other detent") { sheet?.selectedDetentIdentifier != first }
        },
        .needs(
          "Routeway restores a push and a sheet in a new router",
          in: { RestoredScreens(fixture: $0) },
          moves: { fixture in
            let router = fixture.router(startingAt: .stack("home"))
            try await fixture.prepare(toSee: "b", layers: 2) {
              router.go(to: .stack("home", "a").presenting(.stack("b")))
            }
            await fixture.outwait()
            let saves = fixture.store.saves
            try await fixture.prepare(toSee: "home") { router.go(to: .stack("home")) }
            fixture.move { fixture.relaunch(with: saves) }
            try await fixture.waitToSee("b", layers: 2)
            try expect(fixture.depth(at: "a") == 2, else: "the push was lost")
            await fixture.outwait()
          }),
        .needs(
          "Routeway locks in a window above a sheet, and goes on navigating beneath",
          in: { LockedScreens(fixture: $0) },
          moves: { fixture in
            let router = fixture.router(startingAt: .stack("home"))
            try await fixture.prepare(toSee: "a", layers: 2) { router.present("a") }
            fixture.move { fixture.flags = [.lock] }
            try await fixture.wait(for: "lock") { fixture.isInWindow("lock") }
            guard let app = fixture.window(of: "a"), let lock = fixture.window(of: "lock"),
              lock.windowLevel.rawValue > app.windowLevel.rawValue, lock.isKeyWindow
            else { throw Mismatch(description: "it was not in a key window above the app's") }
            try await fixture.prepare(toSee: "b", layers: 2) { router.push("b") }
            fixture.move { fixture.flags = [] }
            try await fixture.wait(for: "end to the lock") { lock.isHidden && app.isKeyWindow }
            try await fixture.waitToSee("b", depth: 2, layers: 2)
            await fixture.outwait()
          }),
      ]
    }
  }

  extension Fixture {
    /// The recognisers with which a screen that has zoomed in is dragged away.
    fileprivate func zoomDrags(at screen: String) -> [UIGestureRecognizer] {
      let all = witness(screen)?.ancestors.flatMap { $0.viewIfLoaded?.gestureRecognizers ?? [] }
      return all?.filter { $0.name?.contains("ZoomInteractiveDismiss") == true } ?? []
    }
  }

  extension UINavigationController {
    fileprivate var backSwipes: [UIGestureRecognizer] {
      #if compiler(>=6.2)
        if #available(iOS 26, *) {
          return [interactivePopGestureRecognizer, interactiveContentPopGestureRecognizer]
            .compactMap { $0 }
        }
      #endif
      return [interactivePopGestureRecognizer].compactMap { $0 }
    }
  }
#endif
