import RoutewayPlatform
import RoutewaySimulator
import SwiftUI
import Testing

@testable import Conformance

/// The conformance app in the simulator, with a user who does as it asks.
@MainActor
final class SimulatedRun {
  private final class Output { var lines: [String] = [] }

  /// The app's view, on the version and the clock of the simulation that runs its body.
  private struct Root: View {
    let readings: [Reading]
    let checks: [Check]
    let output: Output

    var body: some View {
      let platform = Platform.current
      let device = Device(name: "Linux", generation: platform.generation, now: platform.now) {
        _ = platform.schedule($0, $1)
      }
      RunView(readings: readings, checks: checks, device: device) { output.lines.append($0) }
    }
  }

  let app: SimulatedApp
  private let output: Output = Output()

  init(
    readings: [Reading] = [], checks: [Check] = [], on profile: SimulatorProfile = .iOS18,
    width: UserInterfaceSizeClass = .compact, faults: Faults = .none, world: World = World()
  ) {
    app = SimulatedApp(profile: profile, horizontalSizeClass: width, faults: faults, world: world) {
      [output] in Root(readings: readings, checks: checks, output: output)
    }
  }

  /// Runs all that needs no finger, and gives the lines that were printed, with the summary last.
  func finish() async throws -> [String] {
    let deadline = app.elapsed + 1800
    var printed: [String] = []
    while printed.last?.hasPrefix("Conformance ") != true {
      try #require(app.elapsed < deadline, "The run did not end after: \(printed.suffix(1))")
      await app.advance(seconds: 2)
      let lines = output.lines
      output.lines = []
      for line in lines where try !obey(line) { printed.append(line) }
    }
    return printed
  }

  /// Runs everything, and gives the second report.
  func finishWithFinger() async throws -> [String] {
    _ = try await finish()
    try app.tap("Go on with a finger")
    return try await finish()
  }

  private func obey(_ line: String) throws -> Bool {
    switch line {
    case "Tap Router link.", "Tap Value link.", "Tap Cancel.":
      try app.tap(String(line.dropFirst(4).dropLast()))
    case "Tap Menu, and then Present.":
      try app.tap("Menu")
      try app.tap("Present")
    case "Swipe back from the edge, all the way.": try app.swipeBack()
    case "Drag the sheet to the top.": try app.dragSheet(to: .large)
    default: return false
    }
    return true
  }
}
