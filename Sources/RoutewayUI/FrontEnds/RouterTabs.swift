import Routeway
import SwiftUI

/// The selection and the contents of a set of tabs, for a container of the app's own.
///
/// See ``RouterView/tabContainer(_:)``.
@MainActor
public struct RouterTabs<Key: Hashable> {
  /// The keys of the state's tabs, in order.
  public let keys: [Key]

  /// The selected tab. Setting it counts as a tap, so setting the same key again is a reselect.
  public let selection: Binding<Key>

  private let children: [ContainerNode]
  private let build: OfferedTabs.Build

  fileprivate init(node: ContainerNode, keys: [Key], selected: Key, build: OfferedTabs.Build) {
    self.keys = keys
    self.children = node.children
    self.build = build
    self.selection = Binding(get: { selected }, set: { [weak node] in node?.tap($0) })
  }

  /// A tab's stack or split. It is empty if the state has no such tab.
  public subscript(key: Key) -> some View {
    let key = TabKey(key)
    let tab = children.first { $0.key == key }
    if let own = tab?.key { build.note(own) }
    return ZStack { if let tab { TabRoot(node: tab).id(tab.id) } }
  }
}

extension RouterView {
  /// Shows tabs in a container of your own: a `TabView` in any style, or a custom bar.
  ///
  /// ```swift
  /// .tabContainer { (tabs: RouterTabs<AppTab>) in
  ///   TabView(selection: tabs.selection) {
  ///     Tab("Shop", systemImage: "book", value: AppTab.shop) { tabs[.shop] }
  ///     Tab(value: AppTab.search, role: .search) { tabs[.search] }
  ///   }
  /// }
  /// ```
  ///
  /// It serves each set of tabs whose keys are of this type; call it again for another type.
  /// Selecting a tab whose content it leaves out is reported, and taken back.
  public func tabContainer<Key: Hashable>(
    @ViewBuilder _ container: @escaping @MainActor (RouterTabs<Key>) -> some View
  ) -> Self {
    var copy = self
    if Key.self == Screen.self { copy.options.tabModifierForScreens = "tabContainer" }
    copy.options.tabContainer = { [earlier = options.tabContainer] node in
      let keys: [Key] = node.children.compactMap { $0.key?.confinedValue() }
      guard let first = keys.first else { return earlier?(node) }
      let wanted = node.selectedTab.confinedValue() == Key?.none ? nil : node.selectedTab
      let (build, content) = node.offeredTabs.build(selecting: wanted ?? TabKey(first)) {
        let selected = $0.selection.confinedValue() ?? first
        return container(RouterTabs(node: node, keys: keys, selected: selected, build: $0))
      }
      return AnyView(
        ZStack { content }.background(
          Color.clear.onAppear { node.tabsWereBuilt() }
            .whenChanged(build.id) { _ in node.tabsWereBuilt() }))
    }
    return copy
  }
}

extension ContainerNode {
  fileprivate func tap(_ value: some Hashable) {
    let key = TabKey(value)
    guard !children.contains(where: { $0.key == key }) else {
      selectedTab = key
      return
    }
    // The bar has moved already, and this sends it back.
    objectWillChange.send()
    scene?.driver.send(.didTapUnknownTab(key, container: containerID))
  }

  fileprivate func tabsWereBuilt() {
    scene?.driver.send(
      .didBuildTabs(offeredTabs, container: containerID) { self.objectWillChange.send() })
  }
}
