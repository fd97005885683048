import Foundation
import Routeway
import Verification

/// Runs the checks and prints their counts. It exits with 1 if any fails.
@main
@MainActor
enum Verify {
  static func main() async throws {
    let arguments = Array(CommandLine.arguments.dropFirst())
    if arguments == ["--help"] { return print(Options.usage) }
    let options: Options
    do { options = try Options(arguments) } catch {
      complain("\(error.message)\n\(Options.usage)")
      exit(2)
    }
    if let seed = options.trace { return await trace(Script(seed: seed), options) }
    let jobs = options.jobs ?? ProcessInfo.processInfo.activeProcessorCount
    if let job = options.job {
      // The standard output carries the tally.
      NavigationIssue.defaultHandler = { complain("\($0)") }
      let tally = await check(options, share: Share(index: job, count: jobs))
      return FileHandle.standardOutput.write(try JSONEncoder().encode(tally))
    }

    let start = Date()
    let tally = try checkInProcesses(arguments, count: jobs)
    print(tally)
    let verdict = tally.failures.isEmpty ? "Passed" : "Failed"
    print("\n\(verdict) in \(Int(Date().timeIntervalSince(start))) s, with \(jobs) job(s).")
    exit(tally.failures.isEmpty ? 0 : 1)
  }

  private static func check(_ options: Options, share: Share) async -> Tally {
    var tally = await VerbCheck.run(
      calls: options.verbs, firstSeed: options.seed, failureLimit: options.failures,
      shrinks: options.shrinks, share: share)
    guard tally.failures.isEmpty else { return tally }
    tally.add(
      await LifeCheck.run(
        lives: options.lives, firstSeed: options.seed, failureLimit: options.failures,
        shrinks: options.shrinks, share: share))
    guard tally.failures.isEmpty else { return tally }
    tally.add(
      await MixedCheck.run(
        scripts: options.mixed, firstSeed: options.seed, failureLimit: options.failures,
        shrinks: options.shrinks, share: share))
    guard tally.failures.isEmpty else { return tally }
    tally.add(
      await ContainerCheck.run(
        scripts: options.containers, firstSeed: options.seed, failureLimit: options.failures,
        shrinks: options.shrinks, share: share))
    guard tally.failures.isEmpty else { return tally }
    tally.add(
      await EntranceCheck.run(
        scripts: options.entrances, firstSeed: options.seed, failureLimit: options.failures,
        shrinks: options.shrinks, share: share))
    guard tally.failures.isEmpty else { return tally }
    if options.mixes > 0 {
      let worlds = JourneyCheck.worlds(mixes: options.mixes)
      tally.add(await JourneyCheck.run(in: worlds, stride: options.stride, share: share))
    }
    guard tally.failures.isEmpty else { return tally }
    tally.add(
      await RandomCheck.run(
        actions: options.actions, firstSeed: options.seed, failureLimit: options.failures,
        shrinks: options.shrinks, share: share
      ) { complain("Seed \($0) fails.") })
    guard tally.failures.isEmpty else { return tally }
    if options.screens > 0 {
      tally.add(PlanCheck.run(screens: options.screens, stride: options.stride, share: share))
    }
    if options.screens > 2, options.stride == 1 {
      tally.add(PlanCheck.run(screens: 2, allThirds: true, share: share))
      tally.add(PlanCheck.run(screens: 5, stride: 100_003, share: share))
    }
    return tally
  }

  /// Views run on the main actor, so only another process can use another core.
  private static func checkInProcesses(_ arguments: [String], count: Int) throws -> Tally {
    let jobs = try (0..<count).map { job in
      let (process, output) = (Process(), Pipe())
      process.executableURL = Bundle.main.executableURL
      process.arguments = arguments + ["--jobs", "\(count)", "--job", "\(job)"]
      process.standardOutput = output
      try process.run()
      return (process, output)
    }
    var total = Tally()
    for (process, output) in jobs {
      let data = output.fileHandleForReading.readDataToEndOfFile()
      process.waitUntilExit()
      if let tally = try? JSONDecoder().decode(Tally.self, from: data) {
        total.add(tally)
      } else {
        total.failures.append("crash: a job ended with status \(process.terminationStatus).")
      }
    }
    return total
  }

  private static func complain(_ message: String) {
    FileHandle.standardError.write(Data("\(message)\n".utf8))
  }

  private static func trace(_ whole: Script, _ options: Options) async {
    var script = whole
    if options.shrinks, let failure = await script.failure() {
      script = await script.shrunk(keeping: failure.kind)
    }
    print(script)
    let failure = await script.failure { print($0) }
    print(failure?.description ?? "Passed.")
    exit(failure == nil ? 0 : 1)
  }
}
