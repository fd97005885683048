import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// The windows of an account, however they came to be open.
@MainActor
struct WindowAccountTests {
  @MainActor final class Model {
    let (main, inner) = (Router<Screen>(root: .home), Router<Screen>(root: .c))
    let center = NavigationCenter<Screen>()
    var windows: [Router<Screen>] = []
  }

  struct Shop: App {
    var model = Model()

    var body: some Scene {
      WindowGroup { screens(of: model.main) }
      RouterWindowGroup(root: Screen.home, prepare: keep, content: screens)
    }

    private func keep(_ router: Router<Screen>) { model.windows.append(router) }

    private func screens(of router: Router<Screen>) -> some View {
      RouterView(router) { screen in
        if screen == .d { RouterView(model.inner) { Page($0) } } else { Page(screen) }
      }
      .navigationCenter(model.center)
    }
  }

  let model = Model()

  func launch() async -> SimulatedApp {
    model.main.switchAccount(to: "ana")
    let app = SimulatedApp(app: Shop(model: model))
    app.supportsMultipleWindows = true
    await app.settle()
    model.main.openWindow(.a, otherwise: .sheet)
    await app.settle()
    return app
  }

  @Test(arguments: [false, true], [false, true])
  func aWindowEndsWhateverOpenedIt(isNested: Bool, isReset: Bool) async throws {
    let app = await launch()
    if isNested { model.main.push(.d) }
    await app.settle()
    (isNested ? model.inner : model.windows[0]).openWindow(.b, otherwise: .sheet)
    await app.settle()
    try app.closeWindow(at: 1)
    model.windows = []
    await app.settle()
    #expect(app.windowLocations.last == "b")

    if isReset { model.main.reset(to: .stack(.home)) } else { model.main.switchAccount(to: "ben") }
    await app.settle()
    #expect(app.windowLocations == ["home"])
  }

  @Test func aWindowsCallbackCannotMoveTheNextAccount() async {
    let app = await launch()
    var outcome: NavigationOutcome?
    model.windows[0].present(.b) { [main = model.main] in outcome = main.push(.item(1)) }
    await app.settle()
    model.main.switchAccount(to: "ben")
    await app.settle()
    #expect(app.windowLocations == ["home"] && outcome == .ignored(.screenLeft))
  }

  @Test func aClosingWindowIsNotInFront() async {
    let app = await launch()
    #expect(model.center.front === model.windows[0])
    model.main.switchAccount(to: "ben")
    #expect(await model.center.open(.push(.b)) == .applied)
    await app.settle()
    #expect(app.windowLocations == ["home > b"])
  }
}
