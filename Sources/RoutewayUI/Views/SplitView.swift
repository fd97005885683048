import Routeway
import SwiftUI

/// Two or three columns.
@available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
struct SplitView: View {
  @ObservedObject var node: ColumnsNode
  weak var scene: SceneModel?

  /// Left to itself, an iPad in portrait would open on an empty detail with no sidebar.
  @State private var ownVisibility: NavigationSplitViewVisibility = .all
  @Environment(\.configurationID) private var configurationID: Identity?

  var body: some View {
    let _ = configurationID  // Read so that a new visibility updates this view.
    if #available(iOS 17, macOS 14, tvOS 17, watchOS 10, *), scene?.driver.choosesTopColumn == true
    {
      collapsibleSplit
    } else if node.columns.count == 3 {
      threeColumns
    } else {
      twoColumns
    }
  }

  private var threeColumns: NavigationSplitView<ColumnView, ColumnView, ColumnView> {
    NavigationSplitView(
      columnVisibility: visibility, sidebar: sidebar, content: content, detail: detail)
  }

  private var twoColumns: NavigationSplitView<ColumnView, EmptyView, ColumnView> {
    NavigationSplitView(columnVisibility: visibility, sidebar: sidebar, detail: detail)
  }

  @available(iOS 17, macOS 14, tvOS 17, watchOS 10, *)
  @ViewBuilder private var collapsibleSplit: some View {
    let top = $node[topColumn: node.token]
    // Both sides of each choice have one type, so the split keeps its identity.
    if node.columns.count == 3 {
      node.isLeftToUser
        ? threeColumns
        : NavigationSplitView(
          columnVisibility: visibility, preferredCompactColumn: top, sidebar: sidebar,
          content: content, detail: detail)
    } else {
      node.isLeftToUser
        ? twoColumns
        : NavigationSplitView(
          columnVisibility: visibility, preferredCompactColumn: top, sidebar: sidebar,
          detail: detail)
    }
  }

  private var visibility: Binding<NavigationSplitViewVisibility> {
    scene?.configuration.options.columnVisibility as? Binding<NavigationSplitViewVisibility>
      ?? $ownVisibility
  }

  private func sidebar() -> ColumnView { ColumnView(node: node.columns[0], column: .sidebar) }
  private func content() -> ColumnView { ColumnView(node: node.columns[1], column: .content) }

  private func detail() -> ColumnView {
    ColumnView(node: node.columns[node.columns.count - 1], column: .detail)
  }
}

@available(iOS 17, macOS 14, tvOS 17, watchOS 10, *)
extension ColumnsNode {
  /// SwiftUI binds to this by key path. The token keeps a late write from popping a newer column.
  fileprivate subscript(topColumn token: Identity) -> NavigationSplitViewColumn {
    get { top == 0 ? .sidebar : top == columns.count - 1 ? .detail : .content }
    set {
      didShow(newValue == .sidebar ? 0 : newValue == .content ? 1 : columns.count - 1, token: token)
    }
  }
}

private struct ColumnView: View {
  @ObservedObject var node: ContainerNode
  let column: SplitColumn

  @Environment(\.configurationID) private var configurationID: Identity?

  var body: some View {
    // Early releases of iOS 16 do not update a column whose outermost view is conditional.
    ZStack { content }
      .overlay {
        if TransitionProbe.hasControllers {
          Color.clear.probed(
            by: TransitionProbe(id: node.containerID, role: .column, scene: node.scene)
          )
          .allowsHitTesting(false)
          .id(node.id)
        }
      }
      .background {
        if node.screens.count == 1, let root = node.screens.first { ColumnBackButton(root: root) }
      }
  }

  @ViewBuilder private var content: some View {
    if node.screens.isEmpty, node.children.isEmpty {
      let _ = configurationID  // Read so that a new placeholder updates this view.
      node.scene?.configuration.options.placeholder?(column)
    } else {
      ContainerView(node: node).id(node.id)
    }
  }
}

/// The Back button at a column's root is the split's, so unsaved work hides it outside the stack too.
private struct ColumnBackButton: View {
  @ObservedObject var root: ScreenNode

  var body: some View {
    if #available(macOS 13, *), root.isProtected { Color.clear.navigationBarBackButtonHidden() }
  }
}
