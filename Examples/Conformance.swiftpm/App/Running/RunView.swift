#if os(iOS) || os(Linux)
  import SwiftUI
  import UIKit

  /// Shows each check's views while it runs, and the report at the end.
  struct RunView: View {
    @StateObject private var run: Run
    @Environment(\.horizontalSizeClass) private var width: UserInterfaceSizeClass?

    init(
      readings: [Reading], checks: [Check], device: Device,
      output: @escaping @MainActor (String) -> Void
    ) {
      _run = StateObject(
        wrappedValue: Run(readings: readings, checks: checks, device: device, output: output))
    }

    var body: some View {
      ZStack {
        if let trial = run.current {
          AnyView(trial.content(trial.fixture))
            .witnessed(as: "window", by: trial.fixture)
            .id(ObjectIdentifier(trial.fixture))
        } else if run.isFinished {
          report
        }
      }
      .frame(maxWidth: .infinity, maxHeight: .infinity)
      .overlay(alignment: .top) { banner }
      .onAppear { run.start(isCompact: width != .regular) }
    }

    @ViewBuilder private var banner: some View {
      if let trial = run.current {
        VStack {
          Text(trial.progress).font(.footnote)
          Text(run.instruction ?? "Do not touch the screen.").bold()
        }
        .padding()
        .background(.regularMaterial)
        .allowsHitTesting(false)
      }
    }

    private var report: some View {
      List {
        Text(run.report.summary).bold()
        Button("Copy the report") { UIPasteboard.general.string = run.report.text }
        Button(run.hasUsedFinger ? "Try the gestures again" : "Go on with a finger") {
          run.goOnWithFinger()
        }
        ForEach(run.report.rows, id: \.claim) { row in
          Text(row.description).font(.footnote).foregroundColor(color(of: row.result))
        }
        Text(run.report.world.joined(separator: "\n")).font(.footnote)
      }
    }

    private func color(of result: Row.Result) -> Color {
      switch result {
      case .held: .primary
      case .failed: .red
      case .differs: .orange
      case .skipped: .secondary
      }
    }
  }
#endif
