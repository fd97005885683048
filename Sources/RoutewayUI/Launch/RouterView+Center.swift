import Routeway
import SwiftUI

extension RouterView {
  /// Lets the app's center open links in this view's router while its scene is the front one.
  ///
  /// The windows that the router opens join the same center.
  public func navigationCenter(_ center: NavigationCenter<Screen>) -> Self {
    with { $0.center = center.core }
  }
}

/// Joins a view's router to its center, if it has one.
struct CenterJoining: View {
  let launch: Launch
  let center: Center?

  @Environment(\.scenePhase) private var phase: ScenePhase
  #if os(macOS)
    @Environment(\.appearsActive) private var appearsActive: Bool
  #endif

  var body: some View {
    if let center = center ?? launch.center {
      Color.clear
        .onAppear { center.viewDidAppear(of: launch, isInFront: phase != .background) }
        .onDisappear { center.viewDidDisappear(of: launch) }
        #if os(macOS)
          // Every window is active there.
          .whenChanged(appearsActive) { if $0 { center.didComeToFront(launch) } }
        #endif
    }
  }
}
