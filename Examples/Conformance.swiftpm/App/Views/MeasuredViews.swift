#if os(iOS) || os(Linux)
  import SwiftUI

  /// A stack that records the making of its destinations. With a link, its path refuses every write.
  struct MeasuredStack: View {
    @ObservedObject var fixture: Fixture
    var hasLink: Bool = false

    var body: some View {
      if #available(iOS 16, *), fixture.device.generation >= 16 {
        NavigationStack(path: hasLink ? $fixture.fixedPath : $fixture.boundPath) {
          MeasuredRoot(fixture: fixture, hasLink: hasLink)
        }
      } else {
        Screen(0, fixture)
      }
    }
  }

  /// It does not observe the fixture, so only SwiftUI's own wish runs its destination again.
  @available(iOS 16, *)
  private struct MeasuredRoot: View {
    let fixture: Fixture
    let hasLink: Bool

    var body: some View {
      VStack {
        Screen(0, fixture)
        if hasLink { NavigationLink("Value link", value: 1) }
      }
      .navigationDestination(for: Int.self) { depth in
        let _ = fixture.record(.destination, of: "\(depth)")
        MeasuredScreen(depth: depth, fixture: fixture).id(depth)
      }
    }
  }

  /// Records the first body of each view that SwiftUI makes of it.
  private struct MeasuredScreen: View {
    final class Mark { var hasRun: Bool = false }

    let depth: Int
    let fixture: Fixture
    @State private var mark: Mark = Mark()

    var body: some View {
      if !mark.hasRun { fixture.record(.body, of: "\(depth)") }
      mark.hasRun = true
      return Screen(depth, fixture)
    }
  }

  /// Two tabs, the first of which can get a witness while it is out of the window.
  struct LateWitness: View {
    @ObservedObject var fixture: Fixture

    var body: some View {
      TabView(selection: $fixture[flag: .secondTab]) {
        VStack {
          Screen(0, fixture)
          if fixture.flags.contains(.probe) {
            BodyRecorder(name: "late", fixture: fixture).witnessed(as: "late", by: fixture)
          }
        }
        .tabItem { Text("First") }.tag(false)
        Screen("secondTab", fixture).tabItem { Text("Second") }.tag(true)
      }
    }
  }

  /// Records each update that a change of the fixture causes, and the turn after it.
  struct UpdateRecorder: View {
    @ObservedObject var fixture: Fixture

    var body: some View {
      fixture.record(.update, of: "window")
      fixture.device.schedule(0) { [fixture] in fixture.record(.nextTurn, of: "window") }
      return Color.clear
    }
  }
#endif
