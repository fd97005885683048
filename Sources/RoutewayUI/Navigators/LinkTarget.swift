import Routeway
import SwiftUI

/// Where a ``RouterLink`` leads. It is not generic, because a long list copies it many times.
struct LinkTarget {
  indirect enum Kind {
    case push(Any)
    case show(Any)
    case present(Any, PresentationStyle)
    case view(@MainActor () -> AnyView)
  }

  let kind: Kind
  let screenType: Any.Type
  let source: SourcePosition

  var isPresentation: Bool { if case .present = kind { true } else { false } }

  /// Opens the screen with the nearest navigator of its type, or else as a coordinator's route.
  @MainActor func follow(in surroundings: Surroundings) {
    func follow<Screen>(_: Screen.Type) {
      guard let screen = screen(as: Screen.self) else { return }
      let own = surroundings.navigator(for: Screen.self)
      if own == nil, let route = screen as? any CoordinatorRoute,
        let shared = surroundings.navigator(for: AnyScreen.self)
      {
        return open(AnyScreen(route), with: shared)
      }
      open(screen, with: own ?? surroundings.missingNavigator(at: source))
    }
    _openExistential(screenType, do: follow)
  }

  @MainActor func push(_ content: RoutedContent, in surroundings: Surroundings) {
    func missing<Screen>(_: Screen.Type) -> any AnyNavigator {
      surroundings.missingNavigator(at: source) as Navigator<Screen>
    }
    (surroundings.navigators.last ?? _openExistential(screenType, do: missing)).push(view: content)
  }

  /// Whether the screen equals the root of the next column.
  @MainActor func isShown(as root: Entry?, in surroundings: Surroundings) -> Bool {
    func isShown<Screen>(_: Screen.Type) -> Bool {
      guard let shown = surroundings.navigator(for: Screen.self)?.shownScreen(root),
        let screen = screen(as: Screen.self)
      else { return false }
      return ScreenComparison.equality(of: Screen.self)?(shown, screen) == true
    }
    return _openExistential(screenType, do: isShown)
  }

  private func screen<Screen>(as _: Screen.Type) -> Screen? {
    switch kind {
    case .push(let screen), .show(let screen), .present(let screen, _): screen as? Screen
    case .view: nil
    }
  }

  @MainActor private func open<Screen>(_ screen: Screen, with navigator: Navigator<Screen>) {
    let (fileID, line) = (source.fileID, source.line)
    switch kind {
    case .present(_, let style): navigator.present(screen, as: style, fileID: fileID, line: line)
    case .show: navigator.show(screen, fileID: fileID, line: line)
    case .push, .view: navigator.push(screen, fileID: fileID, line: line)
    }
  }
}
