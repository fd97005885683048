extension Routing {
  /// Pushes one or more screens onto this stack. Layers above it stay.
  ///
  /// From a layer with no stack, this presents a sheet. `onPop` runs exactly once, when the first
  /// of the screens leaves the state, whatever removed it. It does not run for a screen that was
  /// never pushed, such as one that a guard refused.
  @discardableResult
  public func push(
    _ screen: Screen, _ more: Screen..., animation: NavigationAnimation = .automatic,
    fileID: StaticString = #fileID, line: UInt = #line, onPop: (@MainActor () -> Void)? = nil
  ) -> NavigationOutcome {
    send(.push(screen, more, onPop: onPop), .push, animation, at: SourcePosition(fileID, line))
  }

  /// Pushes the screens of an array onto this stack.
  @discardableResult
  public func push(
    contentsOf screens: [Screen], animation: NavigationAnimation = .automatic,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(.push(screens: screens), .push, animation, at: SourcePosition(fileID, line))
  }

  /// Opens a layer on this one, replacing any above it.
  ///
  /// `onDismiss` runs exactly once, when the layer leaves the state, whatever closed it. It
  /// does not run for a layer that never opened, such as one that a guard refused.
  @discardableResult
  public func present(
    _ screen: Screen, as style: PresentationStyle = .sheet,
    animation: NavigationAnimation = .automatic, fileID: StaticString = #fileID, line: UInt = #line,
    onDismiss: (@MainActor () -> Void)? = nil
  ) -> NavigationOutcome {
    send(.present(screen, style, onDismiss), .present, animation, at: SourcePosition(fileID, line))
  }

  /// Opens a layer that holds a stack, tabs or a split, as in `present(.stack(.settings, .about))`.
  @discardableResult @_disfavoredOverload
  public func present(
    _ container: NavigationContainer<Screen>, as style: PresentationStyle = .sheet,
    animation: NavigationAnimation = .automatic, fileID: StaticString = #fileID, line: UInt = #line,
    onDismiss: (@MainActor () -> Void)? = nil
  ) -> NavigationOutcome {
    let verb = Verb.present(container: container.container, style, onDismiss)
    return send(verb, .present, animation, at: SourcePosition(fileID, line))
  }

  /// Removes this screen and those above it in its stack.
  ///
  /// Does nothing at a root, and never closes this layer.
  @discardableResult
  public func pop(
    animation: NavigationAnimation = .automatic, fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(.pop, .pop, animation, at: SourcePosition(fileID, line))
  }

  /// Closes this screen's layer, and any presented on top of it.
  ///
  /// It never pops. In the window it does nothing, except that a navigator closes a sheet of the
  /// app's own that its view is in.
  @discardableResult
  public func dismiss(
    animation: NavigationAnimation = .automatic, fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(.dismiss, .dismiss, animation, at: SourcePosition(fileID, line))
  }

  /// Closes this screen in whichever way is right: pops it, empties its column, or dismisses it.
  ///
  /// Does nothing at the window's root.
  @discardableResult
  public func back(
    animation: NavigationAnimation = .automatic, fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(.back, .back, animation, at: SourcePosition(fileID, line))
  }

  /// Pops this stack down to its root; in a child flow, to the flow's first screen.
  @discardableResult
  public func popToRoot(
    animation: NavigationAnimation = .automatic, fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(.popToRoot, .popToRoot, animation, at: SourcePosition(fileID, line))
  }

  /// Closes every layer but the window.
  @discardableResult
  public func dismissAll(
    animation: NavigationAnimation = .automatic, fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(.dismissAll, .dismissAll, animation, at: SourcePosition(fileID, line))
  }

  /// Closes every layer, and pops the window's stack down to its root.
  ///
  /// It works from any screen. With tabs, the selected one is popped and the others stay.
  @discardableResult
  public func backToRoot(
    animation: NavigationAnimation = .automatic, fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(.backToRoot, .backToRoot, animation, at: SourcePosition(fileID, line))
  }

  /// Removes the screens that match, from any stack, tab or layer, and leaves the others.
  ///
  /// A layer closes when all of its screens match. The window and each tab keep one screen.
  @discardableResult
  public func remove(
    animation: NavigationAnimation = .automatic, fileID: StaticString = #fileID, line: UInt = #line,
    where isMatch: @escaping (Screen) -> Bool
  ) -> NavigationOutcome {
    send(.remove(where: isMatch), .remove, animation, at: SourcePosition(fileID, line))
  }

  /// Makes several verbs one change, which passes the guards once.
  ///
  /// The verbs act from the top screen. The closure runs again if a guard makes the change wait,
  /// so it should do nothing else. A child flow cannot call this.
  ///
  /// ```swift
  /// router.edit { state in
  ///   state.push(.book(7))
  ///   state.present(.review(7))
  /// }
  /// ```
  @discardableResult
  public func edit(
    animation: NavigationAnimation = .automatic, fileID: StaticString = #fileID, line: UInt = #line,
    _ edit: @escaping (inout NavigationState<Screen>) -> Void
  ) -> NavigationOutcome {
    send(.edit(typed: edit), .edit, animation, at: SourcePosition(fileID, line))
  }

  /// Changes one tab without selecting it, or the window beneath layers that stay.
  ///
  /// It is one change, and passes the guards. The closure gets that part as a state of its own, and
  /// runs again if a guard makes the request wait.
  ///
  /// ```swift
  /// router.edit(in: .tab(AppTab.chats)) { $0.setPath([.chat(7)]) }
  /// router.edit(in: .window) { $0.push(.receipt) }
  /// ```
  @discardableResult
  public func edit(
    in scope: NavigationScope, animation: NavigationAnimation = .automatic,
    fileID: StaticString = #fileID, line: UInt = #line,
    _ edit: @escaping (inout NavigationState<Screen>) -> Void
  ) -> NavigationOutcome {
    self.edit(animation: animation, fileID: fileID, line: line) { $0.edit(in: scope, edit) }
  }

  /// Returns to the nearest equal screen, closing layers on the way.
  ///
  /// Does nothing if there is none.
  @discardableResult
  public func back(
    to screen: Screen, animation: NavigationAnimation = .automatic, fileID: StaticString = #fileID,
    line: UInt = #line
  ) -> NavigationOutcome where Screen: Equatable {
    send(
      .back(where: { (other: Screen) in other == screen }), .back, animation,
      at: SourcePosition(fileID, line))
  }

  /// Returns to the nearest screen that matches, closing layers on the way.
  ///
  /// Does nothing if there is none.
  @discardableResult
  public func back(
    animation: NavigationAnimation = .automatic, fileID: StaticString = #fileID, line: UInt = #line,
    where isMatch: @escaping (Screen) -> Bool
  ) -> NavigationOutcome {
    send(.back(where: isMatch), .back, animation, at: SourcePosition(fileID, line))
  }

  /// Puts a new screen in the place of this one, with fresh view state.
  ///
  /// With `animation: .automatic` the new screen comes in as a push.
  @discardableResult
  public func replace(
    with screen: Screen, animation: NavigationAnimation = .disabled, fileID: StaticString = #fileID,
    line: UInt = #line
  ) -> NavigationOutcome {
    send(
      .replace(Entry(screen, flowDepth: 0)), .replace, animation, at: SourcePosition(fileID, line))
  }

  /// Changes this screen's value, and keeps its view state and its models.
  @discardableResult
  public func update(
    to screen: Screen, fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(.update(screen), .update, at: SourcePosition(fileID, line))
  }

  /// Replaces the screens pushed on this stack's root. Equal ones at the start are kept.
  @discardableResult
  public func setPath(
    _ screens: [Screen], animation: NavigationAnimation = .automatic,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(.setPath(Verb.entries(screens)), .setPath, animation, at: SourcePosition(fileID, line))
  }

  /// Replaces this whole stack by a new root; in a child flow, only the flow's screens.
  @discardableResult
  public func setRoot(
    _ screen: Screen, animation: NavigationAnimation = .disabled, fileID: StaticString = #fileID,
    line: UInt = #line
  ) -> NavigationOutcome {
    send(
      .setRoot(Entry(screen, flowDepth: 0)), .setRoot, animation, at: SourcePosition(fileID, line))
  }

  /// Makes a screen the root of a split's column, and empties the columns after it.
  ///
  /// The default is the column after this screen's. Outside a split, this pushes.
  @discardableResult
  public func show(
    _ screen: Screen, in column: SplitColumn? = nil, animation: NavigationAnimation = .automatic,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(
      .show(Entry(screen, flowDepth: 0), column), .show, animation, at: SourcePosition(fileID, line)
    )
  }

  /// Replaces the whole state, alerts included.
  ///
  /// The screens that both states have, from the root up to the first difference, keep their
  /// views. Without `Equatable`, those are the screens that came from this state.
  @discardableResult
  public func go(
    to state: NavigationState<Screen>, animation: NavigationAnimation = .automatic,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(.go(state.tree), .go, animation, at: SourcePosition(fileID, line))
  }

  /// Replaces the whole state and keeps nothing, as when the account changes.
  ///
  /// Every view and model is made anew, and unsaved work does not stop it.
  @discardableResult
  public func reset(
    to state: NavigationState<Screen>, animation: NavigationAnimation = .disabled,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(.reset(state.tree.withFreshIDs()), .reset, animation, at: SourcePosition(fileID, line))
  }

  /// Selects a tab. Each tab keeps its screens, and layers above stay.
  ///
  /// An unknown tab is reported.
  @discardableResult
  public func select(
    tab: some Hashable, animation: NavigationAnimation = .automatic,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(
      .selectTab(TabKey(tab)), .selectTab, animation, at: SourcePosition(fileID, line))
  }

  /// Adds, removes and reorders tabs.
  ///
  /// A tab that is already there keeps its screens. If the selected one goes, the first is selected.
  /// With `keepingLayers`, a layer that a removed tab opened passes to the selected tab's top screen.
  @discardableResult
  public func setTabs<Key: Hashable>(
    _ tabs: [(Key, NavigationContainer<Screen>)], keepingLayers: Bool = false,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    let verb = Verb.setTabs(NavigationContainer.keyed(tabs), keepsLayers: keepingLayers)
    return send(verb, .setTabs, at: SourcePosition(fileID, line))
  }

  /// Moves this screen's sheet to one of its detents.
  @discardableResult
  public func select(
    detent: SheetDetent, animation: NavigationAnimation = .automatic,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(.selectDetent(detent), .selectDetent, animation, at: SourcePosition(fileID, line))
  }

  /// Shows an alert or a dialog above the top layer, after any that already wait.
  @discardableResult
  public func showAlert(
    _ alert: some AlertConvertible, fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(
      .showAlert(QueuedAlert(alert: alert.navigationAlert)), .showAlert,
      at: SourcePosition(fileID, line))
  }

  /// Closes the alert that is showing, without running a button's action.
  @discardableResult
  public func dismissAlert(
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(.dismissAlert, .dismissAlert, at: SourcePosition(fileID, line))
  }

  /// Ends this child flow and removes exactly its screens.
  ///
  /// Outside a child flow, it closes the nearest awaited screen with no result, or else goes back.
  @discardableResult
  public func finish(
    animation: NavigationAnimation = .automatic, fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(.finish(result: nil), .finish, animation, at: SourcePosition(fileID, line))
  }

  /// Closes the nearest awaited screen, layer or child flow, and gives its caller a result.
  ///
  /// A result of the wrong type is reported, and the caller gets `nil`.
  @discardableResult
  public func finish(
    returning result: some Any, animation: NavigationAnimation = .automatic,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> NavigationOutcome {
    send(.finish(result: result), .finish, animation, at: SourcePosition(fileID, line))
  }

  func send(
    _ verb: Verb, _ cause: NavigationCause, _ animation: NavigationAnimation = .automatic,
    at source: SourcePosition = SourcePosition()
  ) -> NavigationOutcome {
    perform(NavigationRequest(command: Command(verb, cause, animation, at: source)))
  }
}
