import Routeway
import SwiftUI

/// A stack, in whichever container it has.
struct StackView: View {
  @ObservedObject var node: ContainerNode
  let isStackless: Bool

  var body: some View {
    if isStackless || node.hosting != .own {
      LinkChain(node: node, depth: 0, isLinked: !isStackless && node.hosting == .appNavigationView)
        .background { inlinedLinkDestinations }
        // A layer with no stack must not take on that of the screen which presented it.
        .overriding(\.isInStack, with: node.screens.first?.placement == .root ? nil : false)
    } else if node.screens.isEmpty {
      EmptyView()
    } else if #available(iOS 16, macOS 13, tvOS 16, watchOS 9, *),
      node.scene?.hasNavigationStack == true
    {
      PathStack(node: node).modifier(StackEnvironment(node: node, hasPath: true))
    } else {
      NavigationView { LinkChain(node: node, depth: 0, isLinked: true) }
        #if !os(macOS)
          .navigationViewStyle(.stack)
        #endif
        .modifier(StackEnvironment(node: node, hasPath: false))
    }
  }

  @ViewBuilder private var inlinedLinkDestinations: some View {
    if #available(iOS 16, macOS 13, tvOS 16, watchOS 9, *), node.hosting == .inlined,
      let scene = node.scene
    {
      InlinedLinkDestinations(types: scene.configuration.linkTypes)
    }
  }
}

extension EnvironmentValues {
  private struct IsInStackKey: EnvironmentKey {
    static var defaultValue: Bool { false }
  }

  private struct PathStackKey: EnvironmentKey {
    static var defaultValue: WeakStack { WeakStack() }
  }

  var isInStack: Bool {
    get { self[IsInStackKey.self] }
    set { self[IsInStackKey.self] = newValue }
  }

  fileprivate var pathStack: WeakStack {
    get { self[PathStackKey.self] }
    set { self[PathStackKey.self] = newValue }
  }
}

private struct WeakStack: Equatable {
  weak var node: ContainerNode?

  static func == (lhs: WeakStack, rhs: WeakStack) -> Bool { lhs.node === rhs.node }
}

/// Gives a navigator to the views that the app's own links push, which inherit from the stack.
private struct StackEnvironment: ViewModifier {
  @ObservedObject var node: ContainerNode
  let hasPath: Bool

  func body(content: Content) -> some View {
    let owners = owners
    let surroundings = owners.first.map { first in
      owners.reduce(first.scene.inherited) { outer, inner in
        let (scene, entry) = inner
        let navigator = scene.configuration.navigatorForPushedViews(entry, scene.driver.engine)
        return outer.adding(navigator, on: scene.driver)
      }
    }
    content
      .overriding(\.surroundings, with: surroundings)
      .environment(\.isInStack, true)
      .environment(\.pathStack, WeakStack(node: hasPath ? node : nil))
  }

  /// A link's screen goes to the innermost owner of the one beneath, but only after its push.
  private var owners: [(scene: SceneModel, entry: Identity)] {
    guard let top = node.screens.last else { return [] }
    guard top.entry?.unnamed?.isForeign == true, let beneath = node.screens.dropLast().last?.owners,
      let inner = beneath.last?.scene, inner !== top.owner
    else { return top.owners }
    return beneath.dropLast() + [(inner, top.id)]
  }
}

@available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
private struct PathStack: View {
  @ObservedObject var node: ContainerNode

  var body: some View {
    let tokens = node.screens.dropFirst().map(\.token)
    NavigationStack(path: $node[pathOf: tokens]) {
      LinkChain(node: node, depth: 0, isLinked: false)
        .navigationDestination(for: Identity.self) { [weak scene = node.scene] id in
          if let screen = scene?.screens[id] {
            ScreenView(node: screen).id(id)
          } else {
            // If the system has dropped this screen's pop, a look must be able to find it here.
            Color.clear.probed(by: TransitionProbe(id: id, role: .screen, scene: scene))
          }
        }
        .linkDestinations(for: node.linkTypes, in: node)
    }
  }
}

/// Adds a nested view's types of link to the stack that shows its pushes.
@available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
private struct InlinedLinkDestinations: View {
  let types: [Any.Type]

  @Environment(\.pathStack) private var stack: WeakStack

  var body: some View {
    if let node = stack.node {
      let others = types.filter { type in !node.linkTypes.contains { $0 == type } }
      Color.clear.linkDestinations(for: others, in: node)
    }
  }
}

/// The screen at one depth and, in a `NavigationView`, a hidden link to the next.
private struct LinkChain: View {
  @ObservedObject var node: ContainerNode
  let depth: Int
  let isLinked: Bool

  var body: some View {
    // The link is outside the screen's id, so that it stays active when the screen is replaced.
    ZStack {
      if let screen = node.slots.dropFirst(depth).first {
        ScreenView(node: screen).rootTransition(of: screen.placement == .root ? node.scene : nil)
          .id(screen.id)
      }
    }
    .background { if isLinked { link } }
    .background {
      if depth > 0, node.hosting == .appNavigationView, let scene = node.scene {
        Color.clear.modifier(
          Presenting(node: scene.window, depth: depth, configurationID: scene.configurationID))
      }
    }
  }

  @ViewBuilder private var link: some View {
    // These links were deprecated before visionOS began, where a stack always has its own container.
    #if !os(visionOS)
      let next = node.screens.dropFirst(depth + 1).first?.token
      NavigationLink(
        destination: LinkChain(node: node, depth: depth + 1, isLinked: true),
        isActive: $node[linkTo: next, depth: depth + 1], label: { EmptyView() }
      )
      #if !os(macOS) && !os(tvOS) && !os(watchOS)
        .isDetailLink(false)
      #endif
      .hidden()
    #else
      EmptyView()
    #endif
  }
}
