import RoutewayPlatform
import RoutewaySimulator
import SwiftUI
import Testing

@testable import Conformance

/// The app's view, on the version and the clock of the simulation that runs its body.
private struct SimulatedRun: View {
  let checks: [Check]
  let output: @MainActor (String) -> Void

  var body: some View {
    let platform = Platform.current
    let device = Device(generation: platform.generation, now: platform.now) {
      _ = platform.schedule($0, $1)
    }
    RunView(checks: checks, device: device, output: output)
  }
}

@MainActor
struct ConformanceTests {
  /// Runs checks to their end, and gives the lines that were printed, with the summary last.
  private func run(
    _ checks: [Check], on profile: SimulatorProfile = .iOS18,
    width: UserInterfaceSizeClass = .compact, faults: Faults = .none
  ) async -> [String] {
    var printed: [String] = []
    let app = SimulatedApp(profile: profile, horizontalSizeClass: width, faults: faults) {
      SimulatedRun(checks: checks) { printed.append($0) }
    }
    await app.settle()
    #expect(printed.count == checks.count + 1)
    #expect(app.visibleTexts == printed.suffix(1) + printed.dropLast())
    return printed
  }

  private func checks(_ claim: String) -> [Check] { Check.all.filter { $0.claim.contains(claim) } }

  @Test(arguments: SimulatorProfile.allCases)
  func everyRowHolds(on profile: SimulatorProfile) async {
    let lines = await run(Check.all, on: profile)
    let others = lines.dropLast().filter { !$0.hasPrefix("held") }
    #expect(others.filter { profile >= .iOS18 || !$0.contains("[needs iOS") } == [])
    #expect(lines.last?.hasPrefix("Conformance passed") == true)
  }

  @Test func regularWidthSkipsOnlyTheCollapsedSplit() async {
    let lines = await run(Check.containers + Check.routeway, width: .regular)
    let others = lines.dropLast().filter { !$0.hasPrefix("held") }
    #expect(others.map { $0.hasSuffix("[needs compact width]") } == [true, true, true])
  }

  @Test(arguments: [
    (Faults.Kind.lostSignal, "A sheet ends with viewDidAppear", "no viewDidAppear of sheet"),
    (.lostStackChange, "Routeway pushes three", "no sign of the end of the step"),
    (.refusedPresentation, "presentedViewController is set", "no onAppear of sheet"),
    (.refusedPresentation, "Routeway jumps", "layers: 1, on top: home"),
    (.lostStackChange, "Routeway pushes three", "home in a stack of 1"),
    (.lostStackChange, "A pop begins within", "0 in a stack of 1"),
    (.lostDismissal, "A dismissal begins within", "on top: sheet"),
    (.lostDismissal, "A dismissal starts", "on top: sheet"),
  ])
  func aPlantedFaultFailsItsRow(fault: Faults.Kind, claim: String, remark: String) async throws {
    let lines = await run(checks(claim), faults: Faults([fault]))
    let row = try #require(lines.first)
    #expect(row.hasPrefix("FAILED") && row.contains(remark), "\(row)")
    #expect(lines.last?.hasPrefix("Conformance failed") == true)
  }

  @Test func aDifferenceThatRoutewayBearsDoesNotFailTheRun() async {
    let lines = await run(checks("goes on updating"), faults: Faults([.frozenCoveredScreen]))
    #expect(lines.first?.hasPrefix("differs") == true)
    #expect(lines.last?.hasPrefix("Conformance passed") == true)
  }

  @Test func aRowIsTimedFromItsMove() async {
    let lines = await run(checks("A sheet ends with viewDidAppear"))
    #expect(lines.first == "held    0.50 s  A sheet ends with viewDidAppear within a second")
  }
}
