import Routeway
import SwiftUI

/// Reports a modifier that belongs in a screen, and is on a Routeway view or in its floating overlay.
///
/// Anywhere else outside a screen, its view may only be in a preview.
struct ScreenModifierCheck: ViewModifier {
  let name: String
  var isInUse: Bool = true
  let source: SourcePosition

  @State private var finding: Finding = Finding()
  @Environment(\.surroundings) private var surroundings: Surroundings

  /// In a sheet of the app's own, `protectsUnsavedWork` still stops the swipe down.
  @Environment(\.isPresented) private var isPresented: Bool

  @MainActor
  private final class Finding {
    weak var wrapped: SceneDriver?
    var isReported: Bool = false
  }

  func body(content: Content) -> some View {
    content
      .onPreferenceChange(ChildNotice.Key.self) { notices in
        MainActor.assumeIsolated {
          finding.wrapped = notices.first?.driver
          check()
        }
      }
      .onAppear { check() }
      .whenChanged(isInUse) { check(isInUse: $0) }
  }

  private func check(isInUse now: Bool? = nil) {
    guard now ?? isInUse, surroundings.entry == nil, !isPresented, !finding.isReported,
      let driver = finding.wrapped ?? surroundings.floatingOver
    else { return }
    finding.isReported = true
    driver.engine.report(
      NavigationIssue(
        .unusedModifier, "`\(name)` is outside every screen, so it has no effect.",
        fix: "Put it on a view that a RouterView's closure builds, and not on the RouterView.",
        at: source))
  }
}
