// The verbs of a router, for apps that keep the state in `@State` or a reducer. They act from the
// top screen. A `RouterView` over the state runs its dismiss callbacks and reports its mistakes.
extension NavigationState {
  /// Pushes one or more screens onto the top stack.
  ///
  /// `onPop` runs exactly once, when the first of them leaves the state.
  @discardableResult
  public mutating func push(
    _ screen: Screen, _ more: Screen..., animation: NavigationAnimation = .automatic,
    onPop: (@MainActor () -> Void)? = nil
  ) -> NavigationOutcome {
    apply(.push(screen, more, onPop: onPop), animation)
  }

  /// Pushes the screens of an array onto the top stack.
  @discardableResult
  public mutating func push(
    contentsOf screens: [Screen], animation: NavigationAnimation = .automatic
  ) -> NavigationOutcome {
    apply(.push(screens: screens), animation)
  }

  /// Opens a layer on the top one.
  @discardableResult
  public mutating func present(
    _ screen: Screen, as style: PresentationStyle = .sheet,
    animation: NavigationAnimation = .automatic, onDismiss: (@MainActor () -> Void)? = nil
  ) -> NavigationOutcome {
    apply(.present(screen, style, onDismiss), animation)
  }

  /// Opens a layer that holds a stack, tabs or a split.
  @discardableResult @_disfavoredOverload
  public mutating func present(
    _ container: NavigationContainer<Screen>, as style: PresentationStyle = .sheet,
    animation: NavigationAnimation = .automatic, fileID: StaticString = #fileID, line: UInt = #line,
    onDismiss: (@MainActor () -> Void)? = nil
  ) -> NavigationOutcome {
    apply(
      .present(container: container.container, style, onDismiss), animation,
      at: SourcePosition(fileID, line))
  }

  /// Removes the top screen, unless it is a root.
  @discardableResult
  public mutating func pop(animation: NavigationAnimation = .automatic) -> NavigationOutcome {
    apply(.pop, animation)
  }

  /// Closes the top screen's layer, unless that is the window.
  @discardableResult
  public mutating func dismiss(animation: NavigationAnimation = .automatic) -> NavigationOutcome {
    apply(.dismiss, animation)
  }

  /// Closes the top screen in whichever way is right: pops it, empties its column, or dismisses it.
  @discardableResult
  public mutating func back(animation: NavigationAnimation = .automatic) -> NavigationOutcome {
    apply(.back, animation)
  }

  /// Pops the top stack down to its root.
  @discardableResult
  public mutating func popToRoot(animation: NavigationAnimation = .automatic) -> NavigationOutcome {
    apply(.popToRoot, animation)
  }

  /// Closes every layer but the window.
  @discardableResult
  public mutating func dismissAll(animation: NavigationAnimation = .automatic) -> NavigationOutcome
  {
    apply(.dismissAll, animation)
  }

  /// Closes every layer, and pops the window's stack down to its root.
  @discardableResult
  public mutating func backToRoot(animation: NavigationAnimation = .automatic) -> NavigationOutcome
  {
    apply(.backToRoot, animation)
  }

  /// Removes the screens that match, from any stack, tab or layer, and leaves the others.
  @discardableResult
  public mutating func remove(
    animation: NavigationAnimation = .automatic, where isMatch: @escaping (Screen) -> Bool
  ) -> NavigationOutcome {
    apply(.remove(where: isMatch), animation)
  }

  /// Returns to the nearest equal screen, closing layers on the way.
  @discardableResult
  public mutating func back(to screen: Screen, animation: NavigationAnimation = .automatic)
    -> NavigationOutcome where Screen: Equatable
  {
    apply(.back(where: { (other: Screen) in other == screen }), animation)
  }

  /// Returns to the nearest screen that matches, closing layers on the way.
  @discardableResult
  public mutating func back(
    animation: NavigationAnimation = .automatic, where isMatch: @escaping (Screen) -> Bool
  ) -> NavigationOutcome {
    apply(.back(where: isMatch), animation)
  }

  /// Puts a new screen in the place of the top one, with fresh view state.
  @discardableResult
  public mutating func replace(with screen: Screen, animation: NavigationAnimation = .disabled)
    -> NavigationOutcome
  {
    apply(.replace(Entry(screen, flowDepth: 0)), animation)
  }

  /// Changes the top screen's value, and keeps its view state and its models.
  @discardableResult
  public mutating func update(to screen: Screen) -> NavigationOutcome {
    apply(.update(screen))
  }

  /// Replaces the screens pushed on the top stack's root. Equal ones at the start are kept.
  @discardableResult
  public mutating func setPath(_ screens: [Screen], animation: NavigationAnimation = .automatic)
    -> NavigationOutcome
  {
    apply(.setPath(Verb.entries(screens)), animation)
  }

  /// Replaces the top stack by a new root.
  @discardableResult
  public mutating func setRoot(_ screen: Screen, animation: NavigationAnimation = .disabled)
    -> NavigationOutcome
  {
    apply(.setRoot(Entry(screen, flowDepth: 0)), animation)
  }

  /// Makes a screen the root of a split's column, and empties the columns after it.
  @discardableResult
  public mutating func show(
    _ screen: Screen, in column: SplitColumn? = nil, animation: NavigationAnimation = .automatic
  ) -> NavigationOutcome {
    apply(.show(Entry(screen, flowDepth: 0), column), animation)
  }

  /// Replaces the whole state, alerts included.
  @discardableResult
  public mutating func go(
    to state: NavigationState<Screen>, animation: NavigationAnimation = .automatic,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    apply(.go(state.tree), animation, at: SourcePosition(fileID, line))
  }

  /// Replaces the whole state and keeps nothing, as when the account changes.
  @discardableResult
  public mutating func reset(
    to state: NavigationState<Screen>, animation: NavigationAnimation = .disabled,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    apply(.reset(state.tree.withFreshIDs()), animation, at: SourcePosition(fileID, line))
  }

  /// Selects a tab. Each tab keeps its screens, and layers above stay.
  @discardableResult
  public mutating func select(
    tab: some Hashable, animation: NavigationAnimation = .automatic,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    apply(.selectTab(TabKey(tab)), animation, at: SourcePosition(fileID, line))
  }

  /// Adds, removes and reorders tabs.
  ///
  /// With `keepingLayers`, a layer that a removed tab opened passes to the selected tab's top screen.
  @discardableResult
  public mutating func setTabs<Key: Hashable>(
    _ tabs: [(Key, NavigationContainer<Screen>)], keepingLayers: Bool = false,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    let verb = Verb.setTabs(NavigationContainer.keyed(tabs), keepsLayers: keepingLayers)
    return apply(verb, at: SourcePosition(fileID, line))
  }

  /// Moves the top screen's sheet to one of its detents.
  @discardableResult
  public mutating func select(detent: SheetDetent, animation: NavigationAnimation = .automatic)
    -> NavigationOutcome
  {
    apply(.selectDetent(detent), animation)
  }

  /// Changes the heights at which the top screen's sheet can rest.
  @discardableResult
  public mutating func setDetents(_ detents: Set<SheetDetent>, selected: SheetDetent? = nil)
    -> NavigationOutcome
  {
    apply(.setDetents(detents, selected: selected))
  }

  /// Shows an alert or a dialog above the top layer, after any that already wait.
  @discardableResult
  public mutating func showAlert(_ alert: some AlertConvertible) -> NavigationOutcome {
    apply(.showAlert(QueuedAlert(alert: alert.navigationAlert)))
  }

  /// Closes the alert that is showing, without running a button's action.
  @discardableResult
  public mutating func dismissAlert() -> NavigationOutcome {
    apply(.dismissAlert)
  }

  mutating func apply(
    _ verb: Verb, _ animation: NavigationAnimation = .automatic,
    at source: SourcePosition = SourcePosition()
  ) -> NavigationOutcome {
    let callbacks = tree.callbacks
    let unzoomed = animation.zoomSource == nil ? nil : tree
    do {
      let equality = ScreenComparison.equality(of: Screen.self)
      let origin = Origin(
        equality: equality, leaving: handoff.stillLeaving, keepsAlerts: handoff.isInEdit)
      let effects = try tree.apply(verb, from: origin)
      handoff.reclaimed += effects.reclaimed
      if handoff.isInEdit, effects.isReset { handoff.wasReset = true }
    } catch {
      if let defect = error.defect { handoff.issues.append(NavigationIssue(defect, at: source)) }
      return .ignored(error.reason)
    }
    handoff.callbacks += tree.callbacks(closedAmong: callbacks)
    if let unzoomed { tree.noteZoom(of: animation, since: unzoomed) }
    handoff.animation = animation.forSteps(of: verb)
    return .applied
  }
}
