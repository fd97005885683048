import Routeway

#if canImport(UIKit) && !os(watchOS)
  import UIKit

  /// The hidden controllers of one view, through which it looks at the real screen.
  @MainActor
  final class Probes {
    /// The layers' controllers of every view in the app, to tell their presentations from others.
    private static var layers: [Weak<ProbeController>] = []

    /// SwiftUI can make several controllers for one view, and keep old ones for any time.
    private var slots: [Identity: [Weak<ProbeController>]] = [:]
    private var stacks: [Identity: Weak<UINavigationController>] = [:]
    private var presentations: [(slot: Weak<UIViewController>, id: Identity)] = []

    subscript(id: Identity) -> ProbeController? {
      let all = slots[id]?.compactMap(\.object) ?? []
      if all.count < 2 { return all.first }
      return all.last(where: \.isInWindow) ?? all.last(where: \.hasWindow) ?? all.last
    }

    func add(_ controller: ProbeController, for id: Identity, isLayer: Bool) {
      slots[id, default: []].append(Weak(controller))
      if isLayer {
        Self.layers = Self.layers.filter { $0.object != nil } + [Weak(controller)]
      }
    }

    func remove(_ controller: ProbeController) {
      guard let id = controller.probe?.id else { return }
      let others = slots[id]?.filter { $0.object != nil && $0.object !== controller }
      slots[id] = others?.isEmpty == false ? others : nil
    }

    /// Whether the root controller of a window or a presentation shows a layer of any view's.
    static func hasLayer(in root: UIViewController) -> Bool {
      layers.contains { $0.object?.ancestry.last === root }
    }

    func isShowing(_ id: Identity) -> Bool { [.appearing, .shown].contains(self[id]?.phase) }
    func isPresented(_ layer: Identity) -> Bool { self[layer]?.presentingViewController != nil }
    func isUnderPresentation(_ id: Identity) -> Bool { self[id]?.presentedViewController != nil }

    // MARK: Views

    /// Notes where a view is, and returns whether that is in the window.
    @discardableResult
    func note(_ id: Identity, in seen: inout Snapshot) -> Bool {
      guard let controller = self[id] else { return false }
      if !controller.hasWindow {
        seen.outOfWindow.insert(id)
      } else if controller.phase == .disappearing {
        seen.leaving.insert(id)
      } else {
        seen.inWindow.insert(id)
        if controller.phase == .appearing { seen.isAppearing = true }
      }
      return seen.inWindow.contains(id)
    }

    // MARK: Layers

    /// Looks at a layer. Called for each in turn, it leaves the exposure of the last that is there.
    func look(at layer: LayerWitnesses, isFront: Bool, in seen: inout Snapshot) {
      let (own, outer) = controllers(of: layer)
      let witnesses = own + (layer.isCovered ? outer : [])
      let root = root(among: own + outer)
      if witnesses.contains(where: \.isInWindow) {
        seen.exposure = .inWindow
      } else if root != nil || (seen.exposure == .unknown && !witnesses.isEmpty) {
        seen.exposure = witnesses.contains(where: \.isSelected) ? .covered : .hidden
      }
      guard let root else { return }

      let window = sequence(first: root, next: { $0.presentingViewController }).reversed()[0]
      let chain = Array(sequence(first: window, next: { $0.presentedViewController }))
      if chain.allSatisfy({ $0.viewIfLoaded?.window == nil }) { seen.exposure = .detached }
      if !seen.isMoving {
        // A screen from the app's own destination has no probe, so its stack is asked too.
        let navigation: [UIViewController] = stacks.values.compactMap(\.object)
          .filter { $0.viewIfLoaded?.window != nil }
        let all = chain + own + outer + navigation
        let coordinator = all.lazy.compactMap(\.transitionCoordinator).first
        seen.isMoving =
          coordinator != nil || chain.contains { $0.isBeingPresented || $0.isBeingDismissed }
        coordinator?.animate(alongsideTransition: nil) { [weak scene = own.first?.probe?.scene] _ in
          scene?.driver.send(.screenDidChange)
        }
      }
      seen.presented[layer.id] =
        root.presentations.first.map { .controller(describe($0, on: root, inFull: isFront)) }
        ?? .nothing
    }

    func closePresented(on layer: LayerWitnesses) {
      let (own, outer) = controllers(of: layer)
      // One at a time, because SwiftUI resets only the binding of the lowest that closes.
      root(among: own + outer)?.presentations.last?.presentingViewController?
        .dismiss(animated: false)
    }

    private func describe(_ presented: UIViewController, on root: UIViewController, inFull: Bool)
      -> PresentedController
    {
      presentations.removeAll { $0.slot.object == nil }
      let known = presentations.first { $0.slot.object === presented }?.id
      let id = known ?? Identity()
      if known == nil { presentations.append((Weak(presented), id)) }
      var result = PresentedController(id: id)
      guard inFull else { return result }
      result.isAlert = presented is UIAlertController
      result.isDismissable = !root.presentations.contains {
        $0.isModalInPresentation && !($0 is UIAlertController)
      }
      result.isRouted = root.descendants.contains { controller in
        guard let probe = (controller as? ProbeController)?.probe else { return false }
        return probe.scene?.presents(on: probe.id) == true
          && controller.presentations.first === presented
      }
      return result
    }

    private func controllers(of layer: LayerWitnesses)
      -> (own: [ProbeController], outer: [ProbeController])
    {
      let outer = layer.host.map { probes, ids in ids.compactMap { probes[$0] } }
      return (([layer.id] + layer.tops).compactMap { self[$0] }, outer ?? [])
    }

    /// The root controller of the probes' layer. A probe has no parent until it has been shown.
    private func root(among probes: [ProbeController]) -> UIViewController? {
      probes.first { $0.parent != nil }?.ancestry.last
    }

    // MARK: Stacks

    func depth(of stack: Container, isInOwnContainer: Bool, columnRoots: [Identity]) -> Int? {
      guard let navigation = navigationController(of: stack) else { return nil }
      let controllers = controllers(of: stack, in: navigation, columnRoots: columnRoots)
      if isInOwnContainer { return controllers.isEmpty ? nil : controllers.count }
      // In the app's container there can be screens beneath the root.
      let root = stack.entries.first.flatMap { self[$0.id]?.screenController }
      return controllers.firstIndex { $0 === root }.map { controllers[$0...].count }
    }

    func isNested(_ stack: Identity) -> Bool {
      stacks[stack]?.object?.navigationController != nil
    }

    func popViews(_ count: Int, in stack: Container, columnRoots: [Identity], animated: Bool) {
      guard let navigation = navigationController(of: stack) else { return }
      let own = controllers(of: stack, in: navigation, columnRoots: columnRoots)
      // Popping to a screen beneath a later column would take that column too.
      guard own.last === navigation.viewControllers.last, let target = own.dropLast(count).last
      else { return }
      navigation.popToViewController(target, animated: animated)
    }

    private func navigationController(of stack: Container) -> UINavigationController? {
      let known = stacks[stack.id]?.object
      for entry in stack.entries.reversed() {
        guard let found = self[entry.id]?.navigationController else { continue }
        if found !== known {
          stacks = stacks.filter { $0.value.object != nil }
          stacks[stack.id] = Weak(found)
        }
        return found
      }
      // Out of the window, new screens' probes have no parent, so the last answer must serve.
      return known
    }

    /// A collapsed split puts its later columns, or their screens, in the first one's controller.
    private func controllers(
      of stack: Container, in navigation: UINavigationController, columnRoots: [Identity]
    ) -> ArraySlice<UIViewController> {
      let all = navigation.viewControllers
      if columnRoots.isEmpty { return all[...] }
      func index(of id: Identity) -> Int? { all.firstIndex { $0 === self[id]?.screenController } }
      // A column's probe is outside its stack, so it is in that controller only if others are too.
      let isShared = self[stack.id]?.navigationController === navigation
      let root = columnRoots.first { $0 === stack.entries.first?.id }
      let start = isShared ? root.flatMap(index) ?? 0 : 0
      let later = columnRoots.filter { $0 !== root }.compactMap { index(of: $0) }
      let end = later.filter { $0 > start }.min() ?? all.count
      return all[start..<end].prefix { !($0 is UINavigationController) }
    }
  }

  extension UIViewController {
    fileprivate var descendants: [UIViewController] { children.flatMap { [$0] + $0.descendants } }

    /// What is presented on it, lowest first. An active search is presented too, but blocks nothing.
    fileprivate var presentations: [UIViewController] {
      sequence(first: self, next: { $0.presentedViewController }).dropFirst()
        .filter { !($0 is UISearchController) }
    }
  }
#else
  /// Without view controllers there is no looking at the real screen.
  @MainActor
  final class Probes {
    func isShowing(_ id: Identity) -> Bool { true }
    func isPresented(_ layer: Identity) -> Bool { true }
    func isUnderPresentation(_ id: Identity) -> Bool { false }
    func isNested(_ stack: Identity) -> Bool { false }
    @discardableResult func note(_ id: Identity, in seen: inout Snapshot) -> Bool { false }
    func look(at layer: LayerWitnesses, isFront: Bool, in seen: inout Snapshot) {}
    func closePresented(on layer: LayerWitnesses) {}
    func depth(of stack: Container, isInOwnContainer: Bool, columnRoots: [Identity]) -> Int? { nil }
    func popViews(_ count: Int, in stack: Container, columnRoots: [Identity], animated: Bool) {}
  }
#endif

/// The probes through which a layer can be seen.
struct LayerWitnesses {
  let id: Identity

  /// The layer's top screens.
  let tops: [Identity]

  /// For a nested view's window, those of the layer that it is drawn in.
  let host: (Probes, [Identity])?

  /// Whether the view is in a screen that is covered, so that its own probes say little.
  let isCovered: Bool
}
