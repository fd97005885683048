#if os(iOS) || os(Linux)
  import RoutewayUI
  import SwiftUI

  /// A `RouterView` whose screens are their names. Some names have more to them.
  struct RoutedScreens: View {
    let fixture: Fixture
    let start: NavigationState<String>

    var body: some View {
      RouterView(fixture.router(startingAt: start)) { (name: String) in
        switch name {
        case "ownSheet": Screen(name, fixture).modifier(PlainSheets(fixture: fixture))
        case "draft": Screen(name, fixture).protectsUnsavedWork(true)
        case "askingDraft": AskingDraft(fixture: fixture)
        case "source": Screen(name, fixture).navigationSource("cover")
        case "search": SearchScreen(fixture: fixture)
        case "links": Links(fixture: fixture)
        case "nested": NestedStack(fixture: fixture)
        default: Screen(name, fixture)
        }
      }
      .tabLabel { (tab: String) in Text(tab) }
    }
  }

  /// A `RouterView` that saves its state, and starts again when the fixture drops its router.
  struct RestoredScreens: View {
    @ObservedObject var fixture: Fixture

    var body: some View {
      RouterView(fixture.router(startingAt: .stack("home"))) { (name: String) in
        Screen(name, fixture)
      }
      .restoresNavigation(store: fixture.store)
    }
  }

  /// A `RouterView` under a lock that follows a flag.
  struct LockedScreens: View {
    @ObservedObject var fixture: Fixture

    var body: some View {
      RoutedScreens(fixture: fixture, start: .stack("home"))
        .lockScreen(isPresented: fixture.flags.contains(.lock)) { Screen("lock", fixture) }
    }
  }

  /// Unsaved work for which Routeway is the sheet's delegate. It records reaching the large detent.
  private struct AskingDraft: View {
    let fixture: Fixture
    @Environment(\.selectedDetent) private var detent: SheetDetent?

    var body: some View {
      let _ = detent == .large ? fixture.record(.action, of: "large") : ()
      Screen("askingDraft", fixture).protectsUnsavedWork(
        true, asking: NavigationAlert("Discard?", buttons: [AlertButton("Discard")]),
        onGestures: true)
    }
  }

  private struct Links: View {
    let fixture: Fixture
    @CurrentNavigator private var navigator: Navigator<String>

    var body: some View {
      List {
        RouterLink("Router link", push: "a")
        if #available(iOS 16, *), fixture.device.generation >= 16 {
          NavigationLink("Value link", value: "b")
        }
        Menu("Menu") {
          Button("Present") {
            fixture.record(.action, of: "menu")
            navigator.present("c")
          }
        }
      }
      .navigationTitle("links")
      .witnessed(as: "links", by: fixture)
    }
  }

  /// A second Routeway view inside a screen, whose pushes must join the outer stack.
  private struct NestedStack: View {
    @ObservedObject var fixture: Fixture

    var body: some View { NStack(stack: $fixture.pathWithRoot) { Screen($0, fixture) } }
  }

  extension Fixture {
    fileprivate var pathWithRoot: [Int] {
      get { [0] + path }
      set { path = Array(newValue.dropFirst()) }
    }
  }
#endif
