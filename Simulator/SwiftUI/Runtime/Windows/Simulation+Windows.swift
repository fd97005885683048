import SimulatorCore

/// What the first scene keeps about all of the app's windows.
struct WindowList {
  var groups: [WindowGroupNode] = []
  /// The later scenes, oldest first. A closed one stays, because timers may still refer to it.
  var others: [Simulation] = []
  /// Every `UIWindow` that the app has shown, for the same reason.
  var kept: [Simulation] = []
  weak var front: Simulation?
}

extension Simulation {
  /// The time from a request for a window, or for its end, to the system's acting on it.
  private static let windowDelay: Double = 0.05

  /// The app's open windows, oldest first.
  package var openWindows: [Simulation] {
    ([primary] + primary.windows.others).filter { !$0.isClosed }
  }

  package var frontWindow: Simulation { primary.windows.front ?? primary }

  package func activateWindow(at index: Int) throws {
    try window(at: index).comeToFront()
  }

  package func closeWindow(at index: Int) throws {
    let window = try window(at: index)
    guard openWindows.count > 1 else { throw InteractionError.nothingToDismiss }
    window.close()
  }

  private func comeToFront() {
    primary.windows.front = self
    perform { for window in openWindows { window.setInFront(window === self) } }
  }

  private func window(at index: Int) throws -> Simulation {
    perform {}
    guard openWindows.indices.contains(index) else {
      throw InteractionError.notFound(
        label: "window \(index)", available: openWindows.indices.map { "window \($0)" })
    }
    return openWindows[index]
  }

  func openWindow(id: String?, value: AnyHashable?) {
    require(.iOS16, for: "openWindow")
    guard supportsMultipleWindows else {
      return record(.windowNotOpened, "The app does not support multiple windows.")
    }
    guard
      let group = primary.windows.groups.first(where: {
        $0.declaration?.matches(id: id, value: value) == true
      })
    else { return record(.windowNotOpened, "No WindowGroup has this id and type of value.") }
    clock.schedule(after: Self.windowDelay) { [unowned self] in
      let existing = openWindows.first { value != nil && $0.group === group && $0.value == value }
      (existing ?? makeWindow(in: group, value: value)).comeToFront()
    }
  }

  /// Closes the windows that match or, given neither an id nor a value, this one.
  func dismissWindow(id: String?, value: AnyHashable?) {
    require(.iOS17, for: "dismissWindow")
    guard id != nil || value != nil else { return requestClosing() }
    for window in openWindows
    where window.group?.declaration?.matches(id: id, value: value) == true
      && (value == nil || window.value == value)
    {
      window.requestClosing()
    }
  }

  private var value: AnyHashable? { windowValue.binding.liveValue }

  private func makeWindow(in group: WindowGroupNode, value: AnyHashable?) -> Simulation {
    let window = Simulation(
      profile: profile, horizontalSizeClass: horizontalSizeClass, sceneStorage: [:], faults: .none,
      first: primary)
    window.group = group
    window.windowValue.binding.wrappedValue = value
    primary.windows.others.append(window)
    window.launch { page in
      page.close = { [weak window] in window?.requestClosing() }
      return { [binding = window.windowValue.binding] in page.show { group.content(for: binding) } }
    }
    return window
  }

  private func requestClosing() {
    clock.schedule(after: Self.windowDelay) { [unowned self] in
      if !isClosed, openWindows.count > 1 { close() }
    }
  }

  /// Sends the scene to the background and ends its views. Its modals go with no callback.
  private func close() {
    scenePhase = .background
    perform {
      isClosed = true
      for layer in layers.dropFirst() { layer.phase = .dismissing(update: updates.number) }
      for layer in layers.dropFirst().reversed() { layer.page.unmount() }
      layers.removeLast(layers.count - 1)
      layers[0].alert = nil
      // The app's own state lives in the first scene, around that window's views.
      if primary === self {
        group?.invalidate()
      } else {
        layers[0].page.setChildren([])
        layers[0].page.unmount()
      }
    }
    if frontWindow === self { openWindows.last?.comeToFront() }
  }
}
