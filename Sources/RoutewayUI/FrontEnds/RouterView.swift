import Routeway
import SwiftUI

/// Shows a navigation state, and keeps it true when the user goes back or swipes a sheet away.
///
/// ```swift
/// RouterView(router) { screen, navigator in
///   switch screen {
///   case .library: LibraryView(onSelect: { navigator.push(.book($0)) })
///   case .book(let id): BookView(id: id)
///   }
/// }
/// ```
///
/// It brings its own stacks, tabs and splits, so do not put it in a `NavigationStack`. Inside
/// another Routeway screen, its pushes join that screen's stack.
public struct RouterView<Screen, Content: View>: View {
  private let owner: NavigationOwner<Screen>
  private let content: @MainActor (Screen, Navigator<Screen>) -> Content
  private let source: SourcePosition
  var options: ViewConfiguration.Options = ViewConfiguration.Options()

  /// Shows a router, or a binding to a state of the app's, giving each screen its navigator.
  ///
  /// If the compiler says that the closure "expects 1 argument", the mistake is in its body. Write
  /// `(screen: Screen, navigator: Navigator<Screen>) in`, and it names the line.
  public init(
    _ state: some RouterViewSource<Screen>, fileID: StaticString = #fileID, line: UInt = #line,
    @ViewBuilder content: @escaping @MainActor (Screen, Navigator<Screen>) -> Content
  ) {
    self.owner = state.navigationOwner
    self.content = content
    self.source = SourcePosition(fileID, line)
  }

  /// Shows a router, or a binding to a state that the app keeps in `@State` or a reducer.
  public init(
    _ state: some RouterViewSource<Screen>, fileID: StaticString = #fileID, line: UInt = #line,
    @ViewBuilder content: @escaping @MainActor (Screen) -> Content
  ) {
    self.init(state, fileID: fileID, line: line) { screen, _ in content(screen) }
  }

  /// The window's container, and the layers above it.
  public var body: some View {
    let configuration = ViewConfiguration(options: effectiveOptions, at: source, content: content)
    switch owner {
    case .router(let router):
      AccountGate(
        launch: router.launch, account: options.restoration?.account,
        content: SceneView(launch: { router.launch }, configuration: configuration)
      )
      .id(ObjectIdentifier(router))
    case .binding(let state):
      BoundScene(state, keepingStateAt: \.self, configuration: configuration)
    }
  }

  private var effectiveOptions: ViewConfiguration.Options {
    guard case .router(let router) = owner else { return options }
    var options = options
    options.restoration?.settings.isForWindow = router.engine.isInRoutedWindow
    if let overlay = options.layerOverlay {
      options.layerOverlay = { AnyView(AccountScoped(router: router, content: overlay($0))) }
    }
    if let overlay = options.floatingOverlay?.content {
      options.floatingOverlay?.content = {
        AnyView(AccountScoped(router: router, content: overlay()))
      }
    }
    return options
  }
}

extension BoundScene {
  init<Screen>(
    _ value: Binding<Value>, keepingStateAt path: WritableKeyPath<Value, NavigationState<Screen>>,
    configuration: ViewConfiguration
  ) {
    self.init(
      value: value, configuration: configuration, screenType: Screen.self,
      read: { value, _ in value[keyPath: path].stored },
      write: { value, state in value[keyPath: path].stored = state })
  }
}
