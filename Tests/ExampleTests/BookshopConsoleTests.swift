import Testing

@testable import Bookshop
@testable import SwiftUI

@MainActor
struct BookshopConsoleTests {
  private func output(of commands: [String]) async throws -> [String] {
    var input = commands[...]
    var printed: [String] = []
    let console = Console(
      options: try ConsoleOptions(arguments: []), output: { printed.append($0) },
      content: { AppRoot(app: BookshopApp()) })
    await console.run { input.popFirst() }
    return printed
  }

  /// What the console prints for `trace`, after some other commands.
  private func trace(after commands: [String]) async throws -> [String] {
    let printed = try await output(of: commands + ["trace"])
    // The screen is printed last.
    return try #require(printed.dropLast().last).split(separator: "\n").map(String.init)
  }

  @Test func aNotificationOpensItsBookBeneathTheLock() async throws {
    let screens = try await output(
      of: ["tap Settings", "tap Lock", "notify bookshop://books/8", "tap Unlock"])
    #expect(screens[3].contains("Bookshop is locked.") && !screens[3].contains("Emma"))
    #expect(screens[4].contains("Library > Emma"))
  }

  @Test func traceNamesTheCallBehindASheetThatCoversTheInspector() async throws {
    let lines = try await trace(after: ["tap Settings"])
    let request = try #require(lines.first { $0.hasPrefix("present settings") }, "\(lines)")
    #expect(request.contains(" at Bookshop/") && request.hasSuffix(": applied"))
    #expect(lines.last == "  shown")
  }

  @Test func traceSaysWhyALinkWentNowhere() async throws {
    let lines = try await trace(after: ["open bookshop://bok/7"])
    let last = try #require(lines.last)
    #expect(last.hasPrefix("link bookshop://bok at"))
    #expect(last.hasSuffix(": ignored, as the link is unknown"))
  }
}
