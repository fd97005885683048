import SimulatorCore

/// A modifier that only says something about its view, for whoever comes looking.
enum Trait: BuiltInModifier {
  case title(String)
  case hidden
  case accessibilityHidden(Bool)
  /// The overload with `isEnabled`, with nil if that is false.
  case accessibilityHiddenIfEnabled(Bool?)
  case accessibilityLabel(String)
  case accessibilityIdentifier(String)
  case accessibilityValue(String)
  case modal(Bool)
  case escape((() -> Void)?)
  case tap(() -> Void)
  case allowsHitTesting(Bool)
  case hidesBackButton(Bool)
  case hidesTabBar(Bool)
  case toolbar
  case disablesSwipe(Bool)
  case detents(Set<PresentationDetent>, selection: Binding<PresentationDetent>?)
  case tag(AnyHashable)
  case tabItem(any View)
  case badge(String?)
  case transaction((inout Transaction) -> Void)
  case preference(key: ObjectIdentifier, transform: (inout Any?) -> Void)
  case urlHandler((URL) -> Void)
  case activityHandler(type: String, (NSUserActivity) -> Void)
  case activity(type: String, update: ((NSUserActivity) -> Void)?)
  case transition(String)
  case externalEvents(Set<String>)
  case source(SourceKey)
  /// A `navigationTransition`, with nil for the automatic one.
  case zoom(SourceKey?)
  /// A modifier whose only effect here is to need an iOS version.
  case requires(SimulatorProfile, api: String)

  func configure(_ node: TraitNode) { node.trait = self }
}

final class TraitNode: GroupNode {
  var trait: Trait?

  override func evaluate() {
    super.evaluate()
    guard isFirstEvaluation else { return }
    switch trait {
    case .accessibilityHiddenIfEnabled:
      simulation.require(.iOS18, for: "accessibilityHidden(_:isEnabled:)")
    case .transition(let name):
      guard page?.appearance == .shown, animates(disabled: Transaction.animationsAreDisabled)
      else { return }
      simulation.primary.viewTransitions.append(name)
    case .source: simulation.require(.iOS18, for: "matchedTransitionSource")
    case .zoom: simulation.require(.iOS18, for: "navigationTransition")
    case .requires(let profile, let api): simulation.require(profile, for: api)
    case .detents:
      simulation.require(.iOS16, for: "presentationDetents")
      guard page?.layer?.ignoresDetents == true else { return }
      simulation.record(
        .presentedDuringDismissal, "A sheet presented during a dismissal lost its detents.")
    default: break
    }
  }

  override func read(into surface: inout Surface) {
    let wasExposed = surface.isExposed
    defer { surface.isExposed = wasExposed }
    switch trait {
    case .hidden: return
    case .accessibilityHidden(true), .accessibilityHiddenIfEnabled(true?):
      if surface.reach == .visible, !wasExposed { return }
    case .accessibilityHidden(false), .accessibilityHiddenIfEnabled(false?):
      surface.isExposed = true
    case .tag(let tag):
      return surface.readRow(tag: tag, isEnabled: environment.isEnabled) { super.read(into: &$0) }
    case .modal(true): return surface.overlays.append(self)
    case .escape(let action?): surface.escape = action
    case .hidesBackButton(true): surface.hidesBackButton = true
    case .source(let key): surface.sources[key] = surface.sources[key] ?? self
    case .hidesTabBar(true): surface.hidesTabBar = true
    // Without a bar there is nowhere to put the items.
    case .toolbar where page?.hasBar != true: return
    default: break
    }

    let firstText = surface.texts.count
    let firstControl = surface.controls.count
    super.read(into: &surface)

    switch trait {
    case .title(let title):
      surface.title = surface.title ?? title
    case .toolbar:
      surface.texts.removeSubrange(firstText...)
    case .allowsHitTesting(false):
      surface.controls.removeSubrange(firstControl...)
    case .accessibilityLabel(let label):
      if surface.controls.count == firstControl + 1 {
        surface.controls[firstControl].labels.insert(label, at: 0)
      } else if surface.texts.count == firstText {
        surface.texts.append(label)
      }
    case .tap(let action):
      let labels = Array(surface.texts[firstText...])
      surface.controls.append(
        Control(labels: labels, isEnabled: environment.isEnabled, action: { action() }))
    default:
      break
    }
  }
}

extension Node {
  /// The traits of this node and all below it, outermost first.
  final var traitsInSubtree: [Trait] {
    var traits: [Trait] = []
    visitSubtree { if let trait = ($0 as? TraitNode)?.trait { traits.append(trait) } }
    return traits
  }
}
