#if os(iOS) || os(Linux)
  import SwiftUI

  /// Two tabs, the first of which holds a stack.
  struct PlainTabs: View {
    @ObservedObject var fixture: Fixture

    var body: some View {
      TabView(selection: $fixture[flag: .secondTab]) {
        PlainStack(fixture: fixture).tabItem { Text("First") }.tag(false)
        Screen("secondTab", fixture).tabItem { Text("Second") }.tag(true)
      }
    }
  }

  /// Two tabs of iOS 18, the second of which can be hidden.
  struct HidingTabs: View {
    @ObservedObject var fixture: Fixture

    var body: some View {
      if #available(iOS 18, *), fixture.device.generation >= 18 {
        TabView(selection: $fixture[flag: .secondTab]) {
          Tab("First", systemImage: "1.circle", value: false) { Screen(0, fixture) }
          Tab("Second", systemImage: "2.circle", value: true) { StatefulScreen(fixture: fixture) }
            .hidden(fixture.flags.contains(.hiddenTab))
        }
      } else {
        Screen(0, fixture)
      }
    }
  }

  /// Records an action when it appears with the state of an earlier appearance.
  struct StatefulScreen: View {
    let fixture: Fixture
    @State private var hasAppeared: Bool = false

    var body: some View {
      Screen("stateful", fixture).onAppear {
        if hasAppeared { fixture.record(.action, of: "stateful") }
        hasAppeared = true
      }
    }
  }

  /// A split whose compact column follows either a flag or the selection of its list.
  struct PlainSplit: View {
    @ObservedObject var fixture: Fixture
    var followsSelection: Bool = false

    var body: some View {
      if #available(iOS 17, *), fixture.device.generation >= 17, !followsSelection {
        NavigationSplitView(preferredCompactColumn: $fixture.compactColumn) {
          Screen("sidebar", fixture)
        } detail: {
          PlainStack(fixture: fixture)
        }
      } else if #available(iOS 16, *), fixture.device.generation >= 16 {
        NavigationSplitView {
          List(selection: $fixture.selection) { Text("Row").tag(0) }
            .witnessed(as: "sidebar", by: fixture)
        } detail: {
          Screen(0, fixture)
        }
      } else {
        Screen(0, fixture)
      }
    }
  }

  extension Fixture {
    @available(iOS 17, *)
    fileprivate var compactColumn: NavigationSplitViewColumn {
      get { self[flag: .detailColumn] ? .detail : .sidebar }
      set { self[flag: .detailColumn] = newValue == .detail }
    }

    fileprivate var selection: Int? {
      get { self[flag: .detailColumn] ? 0 : nil }
      set { self[flag: .detailColumn] = newValue != nil }
    }
  }

  /// A stack whose root can be searched.
  struct PlainSearch: View {
    let fixture: Fixture

    var body: some View {
      NavigationView { SearchScreen(fixture: fixture) }.navigationViewStyle(.stack)
    }
  }

  /// A screen whose search follows a flag, which it can from iOS 17.
  struct SearchScreen: View {
    @ObservedObject var fixture: Fixture
    @State private var text: String = ""

    var body: some View {
      if #available(iOS 17, *), fixture.device.generation >= 17 {
        Screen("search", fixture)
          .searchable(text: $text, isPresented: $fixture[flag: .search], prompt: "Search")
      } else {
        Screen("search", fixture)
      }
    }
  }

  /// A stack whose pushes zoom from a source that no view has.
  struct SourcelessZoom: View {
    @ObservedObject var fixture: Fixture
    @Namespace private var namespace: Namespace.ID

    var body: some View {
      if #available(iOS 18, *), fixture.device.generation >= 18 {
        NavigationStack(path: $fixture.path) {
          Screen(0, fixture).navigationDestination(for: Int.self) {
            Screen($0, fixture).navigationTransition(.zoom(sourceID: "absent", in: namespace))
          }
        }
      } else {
        Screen(0, fixture)
      }
    }
  }
#endif
