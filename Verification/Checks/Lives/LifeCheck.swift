/// Plays seeded lives of an app, and shrinks those that fail.
@MainActor
package enum LifeCheck {
  /// What lives must meet to have tested anything. Each is counted as `lives: <situation>`.
  package nonisolated static let situations: [String] = [
    "launches", "launches by a link", "accounts changed", "accounts changed with no reset",
    "second scenes", "waits ended", "held requests resumed", "sign-in screens closed",
    "alerts answered", "checks at rest", "saves compared", "accounts switched",
    "accounts changed with no view", "windows opened", "unreadable stores", "cold links compared",
  ]

  package static func run(
    lives: Int, firstSeed: Int = 0, failureLimit: Int = 1, shrinks: Bool = true, share: Share = .all
  ) async -> Tally {
    var tally = Tally()
    for seed in firstSeed..<firstSeed + lives where share.includes(seed) {
      guard tally.failures.count < failureLimit else { break }
      var life = Life(seed: seed)
      let (whole, counts) = await life.play()
      tally["lives"] += 1
      for (name, count) in counts { tally["lives: \(name)"] += count }
      guard var failure = whole else { continue }
      for size in shrinks ? [8, 3, 1, 1] : [] {
        for start in stride(from: 0, to: life.events.count, by: size).reversed() {
          var shorter = life
          shorter.events.removeSubrange(start..<min(start + size, life.events.count))
          guard let found = await shorter.failure(), found.kind == failure.kind else { continue }
          (life, failure) = (shorter, found)
        }
      }
      tally.failures.append("life, seed \(seed), \(failure)\n\(life)")
    }
    return tally
  }
}

extension Life {
  @MainActor package func failure() async -> LifeFailure? { await play().failure }

  @MainActor fileprivate func play() async -> (failure: LifeFailure?, counts: [String: Int]) {
    await OneThread.run {
      let run = LifeRun(profile: profile, switches: switches)
      var failure: LifeFailure?
      do throws(LifeFailure) { try await run.play(events) } catch { failure = error }
      run.end()
      return (failure, run.counts)
    }
  }
}
