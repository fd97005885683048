import Routeway
import SwiftUI

/// One of the app's screens, with its navigator in the environment.
struct ScreenView: View {
  @ObservedObject var node: ScreenNode

  @Environment(\.configurationID) private var configurationID: Identity?

  var body: some View {
    // The probe stays while an inlined screen is between owners, and so has no content.
    ZStack { ScreenContent(node: node, configurationID: node.version(for: configurationID)) }
      .modifier(PresenceReporting(presence: node.presence))
      .probed(
        by: TransitionProbe(
          id: node.id, role: .screen, scene: node.presenter, isProtected: node.isProtected)
      )
      .background {
        // In the app's own container the layer's view is in the root screen, which pushes cover.
        if let scene = node.presenter, scene.driver.hosting == .appNavigationView {
          RenderReporter(steps: scene.steps, scene: scene)
        }
      }
      .zooming(node.zoom)
  }

}

private struct ScreenContent: View {
  @ObservedObject var node: ScreenNode

  /// Here only so that a new builder updates this view.
  let configurationID: Identity?

  var body: some View {
    if let entry = node.entry, let owner = node.owner {
      let built = owner.configuration.build(entry, owner.driver.engine, node.placement)
      // A pushed screen inherits from its container, not from its pusher, so each gets its own.
      ZStack { built.view }
        .environment(\.surroundings, owner.inherited.adding(built.navigator, on: owner.driver))
        .environment(\.shownRoot, ShownRoot(entry: node.shownRoot))
        .modifier(ScreenLinks(entry: node.id, launch: owner.launch))
        .modifier(ChildReporting(node: node))
        .id(node.ownerGeneration)
        .background {
          // Applied only when true, so that the screen's own setting still works.
          if node.isProtected {
            ProtectedBack(asks: node.asksOnBack) {
              node.owner?.driver.send(.didAskToClose(node.id))
            }
          }
        }
    }
  }
}
