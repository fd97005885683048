import RoutewaySimulator
import Testing

/// The controllers and recognisers that the system adds by itself.
@MainActor
struct SystemPresentationTests {
  let model = Model()

  @Test func anActiveSearchIsPresentedAndBlocksNoSheet() async throws {
    let app = await launch(model) { [model] bindings in
      NavigationStack {
        Text("0").background(Probe(name: "0", model: model)).searchable(
          text: bindings.tab, prompt: "Find")
      }
      .sheet(isPresented: bindings.flags[0]) { Text("sheet") }
    }
    try await app.after { try app.type("x", into: "Find") }
    #expect(model[probe: "0"].presentedViewController?.isSearch == true)
    await app.after { model.flags[0] = true }
    #expect(app.location == "0 | sheet: sheet" && app.broken == [])
    await app.after { model.flags[0] = false }
    try await app.after { try app.tap("Cancel") }
    #expect(model[probe: "0"].presentedViewController == nil && model.tab == "")
  }

  @Test func anOpenMenuIsPresented() async throws {
    let app = await launch(model) { [model] _ in
      Menu("More") { Button("Item") {} }.background(Probe(name: "0", model: model))
    }
    try await app.after { try app.tap("More") }
    #expect(model[probe: "0"].presentedViewController != nil)
    try await app.after { try app.tap("Item") }
    #expect(model[probe: "0"].presentedViewController == nil)
  }

  @Test func turningOffARecogniserCancelsItsSwipe() async throws {
    let app = await launchProbed(model)
    await app.after { model.path = [1] }
    try await app.midway { try app.swipeBack() }
    await app.after {
      model[probe: "0"].navigationController?.interactivePopGestureRecognizer?.isEnabled = false
    }
    #expect(model.path == [1] && app.visibleTexts.contains("1"))
  }
}
