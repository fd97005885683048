import Routeway
import SwiftUI

/// A stack, tabs or a split.
struct ContainerView: View {
  let node: ContainerNode
  var isStackless: Bool = false

  var body: some View {
    switch node.kind {
    case .stack:
      StackView(node: node, isStackless: isStackless)
    case .tabs:
      TabsView(node: node)
    case .split:
      // Before this, the driver shows a split as one stack.
      if #available(iOS 16, macOS 13, tvOS 16, watchOS 9, *) {
        SplitView(node: node.columns, scene: node.scene)
      }
    }
  }
}

/// One tab's content. A container may keep every tab alive, but a guard sees one only when it is chosen.
struct TabRoot: View {
  @ObservedObject var node: ContainerNode

  var body: some View {
    if node.wasSelected || node.scene?.driver.engine.hasGuards != true { ContainerView(node: node) }
  }
}

private struct TabsView: View {
  @ObservedObject var node: ContainerNode

  @Environment(\.configurationID) private var configurationID: Identity?

  var body: some View {
    let _ = configurationID  // Read so that new labels and badges update this view.
    let options = node.scene?.configuration.options
    if let container = options?.tabContainer?(node) { container } else { tabView(options) }
  }

  private func tabView(_ options: ViewConfiguration.Options?) -> some View {
    TabView(selection: $node.selectedTab) {
      ForEach(node.children, id: \.key) { tab in
        let key = tab.key ?? TabKey("")
        ZStack { TabRoot(node: tab).id(tab.id) }
          .tabItem { options?.tabLabel?(key) ?? AnyView(Text(LocalizedStringKey(key.name))) }
          #if !os(tvOS) && !os(watchOS)
            .badge(options?.tabBadge?(key) ?? 0)
          #endif
          .tag(key)
      }
    }
    .onAppear { node.reportTabsOfScreenType() }
  }
}
