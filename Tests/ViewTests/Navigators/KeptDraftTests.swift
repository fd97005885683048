import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// The ways to lose a draft without choosing to discard it.
@MainActor
struct KeptDraftTests {
  struct Editor: View {
    let buttons: (_ save: @escaping @MainActor () -> Void) -> [AlertButton]
    @State private var text = ""

    var body: some View {
      VStack {
        TextField("Text", text: $text)
        Text("Draft \(text)")
      }
      .navigationTitle("d")
      .protectsUnsavedWork(
        !text.isEmpty, asking: NavigationAlert("Discard?", buttons: buttons { text = "" }))
    }
  }

  let router = Router<Screen>(root: .home)

  func edit(
    buttons: @escaping (_ save: @escaping @MainActor () -> Void) -> [AlertButton] = { _ in
      [AlertButton("Discard", role: .destructive), AlertButton("Stay", role: .cancel)]
    }
  ) async throws -> SimulatedApp {
    let app = SimulatedApp {
      RouterView(router) { screen in
        if screen == .d { Editor(buttons: buttons) } else { Page(screen) }
      }
    }
    await app.settle()
    try app.type("hello", into: "Text")
    await app.settle()
    return app
  }

  @Test(arguments: ["Keep editing", "Save", "Discard"])
  func withNoCancelButtonAPlainOneClosesOnlyWhatItHasSaved(answer: String) async throws {
    router.push(.d)
    let app = try await edit { save in
      [
        AlertButton("Discard", role: .destructive), AlertButton("Save", action: save),
        AlertButton("Keep editing"),
      ]
    }
    router.pop()
    try await app.press(answer)
    await app.expect(answer == "Keep editing" ? "home > d" : "home")
  }

  @Test(arguments: ["Stay", "Discard"])
  func removingAScreenBeneathADraftAsks(answer: String) async throws {
    router.push(.a, .d)
    let app = try await edit()
    router.remove { $0 == .a }
    try await app.press(answer)
    await app.expect(answer == "Stay" ? "home > a > d" : "home > d")
    #expect(app.visibleTexts.contains("Draft hello") == (answer == "Stay"))
  }

  @Test func aChangeThatKeepsTheDraftsViewsAsksNothing() async throws {
    router.push(.a)
    router.present(.d)
    let app = try await edit()
    router.remove { $0 == .a }
    await app.expect("home | sheet: d")
    #expect(app.visibleTexts.contains("Draft hello"))
  }

  @Test func aGuestsDraftOutlastsSignIn() async throws {
    router.open(.push(.d))
    let app = try await edit()
    router.switchAccount(to: "ana")
    await app.expect("home > d")
    #expect(app.visibleTexts.contains("Draft hello"))
  }
}
