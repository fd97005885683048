#if os(iOS) || os(Linux)
  extension Reading {
    static var time: [Reading] {
      [
        Reading("animatedTime") { try await $0.timePop(animated: true) },
        Reading("unanimatedTime") { try await $0.timePop(animated: false) },
        Reading("swipeTime", needsFinger: true) { fixture in
          try await fixture.push()
          try await fixture.ask("Swipe back from the edge, all the way.") {
            fixture.event(.onAppear, of: "0") != nil
          }
          let (stall, span) = try await fixture.watchSpan(from: 1, to: 0)
          return try stall.length(of: span)
        },
        Reading("disablesAnimations") { fixture in
          try await fixture.push()
          return try !fixture.needed(.viewWillDisappear, of: "0").isAnimated
        },
        Reading("startDelay") { fixture -> String in
          try await fixture.push()
          let (stall, span) = try await fixture.watchMove(from: 1, to: 0)
          if try span.start.number < fixture.needed(.nextTurn, of: "window").number { return "nil" }
          let update = try fixture.needed(.update, of: "window")
          return literal(span.start.time - update.time - stall.seconds(before: span.start.time))
        },
        Reading("alertDelay") { fixture -> String in
          try fixture.requireParent()
          fixture.move { fixture.flags = [.alert] }
          defer { fixture.flags = [] }
          let stall = Stall(try await fixture.watch { fixture.layers.count == 2 })
          if try fixture.needed(.nextTurn, of: "window").layerCount == 2 { return "nil" }
          let (now, update) = try (fixture.device.now(), fixture.needed(.update, of: "window"))
          return literal(now - update.time - stall.seconds(before: now), step: 0.05)
        },
        Reading("stall") { fixture -> String in
          let (stall, span) = try await fixture.watchMove(from: 0, to: 1)
          guard stall.seconds > 0 else { return "nil" }
          let moment =
            stall.end < span.start.time
            ? "beforeStart" : stall.start <= span.start.time ? "atStart" : "midway"
          return ".\(moment)(\(literal(stall.seconds, step: 0.05)))"
        },
      ]
    }
  }

  /// The longest time for which the main thread ran no timer.
  private struct Stall {
    let start: Double
    let end: Double

    init(_ stretch: (start: Double, end: Double)) { (start, end) = stretch }

    /// A few dropped frames are no stall.
    var seconds: Double { end - start > 0.15 ? end - start : 0 }

    func seconds(before time: Double) -> Double { end <= time ? seconds : 0 }

    /// The length of a transition as Swift, unless this stall is what decided it.
    func length(of span: Fixture.Span) throws -> String {
      if seconds > 0, end > span.start.time, end > span.end.time - 0.05 {
        throw Skip(reason: "a stall hid the end")
      }
      return literal(span.seconds)
    }
  }

  extension Fixture {
    fileprivate func watchMove(from old: Int, to new: Int, animated: Bool = true) async throws -> (
      Stall, Span
    ) {
      move(animated: animated) { path = new == 0 ? [] : [new] }
      return try await watchSpan(from: old, to: new)
    }

    fileprivate func watchSpan(from old: Int, to new: Int) async throws -> (Stall, Span) {
      let stall = Stall(try await watch { event(.onDisappear, of: "\(old)") != nil })
      return (stall, try await span(from: old, to: new))
    }

    fileprivate func timePop(animated: Bool) async throws -> String {
      try await push()
      let (stall, span) = try await watchMove(from: 1, to: 0, animated: animated)
      if animated, event(.viewWillDisappear, of: "1")?.isAnimated == false {
        throw Skip(reason: "nothing is animated")
      }
      return try stall.length(of: span)
    }
  }
#endif
