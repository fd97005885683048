import RoutewaySimulator
import RoutewayUI
import SwiftUI

/// Plays the events of one mixed script.
@MainActor
final class MixedRun {
  let router: Router<MixedScreen>
  let world: MixedWorld
  let app: SimulatedApp
  let host: MixedScript.Host
  let variations: [String]
  private(set) var issues: [NavigationIssue] = []
  private(set) var counts: [String: Int] = [:]

  /// The events since the last rest, and what was showing then.
  private var recent: [MixedEvent] = []
  private var lastPlace: [String] = []

  /// Whether a verb has been called in this very frame.
  private var hasNewVerb: Bool = false

  /// The number of the last screen that a verb opened. The roots have negative numbers.
  private var lastNumber: Int = 2

  init(_ script: MixedScript) {
    let (router, world) = (Router(Self.start(in: script.host)), MixedWorld(profile: script.profile))
    let outer = Router(root: 0)
    (self.router, self.world, host) = (router, world, script.host)
    variations = script.world
    app = SimulatedApp(profile: script.profile, world: Variation.world(script.world)) {
      if script.host == .nested {
        RouterView(outer) { _ in MixedRoot(router: router, world: world) }
      } else {
        MixedRoot(router: router, world: world)
      }
    }
    router.onIssue = { [weak self] in self?.issues.append($0) }
    outer.onIssue = router.onIssue
    router.addGuard { $0.entering.contains(.guarded) ? .refuse : .allow }
  }

  func play(_ events: [MixedEvent]) async throws(MixedFailure) {
    for event in [.settle] + events + [.settle, .verb(.deepLink), .settle] {
      defer { hasNewVerb = event.isVerb }
      switch event {
      case .wait(let milliseconds): await app.advance(seconds: Double(milliseconds) / 1000)
      case .settle: try await rest()
      default:
        // Plain SwiftUI cannot take a link and a sheet in one frame, nor can one finger tap both.
        if !event.isVerb, recent.contains(where: { !$0.isVerb }) { await app.advance(seconds: 0) }
        let isMoving = app.isTransitioning
        guard (try? perform(event)) != nil else { continue }
        recent.append(event)
        counts["actions", default: 0] += 1
        if isMoving { counts["actions during a transition", default: 0] += 1 }
        if case .tap(let control) = event { counts["taps on \(control)", default: 0] += 1 }
      }
    }
  }

  private static func start(in host: MixedScript.Host, _ path: [MixedScreen] = [])
    -> NavigationState<MixedScreen>
  {
    var state: NavigationState<MixedScreen> =
      switch host {
      case .stack, .nested: .stack(.page(-1))
      case .tabs: .tabs(["a": .stack(.page(-1)), "b": .stack(.page(-2))], selected: "a")
      case .split: .split(sidebar: .stack(.page(-1)), detail: .stack(.page(-2)))
      }
    for screen in path { state.push(screen) }
    return state
  }

  private func rest() async throws(MixedFailure) {
    await app.settle()
    // Settling does not wait for a look at something that has just gone.
    await app.advance(seconds: 0.3)
    await app.settle()
    try checkAtRest()
    if recent.count == 1 { try checkEffect(of: recent[0], from: lastPlace) }
    (recent, lastPlace) = ([], place)
    counts["checks at rest", default: 0] += 1
  }

  private func perform(_ event: MixedEvent) throws {
    switch event {
    case .tap(let control):
      // From iOS 26 a tap gets through during a push, and plain SwiftUI then loses its sheet.
      if control == .ownSheet, app.isTransitioning { throw InteractionError.transitionUnderWay }
      // It also loses a change of its path that meets the push of a link's own view.
      let isClosing = app.isTransitioning && app.transitions.last?.kind != .push
      if [.itemLink, .viewLink].contains(control), isClosing || hasNewVerb {
        throw InteractionError.transitionUnderWay
      }
      try app.tap(control.rawValue)
    case .doubleTap(let control):
      try app.tap(control.rawValue)
      try? app.tap(control.rawValue)
    case .verb(let verb): perform(verb)
    case .gesture(.back): try app.tapBack()
    case .gesture(.backTwo): try app.longPressBack(levels: 2)
    case .gesture(.cancelledSwipe): try app.swipeBack(cancelled: true)
    case .gesture(.swipeDown): try app.swipeDown()
    case .gesture(.cancelledSwipeDown): try app.swipeDown(cancelled: true)
    case .gesture(.turn) where host == .split:
      app.horizontalSizeClass = app.horizontalSizeClass == .compact ? .regular : .compact
    case .gesture(.turn): try app.tapTab(app.location.contains("*a") ? "b" : "a")
    case .wait, .settle: break
    }
  }

  private func perform(_ verb: MixedEvent.Verb) {
    lastNumber += 1
    switch verb {
    case .push: router.push(.page(lastNumber))
    case .present: router.present(.page(-lastNumber))
    case .pop: router.pop()
    case .back: router.back()
    case .popToRoot: router.popToRoot()
    case .dismissAll: router.dismissAll()
    case .removeFirst:
      let first = router.screens.first { !$0.title.contains("-") }
      // A root that has been replaced cannot be removed, and to try is reported.
      guard first != router.screens.first else { return }
      router.remove { $0 == first }
    case .replace:
      // A page needs a stack, which a routed layer lacks.
      guard !router.state.description.contains(": (view)") else { return }
      router.replace(with: .page(lastNumber))
    case .deepLink: router.open(.go(to: Self.start(in: host, [.page(lastNumber)])))
    }
  }
}
