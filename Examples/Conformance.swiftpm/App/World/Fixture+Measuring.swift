#if os(iOS) || os(Linux)
  import UIKit

  // These wait on `onAppear` and `onDisappear`, which every world has.
  extension Fixture {
    /// The seconds between two looks, where no callback gives a time.
    static let tick: Double = 0.02

    /// The two ends of a push or a pop.
    struct Span {
      let start: Event
      let end: Event

      var seconds: Double { end.time - start.time }
    }

    /// Makes a change that takes a stack from one screen to another, and waits until that is over.
    @discardableResult
    func go(from old: Int, to new: Int, animated: Bool = true, _ change: () -> Void) async throws
      -> Span
    {
      move(animated: animated, change)
      return try await span(from: old, to: new)
    }

    func span(from old: Int, to new: Int) async throws -> Span {
      let start = try await wait(for: .onAppear, of: "\(new)")
      let end = try await wait(for: .onDisappear, of: "\(old)")
      await pause(0.3)
      return Span(start: start, end: end)
    }

    @discardableResult
    func push(animated: Bool = true) async throws -> Span {
      try await go(from: 0, to: 1, animated: animated) { path = [1] }
    }

    /// Pushes a screen and pops it. A pop builds nothing, so its times are the transition's alone.
    @discardableResult
    func pushAndPop(animated: Bool = true) async throws -> Span {
      try await push()
      return try await go(from: 1, to: 0, animated: animated) { path = [] }
    }

    /// Looks often until something is so, and gives the longest stretch between two looks.
    @discardableResult
    func watch(until isDone: () -> Bool) async throws -> (start: Double, end: Double) {
      let first = device.now()
      var longest = (start: first, end: first)
      repeat {
        let last = device.now()
        try expect(last < first + 10, else: "nothing was seen")
        await pause(Self.tick)
        if device.now() - last > longest.end - longest.start { longest = (last, device.now()) }
      } while !isDone()
      return longest
    }

    /// An event of the last move, without which a reading cannot be taken.
    func needed(_ kind: Event.Kind, of screen: String) throws -> Event {
      guard let found = event(kind, of: screen) else { throw Skip(reason: "there was no \(kind)") }
      return found
    }

    /// The controller in a screen, with or without a parent.
    func controller(in screen: String) throws -> Witness.Controller {
      let found = witnesses.compactMap(\.controller).last {
        $0.screen == screen && !$0.isDismantled
      }
      guard let found else { throw Skip(reason: "no controller was made") }
      return found
    }

    func requireParent() throws {
      if try controller(in: "0").parent == nil {
        throw Skip(reason: "the controller has no parent")
      }
    }

    func requireNavigationController() throws {
      try requireParent()
      if depth(at: "0") == 0 { throw Skip(reason: "there is no navigation controller") }
    }

    func count(_ kind: Event.Kind, of screen: String) -> Int {
      events.filter { $0.kind == kind && $0.screen == screen }.count
    }
  }
#endif
