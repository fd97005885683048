import Combine
import Routeway

/// One appearance of a layer, and what it presents.
@MainActor
final class LayerNode: ObservableObject, Identifiable {
  nonisolated let id: AppearanceToken
  let isStackless: Bool
  let opensWithDetents: Bool
  let generation: Int
  let zoom: Zoom?

  /// The marked view that presents this popover.
  let anchor: Identity?
  private(set) weak var scene: SceneModel?

  private(set) var style: PresentationStyle?
  private(set) var container: ContainerNode?
  private(set) var above: LayerNode?
  private(set) var isProtected: Bool = false
  private(set) var asksOnGestures: Bool = false

  /// The nested views that this layer presents for.
  private(set) var nestedScenes: [NestedScene] = []

  /// Whether this layer's own view presents for it. A nested view's window leaves that to another.
  private(set) var hostsPresentations: Bool = true

  /// The last view with no case that was presented here, or an empty one.
  private(set) var routed: RoutedContent = RoutedContent()

  /// The depth of the pushed screen that presents in this layer's stead, or else zero.
  private(set) var presentingDepth: Int = 0

  /// The last layer above, for as long as SwiftUI holds it.
  private weak var formerAbove: LayerNode?

  /// The last alert, which keeps its text while it animates out.
  private(set) var alert: AlertContent?
  private var isAlertShowing: Bool = false

  /// The layer that an `onDismiss` is about, unless it follows a late write about an earlier one.
  private var lastPresented: AppearanceToken?
  private var expectsLateDismissal: Bool = false

  var layerID: Identity { id.id }

  init(_ layer: Layer, scene: SceneModel) {
    self.id = AppearanceToken(of: layer.id)
    self.isStackless = layer.isStackless
    self.opensWithDetents = layer.style?.detents.isEmpty == false
    self.generation = scene.driver.platform.generation
    self.style = layer.style
    self.anchor = layer.anchor
    self.zoom = layer.style?.kind == .popover ? nil : Zoom(of: layer.id, in: scene)
    self.scene = scene
  }

  func update(from tree: Tree, at index: Int) {
    guard let scene else { return }
    let layer = tree.layers[index]
    let container = ContainerNode.node(
      for: layer.container, among: [self.container].compactMap { $0 }, in: scene,
      hosting: index == 0 ? scene.driver.hosting : .own)
    let above = tree.layers.dropFirst(index + 1).first.map { next in
      // A layer whose dismissal was dropped must stay the same item, or SwiftUI would exchange it.
      let kept =
        self.above ?? (!next.isOverlay && scene.probes.isPresented(next.id) ? formerAbove : nil)
      return kept.flatMap { $0.layerID === next.id && $0.anchor === next.anchor ? $0 : nil }
        ?? LayerNode(next, scene: scene)
    }
    formerAbove = above ?? formerAbove
    if !hostsPresentations, above?.style?.kind == .overlay { above?.stopHosting() }
    above?.update(from: tree, at: index + 1)
    let protected = container.protectedScreens
    let isProtected = above?.isProtected == true || !protected.isEmpty
    let asksOnGestures = protected.contains(where: \.asksOnGestures)
    let queued = above == nil ? tree.alerts.first : nil
    let isSameAlert = queued?.id === (isAlertShowing ? alert?.alertID : nil)
    let depth = index == 0 ? scene.driver.presentingDepth : 0

    guard
      container !== self.container || above !== self.above || layer.style != style
        || isProtected != self.isProtected || asksOnGestures != self.asksOnGestures || !isSameAlert
        || depth != presentingDepth
    else { return }
    objectWillChange.send()
    self.container = container
    if let above, above !== self.above {
      routed =
        above.container?.screens.first?.entry?.unnamed?.content as? RoutedContent ?? RoutedContent()
    }
    self.above = above
    self.style = layer.style
    (self.isProtected, self.asksOnGestures) = (isProtected, asksOnGestures)
    presentingDepth = depth
    lastPresented = above?.id ?? lastPresented
    isAlertShowing = queued != nil
    if !isSameAlert, let queued {
      alert = AlertContent(queued, input: scene.input(of: queued), generation: generation)
    }
    (scene.driver.markedViews[above?.anchor ?? queued?.anchor]?.node as? SourceNode)?.present(
      for: self)
  }

  /// Lets go of a view with no case once its layer has gone.
  func releaseRouted() {
    guard above == nil, routed.environment != nil else { return }
    objectWillChange.send()
    routed = RoutedContent()
  }

  func stopHosting() {
    guard hostsPresentations else { return }
    objectWillChange.send()
    hostsPresentations = false
    if above?.style?.kind == .overlay { above?.stopHosting() }
  }

  func addNestedScene(_ scene: SceneModel) {
    objectWillChange.send()
    nestedScenes.append(NestedScene(scene: scene, window: scene.window))
  }

  func removeNestedScenes(where isGone: (SceneModel) -> Bool) {
    let kept = nestedScenes.filter { $0.scene.map(isGone) == false }
    guard kept.count < nestedScenes.count else { return }
    objectWillChange.send()
    nestedScenes = kept
  }

  func didDismiss() {
    defer { expectsLateDismissal = false }
    guard let lastPresented, !expectsLateDismissal else { return }
    scene?.driver.send(.didDismiss(lastPresented.id))
  }

  // SwiftUI binds to these by key path. Each binding names the appearance that it was made for.

  subscript(presented kind: PresentationStyle.Kind, token token: AppearanceToken?) -> LayerNode? {
    get { above?.style?.kind.onThisPlatform == kind ? above : nil }
    set {
      guard newValue == nil, let token else { return }
      if !token.wasCleared, token !== lastPresented, kind != .popover {
        expectsLateDismissal = true
      }
      token.wasCleared = true
      guard self[presented: kind, token: token]?.id === token else { return }
      scene?.driver.send(.didClose(layer: token.id))
      // This layer may itself be on its way out, and so no longer be updated.
      guard above?.id === token else { return }
      objectWillChange.send()
      above = nil
    }
  }

  subscript(alert style: NavigationAlert.Style, token token: Identity?) -> Bool {
    get { isAlertShowing && alert?.style == style }
    set {
      guard !newValue, isAlertShowing, let alert, alert.id === token, alert.style == style
      else { return }
      scene?.driver.send(.didCloseAlert(alert.alertID))
      // Likewise, or SwiftUI would raise the alert again from a layer that is leaving.
      guard isAlertShowing, self.alert?.id === token else { return }
      objectWillChange.send()
      isAlertShowing = false
    }
  }
}

struct NestedScene: Identifiable {
  weak var scene: SceneModel?
  let window: LayerNode

  var id: AppearanceToken { window.id }
}

/// What an alert looks like, without its actions, so that keeping it keeps nothing of the app's.
final class AlertContent {
  let id: Identity = Identity()
  let alertID: Identity
  let anchor: Identity?
  let style: NavigationAlert.Style
  let title: AlertText
  let message: AlertText?
  let input: AlertInput
  let buttons: [(title: AlertText, role: AlertButton.Role?)]

  init(_ queued: QueuedAlert, input: AlertInput, generation: Int) {
    self.input = input
    alertID = queued.id
    anchor = queued.anchor
    // From iOS 26 a dialog points at its source and has no Cancel, so it needs a source.
    style = generation >= 26 && anchor == nil ? .alert : queued.alert.style
    title = queued.alert.title
    message = queued.alert.message
    let own = queued.alert.buttons.map { (title: $0.title, role: $0.role) }
    let lacksCancel = style != queued.alert.style && !own.contains { $0.role == .cancel }
    buttons = own + (lacksCancel ? [("Cancel", .cancel)] : [])
  }
}

extension PresentationStyle.Kind {
  /// The style itself, or a sheet where the platform lacks it.
  var onThisPlatform: Self {
    #if os(macOS)
      self == .fullScreenCover ? .sheet : self
    #elseif os(tvOS) || os(watchOS)
      self == .popover ? .sheet : self
    #else
      self
    #endif
  }
}
