import RoutewaySimulator
import Testing

@MainActor
struct ExtraWindowTests {
  let model = Model()

  @Test(arguments: [(2001.0, true), (0, true), (-1, false)])
  func theHighestWindowHasTheScreenAndTheTouches(level: Double, isOnTop: Bool) async throws {
    let app = await launchProbed(model)
    await app.after { model.flags[2] = true }
    let window = ExtraWindow(beside: model[probe: "0"], level: level, content: Button("Extra") {})
    await app.settle()
    #expect(app.visibleButtons == ["OK"])
    await app.after { window.setHidden(false) }
    #expect(app.visibleButtons == [isOnTop ? "Extra" : "OK"])
    #expect(app.spokenTexts.contains("Alert") && app.spokenTexts.contains("Extra"))
    if isOnTop { #expect(throws: InteractionError.self) { try app.tap("OK") } }
    await app.after { window.setHidden(true) }
    try await app.after { try app.tap("OK") }
    #expect(model.log.contains("OK") && app.broken == [])
  }
}
