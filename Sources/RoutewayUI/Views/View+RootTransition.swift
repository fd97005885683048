import SwiftUI

extension RouterView {
  /// Animates a change of the window's root: a `reset`, a `setRoot` or a change of account.
  ///
  /// The old screens stay in sight for as long as the transition takes. Layers close first.
  public func rootTransition(_ transition: AnyTransition) -> Self {
    with { $0.rootTransition = transition }
  }
}

extension View {
  /// Opacity is what SwiftUI uses by default, and naming it keeps the view's type the same.
  @MainActor func rootTransition(of scene: SceneModel?) -> some View {
    transition(scene?.configuration.options.rootTransition ?? .opacity)
  }
}
