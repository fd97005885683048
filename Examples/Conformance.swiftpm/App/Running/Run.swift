#if os(iOS) || os(Linux)
  import Combine
  import SwiftUI

  /// Measures the world and runs the checks, one after another, each with new views.
  @MainActor
  final class Run: ObservableObject {
    /// The views on screen, and what they are for.
    struct Trial {
      let progress: String
      let content: @MainActor (Fixture) -> any View
      let fixture: Fixture
    }

    @Published private(set) var current: Trial?

    /// What the user is to do now.
    @Published private(set) var instruction: String?
    @Published private(set) var isFinished: Bool = false
    private(set) var report: Report
    private(set) var hasUsedFinger: Bool = false

    private let readings: [Reading]
    private let checks: [Check]
    private let output: @MainActor (String) -> Void
    private let device: Device
    private var hasStarted: Bool = false
    private var progress: (done: Int, total: Int) = (0, 0)

    init(
      readings: [Reading], checks: [Check], device: Device,
      output: @escaping @MainActor (String) -> Void
    ) {
      (self.readings, self.checks, self.device, self.output) = (readings, checks, device, output)
      report = Report(
        device: device,
        members: readings.map { Member(name: $0.member, remark: Report.needsFinger) },
        rows: checks.map { Row(claim: $0.claim, result: .skipped, remarks: [Report.needsFinger]) })
    }

    /// Runs all that needs no finger.
    func start(isCompact: Bool) {
      guard !hasStarted else { return }
      (hasStarted, report.isCompact) = (true, isCompact)
      run(withFinger: false)
    }

    /// Runs the rest, and adds it to the report.
    func goOnWithFinger() {
      guard isFinished else { return }
      hasUsedFinger = true
      run(withFinger: true)
    }

    private func run(withFinger: Bool) {
      let needs = readings.map(\.needsFinger) + checks.map(\.needsFinger)
      (isFinished, progress) = (false, (0, needs.filter { $0 == withFinger }.count))
      Task {
        for (index, reading) in readings.enumerated() where reading.needsFinger == withFinger {
          report.members[index] = await take(reading)
        }
        for line in report.world { output(line) }
        // Each row is printed at once, so that a crash leaves those before it.
        for (index, check) in checks.enumerated() {
          if check.needsFinger == withFinger { report.rows[index] = await perform(check) }
          output(report.rows[index].description)
        }
        isFinished = true
        output(report.summary)
      }
    }

    private func take(_ reading: Reading) async -> Member {
      var member = Member(name: reading.member)
      let fixture = await begin("Measuring \(reading.member)", showing: reading.content)
      do {
        member.value = try await reading.read(fixture)
      } catch {
        member.remark = (error as? Skip)?.reason ?? "\(error)"
      }
      await end(fixture)
      return member
    }

    private func perform(_ check: Check) async -> Row {
      var row = Row(claim: check.claim)
      let fixture = await begin(check.claim, showing: check.content)
      do {
        try await fixture.rest()
        try await check.moves(fixture)
        row.seconds = fixture.seconds
      } catch let skip as Skip {
        (row.result, row.remarks) = (.skipped, [skip.reason])
      } catch {
        (row.result, row.remarks) = (check.isNeeded ? .failed : .differs, ["\(error)"])
      }
      let problems = fixture.routerLogs.flatMap(\.problems)
      if !problems.isEmpty { (row.result, row.remarks) = (.failed, row.remarks + problems) }
      await end(fixture)
      return row
    }

    private func begin(
      _ title: String, showing content: @escaping @MainActor (Fixture) -> any View
    ) async -> Fixture {
      let fixture = Fixture(device: device)
      fixture.isCompact = report.isCompact
      fixture.instruct = { [weak self] in
        self?.instruction = $0
        if let instruction = $0 { self?.output(instruction) }
      }
      progress.done += 1
      current = Trial(
        progress: "\(progress.done) of \(progress.total): \(title)", content: content,
        fixture: fixture)
      await fixture.pause(0.3)
      return fixture
    }

    private func end(_ fixture: Fixture) async {
      await fixture.closePresentations()
      current = nil
      await fixture.pause(0.2)
    }
  }
#endif
