import Routeway
import SwiftUI

/// A Routeway view's notice to the screen that it is in, whose stack may then show its pushes.
///
/// It travels as a preference because those stop at a sheet, where a new stack may begin. The
/// environment does not.
struct ChildNotice: Equatable, Sendable {
  struct Key: PreferenceKey {
    static var defaultValue: [ChildNotice] { [] }

    static func reduce(value: inout [ChildNotice], nextValue: () -> [ChildNotice]) {
      value += nextValue()
    }
  }

  weak var driver: SceneDriver?

  static func == (lhs: ChildNotice, rhs: ChildNotice) -> Bool { lhs.driver === rhs.driver }
}

/// Tells a screen's driver of the Routeway views within it.
struct ChildReporting: ViewModifier {
  let node: ScreenNode

  func body(content: Content) -> some View {
    // The root of a `PStack` has no stack, but the screen round it may.
    let passesOn = node.placement == .root && node.owner?.window.isStackless == true
    content
      .onPreferenceChange(ChildNotice.Key.self) { [node] notices in
        MainActor.assumeIsolated {
          node.holdsOtherViews = !notices.isEmpty
          node.owner?.driver.send(.childrenDidChange(notices.compactMap(\.driver), entry: node.id))
        }
      }
      .clearingPreference(ChildNotice.Key.self, if: !passesOn)
  }
}
