import Routeway
import SwiftUI

/// Reports unsaved work that is in no screen, where nothing can protect it.
struct UnprotectedWork: View {
  let hasWork: Bool
  let source: SourcePosition
  weak var engine: Engine?

  @State private var hasReported: Bool = false

  /// In a sheet of the app's own, the modifier still stops the swipe down.
  @Environment(\.isPresented) private var isPresented: Bool

  var body: some View {
    if hasWork, !isPresented, !hasReported { Color.clear.onAppear { report() } }
  }

  private func report() {
    hasReported = true
    let issue = NavigationIssue(
      .unusedModifier, "`protectsUnsavedWork` is outside every screen, so it protects nothing.",
      fix: "Put it on a view that a RouterView's closure builds, and not on the RouterView.",
      at: source)
    (engine?.report ?? NavigationIssue.defaultHandler)(issue)
  }
}
