import SimulatorCore

/// Runs an app in the simulator, reading commands and printing the screen after each.
@MainActor
final class Console {
  private let primary: Simulation
  private let output: (String) -> Void
  private var shownViolations: Int = 0
  private var shownURLs: Int = 0
  private var lastSaveFailed: Bool = false

  private var scene: Simulation { primary.frontWindow }
  private var simulation: Simulation { scene.topWindow }

  init(
    options: ConsoleOptions, output: @escaping (String) -> Void, content: @escaping () -> any View
  ) {
    var file = options.statePath.map(StateFile.init)
    var stored: [String: SceneStorageValue] = [:]
    switch file?.read() {
    case .values(let values): stored = values
    case .unusable(let reason):
      output(
        "Cannot resume from \(file?.path ?? ""): \(reason). Starting clean. The file is left as "
          + "it is and nothing will be saved; remove it or choose another.")
      file = nil
    case .missing, nil: break
    }
    self.output = output
    primary = Simulation(
      profile: options.profile, horizontalSizeClass: .compact, sceneStorage: stored, faults: .none,
      content: content)
    if options.supportsMultipleWindows { primary.supportsMultipleWindows = true }
    guard let file else { return }
    primary.sceneStore.didChange = { [weak self] in self?.save($0, to: file) }
    if primary.sceneStore.values != stored { save(primary.sceneStore.values, to: file) }
  }

  /// Takes commands until `quit` or the end of the input, then sends the scene to the background.
  func run(nextLine: () async -> String?) async {
    await settleAndShow()
    while let line = await nextLine().map(ConsoleCommand.trimmed) {
      guard !line.isEmpty else { continue }
      let command = ConsoleCommand(line)
      if command == .quit { break }
      if let command {
        do { try perform(command) } catch { output("\(error)") }
      } else {
        output("Cannot understand \"\(line)\".\n\(ConsoleCommand.usage)")
      }
      await settleAndShow()
    }
    for phase in [ScenePhase.inactive, .background] {
      for window in primary.openWindows { window.scenePhase = phase }
      await primary.runTimersAndTasks(for: nil)
    }
    showNews()
  }

  private func perform(_ command: ConsoleCommand) throws {
    switch command {
    case .tap(let label): try simulation.tap(match(label, in: simulation.tappableLabels))
    case .back: try simulation.goBack(levels: 1)
    case .swipe: try swipe()
    case .tab(let label): try simulation.tapTab(match(label, in: simulation.tabLabels))
    case .width(let width): scene.horizontalSizeClass = width
    case .type(let text, let field):
      try simulation.type(text, into: match(field, in: simulation.visibleFields))
    case .open(let url):
      let isTaken =
        scene.deliver(url) || scene.deliver(url, activityType: NSUserActivityTypeBrowsingWeb)
      if !isTaken { output("This app does not open links.") }
    case .notify(let url):
      let isTaken = scene.tapNotification(userInfo: ["link": url.absoluteString])
      if !isTaken { output("This app does not take notifications.") }
    case .window(let number):
      guard number <= primary.openWindows.count else {
        return output("There is no window \(number).")
      }
      try primary.activateWindow(at: number - 1)
    case .closeWindow:
      guard primary.openWindows.count > 1 else { return output("This is the only window.") }
      try primary.closeWindow(at: primary.openWindows.firstIndex { $0 === scene } ?? 0)
    case .trace:
      output(
        scene.accessibilityValue(of: "navigation-trace")
          ?? "This app has no trace. Add `.navigationInspector(router)` to its view.")
    case .help: output(ConsoleCommand.usage)
    case .quit: break
    }
  }

  private func swipe() throws {
    if simulation.alert == nil, simulation.topSurface.isOverlay {
      return try simulation.performEscape()
    }
    do {
      try simulation.swipeDown(cancelled: false)
    } catch let error as InteractionError
      where error == .nothingToDismiss
      && simulation.topSurface.backTarget != nil
    {
      try simulation.swipeBack(cancelled: false)
    }
  }

  /// The label that the user meant: the same but for letter case, and perhaps in quotes.
  private func match(_ typed: String, in labels: [String]) -> String {
    let unquoted = typed.trimmingCharacters(in: ["\"", "'", "[", "]"])
    return labels.first { $0 == typed }
      ?? labels.first { [typed.lowercased(), unquoted.lowercased()].contains($0.lowercased()) }
      ?? typed
  }

  private func save(_ values: [String: SceneStorageValue], to file: StateFile) {
    do {
      try file.write(values)
      lastSaveFailed = false
    } catch {
      if !lastSaveFailed { output("Cannot save to \(file.path): \(error.localizedDescription)") }
      lastSaveFailed = true
    }
  }

  private func settleAndShow() async {
    await primary.runTimersAndTasks(for: nil)
    showNews()
    let buttons = simulation.visibleButtons
    var lines = ["", simulation.location]
    lines += simulation.visibleTexts.filter { !buttons.contains($0) }.map { "  \($0)" }
    let groups: [(name: String, labels: [String])] = [
      ("Buttons", buttons), ("Fields", simulation.visibleFields),
      ("Tabs", simulation.isTabBarVisible && simulation.alert == nil ? simulation.tabLabels : []),
    ]
    for group in groups where !group.labels.isEmpty {
      lines.append("  \(group.name): " + group.labels.map { "[\($0)]" }.joined(separator: " "))
    }
    if primary.openWindows.count > 1 {
      let names = primary.openWindows.enumerated().map { index, window in
        "[\(window === scene ? "*" : "")\(index + 1): \(window.location)]"
      }
      lines.append("  Windows: " + names.joined(separator: " "))
    }
    output(lines.joined(separator: "\n"))
  }

  private func showNews() {
    for url in primary.externallyOpenedURLs[shownURLs...] {
      output("The app asked the system to open \(url.absoluteString)")
    }
    for violation in primary.violations[shownViolations...] { output("Violation: \(violation)") }
    shownURLs = primary.externallyOpenedURLs.count
    shownViolations = primary.violations.count
  }
}
