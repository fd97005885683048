import Routeway
import SwiftUI

/// Choices for ``RouterView/opensLinks(_:)``.
public struct LinkOpeningOptions: OptionSet, Sendable {
  /// The bits of the set.
  public let rawValue: Int

  /// Creates a set from its bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// Lets the system open a new window for a link, where it can have several.
  public static let allowsNewWindows: Self = Self(rawValue: 1)

  /// Gives an unknown link straight to the system, not to an `openURL` handler round this view.
  ///
  /// Only so can a caller of `openURL` learn that no installed app takes the link.
  public static let skipsOuterHandlers: Self = Self(rawValue: 2)
}

/// Sends a scene's incoming URLs, and the links in its text, to its router.
struct LinkOpening: ViewModifier {
  let launch: Launch
  let configuration: ViewConfiguration

  @Environment(\.openURL) private var outer: OpenURLAction
  @Environment(\.linkHandler) private var enclosing: LinkHandler?

  func body(content: Content) -> some View {
    if let options = configuration.options.linkOptions {
      let source = configuration.source
      let handler = LinkHandler(
        launch: launch, options: options, source: source, outer: outer,
        enclosing: enclosing.map(Boxed.init))
      let events: Set<String> = options.contains(.allowsNewWindows) ? [] : ["*"]
      content
        .onOpenURL { url in launch.open(url, from: .system, at: source) }
        // A universal link from a QR code comes only in this way.
        .onContinueUserActivity(NSUserActivityTypeBrowsingWeb) { activity in
          if let url = activity.webpageURL { launch.open(url, from: .system, at: source) }
        }
        #if !os(tvOS) && !os(watchOS)
          .handlesExternalEvents(preferring: events, allowing: events)
        #endif
        .environment(\.openURL, handler.action(from: nil))
        .environment(\.linkHandler, handler)
    } else {
      content
    }
  }
}

/// Tells the router which screen a link in text was in.
struct ScreenLinks: ViewModifier {
  let entry: Identity
  weak var launch: Launch?

  @Environment(\.linkHandler) private var handler: LinkHandler?

  func body(content: Content) -> some View {
    let action = handler?.launch === launch ? handler?.action(from: entry) : nil
    content.overriding(\.openURL, with: action)
  }
}

extension EnvironmentValues {
  private struct LinkHandlerKey: EnvironmentKey {
    static var defaultValue: LinkHandler? { nil }
  }

  fileprivate var linkHandler: LinkHandler? {
    get { self[LinkHandlerKey.self] }
    set { self[LinkHandlerKey.self] = newValue }
  }
}

/// Gives a router the links that its views open.
@MainActor
private struct LinkHandler {
  weak var launch: Launch?
  let options: LinkOpeningOptions
  let source: SourcePosition
  let outer: OpenURLAction

  /// That of the nearest Routeway view round this one.
  let enclosing: Boxed<LinkHandler>?

  func action(from entry: Identity?) -> OpenURLAction { OpenURLAction { open($0, from: entry) } }

  private func open(_ url: URL, from entry: Identity?) -> OpenURLAction.Result {
    if launch?.hasOwnScheme(url) == true {
      var isMissed = false
      offerToRouters(url, from: entry) { isMissed = true }
      return isMissed ? .discarded : .handled
    }
    let outcome = launch?.open(url, from: .view(entry), at: source) { [outer] isLate in
      if isLate { outer(url) }
    }
    guard outcome == .ignored(.unhandledLink) else { return .handled }
    if options.contains(.skipsOuterHandlers) { return .systemAction }
    #if os(watchOS)
      outer(url)
      return .handled
    #else
      // A handler answers at once. The system answers later, when this has already returned.
      var isAccepted = true
      outer(url) { isAccepted = $0 }
      return isAccepted ? .handled : .discarded
    #endif
  }

  /// Keeps a link from the system, which `outer` ends in and which would only hand it back.
  private func offerToRouters(
    _ url: URL, from entry: Identity?, miss: @escaping @MainActor () -> Void
  ) {
    _ = launch?.open(url, from: .view(entry), at: source) { _ in
      let missHere = { @MainActor in
        miss()
        launch?.didMiss(url)
      }
      guard let enclosing, !options.contains(.skipsOuterHandlers) else { return missHere() }
      enclosing.wrappedValue.offerToRouters(url, from: nil, miss: missHere)
    }
  }
}
