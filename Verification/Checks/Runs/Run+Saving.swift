import Foundation
import RoutewayUI

/// The app's saving and restoring.
extension Run {
  struct Save {
    let data: Data

    /// The state's description, unless a screen was left out.
    let whole: String?
  }

  func save(_ router: Router<Screen>, of site: Site) {
    var state = router.state
    while !state.alerts.isEmpty { state.dismissAlert() }
    let isWhole = state.allScreens.allSatisfy { $0.card.nest == nil } && undecided == 0
    do {
      site.save = Save(
        data: try router.save(using: coding(for: site)), whole: isWhole ? "\(state)" : nil)
    } catch {
      failure = Failure(.restoration, "'\(state)' could not be saved: \(error)")
    }
  }

  func restore(_ save: Save, in router: Router<Screen>, of site: Site) {
    let report = router.restore(from: save.data, using: coding(for: site))
    guard let expected = save.whole, site.policy == .allow, !hasProtected else { return }
    tally["restorations compared with their saves"] += 1
    // The router's own alerts outlast a restoration.
    var state = router.state
    while !state.alerts.isEmpty { state.dismissAlert() }
    if !report.isComplete || state.description != expected {
      failure = Failure(.restoration, "'\(expected)' was restored as '\(router.state)'.")
    }
  }

  /// A screen that holds a Routeway view is left out.
  private func coding(for site: Site) -> ScreenCoding<Screen> {
    ScreenCoding(
      as: Int.self, save: { $0.card.nest == nil ? $0.card.number : nil },
      restore: { [self] in makeScreen(.plain($0), in: site) })
  }
}
