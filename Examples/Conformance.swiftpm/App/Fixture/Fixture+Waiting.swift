#if os(iOS) || os(Linux)
  import UIKit

  extension Fixture {
    /// How long to wait for anything, in seconds. It allows for several of Routeway's own waits.
    private static let patience: Double = 5

    /// Pauses on the device's clock, which is a virtual one in the simulator.
    func pause(_ seconds: Double) async {
      await withCheckedContinuation { (continuation: CheckedContinuation<Void, Never>) in
        device.schedule(seconds) { continuation.resume() }
      }
    }

    /// Pauses for longer than a transition and its write-back, to see that something does not happen.
    func outwait() async { await pause(1.5) }

    func wait(for subject: String, until isDone: () -> Bool) async throws {
      stopWatch(at: try await poll(for: subject) { isDone() ? device.now() : nil })
    }

    @discardableResult
    func wait(for kind: Event.Kind, of screen: String) async throws -> Event {
      let found = try await poll(for: "\(kind) of \(screen)") { event(kind, of: screen) }
      stopWatch(at: found.time)
      return found
    }

    /// Waits until nothing moves, with this many layers and, if one is named, this screen on top.
    func waitToSee(_ screen: String?, depth: Int? = nil, layers count: Int = 1) async throws {
      try await wait(for: "\(screen ?? "layer \(count)") on top") {
        guard !isMoving, layers.count == count else { return false }
        guard let screen else { return true }
        return isOnTop(screen) && (depth == nil || depth == self.depth(at: screen))
      }
    }

    /// Makes a change and sees that it took, to set the scene for what a check is about.
    func prepare(toSee screen: String?, layers count: Int = 1, _ change: () -> Void) async throws {
      move(change)
      await pause(0.2)
      try await waitToSee(screen, layers: count)
      await pause(0.2)
    }

    /// Asks the user for a gesture, and waits for its first sign.
    func ask(_ instruction: String, until hasBegun: () -> Bool) async throws {
      move { instruct(instruction) }
      defer { instruct(nil) }
      _ = try await poll(for: "sign of the gesture", patience: 60) { hasBegun() ? () : nil }
      startWatch()
    }

    func rest() async throws {
      _ = try await poll(for: "end to the transition") { isMoving ? nil : layers.first }
      await pause(0.2)
    }

    /// Closes whatever a check has left open, so that the next one starts in a bare window.
    func closePresentations() async {
      for _ in 0..<10 where layers.count > 1 || isMoving {
        if !isMoving { layers.dropLast().last?.dismiss(animated: false) }
        await pause(0.3)
      }
    }

    func require(iOS generation: Int) throws {
      if device.generation < generation { throw Skip(reason: "needs iOS \(generation)") }
    }

    func requireRegularWidth() throws {
      if isCompact { throw Skip(reason: "needs regular width") }
    }

    private func poll<Value>(
      for subject: String, patience: Double? = nil, _ look: () -> Value?
    ) async throws -> Value {
      let deadline = device.now() + (patience ?? Self.patience)
      while true {
        if let value = look() { return value }
        try expect(device.now() < deadline, else: "no \(subject); \(sight)")
        await pause(0.05)
      }
    }
  }
#endif
