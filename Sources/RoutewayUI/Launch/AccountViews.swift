import Routeway
import SwiftUI

/// Keeps a view that comes back for another account from building the last one's screens.
struct AccountGate: View {
  let launch: Launch
  let account: (() -> String?)?
  let content: SceneView

  @State private var gate: Gate = Gate()
  @State private var hasSwitched: Bool = false

  /// Once it is open, the view itself tells the router of each change.
  private final class Gate { var isOpen: Bool = false }

  var body: some View {
    gate.isOpen =
      gate.isOpen || hasSwitched || account.map { !launch.hasScreens(ofAnotherThan: $0()) } ?? true
    return Group {
      if gate.isOpen {
        content
      } else {
        Color.clear.onAppear {
          launch.viewWillAppear(naming: account?())
          hasSwitched = true
        }
      }
    }
  }
}

/// Gives an overlay new state for each account.
struct AccountScoped<Screen>: View {
  @ObservedObject var router: Router<Screen>
  let content: AnyView

  var body: some View { content.id(router.launch.accountCount) }
}
