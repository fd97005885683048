import Foundation

extension Router {
  /// Opens a table's links by returning to their screen if it is open, and pushing it if not.
  @discardableResult
  public func handleLinks(_ table: LinkTable<Screen>) -> NavigationSubscription {
    handleLinks(table, action: LinkAction.reuse)
  }

  /// Opens a table's links as a closure says. The table can be of screens or of routes of your own.
  ///
  /// ```swift
  /// router.handleLinks(links) { screen in .go(to: .stack(.library, screen)) }
  /// ```
  @discardableResult
  public func handleLinks<Route>(
    _ table: LinkTable<Route>, action: @escaping @MainActor (Route) -> LinkAction<Screen>?
  ) -> NavigationSubscription {
    addParser(for: table.customSchemes) { url, _ in table.match(url).flatMap(action) }
  }

  /// Opens links with a parser of your own. Parsers and tables are tried in the order added.
  @discardableResult
  public func handleLinks(parser: @escaping @MainActor (URL) -> LinkAction<Screen>?)
    -> NavigationSubscription
  {
    handleLinks { (url: URL, _: LinkOrigin<Screen>) in parser(url) }
  }

  /// Opens a table's links as a closure says, which also learns where each was opened from.
  ///
  /// ```swift
  /// router.handleLinks(links) { screen, origin in origin.isInApp ? .push(screen) : .reuse(screen) }
  /// ```
  @discardableResult
  public func handleLinks<Route>(
    _ table: LinkTable<Route>,
    withOrigin action: @escaping @MainActor (Route, LinkOrigin<Screen>) -> LinkAction<Screen>?
  ) -> NavigationSubscription {
    addParser(for: table.customSchemes) { url, origin in
      table.match(url).flatMap { action($0, origin) }
    }
  }

  /// Opens links with a parser of your own, which also learns where each was opened from.
  @discardableResult
  public func handleLinks(
    withOrigin parser: @escaping @MainActor (URL, LinkOrigin<Screen>) -> LinkAction<Screen>?
  ) -> NavigationSubscription {
    addParser(for: [], parser)
  }

  private func addParser(
    for schemes: Set<String>,
    _ parser: @escaping @MainActor (URL, LinkOrigin<Screen>) -> LinkAction<Screen>?
  ) -> NavigationSubscription {
    let erased = LinkParser(schemes: schemes) { url, sender, engine in
      let location = sender.entry.flatMap(engine.tree.location(of:))
      let navigator = location.map { Navigator<Screen>(engine, at: $0) }
      return parser(url, LinkOrigin(isInApp: sender.isInApp, navigator: navigator))?.plan
    }
    return launch.links.parsers.add(erased)
  }

  /// Receives each link that led nowhere, at once or after a lookup, so that a browser can have it.
  public var onUnhandledLink: (@MainActor (URL) -> Void)? {
    get { launch.links.onUnhandled }
    set { launch.links.onUnhandled = newValue }
  }

  /// Opens a link. It passes the guards, and needs no view to be showing yet.
  ///
  /// An unknown link changes nothing. A link that is delivered twice within three seconds, with
  /// no other navigation between, or while it waits, navigates once.
  @discardableResult
  public func open(
    _ url: URL, fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    launch.open(url, from: .code, at: SourcePosition(fileID, line))
  }

  /// Opens a link that came with no URL, such as one from a notification or an intent.
  @discardableResult
  public func open(
    _ action: LinkAction<Screen>, fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    launch.open(action.plan, at: SourcePosition(fileID, line))
  }
}
