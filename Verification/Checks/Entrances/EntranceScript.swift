import RoutewaySimulator

/// One thing that happens to an app with a center, a sign-in, a save and a lock.
package enum EntranceEvent: Equatable, Sendable {
  /// A notification that opens a chat, and sends it a message.
  case notify(chat: Int)
  case cancelNotification, send, toggleLock, toggleBackground, push, present, back, selectTab
  case tap(String)
  case wait(milliseconds: Int)
  case settle
}

/// The events of one launch of that app, which starts signed out.
package struct EntranceScript: CustomStringConvertible, Sendable {
  let profile: SimulatorProfile
  let world: [String]

  /// Whether signing in changes the router's account, and with it the save.
  let hasAccounts: Bool

  /// The chats of the notifications that come before there is a scene.
  let early: [Int]
  var events: [EntranceEvent]

  package init(
    _ profile: SimulatorProfile, world: [String] = [], hasAccounts: Bool, early: [Int],
    _ events: [EntranceEvent]
  ) {
    (self.profile, self.world, self.hasAccounts) = (profile, world, hasAccounts)
    (self.early, self.events) = (early, events)
  }

  package init(seed: Int) {
    var state = UInt64(seed)
    func below(_ limit: Int) -> Int {
      state = (state &+ 1) &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return Int(state >> 33) % limit
    }
    func pick<Choice>(_ choices: [Choice]) -> Choice { choices[below(choices.count)] }
    // Gestures that race a step in other worlds belong to the random runs, so the user is patient.
    let world = below(2) == 0 ? [] : Variation.mix(choosing: below)
    let pauses: [[EntranceEvent]] =
      [[.settle]]
      + (world.isEmpty ? [[], [.wait(milliseconds: 20)], [.wait(milliseconds: 300)]] : [])
    self.init(
      pick(SimulatorProfile.allCases), world: world, hasAccounts: below(2) == 0,
      early: (0..<below(3)).map { _ in below(3) },
      (0..<20).flatMap { _ in
        let event: EntranceEvent = pick([
          .notify(chat: below(3)), .notify(chat: below(3)), .cancelNotification, .send, .toggleLock,
          .toggleBackground, .push, .present, .back, .selectTab, .tap("Unlock"),
          .tap(pick(["Sign in", "Sign in", "Cancel"])),
        ])
        return pick(pauses) + [event]
      })
  }

  package var description: String {
    "EntranceScript(.\(profile), world: \(world), hasAccounts: \(hasAccounts), early: \(early), "
      + "[\(events.map(Script.source).joined(separator: ", "))])"
  }
}

/// The first thing that went wrong in such a script.
package struct EntranceFailure: Error, CustomStringConvertible {
  enum Kind { case violation, issue, mismatch, lock, message, outcome, top, save }

  let kind: Kind
  let detail: String

  package var description: String { "\(kind): \(detail)" }
}

extension EntranceScript: SeededScript {
  static func isAlike(_ lhs: EntranceFailure, _ rhs: EntranceFailure) -> Bool {
    lhs.kind == rhs.kind
  }

  @MainActor package func failure() async -> EntranceFailure? { await play().failure }

  @MainActor func play() async -> (failure: EntranceFailure?, counts: [String: Int]) {
    await OneThread.run {
      let run = EntranceRun(self)
      var failure: EntranceFailure?
      do throws(EntranceFailure) { try await run.play() } catch { failure = error }
      return (failure, run.counts)
    }
  }
}

/// Plays seeded scripts with a center, messages and a lock, and shrinks those that fail.
@MainActor
package enum EntranceCheck {
  /// What scripts must meet to have tested anything. Each is counted as `entrances: <situation>`.
  package nonisolated static let situations: [String] = [
    "checks under the lock", "messages delivered", "notifications applied", "notifications dropped",
  ]

  package static func run(
    scripts: Int, firstSeed: Int = 0, failureLimit: Int = 1, shrinks: Bool = true,
    share: Share = .all
  ) async -> Tally {
    await EntranceScript.check(
      "entrances", seeds: firstSeed..<firstSeed + scripts, failureLimit: failureLimit,
      shrinks: shrinks, share: share)
  }
}
