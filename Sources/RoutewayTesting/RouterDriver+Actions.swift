import Foundation
import Routeway

extension RouterDriver {
  /// Taps Back on the top screen. A split counts as collapsed to one stack.
  public func tapBack(
    fileID: StaticString = #fileID, filePath: StaticString = #filePath, line: UInt = #line
  ) async {
    let here = TestLocation(fileID: fileID, filePath: filePath, line: line)
    await act("go back", at: here) { engine in
      guard let entries = engine.tree.layers.last?.container.activeEntries, entries.count > 1,
        let top = entries.last
      else { return "the top screen is a root" }
      if engine.isProtected(top.id) { return "the screen has unsaved work" }
      engine.record(.remove([top.id]), .userBack)
      return nil
    }
  }

  /// Swipes the top sheet away, or taps outside a popover.
  public func swipeDown(
    fileID: StaticString = #fileID, filePath: StaticString = #filePath, line: UInt = #line
  ) async {
    let here = TestLocation(fileID: fileID, filePath: filePath, line: line)
    await act("swipe down", at: here) { engine in
      guard let layer = engine.tree.layers.last,
        layer.style?.kind == .sheet || layer.style?.kind == .popover
      else { return "the top layer is not a sheet or a popover" }
      if layer.container.allEntries.contains(where: { engine.isProtected($0.id) }) {
        return "a screen has unsaved work"
      }
      engine.record(.remove([layer.id]), .userDismiss)
      return nil
    }
  }

  /// Taps a tab of the top layer. Tapping the selected one is a reselect.
  public func tapTab(
    _ tab: some Hashable, fileID: StaticString = #fileID,
    filePath: StaticString = #filePath, line: UInt = #line
  ) async {
    let here = TestLocation(fileID: fileID, filePath: filePath, line: line)
    let key = TabKey(tab)
    await act("tap the tab '\(key)'", at: here) { engine in
      guard let tabs = engine.tree.layers.last?.container.tabsInSight(having: key) else {
        return "it is not in sight"
      }
      engine.tapTab(key, in: tabs.id)
      return nil
    }
  }

  /// Taps a button of the alert that is showing, by its title before localisation.
  public func tapAlertButton(
    _ title: String, fileID: StaticString = #fileID, filePath: StaticString = #filePath,
    line: UInt = #line
  ) async {
    await tapAlertButton(title, typing: [], fileID: fileID, filePath: filePath, line: line)
  }

  /// Types into the alert's text fields, from the first, and then taps a button.
  public func tapAlertButton(
    _ title: String, typing texts: [String], fileID: StaticString = #fileID,
    filePath: StaticString = #filePath, line: UInt = #line
  ) async {
    let here = TestLocation(fileID: fileID, filePath: filePath, line: line)
    await act("tap '\(title)'", at: here, throughAlert: true) { engine in
      guard let queued = engine.tree.alerts.first else { return "no alert is showing" }
      let titles = queued.alert.buttons.map(\.title.description)
      guard let index = titles.firstIndex(of: title) else { return "the buttons are \(titles)" }
      let count = queued.alert.textFields.count
      guard texts.count <= count else { return "the alert has \(count) text fields" }
      engine.answerAlert(queued.id, button: index, typed: texts)
      return nil
    }
  }

  /// Finishes the top screen with a result, as the screen would, for whoever awaits it.
  public func answer(
    _ result: some Any, fileID: StaticString = #fileID, filePath: StaticString = #filePath,
    line: UInt = #line
  ) async {
    let here = TestLocation(fileID: fileID, filePath: filePath, line: line)
    await act("answer", at: here) { engine in
      guard !engine.results.isEmpty else { return "nothing awaits a result" }
      router.finish(returning: result, fileID: fileID, line: line)
      return nil
    }
  }

  /// Opens a link, as from another app.
  @discardableResult
  public func open(
    _ link: String, fileID: StaticString = #fileID, filePath: StaticString = #filePath,
    line: UInt = #line
  ) async -> NavigationOutcome {
    let here = TestLocation(fileID: fileID, filePath: filePath, line: line)
    var outcome: NavigationOutcome = .ignored(.unhandledLink)
    await act("open '\(link)'", at: here, throughAlert: true) { _ in
      guard let url = URL(string: link) else { return "it is not a URL" }
      outcome = router.open(url, fileID: fileID, line: line)
      return nil
    }
    return outcome
  }

  /// - Parameter action: Returns why the user could not take it, or `nil` once it is taken.
  private func act(
    _ name: String, at location: TestLocation, throughAlert: Bool = false,
    _ action: (Engine) -> String?
  ) async {
    await settle()
    let isBlocked = !throughAlert && !router.engine.tree.alerts.isEmpty
    if let reason = isBlocked ? "an alert is showing" : action(router.engine) {
      location.fail("The user cannot \(name): \(reason).\nState: \(router.state)")
    }
    await settle()
  }
}

extension Container {
  fileprivate func tabsInSight(having key: TabKey) -> Container? {
    if children.contains(where: { $0.key == key }) { return self }
    return shownChildren.lazy.compactMap { children[$0].tabsInSight(having: key) }.first
  }
}
