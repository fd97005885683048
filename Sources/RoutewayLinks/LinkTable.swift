import Foundation

/// An app's links, declared once: it matches them, prints them and writes the association file.
///
/// ```swift
/// let links = try LinkTable<Screen>(
///   prefixes: ["https://example.com", "bookshop://"],
///   rules: [
///     LinkRule("/", to: .library),
///     LinkRule("/books/:id", to: Screen.book),
///   ])
/// links.match("bookshop://books/7")  // .book(7)
/// links.url(for: .book(7))           // https://example.com/books/7
/// ```
///
/// The most specific rule wins, whatever the order of the rules. A table is immutable and can be
/// used from any thread. `Screen` needs no conformance, and can be a route type of your own.
public struct LinkTable<Screen>: Sendable {
  let rules: [LinkRule<Screen>]
  /// For each rule, its pattern and then its aliases.
  let bindings: [[PatternBinding]]
  let printingIndex: PrintingIndex<Screen>
  let matcher: LinkMatcher

  /// Builds a table.
  ///
  /// - Parameters:
  ///   - prefixes: How the app's links start, such as `https://example.com`,
  ///     `https://*.example.com` or `myapp://`. The first that can be printed is.
  ///   - rules: The patterns and their screens.
  ///   - exclusions: Patterns for links that belong in the browser even though a rule would match
  ///     them. They can have literals, `:_`, a final rest or stem, and required query items.
  ///   - caseSensitive: Pass `false` for the ASCII letters in paths to match in either case, as
  ///     links in QR codes need. Values keep the link's case, and query items are compared exactly.
  /// - Throws: ``LinkTableError`` for a malformed prefix or pattern, a pattern whose values do not
  ///   fit its screen, or two rules that cannot be told apart.
  public init(
    prefixes: [String], rules: [LinkRule<Screen>], excluding exclusions: [String] = [],
    caseSensitive: Bool = true
  ) throws {
    self.rules = rules
    self.printingIndex = PrintingIndex(rules)
    self.bindings = try rules.map { try $0.bindings() }
    self.matcher = try LinkMatcher(
      prefixes: prefixes, bindings: bindings, exclusions: exclusions, ignoresCase: !caseSensitive)
  }

  /// The screen that a link stands for, or `nil` if there is none.
  ///
  /// Any text is safe to pass. To learn why it did not match, use `mismatch(for:)`.
  public func match(_ link: String) -> Screen? {
    guard case .success(let found) = resolve(link) else { return nil }
    return found.screen
  }

  /// The screen that a URL stands for, or `nil` if there is none.
  public func match(_ url: URL) -> Screen? {
    match(url.absoluteString)
  }

  /// Why a link does not match, or `nil` if it does.
  public func mismatch(for link: String) -> LinkMismatch? {
    guard case .failure(let mismatch) = resolve(link) else { return nil }
    return mismatch
  }

  /// Why a URL does not match, or `nil` if it does.
  public func mismatch(for url: URL) -> LinkMismatch? {
    mismatch(for: url.absoluteString)
  }

  /// The schemes of the prefixes that are not the web's, such as `myapp`.
  package var customSchemes: Set<String> {
    Set(matcher.prefixes.filter { !$0.isWeb }.map(\.scheme))
  }

  /// The screen that a link stands for together with its values, or the reason there is none.
  package func resolve(_ link: String) -> Result<(screen: Screen, values: LinkValues), LinkMismatch>
  {
    var found: (screen: Screen, values: LinkValues)?
    let mismatch = matcher.match(link) { rule, values in
      found = rules[rule].read(values).map { ($0, values) }
      return found != nil
    }
    return found.map { .success($0) } ?? .failure(mismatch ?? .unknownPath)
  }
}
