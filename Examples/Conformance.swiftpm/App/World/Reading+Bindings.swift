#if os(iOS) || os(Linux)
  extension Reading {
    /// A pop through the navigation controller stands in for Back, which makes the same call.
    static var bindings: [Reading] {
      [
        Reading("writeBack") { fixture -> String in
          try fixture.requireNavigationController()
          try await fixture.push()
          let span = try await fixture.go(from: 1, to: 0) { fixture.pop(from: "1") }
          let write = try await fixture.wait(for: .writeBack, of: "path")
          if write.number < span.start.number { return ".beforeStart" }
          if write.time < span.start.time + span.seconds / 2 { return ".afterStart" }
          if write.number < span.end.number { return ".atEnd" }
          return ".afterEnd(\(literal(write.time - span.end.time)))"
        },
        Reading("writesToLatestBinding") { fixture in
          try fixture.require(iOS: 16)
          try fixture.requireNavigationController()
          try await fixture.push()
          try await fixture.go(from: 1, to: 2) { fixture.path = [1, 2] }
          fixture.move { fixture.pop(from: "2") }
          await fixture.pause(Fixture.tick)
          guard fixture.writtenPaths.isEmpty else { throw Skip(reason: "the write comes at once") }
          fixture.path = [3, 2]
          try await fixture.wait(for: "shorter path") {
            fixture.writtenPaths.contains { $0.count == 1 }
          }
          return fixture.writtenPaths.first { $0.count == 1 } == [3]
        },
        Reading("echo") { fixture -> String in
          try fixture.require(iOS: 16)
          let span = try await fixture.push()
          guard let write = fixture.event(.writeBack, of: "path") else { return "nil" }
          return write.time < span.start.time + span.seconds / 2 ? ".atStart" : ".atEnd"
        },
        Reading(
          "linkPushesAtOnce", needsFinger: true, in: { MeasuredStack(fixture: $0, hasLink: true) },
          read: { fixture in
            try fixture.require(iOS: 16)
            try await fixture.ask("Tap Value link.") { !fixture.writtenPaths.isEmpty }
            await fixture.outwait()
            return fixture.event(.onAppear, of: "1") != nil
          }),
        Reading("alertAnswer", needsFinger: true) { fixture -> String in
          try fixture.requireParent()
          defer { fixture.flags = [] }
          try await fixture.prepareAlert()
          try await fixture.ask("Tap Cancel.") { !fixture.flags.contains(.alert) }
          let write = try fixture.needed(.writeBack, of: "alert")
          let action = try await fixture.wait(for: .action, of: "alert")
          if action.layerCount == 2 { return ".atTap" }
          return write.layerCount == 2 ? ".writeFirst" : ".afterClosing"
        },
      ]
    }
  }
#endif
