import Foundation
import RoutewayLinks

private enum Screen: Equatable {
  case home
  case book(Int)
  case user(String)
  case range(String, String)
  case file(String)
  case page(String?, String)
  case search(String, [String])
  case room(String, Int?)
  case site(String, String)
  case help(String)
  case callback(String)
}

private let prefixes: [String] = [
  "https://example.com", "myapp://", "https://*.example.org", "http://localhost:8080/app",
]

private let tables: [LinkTable<Screen>] = [true, false].compactMap {
  try? makeTable(caseSensitive: $0)
}

private func makeTable(caseSensitive: Bool) throws -> LinkTable<Screen> {
  try LinkTable(
    prefixes: prefixes,
    rules: [
      LinkRule("/", to: .home),
      LinkRule("/books/:id", aliases: ["/b/:id.json"], to: Screen.book),
      LinkRule("/@:name", to: Screen.user),
      LinkRule("/diff/:old...:new", to: Screen.range),
      LinkRule("/files/*path", to: Screen.file),
      LinkRule("/:language?/pages/:name?!draft", to: Screen.page),
      LinkRule("/search?q=:text&tag=*tags", to: Screen.search),
      LinkRule("/#/room/:id?at=:event?", to: Screen.room),
      LinkRule("//:language.example.org/wiki/*title", to: Screen.site),
      LinkRule("/help/:topic", to: Screen.help).exempt(from: "/help*"),
      LinkRule("/callback?code=:code", to: Screen.callback).restricted(toScheme: "myapp"),
    ],
    excluding: ["/files/private/*_", "/:_/privacy", "/help*"], caseSensitive: caseSensitive)
}

/// The first byte chooses the table, and what the others are: a pattern, a value, or a link's end.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  precondition(tables.count == 2, "A table does not build.")
  let bytes = UnsafeBufferPointer(start: start, count: count)
  let text = String(decoding: bytes.dropFirst(), as: UTF8.self)
  let table = tables[Int(bytes.first ?? 0) / 8 % 2]
  switch Int(bytes.first ?? 0) % 8 {
  case 0: checkDeclaring(text)
  case 1: checkPrinting(text, in: table)
  case 2: checkMatching(text, in: table)
  case 3: checkMatching("https://fr.example.org" + text, in: table)
  case let choice: checkMatching(prefixes[choice - 4] + text, in: table)
  }
  return 0
}

private func checkMatching(_ link: String, in table: LinkTable<Screen>) {
  guard case .success(let (screen, values)) = table.resolve(link) else {
    return precondition(table.match(link) == nil, "A mismatch has a screen.")
  }
  if let host = values.host {
    let isOurs = ["example.com", "localhost"].contains(host) || host.hasSuffix(".example.org")
    precondition(isOurs && !host.contains("@"), "A foreign host was accepted.")
  }
  switch screen {
  case .callback: precondition(values.host == nil, "A rule matched under another scheme.")
  case .help(let topic): precondition(topic != "privacy", "A rule escaped another exclusion.")
  default: break
  }
  // `URL` escapes a second time in a part that also has something to escape, and keeps white space.
  if !link.utf8.contains(UInt8(ascii: "%")), values.host != nil,
    link.unicodeScalars.last.map({ $0.properties.isWhitespace || $0 == "\u{FEFF}" }) == false,
    let url = URL(string: link)
  {
    precondition(table.match(url) == screen, "Text and URL disagree.")
  }
  for name in values.names.prefix(4) {
    precondition(values[name] != nil && values[name] == values.all(name).first, "A value is lost.")
  }
  if let url = table.url(for: screen) {
    precondition(table.match(url) == screen, "A printed link leads elsewhere.")
  }
}

private func checkPrinting(_ text: String, in table: LinkTable<Screen>) {
  let screen: Screen = .search(text, [text])
  precondition(table.url(for: screen).flatMap(table.match) == screen, "A query value is lost.")
  let user = table.url(for: .user(text), prefix: "myapp://")
  precondition(text.isEmpty || user.flatMap(table.match) == .user(text), "A path value is lost.")
}

private func checkDeclaring(_ text: String) {
  _ = try? LinkTable<Int>(prefixes: [text], rules: [LinkRule("/", to: 0)]).url(for: 0)
  let rule = LinkRule(text) { (values: LinkValues) in values.description }
  let tables = [
    try? LinkTable(prefixes: prefixes, rules: [rule]),
    try? LinkTable(prefixes: prefixes, rules: [LinkRule("/*_", to: "")], excluding: [text]),
    try? LinkTable(
      prefixes: prefixes, rules: [rule.exempt(from: text)], excluding: [text], caseSensitive: false),
  ]
  let appIDs = ["ABCDE12345.com.example.app"]
  for case let table? in tables {
    _ = table.match("https://example.com" + text)
    guard let file = try? table.associationFile(for: "example.com", appIDs: appIDs) else {
      continue
    }
    let again = try? table.associationFile(
      for: "example.com", appIDs: appIDs, keepingServicesOf: file.data)
    precondition(again == file, "The association file is not JSON.")
  }
}
