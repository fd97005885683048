/// Carries a saved window across an update that changed the tabs that the app starts with.
///
/// Tabs that the user opened or closed stay as they were saved.
struct TabUpdate {
  typealias LossHandler = (_ place: String, _ reason: String) -> Void

  /// The names of the tabs that the saving app started with, and those that this one did.
  let before: [String]
  let now: [String]
  let isSame: ScreenComparison.Equality

  /// The window to restore, or `nil` if the saved one has no place in this app.
  func apply(to saved: Container, present: Container, lose: LossHandler) -> Container? {
    switch (saved.kind == .tabs, present.kind == .tabs) {
    case (true, true) where !before.isEmpty && !now.isEmpty:
      return merging(saved, with: present, lose: lose)
    case (false, true) where before.isEmpty && !now.isEmpty:
      return grafting(saved, into: present, lose: lose)
    case (true, false) where !before.isEmpty && now.isEmpty:
      // If no saved tab has the app's present root, that root may be a splash screen, so keep the
      // tabs.
      guard var kept = saved.children.first(where: { startsAlike($0, present) }) else {
        return saved
      }
      for tab in saved.children where tab.id !== kept.id { retire(tab, lose) }
      kept.key = nil
      return kept
    default:
      return saved
    }
  }

  private func merging(_ saved: Container, with present: Container, lose: LossHandler) -> Container?
  {
    let sources = saved.children.indices(continuedBy: present.children)
    let continued = Set(sources.compactMap { $0 })
    // Several tabs can have one name, so it is the number of each that has changed.
    var growth = Dictionary(now.map { ($0, 1) } + before.map { ($0, -1) }, uniquingKeysWith: +)
    var tabs: [Container] = []
    for (index, tab) in saved.children.enumerated() {
      if !continued.contains(index), growth[tab.name, default: 0] < 0 {
        growth[tab.name, default: 0] += 1
        retire(tab, lose)
      } else {
        tabs.append(tab)
      }
    }
    for (index, tab) in present.children.enumerated()
    where sources[index] == nil && growth[tab.name, default: 0] > 0 {
      growth[tab.name, default: 0] -= 1
      tabs.insert(tab, at: min(index, tabs.count))
    }
    let selection = tabs.firstIndex { $0.id === saved.children[saved.selection].id }
    return tabs.isEmpty ? nil : Container(.tabs, children: tabs, selection: selection ?? 0)
  }

  /// Puts the window of an app that had no tabs in the tab that has the same root.
  private func grafting(_ saved: Container, into present: Container, lose: LossHandler)
    -> Container?
  {
    guard let index = present.children.firstIndex(where: { startsAlike($0, saved) }) else {
      lose("window", "the app now has tabs, and none has this root")
      return nil
    }
    var tabs = present
    tabs.children[index] = saved
    tabs.children[index].key = present.children[index].key
    tabs.selection = index
    return tabs
  }

  private func startsAlike(_ lhs: Container, _ rhs: Container) -> Bool {
    zip(lhs.activeEntries, rhs.activeEntries).prefix(1).contains { isSame($0.screen, $1.screen) }
  }

  private func retire(_ tab: Container, _ lose: LossHandler) {
    lose("tab '\(tab.key?.caseName ?? "")'", "the app no longer has it")
  }
}

extension Container {
  fileprivate var name: String { key?.name ?? "" }
}
