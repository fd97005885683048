import RoutewaySimulator

/// Plays seeded scripts through the real views, and shrinks those that fail.
@MainActor
package enum RandomCheck {
  /// Plays one script after another until some number of actions have been carried out.
  ///
  /// Waits, and attempts that were not possible, do not count as actions.
  package static func run(
    actions: Int, firstSeed: Int = 0, failureLimit: Int = 1, shrinks: Bool = true,
    share: Share = .all,
    onFailure: (Int) -> Void = { _ in }
  ) async -> Tally {
    var tally = Tally()
    // Seeds are dealt out by the block, since the seed picks the profile and the front end.
    for seed in firstSeed... where share.includes(seed / 35) {
      guard tally["actions"] * share.count < actions, tally.failures.count < failureLimit else {
        break
      }
      let script = Script(seed: seed)
      let outcome = await OneThread.run { await script.play(counting: &tally, log: nil) }
      guard let failure = outcome else { continue }
      onFailure(seed)
      let short = shrinks ? await script.shrunk(keeping: failure.kind) : script
      tally.failures.append("seed \(seed), \(await short.failure() ?? failure)\n\(short)")
    }
    return tally
  }
}

extension Script {
  package init(seed: Int) {
    var writer = ScriptWriter(seed: seed)
    self = writer.script(length: 120)
    skipsImpossibleActions = true
  }

  /// Plays the script. `log` gets the state and the screen after each action.
  @MainActor
  package func failure(log: ((String) -> Void)? = nil) async -> Failure? {
    var tally = Tally()
    return await OneThread.run { await play(counting: &tally, log: log) }
  }

  @MainActor
  func trail() async -> Trail {
    await OneThread.run {
      let run = Run(self)
      do throws(Failure) { try await run.play(log: nil) } catch { run.trail.failure = error }
      return run.trail
    }
  }

  @MainActor
  fileprivate func play(counting tally: inout Tally, log: ((String) -> Void)?) async -> Failure? {
    let (failure, census, promises) = await playAndRelease(counting: &tally, log: log)
    // A task that awaited a router which has now gone needs a turn or two to end.
    for _ in 0..<12 { await Task.yield() }
    if let failure { return failure }
    if promises.contains(where: { $0.task != nil && $0.values.count != 1 }) {
      return Failure(.promise, "A task still waits, though the app has gone.")
    }
    return census.survivors.first.map { Failure(.leak, "The app has gone, but \($0) is alive.") }
  }

  @MainActor
  private func playAndRelease(
    counting tally: inout Tally, log: ((String) -> Void)?
  ) async -> (Failure?, Census, [Promise]) {
    let run = Run(self)
    var failure: Failure?
    do { try await run.play(log: log) } catch { failure = error }
    while run.openGate(allow: false) {}
    if failure?.kind == .unseenLoss {
      tally["exempt: scripts that ended at a loss which nothing shows"] += 1
      failure = nil
    }
    tally.add(run.tally)
    tally["scripts in another world"] += world.isEmpty ? 0 : 1
    tally["scripts"] += 1
    tally["scripts with faults"] += faults.isEmpty ? 0 : 1
    tally["transitions played"] += run.app.transitions.count
    tally["callbacks and results finished"] += run.promises.all.map(\.values.count).reduce(0, +)
    return (failure, run.census, run.promises.all)
  }
}
