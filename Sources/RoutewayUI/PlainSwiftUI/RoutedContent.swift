import Routeway
import SwiftUI

/// A view with no enum case, as its link or modifier last gave it.
@MainActor
final class RoutedContent: ObservableObject {
  @DeferredRelease private(set) var build: @MainActor () -> AnyView = { AnyView(EmptyView()) }

  /// The navigators of the screen that opened it, which it gets for itself.
  private(set) var navigators: [any AnyNavigator] = []

  /// For a layer, the environment of the view that presents it.
  @DeferredRelease private(set) var environment: EnvironmentValues? = nil

  /// Takes new content. It can run within an update, so it publishes nothing.
  func set(
    from surroundings: Surroundings, environment: EnvironmentValues? = nil,
    _ build: @escaping @MainActor () -> AnyView
  ) {
    (self.build, self.environment) = (build, environment)
    navigators = surroundings.navigators.filter { $0.entry === surroundings.entry }
  }
}

struct RoutedView: View {
  @ObservedObject var content: RoutedContent
  let entry: Identity
  let placement: ScreenPlacement

  @Environment(\.surroundings) private var surroundings: Surroundings

  var body: some View {
    let own = content.navigators.reduce(surroundings) {
      $0.adding($1.moved(to: entry, placement: placement), on: $0.driver)
    }
    content.build().environment(\.surroundings, own)
  }
}

/// Presents a routed sheet with the environment that it would have had as one of SwiftUI's own.
struct RoutedEnvironment: ViewModifier {
  @ObservedObject var routed: RoutedContent

  func body(content: Content) -> some View {
    content.overriding(\.self, with: routed.environment)
  }
}
