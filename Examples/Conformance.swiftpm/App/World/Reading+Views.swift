#if os(iOS) || os(Linux)
  extension Reading {
    static var views: [Reading] {
      [
        .ofStack("buildsScreensLazily") { fixture in
          try await fixture.go(from: 0, to: 2) { fixture.path = [1, 2] }
          return fixture.event(.body, of: "1") == nil
        },
        .ofStack("buildsScreensAfterUpdate") { fixture in
          try await fixture.push()
          return try fixture.needed(.viewWillDisappear, of: "0").number
            < fixture.needed(.body, of: "1").number
        },
        .ofStack("updatesCoveredScreensLazily") { fixture in
          try await fixture.push()
          try await fixture.go(from: 1, to: 2) { fixture.path = [1, 2] }
          fixture.move { fixture.path = [3, 2] }
          await fixture.outwait()
          return fixture.event(.body, of: "3") == nil
        },
        Reading(
          "updatesHiddenStacksLazily", in: { PlainTabs(fixture: $0) },
          read: { fixture in
            try fixture.requireNavigationController()
            fixture.move { fixture.flags = [.secondTab] }
            try await fixture.wait(for: .onDisappear, of: "0")
            fixture.move { fixture.path = [1] }
            await fixture.outwait()
            return fixture.depth(at: "0") == 1
          }),
        .ofStack("repeatedDestination") { fixture in
          try await fixture.push()
          return fixture.rehearsal(beyond: 1)
        },
        Reading(
          "earlyDestination", in: { MeasuredStack(fixture: $0, hasLink: true) },
          read: { fixture in
            try fixture.require(iOS: 16)
            await fixture.outwait()
            return fixture.rehearsal(beyond: 0)
          }),
      ]
    }

    private static func ofStack<Value>(
      _ member: String, read: @escaping @MainActor (Fixture) async throws -> Value
    ) -> Reading {
      Reading(
        member, in: { MeasuredStack(fixture: $0) },
        read: { fixture in
          try fixture.require(iOS: 16)
          return try await read(fixture)
        })
    }
  }

  extension Fixture {
    /// How far the views of a destination got, other than those that were needed.
    fileprivate func rehearsal(beyond needed: Int) -> String {
      if count(.body, of: "1") > needed { return ".body" }
      return count(.destination, of: "1") > needed ? ".closure" : "nil"
    }
  }
#endif
