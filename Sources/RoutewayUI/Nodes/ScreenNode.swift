import Combine
import Routeway

/// One screen. It keeps its last value while it animates out, when SwiftUI may build it again.
@MainActor
final class ScreenNode: ObservableObject {
  let id: Identity
  let token: AppearanceToken
  let placement: ScreenPlacement
  let zoom: Zoom?
  let presence: ScreenPresence = ScreenPresence()

  /// `nil` once the screen has gone, so that a view that SwiftUI never frees holds no payload.
  @DeferredRelease private(set) var entry: Entry? = nil
  private(set) var isProtected: Bool = false
  private(set) var asksOnGestures: Bool = false

  /// Whether it needs a Back button that can ask.
  private(set) var asksOnBack: Bool = false

  /// The scene whose state holds the entry, and the one whose stack shows it.
  private(set) weak var owner: SceneModel?
  private(set) weak var presenter: SceneModel?

  /// A nested view can go before the screens that it has pushed, which need it for their content.
  @DeferredRelease private var nestedOwner: SceneModel? = nil

  /// Changes with the owner, as when an inlined stack's view is made anew, so that this one is too.
  private(set) var ownerGeneration: Int = 0

  /// The root of the next column, if the screen is in a split.
  @DeferredRelease private(set) var shownRoot: Entry? = nil

  /// Whether a Routeway view is inside it, whose pushes and layers need its latest builder.
  var holdsOtherViews: Bool = false

  private(set) var isCovered: Bool = false
  private var isBehind: Bool = false
  private var builtWith: Identity?
  private var ownerConfigurationID: Identity?

  init(_ entry: Entry, placement: ScreenPlacement, owner: SceneModel?, shownBy: SceneModel) {
    self.id = entry.id
    self.token = AppearanceToken(of: entry.id, link: entry.unnamed?.content as? LinkElement)
    self.entry = entry
    self.placement = placement
    self.zoom = placement == .pushed ? Zoom(of: entry.id, in: owner) : nil
    self.owner = owner
    self.presenter = shownBy
    self.nestedOwner = owner === shownBy ? nil : owner
    self.ownerConfigurationID = owner?.configurationID
    self.shownRoot = shownBy.shownRoots[entry.id]
    self.isProtected = owner?.driver.engine.isProtected(entry.id) ?? false
    self.asksOnGestures = isProtected && owner?.driver.engine.asksOnGestures(id) == true
    self.asksOnBack = asksOnGestures && shownBy.driver.isPushed(id)
  }

  func update(_ entry: Entry, owner: SceneModel?) {
    if let owner, owner !== self.owner {
      self.owner = owner
      nestedOwner = owner === presenter ? nil : owner
      ownerGeneration += 1
    }
    let isProtected = self.owner?.driver.engine.isProtected(id) ?? false
    let asksOnGestures = isProtected && self.owner?.driver.engine.asksOnGestures(id) == true
    let asksOnBack = asksOnGestures && presenter?.driver.isPushed(id) == true
    // A screen pushed in another's container is outside its owner's environment, so it must be told
    // of a new builder.
    let isOutside = self.owner !== presenter || self.owner?.driver.hosting == .appNavigationView
    let hasNewBuilder = isOutside && ownerConfigurationID !== self.owner?.configurationID
    guard
      entry !== self.entry || presenter?.shownRoots[id] !== shownRoot
        || (isProtected, asksOnGestures) != (self.isProtected, self.asksOnGestures) || hasNewBuilder
        || asksOnBack != self.asksOnBack
    else { return }
    objectWillChange.send()
    self.entry = entry
    shownRoot = presenter?.shownRoots[id]
    (self.isProtected, self.asksOnGestures) = (isProtected, asksOnGestures)
    self.asksOnBack = asksOnBack
    ownerConfigurationID = self.owner?.configurationID
  }

  /// The configuration to build with. A covered screen keeps its last, and so is not built again.
  func version(for latest: Identity?) -> Identity? {
    isBehind = isCovered && builtWith != nil && builtWith !== latest
    if !isBehind { builtWith = latest }
    return builtWith
  }

  func setCovered(_ isCovered: Bool) {
    self.isCovered = isCovered
    if !isCovered { catchUp() }
  }

  func catchUp() {
    guard isBehind else { return }
    (isBehind, builtWith) = (false, nil)
    objectWillChange.send()
  }

  func release(isFading: Bool) {
    // A fade has no end to wait for, and building the screen again now would blank it.
    if !isFading, placement != .presented(.overlay) { objectWillChange.send() }
    (entry, shownRoot, nestedOwner) = (nil, nil, nil)
  }
}
