/// One line of input to the console.
enum ConsoleCommand: Equatable {
  case tap(String)
  case back
  case swipe
  case tab(String)
  case width(UserInterfaceSizeClass)
  case open(URL)
  case notify(URL)
  case type(String, into: String)
  case window(Int)
  case closeWindow
  case trace
  case help
  case quit

  static let usage: String = """
    Commands:
      tap <label>             Tap a button or a link
      back                    Tap Back
      swipe                   Swipe the top sheet away or, with none, swipe back
      tab <label>             Select a tab
      width compact|regular   Change the width of the window
      open <url>              Open a link in the app
      notify <url>            Tap a notification that has this "link" in its userInfo
      type <field> = <text>   Fill in a text field
      window <number>         Bring a window to the front
      close                   Close the front window
      trace                   Show the history of the app's navigation inspector
      help                    Show this text
      quit                    Leave
    """

  /// Reads a command in any letter case. Returns nil if it is unknown or incomplete.
  init?(_ line: String) {
    let verb = line.prefix { !$0.isWhitespace }
    let rest = Self.trimmed(line.dropFirst(verb.count))
    switch (verb.lowercased(), rest.lowercased()) {
    case ("back", ""): self = .back
    case ("swipe", ""): self = .swipe
    case ("close", ""): self = .closeWindow
    case ("trace", ""): self = .trace
    case ("help", ""): self = .help
    case ("quit", ""), ("exit", ""): self = .quit
    case (_, ""): return nil
    case ("tap", _): self = .tap(rest)
    case ("tab", _): self = .tab(rest)
    case ("width", "compact"): self = .width(.compact)
    case ("width", "regular"): self = .width(.regular)
    case ("window", _):
      guard let number = Int(rest), number > 0 else { return nil }
      self = .window(number)
    case ("open", _), ("notify", _):
      guard let url = URL(string: rest), url.scheme != nil else { return nil }
      self = verb.lowercased() == "open" ? .open(url) : .notify(url)
    case ("type", _):
      guard let sign = rest.firstIndex(of: "=") else { return nil }
      self = .type(Self.trimmed(rest[sign...].dropFirst()), into: Self.trimmed(rest[..<sign]))
    default: return nil
    }
  }

  /// The text without the spaces, line ends and byte-order mark around it.
  static func trimmed(_ text: some StringProtocol) -> String {
    text.trimmingCharacters(in: .whitespacesAndNewlines.union(["\u{FEFF}"]))
  }
}
