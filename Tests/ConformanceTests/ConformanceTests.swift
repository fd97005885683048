import RoutewaySimulator
import SwiftUI
import Testing

@testable import Conformance

@MainActor
struct ConformanceTests {
  private func checks(_ claim: String) -> [Check] { Check.all.filter { $0.claim.contains(claim) } }

  /// The remarks of the rows that did not hold.
  private func others(in lines: [String]) -> [String] {
    lines.dropLast().filter { !$0.hasPrefix("held") }
      .map { $0.hasPrefix("skipped") ? String($0.drop { $0 != "[" }) : $0 }
  }

  @Test(arguments: isThorough ? SimulatorProfile.allCases : [.iOS18])
  func everyRowHolds(on profile: SimulatorProfile) async throws {
    let lines = try await SimulatedRun(checks: Check.all, on: profile).finishWithFinger()
    #expect(lines.count == Check.all.count + 1)
    let unexpected = others(in: lines).filter { profile >= .iOS18 || !$0.hasPrefix("[needs iOS") }
    #expect(unexpected == ["[needs regular width]", "[needs regular width]"])
    #expect(lines.last?.hasPrefix("Conformance passed") == true)
  }

  @Test func regularWidthHasPopoversAndNoCollapsedSplit() async throws {
    let checks = checks("A popover") + Check.containers + Check.routeway + Check.features
    let lines = try await SimulatedRun(checks: checks, width: .regular).finish()
    #expect(others(in: lines) == Array(repeating: "[needs compact width]", count: 3))
  }

  @Test func aRunThatNobodyWatchesSkipsTheGestures() async throws {
    let lines = try await SimulatedRun(checks: Check.gestures).finish()
    #expect(others(in: lines) == Check.gestures.map { _ in "[needs a finger]" })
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
    (.refusedPresentation, "A stack under a sheet takes", "no sheet on top"),
    (.refusedPresentation, "Routeway gives a sheet its detents", "no a on top"),
    (.lostStackChange, "Routeway zooms", "no a on top"),
    (.refusedPresentation, "Routeway presents a sheet over an active search", "no sheet"),
  ])
  func aPlantedFaultFailsItsRow(fault: Faults.Kind, claim: String, remark: String) async throws {
    let run = SimulatedRun(checks: checks(claim), faults: Faults([fault]))
    let lines = try await run.finishWithFinger()
    let row = try #require(lines.first)
    #expect(row.hasPrefix("FAILED") && row.contains(remark), "\(row)")
    #expect(lines.last?.hasPrefix("Conformance failed") == true)
  }

  @Test(arguments: [
    (Faults.Kind.frozenCoveredScreen, "goes on updating", "no body of 0"),
    (.lostStackChange, "goes on updating", "no 1 on top"),
    (.refusedPresentation, "runs no body until it is back", "no hosted on top"),
  ])
  func aDifferenceThatRoutewayBearsDoesNotFailTheRun(
    fault: Faults.Kind, claim: String, remark: String
  ) async throws {
    let lines = try await SimulatedRun(checks: checks(claim), faults: Faults([fault])).finish()
    let row = try #require(lines.first)
    #expect(row.hasPrefix("differs") && row.contains(remark), "\(row)")
    #expect(lines.last?.hasPrefix("Conformance passed") == true)
  }

  @Test func aRunShowsItsProgress() async {
    let run = SimulatedRun(checks: checks("A pop starts") + checks("A sheet ends"))
    await run.app.advance(seconds: 0.1)
    #expect(run.app.visibleTexts.contains { $0.hasPrefix("1 of 2: A pop starts") })
    await run.app.settle()
  }

  @Test func theReportNamesTheSystemAndCanBeCopied() async throws {
    let run = SimulatedRun(
      readings: Reading.all.filter { $0.member == "animatedTime" || $0.member == "swipeTime" },
      checks: checks("A sheet ends with viewDidAppear"))
    let lines = try await run.finish()
    #expect(
      lines == [
        "var world = World()",
        "world.animatedTime = 0.5",
        "// world.swipeTime is not measured: needs a finger",
        "held    0.50 s  A sheet ends with viewDidAppear within a second",
        "Conformance passed on Linux, in compact width, under the rules of iOS 18: "
          + "1 held, 0 failed, 0 differs, 0 skipped",
      ])
    #expect(run.app.visibleTexts.contains(lines[3]) && run.app.visibleTexts.first == lines.last)
    try run.app.tap("Copy the report")
    #expect(copiedText() == lines.joined(separator: "\n"))
  }
}
