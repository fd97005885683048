import Routeway

#if canImport(UIKit) && !os(watchOS)
  import UIKit

  /// The hidden controllers of one view, through which it looks at the real screen.
  @MainActor
  final class Probes {
    private struct Slot { weak var controller: ProbeController? }

    /// The layers' controllers of every view in the app, to tell their presentations from others.
    private static var layers: [Slot] = []
    private var slots: [Identity: Slot] = [:]

    private struct StackSlot { weak var controller: UINavigationController? }

    private var stacks: [Identity: StackSlot] = [:]

    subscript(id: Identity) -> ProbeController? { slots[id]?.controller }

    func add(_ controller: ProbeController, for id: Identity, isLayer: Bool) {
      controller.predecessor = self[id]
      slots[id] = Slot(controller: controller)
      if isLayer {
        Self.layers = Self.layers.filter { $0.controller != nil } + [Slot(controller: controller)]
      }
    }

    /// Whether the root controller of a window or a presentation shows a layer of any view's.
    static func hasLayer(in root: UIViewController) -> Bool {
      layers.contains { $0.controller?.ancestry.last === root }
    }

    /// A screen whose move to another depth is taken back still has its first controller.
    func remove(_ id: Identity) {
      slots[id] = self[id]?.predecessor.flatMap { $0.isDismantled ? nil : Slot(controller: $0) }
    }

    func isMounted(_ id: Identity) -> Bool { self[id] != nil }
    func isMountedTwice(_ id: Identity) -> Bool { self[id]?.predecessor?.isDismantled == false }
    func isShowing(_ id: Identity) -> Bool { self[id]?.isShowing == true }

    func isInWindow(_ id: Identity) -> Bool { self[id]?.isInWindow == true }
    func isUnderPresentation(_ id: Identity) -> Bool { self[id]?.presentedViewController != nil }

    /// Looks at a layer, through its own controller and those of its top screens.
    func look(at layer: Identity, tops: [Identity], host: (Probes, [Identity])?, isCovered: Bool)
      -> LayerSighting?
    {
      let own = ([layer] + tops).compactMap { self[$0] }
      let outer = controllers(of: host)
      var sighting = LayerSighting()
      let witnesses = own + (isCovered ? outer : [])
      sighting.isInWindow = witnesses.contains(where: \.isInWindow)
      sighting.isSelected = sighting.isInWindow || witnesses.contains(where: \.isSelected)
      guard let root = root(among: own + outer) else { return sighting }

      let window = sequence(first: root, next: { $0.presentingViewController }).reversed()[0]
      let chain = Array(sequence(first: window, next: { $0.presentedViewController }))
      sighting.isDetached = chain.allSatisfy { $0.viewIfLoaded?.window == nil }
      let coordinator = (chain + own + outer).lazy.compactMap(\.transitionCoordinator).first
      sighting.isMoving =
        coordinator != nil || chain.contains { $0.isBeingPresented || $0.isBeingDismissed }
      coordinator?.animate(alongsideTransition: nil) { [weak scene = own.first?.probe?.scene] _ in
        scene?.driver.send(.screenDidChange)
      }
      guard let presented = root.presentedViewController else { return sighting }
      sighting.presented = presented
      sighting.isDismissable = !sequence(first: presented, next: { $0.presentedViewController })
        .contains { $0.isModalInPresentation && !($0 is UIAlertController) }
      sighting.presentsAlert = presented is UIAlertController
      sighting.isPresentedByRouteway = Self.layers.contains { slot in
        guard let controller = slot.controller, let probe = controller.probe else { return false }
        return controller.presentedViewController === presented
          && probe.scene?.presents(on: probe.id) == true
      }
      return sighting
    }

    func look(at stack: Container, isInOwnContainer: Bool, columnRoots: [Identity])
      -> StackSighting?
    {
      let screens = stack.entries.compactMap { self[$0.id] }
      // Out of the window, new screens' probes have no parent, so the last answer must serve.
      let found =
        screens.lazy.compactMap(\.navigationController).first ?? stacks[stack.id]?.controller
      guard let navigation = found, !navigation.viewControllers.isEmpty else { return nil }
      stacks = stacks.filter { $0.value.controller != nil }
      stacks[stack.id] = StackSlot(controller: navigation)
      let controllers = controllers(of: stack, in: navigation, columnRoots: columnRoots)
      // In the app's container there can be screens beneath the root.
      let root = isInOwnContainer ? nil : screens.first?.screenController
      return StackSighting(
        depth: controllers[(controllers.firstIndex { $0 === root } ?? controllers.startIndex)...]
          .count,
        isNested: navigation.navigationController != nil)
    }

    func closePresented(on layer: Identity, host: (Probes, [Identity])?) {
      let probes = [self[layer]].compactMap { $0 } + controllers(of: host)
      guard let root = root(among: probes) else { return }
      // One at a time, because SwiftUI resets only the binding of the lowest that closes.
      let chain = Array(sequence(first: root, next: { $0.presentedViewController }))
      chain.dropLast().last?.dismiss(animated: false)
    }

    func popViews(_ count: Int, in stack: Container, columnRoots: [Identity], animated: Bool)
      -> Bool
    {
      guard
        let navigation = stack.entries.lazy.compactMap({ self[$0.id]?.navigationController }).first
      else { return false }
      let own = controllers(of: stack, in: navigation, columnRoots: columnRoots)
      // Popping to a screen beneath a later column would take that column too.
      guard own.last === navigation.viewControllers.last, let target = own.dropLast(count).last
      else { return false }
      return navigation.popToViewController(target, animated: animated) != nil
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

    func isPresented(_ layer: Identity) -> Bool { self[layer]?.presentingViewController != nil }

    private func controllers(of host: (Probes, [Identity])?) -> [ProbeController] {
      host.map { probes, ids in ids.compactMap { probes[$0] } } ?? []
    }

    /// The root controller of the probes' layer. A probe has no parent until it has been shown.
    private func root(among probes: [ProbeController]) -> UIViewController? {
      probes.first { $0.parent != nil }?.ancestry.last
    }
  }
#else
  /// Without view controllers there is no looking at the real screen.
  @MainActor
  final class Probes {
    func isMounted(_ id: Identity) -> Bool { true }
    func isMountedTwice(_ id: Identity) -> Bool { false }
    func isShowing(_ id: Identity) -> Bool { true }
    func isPresented(_ layer: Identity) -> Bool { true }
    func isInWindow(_ id: Identity) -> Bool { true }
    func isUnderPresentation(_ id: Identity) -> Bool { false }
    func popViews(_ count: Int, in stack: Container, columnRoots: [Identity], animated: Bool)
      -> Bool
    { false }

    func look(at layer: Identity, tops: [Identity], host: (Probes, [Identity])?, isCovered: Bool)
      -> LayerSighting?
    { nil }

    func look(at stack: Container, isInOwnContainer: Bool, columnRoots: [Identity])
      -> StackSighting?
    { nil }
    func closePresented(on layer: Identity, host: (Probes, [Identity])?) {}
  }
#endif
