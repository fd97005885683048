/// What the driver does about the app's own tab containers.
extension SceneDriver {
  /// Checks a container that SwiftUI has built, and takes back the selection of a tab that it lacks.
  func tabsWereBuilt(_ offered: OfferedTabs, in id: Identity, rebuild: @MainActor () -> Void) {
    offeredTabs = offeredTabs.filter { rendered.place(ofContainer: $0.key) != nil }
    offeredTabs[id] = offered
    scheduler.setNeedsTurn()
    guard let tabs = rendered.container(id), let wanted = tabs.selectedKey else { return }
    switch offered.verdict(on: wanted, among: tabs.children.compactMap(\.key)) {
    case .keep: break
    case .rebuild: rebuild()
    case .leftOut(let others):
      engine.synchronize()
      guard engine.tree.container(id)?.selectedKey == wanted else { return }
      // The user has not chosen the tab that takes its place, so it must not be behind a guard.
      let allowed = others.first {
        $0 == offered.lastShown
          || engine.guardsAllow(engine.tree.selecting($0, inTabs: id), cause: .presentationFailed)
      }
      let other = allowed ?? others[0]
      engine.record(
        .edit { ($0.tree.selecting(other, inTabs: id), $0.handoff) }, .presentationFailed)
      receive(.selectedTab(other, tabs: id))
      engine.report(
        NavigationIssue(
          .unknownTab,
          "The tab container leaves out the tab '\(wanted.caseName)', so it cannot be selected.",
          fix: "Show its content in the container, or take it out of the state with `setTabs`.",
          at: source))
    }
  }

  /// Handles a tap on a tab that the container has and the state lacks, which can only be an action.
  func unknownTabWasTapped(_ key: TabKey, in id: Identity) {
    let tap = TabTap(tab: key, isReselect: false)
    guard engine.onTabTap?(tap) ?? true, let tabs = engine.tree.container(id) else { return }
    engine.report(NavigationIssue(.unknownTab(key, among: tabs.children), at: source))
  }

  var tabsKeepingNoViews: [Identity] { offeredTabs.filter(\.value.showsOnlySelection).map(\.key) }

  func entriesLosingViews(from old: Tree, to new: Tree) -> [Entry] {
    old.entries(hiddenBy: new, in: tabsKeepingNoViews)
  }

  /// Cuts the paths of the tabs that have no view to what a new view can begin with.
  func trimmingUnbuiltTabs(in tree: Tree) -> Tree {
    var result = tree
    for (id, offered) in offeredTabs {
      guard let (layer, route) = tree.place(ofContainer: id) else { continue }
      result.layers[layer].container.modify(at: route[...]) { tabs in
        for (index, tab) in tabs.children.enumerated()
        where index != tabs.selection && !offered.has(tab.key) {
          tabs.children[index] = reconciler.planner.mounted(tab)
        }
      }
    }
    return result
  }
}

extension Tree {
  /// The screens of the tabs that another tree no longer selects, in some containers.
  func entries(hiddenBy other: Tree, in containers: [Identity]) -> [Entry] {
    containers.compactMap(container).filter {
      other.container($0.id)?.selectedKey != $0.selectedKey
    }
    .flatMap { tabs in tabs.shownChildren.flatMap { tabs.children[$0].allEntries } }
  }
}

extension Container {
  var selectedKey: TabKey? { children.dropFirst(selection).first?.key }
}
