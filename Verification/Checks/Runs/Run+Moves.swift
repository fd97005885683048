import RoutewayUI

extension Run {
  /// Calls a verb on a site or on one of its navigators. Returns whether its front end has that.
  func make(
    _ move: Move, in site: Site, from navigator: Navigator<Screen>?,
    animation: NavigationAnimation = .automatic
  ) -> Bool {
    guard let move = site.adapting(move) else { return false }
    // An edit that undoes a write before the view has seen it looks just like a refusal.
    let seen = navigator == nil && site.hasUnappliedWrites ? site.state.description : nil
    defer { if let seen, seen == site.state.description { hasRefusedWrite = true } }
    if seen != nil { promises.noteUncertainty(in: site) }
    if navigator == nil { site.applyWrites() }
    let caller: any Routing<Screen> = navigator ?? site
    func screen(_ face: Face) -> Screen { makeScreen(face, in: site) }

    switch move {
    case .unanimated(let move): return make(move, in: site, from: navigator, animation: .disabled)
    case .everyStepAnimated(let move):
      return make(move, in: site, from: navigator, animation: .everyStep)
    case .push(let faces): caller.push(contentsOf: faces.map(screen), animation: animation)
    case .present(let face, let style):
      let screen = screen(face)
      let promise = promises.make(.dismissal, about: screen.card, in: site)
      caller.present(screen, as: site.style(style), animation: animation) { promise.keep() }
    case .pop: caller.pop(animation: animation)
    case .dismiss: caller.dismiss(animation: animation)
    case .back: caller.back(animation: animation)
    case .popToRoot: caller.popToRoot(animation: animation)
    case .dismissAll: caller.dismissAll(animation: animation)
    case .backTo(let number): caller.back(animation: animation) { $0.card.number == number }
    case .replace(let face): caller.replace(with: screen(face), animation: animation)
    case .update(let number):
      // An edit keeps the view, so it cannot turn a screen that holds a Routeway view into another.
      guard (navigator?.screen ?? site.screens.last)?.card.nest == nil,
        site.screens.allSatisfy({ $0.card.nest == nil })
      else { return false }
      let editor = navigator ?? site.router?.topNavigator ?? caller
      editor.update(to: screen(.plain(number)))
    case .setPath(let faces): caller.setPath(faces.map(screen), animation: animation)
    case .setRoot(let face): caller.setRoot(screen(face), animation: animation)
    case .show(let face): caller.show(screen(face), animation: animation)
    case .removeScreen(let index):
      var state = site.state
      let entries = state.tree.layers[0].container.activeEntries
      guard index < entries.count else { return false }
      state.tree.remove([entries[index].id])
      if state.tree.isIdentical(to: site.state.tree) { return false }
      caller.go(to: state, animation: animation)
    case .go(let parts): caller.go(to: makeState(parts, in: site), animation: animation)
    case .reset(let parts):
      hasReset = true
      caller.reset(to: makeState(parts, in: site), animation: animation)
    case .remember: site.remembered = site.state
    case .goToRemembered:
      guard let state: NavigationState<Screen> = site.remembered else { return false }
      caller.go(to: state, animation: animation)
    case .selectTab(let index):
      guard site.state.tabs.contains(TabKey("t\(index)")) else { return false }
      caller.select(tab: "t\(index)", animation: animation)
    case .setTabs(let indices):
      guard !site.state.tabs.isEmpty else { return false }
      caller.setTabs(indices.map { ("t\($0)", .stack(screen(.plain($0)))) })
    case .selectDetent(let large): caller.select(detent: large ? .large : .medium)
    case .showAlert(let dialog): caller.showAlert(makeAlert(dialog: dialog, in: site))
    case .dismissAlert: caller.dismissAlert()
    case .setGuard(let policy): site.policy = policy
    case .inChild(let move):
      guard let parent = navigator ?? site.router?.topNavigator,
        let own = parent.screen, own.card.number != 0
      else { return false }
      tally["verbs in a child flow"] += 1
      let child = parent.child(embed: { $0 }, extract: { $0.card.number == 0 ? nil : $0 })
      return make(move, in: site, from: child, animation: animation)
    case .resumeHeld: resumeHeldRequest(in: site)
    case .save:
      guard let router = site.router else { return false }
      save(router, of: site)
    case .restore:
      guard let router = site.router, let save = site.save else { return false }
      restore(save, in: router, of: site)
    case .protect, .finish, .awaitPush, .awaitPresent, .awaitAlert:
      guard let router = site.router else { return false }
      makeRouterMove(move, in: site, from: navigator ?? router.topNavigator)
    }
    // Going to a state is the one way to ask for a screen again.
    switch move {
    case .goToRemembered, .removeScreen, .restore:
      gestures.noteReturn(of: site.knownStates)
    default: break
    }
    return true
  }

  private func makeRouterMove(_ move: Move, in site: Site, from navigator: Navigator<Screen>) {
    switch move {
    case .protect(let isOn):
      (hasStartedTask, hasProtected) = (true, true)
      navigator.protectUnsavedWork(isOn, asking: Promises.unsavedWorkAlert)
    case .finish:
      let (value, reported) = (uniqueNumber(), issues.count)
      let outcome = navigator.finish(returning: value)
      promises.noteResult(value, isDelivered: outcome == .applied && issues.count == reported)
    case .awaitPush(let face):
      let screen = makeScreen(face, in: site)
      promises.make(.result, about: screen.card, in: site).start {
        await navigator.push(screen, returning: Int.self)
      }
    case .awaitPresent(let face, let style):
      let screen = makeScreen(face, in: site)
      let style = site.style(style)
      promises.make(.layerResult, about: screen.card, in: site).start {
        await navigator.present(screen, as: style, returning: Int.self)
      }
    default:
      let promise = promises.make(.answer, title: "A\(uniqueNumber())", in: site)
      let alert = promise.alert(style: .alert) {}
      promise.start { await navigator.showAlert(alert, returning: Int.self) }
    }
  }

  /// An alert whose second button raises another, in the slot that SwiftUI is about to clear.
  private func makeAlert(dialog: Bool, in site: Site) -> NavigationAlert {
    promises.make(.action, title: "A\(uniqueNumber())", in: site)
      .alert(style: dialog ? .confirmationDialog : .alert) { [weak self, weak site] in
        guard let self, let site else { return }
        site.showAlert(makeAlert(dialog: false, in: site))
      }
  }

  private func makeState(_ parts: [Sketch], in site: Site) -> NavigationState<Screen> {
    var state: NavigationState<Screen>?
    for part in parts {
      switch part {
      case .layer(let style, let shape):
        let isFlat = !site.showsLayers || (state == nil && site.depth > 0)
        guard
          let container = makeContainer(
            isFlat ? shape.firstStack : shape, in: site),
          state == nil || site.showsLayers
        else { continue }
        state = state?.presenting(container, as: site.style(style)) ?? NavigationState(container)
      case .alert where site.showsLayers:
        state = state?.showing(makeAlert(dialog: false, in: site))
      case .alert: continue
      }
    }
    return state ?? site.state
  }

  private func makeContainer(_ shape: Shape, in site: Site) -> NavigationContainer<Screen>? {
    switch shape {
    case .stack(let faces):
      let screens = faces.map { makeScreen($0, in: site) }
      return screens.first.map { .stack($0, path: Array(screens.dropFirst())) }
    case .tabs(let shapes, let selected):
      let tabs = shapes.compactMap { makeContainer($0, in: site) }
      return .tabs(tabs.enumerated().map { ("t\($0)", $1) }, selected: "t\(selected)")
    case .split(let shapes):
      let columns = shapes.map { makeContainer($0, in: site) }
      guard let sidebar = columns[0] else { return nil }
      return columns.count == 2
        ? .split(sidebar: sidebar, detail: columns[1])
        : .split(sidebar: sidebar, content: columns[1], detail: columns[2])
    }
  }
}

extension Shape {
  fileprivate var firstStack: Shape {
    switch self {
    case .stack: self
    case .tabs(let shapes, _), .split(let shapes): shapes[0].firstStack
    }
  }
}
