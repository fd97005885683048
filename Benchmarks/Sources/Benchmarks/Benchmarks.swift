import Foundation

/// `swift run -c release --package-path Benchmarks Benchmarks [suite ...]`
///
/// Runs the named suites, or all of them, and exits with 1 if a target does not hold.
@main
struct Benchmarks {
  /// To add a suite, write it in a file under `Suites/` and list it here.
  /// Saving comes first, because gaps that others leave in the heap would hide its peak memory.
  @MainActor static let suites: [Suite] = [
    .saving, .transitions, .router, .screen, .rows, .memory, .links,
  ]

  @MainActor static func main() async throws {
    let names = Array(CommandLine.arguments.dropFirst())
    let known = suites.map(\.name)
    if let unknown = names.first(where: { !known.contains($0) }) {
      print("There is no suite '\(unknown)'. Choose from: \(known.joined(separator: ", ")).")
      exit(2)
    }
    #if DEBUG
      print("This is a debug build, so the figures mean little. Pass '-c release'.\n")
    #endif

    var comparisons: [Comparison] = []
    for suite in suites where names.isEmpty || names.contains(suite.name) {
      comparisons += try await suite.run()
    }
    print(Report(comparisons: comparisons))
    exit(comparisons.allSatisfy(\.holds) ? 0 : 1)
  }
}
