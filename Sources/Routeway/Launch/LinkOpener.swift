import Foundation
import RoutewayPlatform

enum LinkPlan {
  /// Makes the verb anew for each opening, because a verb carries the ids of its entries.
  case perform(() -> Verb)
  case resolve(@MainActor () async -> LinkPlan?)
  case handled
  indirect case sending(Any, LinkPlan)
}

/// Who opened a link.
package enum LinkSender: Equatable {
  /// SwiftUI, for another app or a notification.
  case system
  /// A call of the router's `open`.
  case code
  /// A call of `openURL` in a view, and the screen that it is in.
  case view(Identity?)

  var isInApp: Bool { self != .system && self != .code }
  var entry: Identity? { if case .view(let entry) = self { entry } else { nil } }
}

/// One call of `handleLinks`.
struct LinkParser {
  /// The app's own schemes, if a table has named them.
  let schemes: Set<String>
  let parse: @MainActor (URL, LinkSender, Engine) -> LinkPlan?
}

/// Turns links into commands, once for each arrival.
@MainActor
final class LinkOpener {
  /// For how many seconds the same link counts as the same arrival.
  private static let arrivalTime: Double = 3

  let parsers: Handlers<LinkParser> = Handlers()
  @DeferredRelease var onUnhandled: (@MainActor (URL) -> Void)? = nil

  /// The clock of the view, once there is one.
  var platform: Platform = .current {
    didSet {
      let shift = platform.now() - oldValue.now()
      showing?.time += shift
      handled?.time += shift
      missed?.time += shift
    }
  }

  private unowned let engine: Engine

  /// The link that navigated last, if nothing else has since, and the last one that was consumed.
  private var showing: (url: URL, time: Double)?
  private var handled: (url: URL, time: Double)?

  /// The last link of the app's own scheme that went to `onUnhandled`, which may open it again.
  private var missed: (url: URL, time: Double)?

  init(_ engine: Engine) { self.engine = engine }

  /// Whether the system would hand a link straight back to this app.
  func hasOwnScheme(_ url: URL) -> Bool {
    parsers.all.contains { $0.handler.schemes.contains(url.scheme?.lowercased() ?? "") }
  }

  /// Gives the app a link that led nowhere.
  func didMiss(_ url: URL) {
    if hasOwnScheme(url) { missed = (url, platform.now()) }
    onUnhandled?(url)
  }

  /// Opens a link, and calls `miss` if it leads nowhere, whether at once or after a lookup.
  func open(_ link: Command, from sender: LinkSender, miss: (@MainActor (_ isLate: Bool) -> Void)?)
    -> NavigationOutcome
  {
    guard let url = link.link else { return .ignored(.unhandledLink) }
    let miss = miss ?? { [weak self] _ in self?.didMiss(url) }
    let isRepeat = [showing, handled, sender == .code ? nil : missed].contains { arrival in
      arrival.map { $0.url == url && abs(platform.now() - $0.time) < Self.arrivalTime } ?? false
    }
    if isRepeat || engine.guards.waiting.contains(where: { $0.link == url }) {
      return engine.conclude(link, as: .ignored(.doubleTap), "repeats a link that has just come")
    }
    for (_, parser) in parsers.all {
      guard let plan = parser.parse(url, sender, engine) else { continue }
      return follow(plan, as: link) { miss(true) }
    }
    if parsers.isEmpty {
      engine.report(
        NavigationIssue(
          .missingLinkTable, "A link was opened on a router that has no link table.",
          fix: "Call `handleLinks` where you create the router.", at: link.source))
    }
    miss(false)
    return engine.conclude(link, as: .ignored(.unhandledLink))
  }

  /// Carries out a plan. `link` has all of the command but its verb.
  func follow(_ plan: LinkPlan, as link: Command, miss: @escaping @MainActor () -> Void)
    -> NavigationOutcome
  {
    var link = link
    switch plan {
    case .sending(let message, let plan):
      link.ticket = link.ticket ?? LinkTicket()
      link.ticket?.messages.insert(message, at: 0)
      return follow(plan, as: link, miss: miss)
    case .handled:
      handled = link.link.map { ($0, platform.now()) }
      return engine.conclude(link, as: .applied, "was handled, with no navigation")
    case .perform(let verb):
      (link.verb, showing) = (verb(), nil)
      // A link that was looked up keeps its place among the requests.
      return engine.submit(link, madeAt: link.number == nil ? nil : link.serial)
    case .resolve(let lookUp):
      if engine.isFromEndedAccount(link) { return engine.conclude(link, as: .ignored(.screenLeft)) }
      // Only the answer tells whether this link replaces a request that waits for a guard.
      link.serial = engine.nextSerial()
      link.number = link.number ?? link.serial
      engine.note(.request(link, .pending, detail: "waits for its lookup"))
      engine.exclusively {
        engine.delegate?.checkAccount(sparing: [])
        engine.drop(engine.guards.suspended.filter { $0.reason == .lookup })
        let request = SuspendedRequest(link, to: nil, for: .lookup)
        engine.suspend(request, for: lookUp) { [weak self] engine, link, plan in
          guard let plan else {
            engine.finish(&link, as: .ignored(.unhandledLink))
            return miss()
          }
          _ = self?.follow(plan, as: link, miss: miss)
        }
      }
      return .pending
    }
  }

  /// Lets the next account open the links that the last one has just opened.
  func forgetArrivals() { (showing, missed) = (nil, nil) }

  /// Ends the arrival of the last link, or begins that of a new one.
  func didMove(by command: Command) { showing = command.link.map { ($0, platform.now()) } }
}

extension Launch {
  package func hasOwnScheme(_ url: URL) -> Bool { links.hasOwnScheme(url) }
  package func didMiss(_ url: URL) { links.didMiss(url) }
}
