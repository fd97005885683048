import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

enum Screen: Hashable, Codable {
  case home, a, b, c, d, s1, s2, s3
  case item(Int)
}

let profiles: [SimulatorProfile] = isThorough ? SimulatorProfile.allCases : [.iOS15, .iOS18]
let modernProfiles: [SimulatorProfile] =
  isThorough ? [.iOS16, .iOS17, .iOS18, .iOS26] : [.iOS16, .iOS26]

typealias TestView = RouterView<Screen, Page>

/// A screen titled by its own name, so that the simulator's location reads like a state.
struct Page: View {
  let name: String
  @State private var count = 0
  @Environment(\.dismiss) private var dismiss

  init(_ screen: Any) { name = "\(screen)" }

  var body: some View {
    VStack {
      Text(name)
      Button("Count \(count)") { count += 1 }
      Button("Dismiss") { dismiss() }
    }
    .navigationTitle(name)
  }
}

/// A router on screen, with a record of what was built and reported.
@MainActor
final class Rig {
  final class Log {
    var navigators: [Screen: Navigator<Screen>] = [:]
    var builds: [Screen] = []
    var issues: [NavigationIssue] = []
  }

  let router: Router<Screen>
  let app: SimulatedApp
  let log = Log()

  init(
    _ profile: SimulatorProfile, _ state: NavigationState<Screen> = .stack(.home),
    width: UserInterfaceSizeClass = .compact, storage: [String: SceneStorageValue] = [:],
    prepare: (Router<Screen>) -> Void = { _ in },
    configure: @escaping (TestView) -> TestView = { $0 }
  ) {
    let router = Router(state)
    self.router = router
    router.onIssue = { [log] in log.issues.append($0) }
    prepare(router)
    app = SimulatedApp(profile: profile, horizontalSizeClass: width, sceneStorage: storage) {
      [log] in
      configure(
        RouterView(router) { screen, navigator in
          let _ = log.navigators.updateValue(navigator, forKey: screen)
          let _ = log.builds.append(screen)
          Page(screen)
        })
    }
  }

  static func settled(
    _ profile: SimulatorProfile, _ state: NavigationState<Screen> = .stack(.home),
    width: UserInterfaceSizeClass = .compact
  ) async -> Rig {
    let rig = Rig(profile, state, width: width)
    await rig.app.settle()
    return rig
  }

  func navigator(_ screen: Screen) throws -> Navigator<Screen> {
    try #require(log.navigators[screen])
  }

  /// Settles, then checks that the state and the screen agree with the test and no rule is broken.
  func expect(
    _ state: String, shown: String? = nil, sourceLocation: SourceLocation = #_sourceLocation
  ) async {
    await app.expect(shown ?? state, sourceLocation: sourceLocation)
    #expect(router.state.description == state, sourceLocation: sourceLocation)
  }
}

extension SimulatedApp {
  func expect(_ location: String, sourceLocation: SourceLocation = #_sourceLocation) async {
    await settle()
    #expect(self.location == location, sourceLocation: sourceLocation)
    #expect(violations.isEmpty, "\(violations)", sourceLocation: sourceLocation)
  }

  func press(_ labels: String...) async throws {
    for label in labels {
      await settle()
      try tap(label)
    }
    await settle()
  }
}

/// A value that a test changes and a view observes.
@MainActor
final class Box<Value>: ObservableObject {
  @Published var value: Value

  init(_ value: Value) { self.value = value }
}

struct Bound<Value, Content: View>: View {
  @ObservedObject var box: Box<Value>
  @ViewBuilder let content: (Binding<Value>) -> Content

  var body: some View { content($box.value) }
}

final class Payload {}
