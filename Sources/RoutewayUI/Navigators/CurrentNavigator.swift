import Routeway
import SwiftUI

/// Reads the navigator of the screen that a view is in.
///
/// ```swift
/// @CurrentNavigator private var navigator: Navigator<Screen>
/// ```
///
/// Outside any screen of that type its verbs do nothing and report an issue. In a preview, supply one
/// with `.navigator(.preview(screen))`.
@MainActor
@propertyWrapper
public struct CurrentNavigator<Screen>: DynamicProperty {
  @Environment(\.surroundings) private var surroundings: Surroundings
  private let source: SourcePosition

  /// Creates the property.
  public init(fileID: StaticString = #fileID, line: UInt = #line) {
    source = SourcePosition(fileID, line)
  }

  /// The nearest navigator for this screen type.
  public var wrappedValue: Navigator<Screen> {
    surroundings.navigator(for: Screen.self) ?? surroundings.missingNavigator(at: source)
  }
}

extension View {
  /// Gives a child flow's navigator to the ``CurrentNavigator`` properties and links in this view.
  public func navigator<Screen>(_ navigator: Navigator<Screen>) -> some View {
    modifier(NavigatorProviding(navigator: navigator))
  }
}

private struct NavigatorProviding: ViewModifier {
  let navigator: any AnyNavigator

  @Environment(\.surroundings) private var surroundings: Surroundings

  init(navigator: any AnyNavigator) {
    self.navigator = navigator
  }

  func body(content: Content) -> some View {
    content.environment(\.surroundings, surroundings.adding(navigator, on: surroundings.driver))
  }
}
