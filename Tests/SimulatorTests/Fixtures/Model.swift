import RoutewaySimulator

struct Item: Identifiable, Hashable {
  let id: String
}

/// The state of a test app, with a log of what SwiftUI did to it.
@MainActor
final class Model: ObservableObject {
  @Published var path: [Int] = [] { didSet { writes += 1 } }
  @Published var flags = [false, false, false] { didSet { writes += 1 } }
  @Published var item: Item? { didSet { writes += 1 } }
  @Published var tab = "a" { didSet { writes += 1 } }
  @Published var number = 0
  var writes = 0
  var madeProbes = 0
  var log: [String] = []
  var probes: [String: Probe.Controller] = [:]
}

/// Hands a model's bindings to some content, and observes it.
struct Observing<Content: View>: View {
  @ObservedObject var model: Model
  @ViewBuilder let content: (ObservedObject<Model>.Wrapper) -> Content

  var body: some View { content($model) }
}

@MainActor
func launch(
  _ model: Model, on profile: SimulatorProfile = .iOS18, in world: World = World(),
  @ViewBuilder content: @escaping (ObservedObject<Model>.Wrapper) -> some View
) async -> SimulatedApp {
  let app = SimulatedApp(profile: profile, world: world) {
    Observing(model: model, content: content)
  }
  await app.settle()
  return app
}

extension SimulatedApp {
  var broken: [Violation.Kind] { violations.map(\.kind) }

  /// Makes a change and lets it play out.
  func after(_ change: () throws -> Void) async rethrows {
    try change()
    await settle()
  }

  /// Makes a change and stops in the middle of its animation.
  func midway(_ change: () throws -> Void) async rethrows {
    try change()
    await advance(seconds: 0.2)
  }
}
