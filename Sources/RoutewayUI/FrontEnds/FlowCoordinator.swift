import Routeway
import SwiftUI

/// Builds the screens of one type of route, in a stack that several such types share.
@MainActor
public protocol FlowCoordinator {
  /// The routes that this coordinator builds.
  associatedtype Route: CoordinatorRoute
  /// The view of a route.
  associatedtype Destination: View

  /// The view for a route. The navigator can push and present any coordinator's routes.
  @ViewBuilder func destination(for route: Route, navigator: Navigator<AnyScreen>) -> Destination
}

extension FlowCoordinator {
  fileprivate var routeType: Any.Type { Route.self }

  fileprivate func view(for screen: AnyScreen, navigator: Navigator<AnyScreen>) -> AnyView? {
    (screen.route as? Route).map { AnyView(destination(for: $0, navigator: navigator)) }
  }
}

extension RouterView where Screen == AnyScreen, Content == AnyView {
  /// Shows a router of mixed routes, each built by the coordinator of its type.
  ///
  /// A route with no coordinator is reported by name, and shown as a button that goes back.
  public init(
    _ router: Router<AnyScreen>, coordinators: [any FlowCoordinator] = [],
    fileID: StaticString = #fileID, line: UInt = #line
  ) {
    // With no default for `coordinators`, the compiler would take a builder that has a typo for them.
    self.init(router, fileID: fileID, line: line) { screen, navigator in
      for coordinator in coordinators {
        if let view = coordinator.view(for: screen, navigator: navigator) { return view }
      }
      let source = SourcePosition(fileID, line)
      return AnyView(MissingDestination(screen: screen, navigator: navigator, source: source))
    }
    options.routeTypes = coordinators.map { $0.routeType }
  }
}

private struct MissingDestination: View {
  let screen: AnyScreen
  let navigator: Navigator<AnyScreen>
  let source: SourcePosition

  var body: some View {
    let typeName = String(describing: type(of: screen.route as Any))
    Button(action: { navigator.back() }, label: { Text(verbatim: "\(typeName).\(screen)") })
      .onAppear {
        navigator.engine?.report(
          NavigationIssue(
            .missingDestination,
            "No coordinator builds \(typeName).\(ScreenComparison.name(of: screen)).",
            fix: "Add a FlowCoordinator for \(typeName) to `coordinators`.", at: source))
      }
  }
}
