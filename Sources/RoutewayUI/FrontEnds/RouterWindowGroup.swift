#if !os(tvOS) && !os(watchOS)
  import Combine
  import Foundation
  import Routeway
  import RoutewayPlatform
  import SwiftUI

  /// The windows that `openWindow` opens, each with a router of its own.
  ///
  /// ```swift
  /// var body: some Scene {
  ///   WindowGroup { MainView() }
  ///   RouterWindowGroup(root: Screen.library) { router in ScreensView(router: router) }
  /// }
  /// ```
  ///
  /// Declare one for each screen type. In such a window, `dismiss`, `back` and `finish` close the
  /// window wherever they would close a sheet.
  @available(iOS 16, macOS 13, *)
  public struct RouterWindowGroup<Screen, Content: View>: Scene {
    private let makeModel: @MainActor (UUID?) -> WindowModel<Screen>
    private let content: @MainActor (Router<Screen>) -> Content

    /// Creates the group.
    ///
    /// - Parameters:
    ///   - root: The screen of a window that the system opens by itself, as after a relaunch.
    ///   - prepare: Runs once for each window's router. If it adds guards, or links, they take the
    ///     place of those that the router would inherit from its opener.
    ///   - content: The window's view, which shows that router in a ``RouterView``.
    @MainActor public init(
      root: @autoclosure @escaping () -> Screen,
      prepare: @escaping @MainActor (Router<Screen>) -> Void = { _ in },
      @ViewBuilder content: @escaping @MainActor (Router<Screen>) -> Content
    ) {
      let windows = AppWindows.of(Platform.current)
      windows.declareGroup(for: Screen.self)
      self.content = content
      self.makeModel = { id in
        let window = windows.window(id, for: Screen.self)
        let router = Router<Screen>(root: window.screen.flatMap { $0 as? Screen } ?? root())
        // The screen that it was opened for is its opener's account's.
        router.engine.firstState = { NavigationState(root: root()).tree }
        window.attach(router.engine) { prepare(router) }
        return WindowModel(router: router, window: window, windows: windows)
      }
    }

    /// A window group whose values stand for the screens, which need not be `Codable`.
    public var body: some Scene {
      WindowGroup(id: AppWindows.groupID(for: Screen.self), for: UUID.self) { id in
        WindowView(model: makeModel(id.wrappedValue), content: content).id(id.wrappedValue)
      }
    }
  }

  @MainActor
  private final class WindowModel<Screen>: ObservableObject {
    let router: Router<Screen>
    let window: RoutedWindow
    let windows: AppWindows
    let generation: Int = Platform.current.generation

    init(router: Router<Screen>, window: RoutedWindow, windows: AppWindows) {
      (self.router, self.window, self.windows) = (router, window, windows)
    }
  }

  private struct WindowView<Screen, Content: View>: View {
    @StateObject private var model: WindowModel<Screen>
    private let content: @MainActor (Router<Screen>) -> Content

    @Environment(\.dismiss) private var dismiss: DismissAction

    init(
      model: @autoclosure @escaping () -> WindowModel<Screen>,
      content: @escaping @MainActor (Router<Screen>) -> Content
    ) {
      _model = StateObject(wrappedValue: model())
      self.content = content
    }

    var body: some View {
      ZStack { content(model.router) }
        .background {
          if #available(iOS 17, macOS 14, *), model.generation >= 17 {
            WindowDismissalReader(window: model.window)
          } else {
            let _ = keep()
            Color.clear
          }
        }
        .onAppear { model.window.didAppear() }
        // Nothing else tells a view that the user has closed its window.
        .onDisappear { model.windows.viewDidDisappear(in: model.window) }
    }

    private func keep() { model.window.dismiss = { [dismiss] in dismiss() } }
  }

  @available(iOS 17, macOS 14, *)
  private struct WindowDismissalReader: View {
    weak var window: RoutedWindow?

    @Environment(\.dismissWindow) private var dismissWindow: DismissWindowAction

    var body: some View {
      let _ = keep()
      Color.clear
    }

    private func keep() { window?.dismiss = { [dismissWindow] in dismissWindow() } }
  }
#endif
