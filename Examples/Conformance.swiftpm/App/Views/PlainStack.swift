#if os(iOS) || os(Linux)
  import SwiftUI

  /// A stack and one modal of each sort, in SwiftUI alone.
  struct PlainStack: View {
    @ObservedObject var fixture: Fixture

    var body: some View {
      stack
        .modifier(PlainSheets(fixture: fixture))
        .background(
          Color.clear.fullScreenCover(isPresented: $fixture[flag: .cover]) {
            Screen("cover", fixture)
          }
        )
        .background(
          Color.clear.frame(width: 1, height: 1)
            .popover(isPresented: $fixture[flag: .popover]) { Screen("popover", fixture) }
        )
        .alert("Alert", isPresented: $fixture[flag: .alert]) {
          Button("Cancel", role: .cancel) { fixture.record(.action, of: "alert") }
        }
    }

    @ViewBuilder private var stack: some View {
      if #available(iOS 16, *), fixture.device.generation >= 16 {
        NavigationStack(path: $fixture.boundPath) {
          Screen(0, fixture)
            .background(BodyRecorder(name: "0", fixture: fixture).hidden())
            .navigationDestination(for: Int.self) { PathScreen(depth: $0, fixture: fixture) }
        }
      } else {
        NavigationView { LinkedScreen(depth: 0, fixture: fixture) }.navigationViewStyle(.stack)
      }
    }
  }

  /// A sheet that can present another.
  struct PlainSheets: ViewModifier {
    @ObservedObject var fixture: Fixture

    func body(content: Content) -> some View {
      content.sheet(
        isPresented: $fixture[flag: .sheet], onDismiss: { fixture.record(.onDismiss, of: "sheet") },
        content: { LowerSheet(fixture: fixture) })
    }
  }

  private struct LowerSheet: View {
    @ObservedObject var fixture: Fixture

    var body: some View {
      Screen("sheet", fixture).sheet(
        isPresented: $fixture[flag: .upperSheet],
        onDismiss: { fixture.record(.onDismiss, of: "upperSheet") },
        content: { Screen("upperSheet", fixture) })
    }
  }

  /// A screen of a path, which can push a view that is not in the path.
  @available(iOS 16, *)
  private struct PathScreen: View {
    let depth: Int
    @ObservedObject var fixture: Fixture

    var body: some View {
      Screen(depth, fixture).navigationDestination(isPresented: $fixture[flag: .pushedView]) {
        Screen("pushedView", fixture)
      }
    }
  }

  private struct LinkedScreen: View {
    let depth: Int
    @ObservedObject var fixture: Fixture

    var body: some View {
      Screen(depth, fixture).background(
        NavigationLink(
          destination: LinkedScreen(depth: depth + 1, fixture: fixture),
          isActive: $fixture[reaches: depth + 1], label: { EmptyView() }
        )
        .isDetailLink(false)
      )
      .background(BodyRecorder(name: "\(depth)", fixture: fixture).hidden())
    }
  }
#endif
