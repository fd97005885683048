import Foundation
import Routeway
import Testing

/// The committed file of each format, and what happens to damaged copies of it.
@MainActor
struct SavedDataTests {
  let start: NavigationState<Screen> = .stack(.signIn)
  let fixture: Data
  let expected: NavigationState<Screen> = .tabs(
    [
      "shop": .split(
        sidebar: .stack(.library), content: .stack(.book(7), .search(text: "café \"noir\""))),
      "account": .stack(.account),
    ], selected: "shop"
  )
  .presenting(
    .stack(.settings, .about),
    as: .sheet(detents: [.height(120), .fraction(0.3), .medium, .large], selected: .medium)
  )
  .presenting(.stack(.book(8)), as: .popover)

  init() throws {
    let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
      .deletingLastPathComponent()
    fixture = try Data(contentsOf: folder.appendingPathComponent("Fixtures/format-1.json"))
  }

  @Test func format1OpensHoweverAnEditorSavesIt() throws {
    let text = String(decoding: fixture, as: UTF8.self)
    let rewritten = try JSONSerialization.data(
      withJSONObject: JSONSerialization.jsonObject(with: fixture))
    let texts = [
      text, "\u{FEFF}" + text, text.replacing("\n", with: "\r\n"), text.replacing("  ", with: "\t"),
      text.replacing("é", with: "\\u00E9"),
      text.replacing(#""formatVersion": 1"#, with: #""formatVersion": 1.0"#),
      text.replacing(#""container":"#, with: #""note": [null, "\ud83d\ude00"], "container":"#),
    ]
    for data in texts.map({ Data($0.utf8) }) + [rewritten, try #require(text.data(using: .utf16))] {
      let router = Router(start)
      #expect(router.restore(from: data).isComplete)
      #expect(router.state == expected)
    }
  }

  @Test func unusableDataIsNamedAndChangesNothing() {
    let layers = Array(repeating: "{}", count: 257).joined(separator: ",")
    let cases: [(String, RestorationFailure.Kind)] = [
      ("", .empty), ("{\"formatV", .truncated), ("<plist>", .foreign), ("[1]", .foreign),
      (#"{"formatVersion":1}"#, .foreign), (#"{"formatVersion":2,"layers":3}"#, .newerFormat),
      (String(repeating: " ", count: 4 * 1024 * 1024 + 1), .tooLarge),
      (String(repeating: "[", count: 100_000), .tooDeep),
      (String(repeating: "[", count: 65) + String(repeating: "]", count: 65), .tooDeep),
      (String(repeating: "[", count: 64) + String(repeating: "]", count: 64), .foreign),
      (#"{"a":"}\"}"#, .truncated), (#"{"a":nope}"#, .foreign), ("int main() {", .foreign),
      (#"{"\ud800":1}"#, .foreign), (#"{"\x":1}"#, .foreign), ("{\"\u{1}\":1}", .foreign),
      (#"{"formatVersion":1,"layers":[\#(layers)]}"#, .tooDeep),
      (#"{"formatVersion":1,"layers":[{"container":{"stack":[]}}]}"#, .rootLost),
    ]
    for (text, kind) in cases {
      let router = Router(start)
      #expect(router.restore(from: Data(text.utf8)).failure?.kind == kind)
      #expect(router.state == start)
    }
  }

  @Test func aFormatVersionThatIsTextIsQuoted() {
    let report = Router(start).restore(from: Data(#"{"formatVersion":"1"}"#.utf8))
    #expect(report.description.contains(#"its format version, "1", is not a number"#))
  }

  @Test func everyTruncationIsRefusedAndEveryAlterationSurvived() throws {
    let data = try Router(expected).save()
    var random = Seeded(1)
    for index in data.indices {
      let router = Router(start)
      #expect(
        router.restore(from: data[..<index]).failure?.kind == (index == 0 ? .empty : .truncated))
      for byte in [data[index] ^ 1, UInt8(random.below(256))] {
        var altered = data
        altered[index] = byte
        let router = Router(start)
        let report = router.restore(from: altered)
        #expect(report.failure == nil ? !router.screens.isEmpty : router.state == start)
      }
    }
  }
}
