import Foundation

/// The comparisons as a Markdown table.
struct Report: CustomStringConvertible {
  let comparisons: [Comparison]

  var description: String {
    let header = ["Work", "Measured", "Baseline", "Target", "Holds"]
    let rows = comparisons.map(cells)
    let widths = header.indices.map { column in
      rows.reduce(header[column].count) { max($0, $1[column].count) }
    }
    let rule = widths.map { String(repeating: "-", count: $0) }
    return ([header, rule] + rows).map { row in
      let padded = zip(row, widths).map { $0 + String(repeating: " ", count: $1 - $0.count) }
      return "| " + padded.joined(separator: " | ") + " |"
    }.joined(separator: "\n")
  }

  private func cells(of comparison: Comparison) -> [String] {
    let ratio = comparison.measured / comparison.baseline
    let verdict = comparison.holds ? "yes" : "NO"
    let text: (Double) -> String =
      switch comparison.unit {
      case .seconds: time
      case .bytes: size
      case .count: { String(Int($0)) }
      }
    let outcome: [String] =
      switch comparison.target {
      case .within(let times):
        [String(format: "within %gx", times), verdict + String(format: " (%.2fx)", ratio)]
      case .atMost(let limit):
        ["at most \(text(limit))", verdict]
      case .none:
        ["none", String(format: "(%.2fx)", ratio)]
      }
    let baseline = "\(text(comparison.baseline)), \(comparison.baselineName)"
    return [comparison.work, text(comparison.measured), baseline] + outcome
  }

  private func size(_ bytes: Double) -> String {
    bytes < 1e4 ? String(format: "%.0f B", bytes) : String(format: "%.0f KB", bytes / 1024)
  }

  private func time(_ seconds: Double) -> String {
    switch seconds {
    case ..<1e-5: String(format: "%.0f ns", seconds * 1e9)
    case ..<1e-2: String(format: "%.0f µs", seconds * 1e6)
    default: String(format: "%.0f ms", seconds * 1e3)
    }
  }
}
