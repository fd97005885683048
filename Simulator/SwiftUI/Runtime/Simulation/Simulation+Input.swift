import SimulatorCore

extension Simulation {
  /// Taps what is on screen. No update follows yet, so two taps in a row share one frame.
  package func tap(_ label: String) throws {
    if let alert = try touchableAlert() {
      let button = try control(label, among: alert.buttons.filter(\.isButton))
      perform { alert.answer(with: button) }
      return
    }
    try requireTouchableScreen()
    let button = try control(label, among: topSurface.controls.filter(\.isButton))
    run { button.action?() }
  }

  package func type(_ text: String, into label: String) throws {
    if try touchableAlert() == nil { try requireTouchableScreen() }
    let fields = topControls.filter { !$0.isButton }
    let field = try control(label, among: fields)
    beginEditing()
    perform { field.enterText?(text) }
  }

  package func goBack(levels: Int) throws {
    try beginGesture(takenDuringPush: true)
    let splits = levels > 1 ? topSurface.containers.compactMap { $0 as? SplitNode } : []
    let acrossColumns = splits.last?.menuPop(screens: levels)
    let (stack, hidesBack) = try stackToPop(levels: acrossColumns == nil ? levels : 1)
    guard !hidesBack else { throw InteractionError.backButtonHidden }
    perform {
      acrossColumns?() ?? stack.popByGesture(levels: levels, isSwipe: false, cancelled: false)
    }
  }

  /// Swipes from the edge or, on iOS 26, from anywhere, which a hidden Back button does not stop.
  package func swipeBack(cancelled: Bool) throws {
    let (stack, hidesBack) = try stackToPop(levels: 1)
    let isZoomed = stack.visiblePages.last?.controller.allowsZoomSwipe == true
    guard isZoomed || stack.allowsContentSwipe || (stack.allowsEdgeSwipe && !hidesBack) else {
      throw hidesBack ? InteractionError.backButtonHidden : InteractionError.backSwipeDisabled
    }
    perform { stack.popByGesture(levels: 1, isSwipe: true, cancelled: cancelled) }
  }

  private func stackToPop(levels: Int) throws -> (any BackTarget, hidesBack: Bool) {
    try beginGesture(takenDuringPush: true)
    guard let stack = topSurface.backTarget, let top = stack.visiblePages.last,
      (1...stack.backLevels).contains(levels)
    else { throw InteractionError.nothingToGoBackTo }
    return (stack, Surface(.structure, below: top).hidesBackButton)
  }

  package func swipeDown(cancelled: Bool) throws {
    perform {}
    if let alert = try touchableAlert(), alert.isDialog {
      if !cancelled { perform { alert.answer(with: alert.cancelButton) } }
      return
    }
    try beginGesture()
    let layer = topLayer
    guard layer.style != .window else { throw InteractionError.nothingToDismiss }
    guard layer.apparentStyle != .fullScreenCover else { throw InteractionError.dismissalDisabled }
    var isAllowed = false
    perform {
      isAllowed = layer.page.controller.beginSwipe()
      if isAllowed { swipeAway(layer, cancelled: cancelled) }
    }
    guard isAllowed else { throw InteractionError.dismissalDisabled }
  }

  package func dragSheet(to detent: PresentationDetent) throws {
    try beginGesture()
    guard let detents = topLayer.detents, detents.all.contains(detent) else {
      throw InteractionError.noSuchDetent
    }
    perform {
      topLayer.draggedDetent = detent
      if topLayer.page.controller.reportsDetent { detents.selection?.wrappedValue = detent }
    }
  }

  package func tapTab(_ label: String) throws {
    try beginGesture()
    let bars = isTabBarVisible ? topSurface.tabs : []
    for bar in bars {
      if let tab = bar.tabs.first(where: { $0.label == label }) { return bar.tap(tab) }
    }
    throw InteractionError.notFound(label: label, available: bars.flatMap { $0.tabs.map(\.label) })
  }

  /// VoiceOver's escape gesture: the app's own action, or else Back, or else a swipe down.
  package func performEscape() throws {
    perform {}
    if let alert = try touchableAlert() {
      guard let button = alert.cancelButton else { throw InteractionError.screenIsCovered }
      perform { alert.answer(with: button) }
      return
    }
    try beginGesture()
    let surface = topSurface
    if let escape = surface.escape {
      perform(escape)
    } else if surface.backTarget != nil {
      try goBack(levels: 1)
    } else if surface.isOverlay {
      throw InteractionError.dismissalDisabled
    } else {
      try swipeDown(cancelled: false)
    }
  }

  /// The window that a gesture reaches. Unlike a second tap, it comes after any pending update.
  package var windowForGesture: Simulation {
    perform {}
    return topWindow
  }

  func beginGesture(takenDuringPush: Bool = false) throws {
    perform {}
    try requireTouchableScreen(takenDuringPush: takenDuringPush)
  }

  private func requireTouchableScreen(takenDuringPush: Bool = true) throws {
    let takesTouches = takenDuringPush && profile >= .iOS26
    guard runningTransitions.allSatisfy({ takesTouches && $0.isPushOrPop }) else {
      throw InteractionError.transitionUnderWay
    }
    guard alert == nil, !showsForeignController else { throw InteractionError.screenIsCovered }
  }

  /// The alert that is showing, if any, provided that it has finished coming in.
  private func touchableAlert() throws -> ShownAlert? {
    guard alert?.phase != .presenting else { throw InteractionError.transitionUnderWay }
    return alert
  }

  private func control(_ label: String, among controls: [Control]) throws -> Control {
    let matches = controls.filter { $0.labels.contains(label) }
    if let enabled = matches.first(where: \.isEnabled) { return enabled }
    guard matches.isEmpty else { throw InteractionError.disabled(label: label) }
    throw InteractionError.notFound(label: label, available: controls.compactMap(\.labels.first))
  }
}
