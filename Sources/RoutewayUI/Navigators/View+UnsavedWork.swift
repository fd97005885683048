import Routeway
import SwiftUI

extension View {
  /// Protects the screen that this view is in, for as long as it has unsaved work.
  ///
  /// The Back button and the swipes are off, so give the screen a Cancel button that calls `back()`.
  /// A verb or link that would close the screen is refused. With an alert it asks first. A
  /// destructive button lets it go on, and so does a plain one that stands beside a cancel button or
  /// whose action saves the work. Apply it outside any `List`, whose rows come and go.
  ///
  /// With an alert and `onGestures`, Back and a swipe down ask the question too. A Back button of
  /// Routeway's then takes the place of the system's.
  public func protectsUnsavedWork(
    _ hasUnsavedWork: @autoclosure @escaping () -> Bool,
    asking alert: NavigationAlert? = nil, onGestures: Bool = false,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> some View {
    // The argument inherits the caller's isolation. Swift 6.0 rejects `&&` in one marked `@MainActor`.
    modifier(
      UnsavedWork(
        hasUnsavedWork(), alert: alert, asksOnGestures: onGestures && alert != nil,
        at: SourcePosition(fileID, line)
      ) {
        hasUnsavedWork()
      })
  }
}

/// What one view last said of its work.
@MainActor
private final class Draft {
  let id: Identity = Identity()

  /// Asked when a verb runs, so that an action can save and then close before any view updates.
  @DeferredRelease var isActive: @MainActor () -> Bool = { false }
  @DeferredRelease var alert: NavigationAlert? = nil

  /// The screen that a link has pushed its view over, or has pushed it as.
  var host: Identity?

  func protection(asksOnGestures: Bool, while isThere: @escaping @MainActor () -> Bool = { true })
    -> Protection
  {
    Protection(
      of: id, isActive: { [weak self] in self?.isActive() == true && isThere() },
      alert: { [weak self] in self?.alert }, asksOnGestures: asksOnGestures)
  }
}

private struct UnsavedWork: ViewModifier {
  private let wasActive: Bool
  @Boxed private var alert: NavigationAlert?
  private let asksOnGestures: Bool
  private let source: SourcePosition
  private let isActive: @MainActor () -> Bool

  /// New with each value, so that the body runs when only a closure has changed.
  private let stamp: Identity = Identity()

  @State private var draft: Draft = Draft()
  @Environment(\.surroundings) private var surroundings: Surroundings

  init(
    _ wasActive: Bool, alert: NavigationAlert?, asksOnGestures: Bool, at source: SourcePosition,
    isActive: @escaping @MainActor () -> Bool
  ) {
    self.alert = alert
    (self.wasActive, self.source) = (wasActive, source)
    (self.asksOnGestures, self.isActive) = (asksOnGestures, isActive)
  }

  func body(content: Content) -> some View {
    (draft.isActive, draft.alert) = (isActive, alert)
    let claim = UnsavedWorkClaim(draft: draft, wasActive: wasActive, asksOnGestures: asksOnGestures)
    return
      content
      .modifier(
        ScreenModifierCheck(name: "protectsUnsavedWork", isInUse: wasActive, source: source)
      )
      .appendingPreference(UnsavedWorkClaim.Key.self, claim)
      // A preference stops at a sheet of the screen's own, so a view in sight also claims directly.
      .onAppear { claimInSight() }
      .onDisappear { register([]) }
      .whenChanged(wasActive) { _ in surroundings.driver?.send(.screenDidChange) }
      .background {
        if wasActive { Color.clear.interactiveDismissDisabled() }
        if wasActive, let navigator = pushedViewNavigator {
          ProtectedBack(asks: asksOnGestures) { navigator.goBack() }
        }
      }
  }

  /// The navigator, if this view is not the router's but one that a `NavigationLink` has pushed.
  private var pushedViewNavigator: (any AnyNavigator)? {
    surroundings.navigators.last.flatMap { $0.servesPushedView ? $0 : nil }
  }

  private func claimInSight() {
    register([draft.protection(asksOnGestures: asksOnGestures)])
    if draft.host == nil { claimAsPushedView() }
  }

  /// No preference leaves such a view, and it also disappears when it is only covered.
  private func claimAsPushedView() {
    guard let entry = pushedViewNavigator?.entry, let engine = surroundings.driver?.engine
    else { return }
    let claim = draft.protection(asksOnGestures: asksOnGestures) { [weak engine] in
      engine?.hasPushedView(at: entry) == true
    }
    draft.host = entry
    engine.protect(entry, [claim], by: .pushedView(draft.id))
  }

  private func register(_ claims: [Protection]) {
    guard let entry = surroundings.entry else { return }
    surroundings.driver?.engine.protect(entry, claims, by: .view(draft.id))
  }
}

/// One view's claim. It travels as a preference, so that it lasts while its screen is covered.
private struct UnsavedWorkClaim: Equatable, Sendable {
  struct Key: PreferenceKey {
    static var defaultValue: [UnsavedWorkClaim] { [] }

    static func reduce(value: inout [UnsavedWorkClaim], nextValue: () -> [UnsavedWorkClaim]) {
      value += nextValue()
    }
  }

  let draft: Draft
  let wasActive: Bool
  let asksOnGestures: Bool

  @MainActor var protection: Protection {
    let protection = draft.protection(asksOnGestures: asksOnGestures)
    protection.hasLostView = { [weak draft, wasActive] in wasActive && draft == nil }
    return protection
  }

  static func == (lhs: UnsavedWorkClaim, rhs: UnsavedWorkClaim) -> Bool {
    lhs.draft === rhs.draft
      && (lhs.wasActive, lhs.asksOnGestures) == (rhs.wasActive, rhs.asksOnGestures)
  }
}

/// Hands the claims made within one screen to its engine.
struct UnsavedWorkCollecting: ViewModifier {
  weak var engine: Engine?
  let entry: Identity
  let wasSavedWithDraft: Bool

  func body(content: Content) -> some View {
    content
      .onAppear { if wasSavedWithDraft { engine?.didShowRestoredDraft(entry) } }
      .onPreferenceChange(UnsavedWorkClaim.Key.self) { [weak engine, entry] claims in
        MainActor.assumeIsolated {
          let protections = claims.map(\.protection)
          engine?.protect(entry, protections, by: .views)
        }
      }
      .clearingPreference(UnsavedWorkClaim.Key.self)
  }
}
