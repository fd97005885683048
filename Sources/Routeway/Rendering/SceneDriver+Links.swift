/// A tap on a `NavigationLink(value:)`, whose value SwiftUI tells only by building its destination.
struct FollowedLink {
  /// Stands in the stack until the value is known.
  let placeholder: Entry

  /// The screen that the link is in.
  let origin: Identity
}

/// The screen that a link's placeholder has turned out to stand for.
package final class ResolvedLink {
  let screen: Entry
  let origin: Identity

  /// The view whose screen type it has.
  weak var driver: SceneDriver?

  package init(_ screen: Any, id: Identity, origin: Identity, driver: SceneDriver) {
    self.screen = Entry(screen, id: id, flowDepth: 0)
    (self.origin, self.driver) = (origin, driver)
  }
}

/// How a value link comes into the state.
///
/// A link that no destination of Routeway's has claimed by the end of its push, or by the next verb,
/// is stored as a foreign screen. A claim can come at any time, and then still passes the guards.
extension SceneDriver {
  func followLink(_ placeholder: Entry, from origin: Identity) {
    // A second tap before the first has been followed is a double tap.
    guard followedLink == nil else { return }
    followedLink = FollowedLink(placeholder: placeholder, origin: origin)
    _ = pushingFollowedLink(in: composedTree)
    if followedLink != nil { receive(.pushed(placeholder, on: origin)) }
  }

  /// A tree with the placeholder of a followed link pushed, if its screen is still on top.
  func pushingFollowedLink(in tree: Tree) -> Tree {
    guard let link = followedLink else { return tree }
    // The link's path is of use only on the very screens that it was tapped on.
    guard let here = tree.location(of: link.origin), let shown = rendered.location(of: link.origin),
      tree.entries(at: here).hasSameIDs(as: Array(rendered.entries(at: shown)[...shown.index]))
    else {
      followedLink = nil
      return tree
    }
    var result = tree
    result.modifyStack(at: here) { $0.append(link.placeholder) }
    return result
  }

  /// Puts the link that is being followed in the state, as whatever it is known to be.
  func storeFollowedLink() {
    storeResolvedLinks()
    guard let link = followedLink else { return }
    followedLink = nil
    let (driver, origin) = holder(of: link.origin)
    driver.engine.record(.push([link.placeholder]), .push, from: origin)
    scheduler.setNeedsTurn()
  }

  func storeResolvedLinks() {
    while let link = resolvedLinks.popLast() {
      let id = link.screen.id
      let isForeign = { (driver: SceneDriver) in driver.engine.tree.entry(id)?.isForeign == true }
      let isFollowed = followedLink?.placeholder.id === id
      guard isFollowed || withInlined.contains(where: isForeign) else { continue }
      if isFollowed { followedLink = nil }
      // The link may be in the screen of a nested view, and of the type of the view round that.
      var (driver, origin) = holder(of: link.origin)
      while driver !== link.driver, let parent = driver.parent, let entry = driver.parentEntry {
        (driver, origin) = (parent, entry)
      }
      var command = Command(
        isForeign(driver) ? .fill(link.screen, pushedOn: origin) : .push([link.screen]), .push)
      command.origin.entry = origin
      driver.engine.submit(command)
      for driver in withInlined where isForeign(driver) { driver.engine.removePlaceholder(id) }
      scheduler.setNeedsTurn()
    }
  }

  /// The innermost view whose pushes go on one of this driver's screens, and its own entry there.
  private func holder(of screen: Identity) -> (driver: SceneDriver, entry: Identity) {
    let owner = owner(of: screen) ?? self
    return owner.inlinedRoots(in: screen).last ?? (owner, screen)
  }

  /// The roots of the nested views that one of this driver's screens shows, outermost first.
  package func inlinedRoots(in entry: Identity) -> [(driver: SceneDriver, entry: Identity)] {
    guard let driver = inlinedStacks[entry]?.last?.driver,
      let root = driver.rendered.layers[0].container.entries.first
    else { return [] }
    return [(driver, root.id)] + driver.inlinedRoots(in: root.id)
  }
}

extension Verb {
  /// Puts a screen in its placeholder's stead or, if that has left while a guard waited, pushes it.
  fileprivate static func fill(_ screen: Entry, pushedOn origin: Identity) -> Verb {
    .edit { tree, handoff in
      var next = tree.mappingEntries { $0.id === screen.id ? screen : $0 }
      if tree.location(of: screen.id) == nil {
        _ = try? next.apply(.push([screen]), from: Origin(entry: origin))
      }
      return (next, handoff)
    }
  }
}
