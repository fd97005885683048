import Foundation

// What the upgrade check in `RoutewayTesting` needs beyond the public API.
extension Router {
  /// Whether a guard or a lookup has yet to decide on a request.
  package var isDeciding: Bool { !engine.guards.suspended.isEmpty }

  package var isHoldingRequest: Bool { engine.guards.held != nil }

  /// Restores as `restoresNavigation` does, following a change of tabs whatever the version.
  package func restoreAtLaunch(from data: Data, using coding: ScreenCoding<Screen>)
    -> RestorationReport
  {
    launch.restore(data, coding: coding.erased, isAtLaunch: true)
  }
}
