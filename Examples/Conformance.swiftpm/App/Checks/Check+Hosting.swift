#if os(iOS) || os(Linux)
  import SwiftUI
  import UIKit

  extension Check {
    /// Views in a `UIHostingController`, and the opening of URLs.
    static var hosting: [Check] {
      [
        .models("A hosting controller's views read scenePhase as background") { fixture in
          let host = UIHostingController(rootView: PhaseRecorder(fixture: fixture))
          fixture.move { fixture.presentOnTop(host) }
          try await fixture.wait(for: .completion, of: "present")
          try expect(
            fixture.event(.action, of: "background") != nil, else: "they read another phase")
        },
        .needs("A dismissed hosting controller keeps its views' state") { fixture in
          let host = UIHostingController(rootView: StatefulScreen(fixture: fixture))
          try await fixture.prepare(toSee: "stateful", layers: 2) { fixture.presentOnTop(host) }
          try await fixture.prepare(toSee: "0") { fixture.dismissTop() }
          fixture.move { fixture.presentOnTop(host) }
          try await fixture.wait(for: .action, of: "stateful")
        },
        .models("A dismissed hosting controller runs no body until it is back") { fixture in
          let host = UIHostingController(
            rootView: BodyRecorder(name: "hosted", fixture: fixture)
              .witnessed(as: "hosted", by: fixture))
          try await fixture.prepare(toSee: "hosted", layers: 2) { fixture.presentOnTop(host) }
          try await fixture.prepare(toSee: "0") { fixture.dismissTop() }
          fixture.move { fixture.flags = [.probe] }
          await fixture.outwait()
          try expect(fixture.event(.body, of: "hosted") == nil, else: "it ran one")
          fixture.move { fixture.presentOnTop(host) }
          try await fixture.wait(for: .body, of: "hosted")
        },
        .models(
          "A sheet that closes with its hosting controller gets no write-back, and does not return",
          in: { Screen(0, $0) },
          moves: { fixture in
            let host = UIHostingController(
              rootView: Screen("hosted", fixture).modifier(PlainSheets(fixture: fixture)))
            try await fixture.prepare(toSee: "hosted", layers: 2) { fixture.presentOnTop(host) }
            try await fixture.prepare(toSee: "sheet", layers: 3) { fixture.flags = [.sheet] }
            try await fixture.prepare(toSee: "0") { fixture.layers.first?.dismiss(animated: true) }
            try expect(fixture.flags == [.sheet], else: "it got a write-back")
            try await fixture.prepare(toSee: "hosted", layers: 2) { fixture.presentOnTop(host) }
            await fixture.outwait()
            try expect(fixture.isOnTop("hosted"), else: fixture.sight)
          }),
        .models(
          "systemAction skips outer openURL handlers, and the system answers later",
          in: { NestedHandlers(fixture: $0) },
          moves: { fixture in
            fixture.move { fixture.flags = [.probe] }
            let answer = try await fixture.wait(for: .completion, of: "openURL")
            let call = try await fixture.wait(for: .action, of: "returned")
            try expect(fixture.event(.action, of: "outer") == nil, else: "the outer handler ran")
            try expect(call.number < answer.number, else: "it answered at once")
          }),
      ]
    }
  }

  private struct PhaseRecorder: View {
    let fixture: Fixture
    @Environment(\.scenePhase) private var phase: ScenePhase

    var body: some View {
      Screen("hosted", fixture).onAppear {
        if phase == .background { fixture.record(.action, of: "background") }
      }
    }
  }

  private struct NestedHandlers: View {
    @ObservedObject var fixture: Fixture

    var body: some View {
      ZStack { if fixture.flags.contains(.probe) { Opener(fixture: fixture) } else { Color.clear } }
        .environment(\.openURL, OpenURLAction { _ in .systemAction })
        .environment(
          \.openURL,
          OpenURLAction { _ in
            fixture.record(.action, of: "outer")
            return .handled
          })
    }
  }

  private struct Opener: View {
    let fixture: Fixture
    @Environment(\.openURL) private var openURL: OpenURLAction

    var body: some View {
      Screen(0, fixture).onAppear {
        // No app has this scheme, so the run stays in front.
        guard let url = URL(string: "routeway-unclaimed://link") else { return }
        openURL(url) { _ in fixture.record(.completion, of: "openURL") }
        fixture.record(.action, of: "returned")
      }
    }
  }
#endif
