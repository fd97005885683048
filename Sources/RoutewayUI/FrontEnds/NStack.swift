import Routeway
import SwiftUI

/// Shows an array of screens, or an `NFlow`, as a stack of pushes.
///
/// Any edit of the array navigates, and going back edits the array. Pass `providesContainer: true`,
/// or put it in a `NavigationView`, whose links are deprecated and reported to fail on iOS 26. Inside another Routeway screen it needs neither, and its
/// pushes join that screen's stack. It cannot work inside the app's own `NavigationStack`.
public struct NStack<Screen, Content: View>: View {
  private enum Path {
    case array(Binding<[Screen]>)
    case flow(Binding<NFlow<Screen>>)
  }

  private let path: Path
  private let providesContainer: Bool
  private let content: @MainActor (Screen) -> Content
  private let source: SourcePosition

  /// Shows a flow.
  public init(
    _ flow: Binding<NFlow<Screen>>, providesContainer: Bool = false, fileID: StaticString = #fileID,
    line: UInt = #line, @ViewBuilder content: @escaping @MainActor (Screen) -> Content
  ) {
    self.path = .flow(flow)
    self.providesContainer = providesContainer
    self.content = content
    self.source = SourcePosition(fileID, line)
  }

  /// Shows an array whose first screen is the root. If the array is emptied, the root is put back.
  ///
  /// A screen keeps its view state while its position and its enum case stay the same.
  public init(
    _ stack: Binding<[Screen]>, providesContainer: Bool = false, fileID: StaticString = #fileID,
    line: UInt = #line, @ViewBuilder content: @escaping @MainActor (Screen) -> Content
  ) {
    self.path = .array(stack)
    self.providesContainer = providesContainer
    self.content = content
    self.source = SourcePosition(fileID, line)
  }

  /// Shows an array, like the initialiser that has no label.
  public init(
    stack: Binding<[Screen]>, providesContainer: Bool = false, fileID: StaticString = #fileID,
    line: UInt = #line, @ViewBuilder content: @escaping @MainActor (Screen) -> Content
  ) {
    self.init(
      stack, providesContainer: providesContainer, fileID: fileID, line: line, content: content)
  }

  /// The root screen, and the way to those pushed on it.
  public var body: some View {
    let configuration = ViewConfiguration(
      options: ViewConfiguration.Options(hosting: hosting), at: source
    ) {
      [content] (screen: Screen, _: Navigator<Screen>) in content(screen)
    }
    switch path {
    case .flow(let flow):
      BoundScene(flow, keepingStateAt: \.state, configuration: configuration)
    case .array(let array):
      let equality = ScreenComparison.equality(of: Screen.self)
      BoundScene(
        value: array, configuration: configuration, screenType: Screen.self,
        read: { screens, last in last.following(screens.map { $0 as Any }, equality: equality) },
        write: { screens, state in
          screens = state.tree.layers[0].container.activeEntries.screens()
        })
    }
  }

  private var hosting: StackHosting {
    #if os(visionOS)
      .own
    #else
      providesContainer ? .own : .appNavigationView
    #endif
  }
}
