#if os(iOS) || os(Linux)
  /// All that a run has found, as text to send.
  @MainActor
  struct Report {
    static let needsFinger: String = "needs a finger"

    let device: Device
    var isCompact: Bool = true
    var members: [Member]
    var rows: [Row]

    /// The lines of Swift that give the simulator this device's ways.
    var world: [String] {
      members.isEmpty ? [] : ["var world = World()"] + members.map(\.description)
    }

    /// Scripts/run-conformance waits for a line that starts as this one does.
    var summary: String {
      let verdict = rows.contains { $0.result == .failed } ? "failed" : "passed"
      let counts = Row.Result.allCases.map { result in
        "\(rows.filter { $0.result == result }.count) \(result.rawValue.lowercased())"
      }
      return
        "Conformance \(verdict) on \(device.name), in \(isCompact ? "compact" : "regular") width, "
        + "under the rules of iOS \(device.generation): \(counts.joined(separator: ", "))"
    }

    var text: String { (world + rows.map(\.description) + [summary]).joined(separator: "\n") }
  }
#endif
