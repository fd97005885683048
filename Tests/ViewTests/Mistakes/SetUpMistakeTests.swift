import Combine
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

// Nothing here suspends, so no other test can report while the default handler is replaced.
@MainActor
struct SetUpMistakeTests {
  private enum AppTab: String { case shop, account }

  private final class Switch: ObservableObject { @Published var isOn: Bool = false }

  private struct Switching<Content: View>: View {
    @ObservedObject var model: Switch
    @ViewBuilder let content: (Bool) -> Content

    var body: some View { content(model.isOn) }
  }

  private let router: Router<Screen> = Router(root: .home)
  private let model: Switch = Switch()
  private let tabs: NavigationState<Screen> = .tabs(
    [AppTab.shop: .stack(.home), .account: .stack(.a)], selected: .shop)

  private func plain(_ router: Router<Screen>, line: UInt = #line) -> TestView {
    RouterView(router, line: line) { Page($0) }
  }

  private func issues(during work: () throws -> Void) rethrows -> [NavigationIssue] {
    var issues: [NavigationIssue] = []
    let handler = NavigationIssue.defaultHandler
    defer { NavigationIssue.defaultHandler = handler }
    NavigationIssue.defaultHandler = { issues.append($0) }
    try work()
    return issues
  }

  /// Shows a view, and lets it settle after each of some steps.
  private func issues(
    @ViewBuilder in view: @escaping @MainActor (_ isOn: Bool) -> some View,
    after steps: [() -> Void] = []
  ) -> [NavigationIssue] {
    issues {
      let app = SimulatedApp { Switching(model: model, content: view) }
      for step in [{}] + steps {
        step()
        app.advanceWithoutTasks(seconds: 10)
      }
    }
  }

  private func expectOne(
    _ issues: [NavigationIssue], _ kind: NavigationIssue.Kind, line: UInt,
    sourceLocation: SourceLocation = #_sourceLocation
  ) {
    #expect(issues.map(\.kind) == [kind], sourceLocation: sourceLocation)
    #expect(
      issues.map { "\($0.fileID):\($0.line)" } == ["\(#fileID):\(line)"],
      sourceLocation: sourceLocation)
  }

  // MARK: A router that nobody kept

  @Test func aNavigatorWhoseRouterWasNeverKeptSaysSoOnce() {
    let navigator = Router<Screen>(root: .home).topNavigator
    let found = issues {
      navigator.push(.a, line: 7)
      navigator.push(.b)
    }
    expectOne(found, .missingNavigator, line: 7)
  }

  @Test(arguments: [false, true]) func aLateCallToARouterThatWasUsedIsNoMistake(isShown: Bool) {
    var router: Router<Screen>? = Router(root: .home)
    let navigator = router?.topNavigator
    if isShown {
      let app = SimulatedApp { [weak router] in router.map { plain($0) } }
      app.settleWithoutTasks()
    } else {
      router?.push(.a)
    }
    router = nil
    let reported = issues { #expect(navigator?.push(.b) == .ignored(.screenLeft)) }
    #expect(reported == [])
  }

  // MARK: Two views of one router

  @Test(arguments: [false, true]) func twoViewsThatBothPresentAreReportedOnce(isAlert: Bool) {
    let present = { _ = isAlert ? router.showAlert(NavigationAlert("Hello")) : router.present(.a) }
    let found = issues(
      in: { _ in
        VStack {
          plain(router)
          plain(router, line: 7)
        }
      }, after: [present, { router.go(to: .stack(.home)) }, present])
    expectOne(found.filter { $0.kind != .presentationFailed }, .sharedRouter, line: 7)
  }

  @Test func aViewThatOnlyMirrorsIsNoMistake() {
    let found = issues(
      in: { _ in
        VStack {
          plain(router)
          plain(router).holdsPresentations(true)
        }
      }, after: [{ router.push(.a) }, { router.present(.b) }])
    #expect(found == [])
  }

  @Test func aViewThatTakesTheOthersPlaceIsNoMistake() {
    let exchange = {
      model.isOn = true
      router.present(.a)
    }
    let found = issues(
      in: { isOn in if isOn { plain(router) } else { plain(router) } }, after: [exchange])
    #expect(found == [] && router.state.description == "home | sheet: a")
  }

  @Test func aViewInEachOfTwoWindowsIsNoMistake() {
    let found = issues {
      let windows = [SimulatedApp { plain(router) }, SimulatedApp { plain(router) }]
      for window in windows { window.settleWithoutTasks() }
      router.present(.a)
      for window in windows { window.settleWithoutTasks() }
      #expect(windows.map(\.location) == ["home | sheet: a", "home | sheet: a"])
    }
    #expect(found == [])
  }

  // MARK: Unsaved work

  @Test func workOutsideEveryScreenIsReportedOnceThereIsSome() {
    let toggle = { model.isOn.toggle() }
    #expect(issues(in: { plain(router).protectsUnsavedWork($0) }) == [])
    let found = issues(
      in: { plain(router).protectsUnsavedWork($0, line: 7) }, after: [toggle, toggle, toggle])
    expectOne(found, .unusedModifier, line: 7)
  }

  @Test func workInAScreenAPreviewOrTheAppsOwnSheetIsNoMistake() {
    let editor = Text("Editor").protectsUnsavedWork(true)
    #expect(issues(in: { _ in RouterView(router) { _ in editor } }) == [])
    #expect(issues(in: { _ in editor.onNavigationMessage(Int.self) { _ in } }) == [])
    #expect(issues(in: { _ in editor.navigator(.preview(Screen.a)) }) == [])
    #expect(issues(in: { _ in Text("Home").sheet(isPresented: .constant(true)) { editor } }) == [])
  }

  @Test func aReceiverOnTheRouterViewIsReported() {
    let found = issues(in: { _ in plain(router).onNavigationMessage(Int.self, line: 7) { _ in } })
    expectOne(found, .unusedModifier, line: 7)
  }

  // MARK: Tabs

  @Test func aTabModifierForTheScreenTypeIsReported() {
    let (first, second) = (Router(tabs), Router(tabs))
    let label = issues(in: { _ in plain(first, line: 7).tabLabel { (_: Screen) in Text("Label") } })
    expectOne(label, .unusedModifier, line: 7)
    let container = issues(in: { _ in
      plain(second, line: 8).tabContainer { (_: RouterTabs<Screen>) in Text("Bar") }
    })
    expectOne(container, .unusedModifier, line: 8)
  }

  @Test func screensCanBeTheKeysOfTabs() {
    let router = Router<Screen>(.tabs([Screen.a: .stack(.a), .b: .stack(.b)], selected: .a))
    let found = issues(
      in: { _ in plain(router).tabLabel { (_: Screen) in Text("Label") } },
      after: [
        { router.present(.tabs([AppTab.shop: .stack(.c), .account: .stack(.d)], selected: .shop)) }
      ])
    #expect(found == [] && router.state.presentations.count == 1)
  }

  @Test func aTabModifierMayBeForTabsThatComeLater() {
    let router = Router(tabs)
    let found = issues(in: { _ in
      plain(router).tabLabel { (_: Int) in Text("Label") }
        .tabContainer { (_: RouterTabs<Int>) in Text("Bar") }
    })
    #expect(found == [])
  }
}
