import Foundation
import RoutewayPlatform

/// The window groups that an app has declared, and the windows that are open in them.
@MainActor
package final class AppWindows {
  /// How long the system may take to open a window, in seconds.
  private static let openingLimit: Double = 5

  private var groups: Set<ObjectIdentifier> = []
  @DeferredRelease private var windows: [RoutedWindow] = []

  /// The engines of the routers that are shown outside the window groups, oldest first.
  private var mainEngines: [Weak<Engine>] = []

  package static func of(_ platform: Platform) -> AppWindows {
    let windows = platform.app.windows as? AppWindows ?? AppWindows()
    platform.app.windows = windows
    return windows
  }

  /// The id of the window group for a screen type.
  package static func groupID(for screenType: Any.Type) -> String {
    "Routeway.\(String(reflecting: screenType))"
  }

  package func declareGroup(for screenType: Any.Type) {
    groups.insert(ObjectIdentifier(screenType))
  }

  func hasGroup(for screenType: Any.Type) -> Bool { groups.contains(ObjectIdentifier(screenType)) }

  /// The window that was asked for, or a new one if the system has opened or restored it by itself.
  package func window(_ id: UUID?, for screenType: Any.Type) -> RoutedWindow {
    if let asked = windows.first(where: { $0.id == id }) { return asked }
    let main = mainEngines.lazy.compactMap(\.object).first { $0.screenType == screenType }
    let window = RoutedWindow(screen: nil, opener: main)
    windows.append(window)
    return window
  }

  /// The windows that descend from an engine. A main one also has those whose openers have all gone.
  func windows(following engine: Engine) -> [RoutedWindow] {
    let isMain = mainEngines.contains { $0.object === engine }
    return windows.filter { window in
      window.lineage.isEmpty ? isMain : window.lineage.contains { $0 === engine }
    }
  }

  /// Hears of a router outside the groups, which the windows that have no opener follow from now on.
  func add(main engine: Engine) {
    guard hasGroup(for: engine.screenType), !mainEngines.contains(where: { $0.object === engine })
    else { return }
    mainEngines = mainEngines.filter { $0.object != nil } + [engine.reference]
    engine.appWindows = self
    for window in windows where window.opener == nil {
      guard let own = window.engine, own.screenType == engine.screenType else { continue }
      window.follow(engine)
      own.inherit(from: engine)
    }
  }

  /// Hears that a window's view has disappeared, which means that it has closed unless it is covered.
  package func viewDidDisappear(in window: RoutedWindow) {
    guard window.isClosing || window.engine?.displays.all.contains(where: \.isCovered) != true
    else { return }
    windows.removeAll { $0 === window }
    window.resumeCallers(with: nil)
    window.engine?.windowDidClose()
  }

  /// Opens a window for a command's screen, or brings forward the one that has an equal screen.
  func open(_ screen: Any, for command: Command, from engine: Engine, with opener: WindowOpener) {
    let equal = windows.first { window in
      window.root.map { engine.areEqual($0, screen) } == true
        && (window.engine ?? window.opener)?.delegate?.account == engine.delegate?.account
    }
    let window = equal ?? add(screen, from: engine, on: opener.platform)
    window.add(command)
    opener.show(Self.groupID(for: engine.screenType), window.id)
  }

  private func add(_ screen: Any, from engine: Engine, on platform: Platform) -> RoutedWindow {
    let window = RoutedWindow(screen: screen, opener: engine)
    for opener in engine.lineage { opener.appWindows = self }
    windows.append(window)
    window.cancelWatchdog = platform.schedule(Self.openingLimit) { [weak self, weak window] in
      guard let window else { return }
      self?.windows.removeAll { $0 === window }
      window.fallBack()
    }
    return window
  }
}

/// A view's way to ask the system for a window.
struct WindowOpener {
  let platform: Platform
  let show: @MainActor (_ group: String, _ window: UUID) -> Void
}
