/// Runs one change at a time. Whatever comes meanwhile waits its turn.
@MainActor
final class CommandQueue {
  enum Job {
    case command(Command)
    case work(@MainActor () -> Void)
  }

  /// How many jobs can set off further ones before that counts as a loop.
  static let loopLimit: Int = 1_000

  private var waiting: [Job] = []
  private(set) var isBusy: Bool = false

  func append(_ job: Job) { waiting.append(job) }

  /// Does some work, then runs the jobs that it set off, in order. `drop` gets the commands of a loop.
  func exclusively<Result>(
    _ work: () -> Result, run: (inout Command) -> Void, drop: ([Command]) -> Void
  ) -> Result {
    isBusy = true
    defer { isBusy = false }
    let result = work()
    var (isFirstBatch, chained) = (true, 0)
    while !waiting.isEmpty {
      let batch = takeAll()
      for index in batch.indices {
        guard chained < Self.loopLimit else {
          let jobs = batch[index...] + takeAll()
          drop(jobs.compactMap { if case .command(let command) = $0 { command } else { nil } })
          _ = takeAll()
          return result
        }
        let count = waiting.count
        switch batch[index] {
        case .command(var command): run(&command)
        case .work(let work): work()
        }
        // One callback may rightly send thousands of verbs, and an observer may answer each.
        if waiting.count > count, !isFirstBatch { chained += 1 }
      }
      isFirstBatch = false
    }
    return result
  }

  private func takeAll() -> [Job] {
    defer { waiting = [] }
    return waiting
  }
}
