#if os(iOS) || os(Linux)
  import UIKit

  extension Check {
    /// What SwiftUI makes of calls to its controllers.
    static var controllers: [Check] {
      [
        .needs("A controller's dismiss resets a sheet's binding, and runs onDismiss") { fixture in
          try await fixture.prepare(toSee: "sheet", layers: 2) { fixture.flags = [.sheet] }
          fixture.move { fixture.dismissTop() }
          try await fixture.wait(for: .writeBack, of: "sheet")
          try await fixture.wait(for: .onDismiss, of: "sheet")
        },
        .models("The completion of a controller's dismiss comes before the write-back") { fixture in
          try await fixture.prepare(toSee: "sheet", layers: 2) { fixture.flags = [.sheet] }
          fixture.move { fixture.dismissTop() }
          let completion = try await fixture.wait(for: .completion, of: "dismiss")
          let writeBack = try await fixture.wait(for: .writeBack, of: "sheet")
          try expect(completion.number < writeBack.number, else: "it came after")
        },
        .needs("A controller's dismiss resets an alert's binding, and runs no action") { fixture in
          try await fixture.prepareAlert()
          fixture.move { fixture.dismissTop() }
          try await fixture.wait(for: .writeBack, of: "alert")
          await fixture.outwait()
          try expect(fixture.event(.action, of: "alert") == nil, else: "an action ran")
        },
        .needs("A pop through the navigation controller writes the stack's binding") { fixture in
          try await fixture.prepare(toSee: "1") { fixture.path = [1] }
          fixture.move { fixture.pop(from: "1") }
          try await fixture.wait(for: "write-back") { fixture.path.isEmpty }
        },
        .needs("A controller's pop resets the binding of a view that is not in the path") {
          fixture in
          try await fixture.pushViewOverPath()
          fixture.move { fixture.pop(from: "pushedView") }
          try await fixture.wait(for: .writeBack, of: "pushedView")
          try await fixture.waitToSee("1", depth: 2)
        },
        .models("A pushed view gets no write-back if the path drops the screen under it") {
          fixture in
          try await fixture.pushViewOverPath()
          fixture.move { fixture.path = [] }
          try await fixture.waitToSee("0", depth: 1)
          await fixture.outwait()
          try expect(fixture.event(.writeBack, of: "pushedView") == nil, else: "it got one")
        },
        .needs("SwiftUI is the delegate of a sheet's presentation controller") { fixture in
          try await fixture.prepare(toSee: "sheet", layers: 2) { fixture.flags = [.sheet] }
          try expect(
            fixture.layers.last?.presentationController?.delegate != nil, else: "there is none")
        },
        .models(
          "An active search is a presented UISearchController", in: { PlainSearch(fixture: $0) },
          moves: { fixture in
            try fixture.require(iOS: 17)
            fixture.move { fixture.flags = [.search] }
            try await fixture.wait(for: "search") { fixture.isSearching }
          }),
        .models("A present over an alert is dropped, and never completes") { fixture in
          try await fixture.prepareAlert()
          fixture.move { fixture.presentOnTop(UIViewController()) }
          await fixture.outwait()
          try expect(fixture.showsAlert && fixture.layers.count == 2, else: fixture.sight)
          try expect(fixture.event(.completion, of: "present") == nil, else: "it completed")
        },
        .models("A dismiss during a presentation is dropped, and never completes") { fixture in
          fixture.move { fixture.flags = [.sheet] }
          try await fixture.waitForTransition()
          fixture.move { fixture.dismissTop() }
          await fixture.outwait()
          try expect(fixture.isOnTop("sheet"), else: fixture.sight)
          try expect(fixture.event(.completion, of: "dismiss") == nil, else: "it completed")
        },
        .models("A sheet under another controller can be dismissed only from iOS 17") { fixture in
          try await fixture.prepare(toSee: "sheet", layers: 2) { fixture.flags = [.sheet] }
          try await fixture.prepareForeignController()
          fixture.move { fixture.flags = [] }
          await fixture.outwait()
          let expected = fixture.device.generation < 17 ? 2 : 1
          try expect(fixture.layers.count == expected, else: fixture.sight)
        },
      ]
    }
  }

  extension Fixture {
    func presentOnTop(_ controller: UIViewController) {
      layers.last?.present(controller, animated: true) { self.record(.completion, of: "present") }
    }

    func dismissTop() {
      layers.dropLast().last?.dismiss(animated: true) { self.record(.completion, of: "dismiss") }
    }

    func prepareForeignController() async throws {
      try await prepare(toSee: nil, layers: layers.count + 1) { presentOnTop(UIViewController()) }
    }

    func prepareAlert() async throws {
      try await prepare(toSee: nil, layers: 2) { flags = [.alert] }
    }

    func waitForTransition() async throws {
      try await wait(for: "transition") { isMoving }
    }

    func pop(from screen: String) {
      _ = witness(screen)?.navigationController?.popViewController(animated: true)
    }

    fileprivate func pushViewOverPath() async throws {
      try require(iOS: 16)
      try await prepare(toSee: "1") { path = [1] }
      try await prepare(toSee: "pushedView") { flags = [.pushedView] }
      try await waitToSee("pushedView", depth: 3)
    }
  }
#endif
