import Foundation
import RoutewayUI

/// The app's guards and links.
extension Run {
  func decide(_ change: NavigationChange<Screen>, in site: Site) -> GuardDecision<Screen> {
    guard site.policy != .allow, change.entering.contains(where: { $0.card.number % 3 == 0 })
    else { return .allow }
    tally["guards that stepped in"] += 1
    hasStartedTask = true
    switch site.policy {
    case .allow: return .allow
    case .refuse: return .refuse
    case .hold:
      holding.insert(site.number)
      return .hold
    case .redirect:
      let (root, top) = (makeScreen(.plain(1), in: site), makeScreen(.plain(2), in: site))
      site.lastRedirect = top.card
      return .redirect(to: .stack(root, top))
    case .wait:
      return .wait { [weak self] in await self?.gate() == true ? .allow : .refuse }
    case .signIn:
      guard let navigator = site.router?.topNavigator else { return .allow }
      let screen = makeScreen(.plain(4), in: site)
      return .wait { [weak self] in
        self?.undecided += 1
        let result = await navigator.present(screen, returning: Int.self)
        self?.undecided -= 1
        result.map { self?.promises.noteReceipt(of: $0) }
        return .allow
      }
    }
  }

  func resumeHeldRequest(in site: Site) {
    guard holding.remove(site.number) != nil else { return }
    tally["held requests resumed"] += 1
    site.router?.resumeHeldRequest()
    gestures.noteReturn(of: [site.state])
  }

  func handleLinks() {
    root.router?.handleLinks { [weak self] (url: URL) in
      Int(url.lastPathComponent).flatMap { self?.linkAction($0) }
    }
  }

  private func linkAction(_ number: Int) -> LinkAction<Screen> {
    let screen = makeScreen(.plain(number % 8), in: root)
    hasStartedTask = true
    switch number % 5 {
    case 0: return .push(screen)
    case 1: return .present(screen)
    case 2: return .reuse(screen)
    case 3: return .go(to: .stack(makeScreen(.plain(0), in: root), screen))
    default: return .resolve { [weak self] in await self?.gate() == true ? .push(screen) : nil }
    }
  }

  private func gate() async -> Bool {
    await withCheckedContinuation { gates.append($0) }
  }
}
