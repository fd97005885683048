import Combine
import Routeway

/// One stack, set of tabs or split.
@MainActor
final class ContainerNode: ObservableObject, Identifiable {
  nonisolated let id: Identity = Identity()
  let kind: Container.Kind
  let linkTypes: [Any.Type]
  private(set) var key: TabKey?
  private(set) weak var scene: SceneModel?

  private(set) var screens: [ScreenNode] = []
  private(set) var children: [ContainerNode] = []

  /// Where the stack gets its navigation bar. Only the window's own stack can lack a container.
  private(set) var hosting: StackHosting = .own

  /// The last screen at each depth, which a link still shows while it is being popped.
  private(set) var slots: [ScreenNode] = []

  /// The screens that left last, which a late write of the path can still name.
  private(set) var formerIDs: [Identity] = []

  /// Whether this tab has been selected, which the guards are asked about first.
  private(set) var wasSelected: Bool = false

  let containerID: Identity
  private(set) lazy var offeredTabs: OfferedTabs = OfferedTabs()
  private(set) lazy var columns: ColumnsNode = ColumnsNode(splitID: containerID, scene: scene)
  private var selection: TabKey?

  /// The views that the top screen belongs to, whose navigators a pushed view gets.
  private var topOwners: [ObjectIdentifier] = []

  /// How many screens at the bottom are covered, and change only with their entries. An update
  /// passes over them, so that it costs about the same at any depth.
  private var restingCount: Int = 0

  private init(_ container: Container, scene: SceneModel) {
    self.containerID = container.id
    self.kind = container.kind
    self.linkTypes = scene.configuration.linkTypes
    self.key = container.key
    self.scene = scene
  }

  /// Brings one of some nodes up to date with a container, or makes a new one if none stands for it.
  static func node(
    for container: Container, among nodes: [ContainerNode], in scene: SceneModel,
    hosting: StackHosting = .own
  ) -> ContainerNode {
    let existing = nodes.first {
      $0.containerID === container.id && $0.kind == container.kind && $0.key == container.key
    }
    let node = existing ?? ContainerNode(container, scene: scene)
    node.update(from: container, in: scene, hosting: hosting)
    return node
  }

  private func update(from container: Container, in scene: SceneModel, hosting: StackHosting) {
    let entries = container.entries
    // The top screen can be swiped away at any time, which uncovers the one beneath.
    let skipped = min(
      restingCount, scene.unchangedCount(of: entries, in: self), screens.count,
      max(0, entries.count - 2))
    let visited = entries[skipped...].map { scene.node(for: $0) }
    // Only a probe tells that a swipe is about to uncover a screen.
    if TransitionProbe.hasControllers, hosting == .own {
      for screen in visited {
        screen.setCovered(screen !== visited.last && !scene.mustStayCurrent(screen))
      }
    }
    restingCount =
      skipped
      + zip(visited, entries[skipped...])
      .prefix { $0.isCovered && $0.owner === scene && !scene.canChange($1) }.count
    // A restored key can give way to the app's own value, which is equal to it and has a label.
    let keys = self.children.map(\.key?.hasAppValue)
    key = container.key
    let children = container.children.map { Self.node(for: $0, among: self.children, in: scene) }
    if kind == .split { columns.update(children, from: container) }
    let selection = container.children.dropFirst(container.selection).first?.key
    if kind == .tabs {
      let selected = self.children.filter(\.wasSelected).map(\.key) + [selection]
      for tab in children where selected.contains(tab.key) { tab.didSelect() }
    }
    let topOwners =
      visited.last?.owners.flatMap { [ObjectIdentifier($0.scene), ObjectIdentifier($0.entry)] }
      ?? []
    guard
      !visited.elementsEqual(screens[skipped...], by: ===)
        || !children.elementsEqual(self.children, by: ===)
        || keys != children.map(\.key?.hasAppValue) || selection != self.selection
        || hosting != self.hosting || topOwners != self.topOwners
    else { return }
    objectWillChange.send()
    let left = screens[skipped...].filter { old in !visited.contains { $0 === old } }
    if !left.isEmpty { formerIDs = (formerIDs + left.map(\.id).reversed()).suffix(16) }
    screens.replaceSubrange(skipped..., with: visited)
    self.children = children
    self.selection = selection
    self.hosting = hosting
    self.topOwners = topOwners
    for (index, screen) in zip(skipped..., visited) where screen.entry?.unnamed?.isForeign == true {
      if index == 0 || !screen.token.standsOn(screens[1..<index].map(\.token)[...]) {
        scene.lose(screen.id)
      }
    }
    let leaving = slots.dropFirst(screens.count).filter { $0.entry != nil }
    slots.replaceSubrange(skipped..., with: visited + leaving)
  }

  private func didSelect() {
    if !wasSelected { objectWillChange.send() }
    wasSelected = true
  }

  /// The screens here that have unsaved work.
  var protectedScreens: [ScreenNode] {
    screens.dropFirst(restingCount).filter(\.isProtected) + children.flatMap(\.protectedScreens)
  }

  /// The top screen of each stack, and the one beneath it, which is there while the top comes in.
  var topScreens: [Identity] {
    var tops: [Identity] = []
    for screen in screens.reversed() where screen.entry?.unnamed?.isForeign != true {
      tops.insert(screen.id, at: 0)
      if tops.count == 2 { break }
    }
    return tops + children.flatMap(\.topScreens)
  }

  func releaseDepartedColumns() {
    if kind == .split { columns.releaseDeparted() }
    for child in children { child.releaseDepartedColumns() }
  }

  /// Brings up to date every covered screen, or those whose titles the Back buttons show.
  func updateCoveredScreens(all: Bool) {
    for screen in screens.suffix(all ? .max : 2) { screen.catchUp() }
    for child in children { child.updateCoveredScreens(all: all) }
  }

  // SwiftUI binds to these by key path, which it handles better than closures. Each binding names
  // what was showing when it was made, so a late write cannot touch what has come since.

  func didPop(_ tokens: ArraySlice<AppearanceToken>) {
    let popped = tokens.filter { isCurrent($0) }
    guard let lowest = popped.first else { return }
    scene?.driver.send(.didPop(popped.map(\.id)))
    dropIfLeaving(from: lowest)
  }

  subscript(linkTo next: AppearanceToken?, depth depth: Int) -> Bool {
    get { screens.count > depth }
    set {
      guard !newValue, let next, isCurrent(next) else { return }
      scene?.driver.send(.didDeactivateLink(to: next.id))
      dropIfLeaving(from: next)
    }
  }

  var selectedTab: TabKey {
    get { selection ?? TabKey("") }
    set {
      // The bar has moved already. If the tap is refused, this sends it back.
      objectWillChange.send()
      scene?.driver.send(.didTapTab(newValue, container: containerID))
    }
  }

  /// A stack in a layer that is leaving is no longer updated, and SwiftUI would push these again.
  private func dropIfLeaving(from lowest: AppearanceToken) {
    guard let index = screens.firstIndex(where: { $0.token === lowest }),
      scene?.driver.rendered.location(of: lowest.id) == nil
    else { return }
    objectWillChange.send()
    screens.removeSubrange(index...)
  }

  private func isCurrent(_ token: AppearanceToken) -> Bool {
    screens.contains { $0.token === token }
  }
}
