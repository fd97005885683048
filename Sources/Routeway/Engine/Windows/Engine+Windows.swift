/// The verbs that reach beyond an engine's own window.
extension Engine {
  package var isInRoutedWindow: Bool { window != nil }

  /// The way to open a command's screen in a window, or `nil` if it must be presented.
  func windowOpener(for command: Command) -> WindowOpener? {
    guard command.opensWindow, command.origin.entry.map({ tree.location(of: $0) != nil }) ?? true
    else { return nil }
    return displays.all.reversed().lazy.compactMap(\.windowOpener)
      .first { [screenType] in AppWindows.of($0.platform).hasGroup(for: screenType) }
  }

  func openWindow(for command: Command, with opener: WindowOpener) -> NavigationOutcome {
    guard let entry = command.verb.entries.first else { return .ignored(.unchanged) }
    AppWindows.of(opener.platform).open(entry.screen, for: command, from: self, with: opener)
    return conclude(command, as: .applied, "asked the system for its window")
  }

  /// Ends all that waits on the screens, since SwiftUI can keep a closed window's views for long.
  ///
  /// The state stays as it is, to be saved: an iPad also takes away windows that it will bring back.
  func windowDidClose() {
    exclusively {
      for request in guards.suspended where guards.remove(request) {
        var command = request.command
        finish(&command, as: .ignored(.dropped))
      }
      discardHeld()
      results.finish(missingFrom: Tree(), report)
      scopes.screensDidLeave(tree.allEntries)
      for callback in tree.callbacks { callback.fire() }
    }
  }

  /// The windows that have this engine's account.
  var windows: [RoutedWindow] { appWindows?.windows(following: self) ?? [] }

  /// Closes the windows that this engine opened, and clears them in case the system keeps one.
  func closeWindows() {
    for window in windows where window.wasAskedFor {
      window.abandon()
      if let engine = window.engine { engine.record(.reset(engine.freshFirstState), .reset) }
    }
  }

  /// Takes what a window's router has from its opener, but for what the app has given it.
  func inherit(from opener: Engine) {
    onIssue = onIssue ?? opener.onIssue
    guards.handlers.inherit(from: opener.guards.handlers)
    if let other = opener.delegate { delegate?.inherit(from: other) }
  }

  func areEqual(_ lhs: Any, _ rhs: Any) -> Bool {
    type(of: lhs) == type(of: rhs) && equality?(lhs, rhs) == true
  }

  /// Closes this engine's window if a command would close it as a layer. Otherwise returns `nil`.
  func closeWindow(by command: inout Command, from origin: Origin) -> NavigationOutcome? {
    guard let window else { return nil }
    var origin = origin
    if window.isAwaited { origin.awaited.insert(tree.layers[0].id) }
    guard tree.windowIsClosed(by: command.verb, from: origin) else { return nil }
    let change = Change(from: tree, to: tree.withFreshIDs(), cause: command.cause)
    let finishing = window.isAwaited ? origin.entry ?? topID : nil
    if let outcome = askAboutDrafts(closedBy: change, &command, finishing: finishing) {
      return outcome
    }
    var result: Any?
    if case .finish(let value?) = command.verb {
      result = value
      if !window.isAwaited, !window.isClosing { report(.unawaited(value, at: command.source)) }
    }
    window.close(with: result)
    return conclude(command, as: .applied, "asked the system to close the window")
  }
}

extension Tree {
  /// Whether a verb would close the window, if that were a layer on another.
  fileprivate func windowIsClosed(by verb: Verb, from origin: Origin) -> Bool {
    switch verb {
    case .dismiss, .back, .finish:
      var raised = Tree(Container(entries: [Entry(())]))
      raised.append(layers[0])
      raised.layers[1].style = .sheet
      raised.layers += layers.dropFirst()
      _ = try? raised.apply(verb, from: origin)
      return raised.layers.count == 1
    default: return false
    }
  }
}
