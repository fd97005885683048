import Foundation
import RoutewayPlatform

/// Opens an engine's links and restores its state, and decides which of the two wins.
///
/// A link wins only once it has taken effect. Until then the saved state is kept, in case the link
/// leads nowhere or a guard refuses it.
@MainActor
package final class Launch {
  private enum Phase {
    /// No store has been read.
    case starting
    /// A link that arrives now is the one that launched the app, and opens in the `first` state.
    /// SwiftUI delivers it some time after the first frame, which was shown at `shownAt`.
    case launching(first: Tree, shownAt: Double?)
    case running
  }

  /// The request that a saved state was heading for, which is due once that state is back.
  struct Resumption {
    var isDue: Bool = false
    let run: @MainActor () -> Void
  }

  /// The latest reset, which begins the next account if that changes before the next save.
  private struct Reset {
    let serial: Int

    /// How things stood a few frames after it. What came later is the old account's again.
    var shown: (tree: Tree, serial: Int, requestLandedAt: Double?)?
  }

  /// For how many seconds after the first frame a link still counts as the one that launched the app.
  private static let launchTime: Double = 2

  /// A few frames, in seconds, within which a view passes on a change of account.
  private static let frameTime: Double = 0.05

  package let engine: Engine
  let links: LinkOpener

  /// The tabs at launch, by which a restoration tells those an update added from those closed.
  let firstTabs: [TabKey]

  /// The key that the view asks for, which it may not yet have had the chance to pass on.
  package var requestedKey: String?

  @DeferredRelease var resumption: Resumption? = nil
  @DeferredRelease private var phase: Phase = .starting
  @DeferredRelease private var session: RestorationSession? = nil
  @DeferredRelease private var lastReset: Reset? = nil
  private var isReconciling: Bool = false
  private var isInBackground: Bool = false

  /// When a link or a request that had waited took effect, if nothing has navigated since.
  private var requestLandedAt: Double?

  /// Whether such a request has taken the place of a saved state that is yet to be restored.
  private var hasLinkLanded: Bool = false

  package init(_ engine: Engine) {
    self.engine = engine
    links = LinkOpener(engine)
    firstTabs = engine.tree.layers[0].container.children.compactMap(\.key)
    engine.onStore = { [weak self] in self?.didStore($0) }
    engine.onUnchanged = { [weak self] in if $0.cause == .restoration { self?.didRestore() } }
    engine.onIdle = { [weak self] in self?.reconcile() }
  }

  /// The clock of the view that shows the engine.
  package var platform: Platform {
    get { links.platform }
    set { links.platform = newValue }
  }

  /// Opens a link, and calls `miss` if it leads nowhere, whether at once or after a lookup.
  @discardableResult
  package func open(
    _ url: URL, from sender: LinkSender, at source: SourcePosition,
    miss: (@MainActor (_ isLate: Bool) -> Void)? = nil
  ) -> NavigationOutcome {
    var link = makeLink(from: sender, at: source)
    link.link = url
    return opening { links.open(link, from: sender, miss: miss) }
  }

  func open(_ plan: LinkPlan, at source: SourcePosition) -> NavigationOutcome {
    opening { links.follow(plan, as: makeLink(from: .code, at: source)) {} }
  }

  /// The window was opened for its first screen, which wins over a saved state as a link does.
  package func didOpenForScreen() { hasLinkLanded = true }

  /// Restores the state from a store, once for each key, and saves it there from then on.
  ///
  /// The session is kept here, so a view that goes and comes back restores nothing twice.
  package func keepState(
    in store: any NavigationStore, _ settings: RestorationSettings,
    onRestore: @escaping @MainActor (RestorationReport) -> Void
  ) {
    if let session, session.settings.key == settings.key {
      return session.adopt(store, onRestore: onRestore)
    }
    let old = session
    if let old {
      leaveAccount(of: old)
      hasLinkLanded = isRecent(requestLandedAt)
    } else {
      phase = .launching(first: engine.tree, shownAt: nil)
      // An app often learns its account just after launch, and the link must outlast that.
      requestLandedAt = hasLinkLanded ? platform.now() : nil
    }
    let new = RestorationSession(
      launch: self, store: store, settings: settings, followsAnother: old != nil,
      onRestore: onRestore)
    new.isInBackground = isInBackground
    session = new
    reconcile()
  }

  /// The screen shows the state, so nothing that was restored has brought the app down.
  package func screenDidArrive() {
    if case .launching(let first, nil) = phase {
      phase = .launching(first: first, shownAt: platform.now())
    }
    closeReset()
    session?.screenDidArrive()
  }

  /// An account that changed along with the latest reset would be known by now.
  private func closeReset() {
    guard session?.wasResetSinceSave == true, lastReset?.shown == nil else { return }
    lastReset?.shown = (engine.tree, engine.nextSerial(), requestLandedAt)
  }

  /// Saves before the system can end the app.
  package func sceneDidChange(isActive: Bool, isInBackground: Bool) {
    self.isInBackground = isInBackground
    if isInBackground, case .launching = phase { phase = .running }
    // What is in the state may already be the next account's.
    guard let session, session.settings.key == requestedKey else { return }
    session.isInBackground = isInBackground
    if !isActive { session.sceneDidResignActive() }
  }

  /// The session has saved, so no reset before now begins another account.
  func forgetReset() { lastReset = nil }

  private func isRecent(_ time: Double?) -> Bool {
    time.map { abs(platform.now() - $0) < Self.launchTime } ?? false
  }

  private func makeLink(from sender: LinkSender, at source: SourcePosition) -> Command {
    var link = Command(.uncover, .link, at: source)
    if case .launching(let first, let shownAt) = phase, !sender.isInApp,
      shownAt == nil || (sender == .system && isRecent(shownAt))
    {
      link.launchState = first
    }
    return link
  }

  private func opening(_ open: () -> NavigationOutcome) -> NavigationOutcome {
    // If the link supersedes the restoration and then fails, the restoration is tried again.
    if isRestorationWaiting { session?.unrestored?.stage = .behindRequest }
    let outcome = open()
    // A link to where the app starts has had its effect.
    if outcome == .ignored(.unchanged), case .starting = phase { hasLinkLanded = true }
    reconcile()
    return outcome
  }

  private var isRestorationWaiting: Bool {
    engine.guards.waiting.contains { $0.cause == .restoration }
  }

  /// Ends all that belongs to the account of a session. What a signed-out user did carries over.
  private func leaveAccount(of old: RestorationSession) {
    let (isNamed, reset) = (old.settings.hasAccount, old.wasResetSinceSave ? lastReset : nil)
    let waitingReset = engine.guards.waiting.first { $0.cause == .reset }?.serial
    let first = waitingReset ?? reset?.serial ?? .max
    let last = waitingReset == nil ? reset?.shown?.serial ?? .max : .max
    let isLeftOver = { (command: Command) in
      command.cause == .restoration
        || (isNamed && (command.serial < first || command.serial > last))
    }
    // A request that has just led through sign-in is the next account's, as a reset is.
    old.end(savingState: reset == nil && (isNamed || !isRecent(requestLandedAt)))
    (session, resumption, lastReset, phase) = (nil, nil, nil, .running)
    engine.exclusively {
      engine.drop(engine.guards.suspended.filter { isLeftOver($0.command) }, hasConsent: true)
      if engine.guards.held.map(isLeftOver) == true { engine.guards.discardHeld() }
    }
    guard isNamed, reset == nil || reset?.shown != nil else { return }
    // Views that were built before the account changed have the old one's models.
    var clean = reset?.shown?.tree ?? Tree(engine.tree.layers[0].container.roots)
    clean.alerts.removeAll { !engine.tree.ids.contains($0.id) }
    engine.record(.reset(clean.withFreshIDs()), .reset)
    requestLandedAt = reset?.shown?.requestLandedAt
  }

  private func didStore(_ command: Command) {
    let cause = command.cause
    if case .setTabs = command.verb, case .launching(var first, let shownAt) = phase {
      _ = try? first.apply(command.verb, from: Origin(equality: engine.equality))
      phase = .launching(first: first, shownAt: shownAt)
    }
    if cause == .userAnswer { return links.didMove(by: command) }
    guard command.verb.isNavigation || cause == .update || cause == .userDismiss else { return }
    links.didMove(by: command)
    if cause == .reset { didReset(command.serial) }
    if cause == .restoration { return didRestore() }
    if command.isFromSave { session?.willBuildRestoredScreens() }
    // What a guard does for a request that waits is no navigation of the user's.
    let isForRequest = engine.guards.suspended.contains {
      command.senders.contains($0.id) || !$0.opened.isEmpty
    }
    if !isForRequest { didNavigate(by: command) }
  }

  private func didReset(_ serial: Int) {
    lastReset = Reset(serial: serial)
    guard session?.settings.hasAccount == true else { return }
    // A transition can keep the screen from showing it for longer than the user takes to act.
    _ = platform.schedule(Self.frameTime) { [weak self] in
      if self?.lastReset?.serial == serial { self?.closeReset() }
    }
  }

  private func didNavigate(by command: Command) {
    let cause = command.cause
    // The link that launched the app may come after all that the save asks for.
    if case .launching = phase, !command.isFromSave { phase = .running }
    if cause == .update { return }
    let isRequest = cause == .link || (command.waitedAt != nil && cause != .reset)
    requestLandedAt = isRequest ? platform.now() : nil
    if cause == .link || (isRequest && session?.followsAnother == true) { hasLinkLanded = true }
    if command.launchState != nil, engine.guards.held?.cause == .restoration {
      engine.guards.discardHeld()
    }
    // A reset that makes way for a held link is the app's doing, as when its splash screen ends.
    if cause != .reset || engine.guards.held?.cause != .link {
      session?.unrestored?.hasUserMovedOn = true
    }
  }

  private func didRestore() {
    (requestLandedAt, hasLinkLanded) = (nil, false)
    resumption?.isDue = true
    if session?.unrestored?.stage != .due { session?.didRestore() }
  }

  /// Takes the saved state as far as what waits in the engine lets it go.
  private func reconcile() {
    guard session != nil || resumption != nil, !isReconciling, !engine.isBusy else { return }
    isReconciling = true
    defer { isReconciling = false }
    if let session { advance(session) }
    if let next = resumption, !isRestorationWaiting {
      resumption = nil
      if next.isDue { next.run() }
    }
    session?.headingMayHaveChanged()
  }

  private func advance(_ session: RestorationSession) {
    let suspended = engine.guards.suspended.map(\.command)
    if !session.hasStarted {
      // The reset that begins this account comes first.
      if session.followsAnother, suspended.contains(where: { $0.cause == .reset }) { return }
      session.start(afterLink: hasLinkLanded)
    }
    guard let pending = session.unrestored else { return }
    let isBehind =
      suspended.contains { $0.cause == .link || (session.followsAnother && $0.verb.isNavigation) }
      || (engine.guards.held?.cause == .link && pending.stage != .due)
    if isRestorationWaiting {
      session.unrestored = PendingRestoration(saved: pending.saved, stage: .submitted)
    } else if hasLinkLanded {
      session.yieldToLink()
    } else if isBehind {
      session.unrestored?.stage = .behindRequest
    } else if pending.isOver {
      session.unrestored = nil
    } else if awaitsTabs(pending.saved, coding: session.settings.coding) {
      session.unrestored?.stage = .due
    } else {
      session.unrestored = PendingRestoration(saved: pending.saved, stage: .submitted)
      session.restore { restore(pending.saved, coding: $0, isAtLaunch: true) }
      advance(session)
    }
  }
}
