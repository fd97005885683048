import RoutewaySimulator
import RoutewayUI
import SwiftUI

extension Suite {
  /// A long list of `RouterLink` rows, against one of `NavigationLink` rows.
  @MainActor static let rows: Suite = Suite(name: "rows") {
    var (own, plain) = (RowTimes(), RowTimes())
    for _ in 0..<15 {
      try await own.measure(usesRouterLinks: true)
      try await plain.measure(usesRouterLinks: false)
    }
    return [
      Comparison(
        work: "Show 1,000 `RouterLink` rows", measured: own.showing / .seconds(1),
        baselineName: "NavigationLink", baseline: plain.showing / .seconds(1),
        target: .within(times: 10)),
      Comparison(
        work: "Push from one of 1,000 `RouterLink` rows", measured: own.pushing / .seconds(1),
        baselineName: "NavigationLink", baseline: plain.pushing / .seconds(1),
        target: .within(times: 4)),
    ]
  }
}

/// The best times so far.
@MainActor private struct RowTimes {
  var showing: Duration = .seconds(60)
  var pushing: Duration = .seconds(60)

  mutating func measure(usesRouterLinks: Bool) async throws {
    let app = SimulatedApp(profile: .iOS18) { ListApp(usesRouterLinks: usesRouterLinks) }
    await app.settle()
    let shown = app.timeInApp
    try app.tap("3")
    await app.settle()
    guard app.visibleTexts.contains("Item 3") else { throw WrongResult(work: "tapping a row") }
    showing = min(showing, shown)
    pushing = min(pushing, app.timeInApp - shown)
  }
}

/// Has its list in the builder and its router in `@StateObject`, so a push makes every row again.
private struct ListApp: View {
  let usesRouterLinks: Bool
  private let titles: [String] = (0..<1_000).map(String.init)
  @StateObject private var router: Router<Screen> = Router(root: .home)

  var body: some View {
    RouterView(router) { screen in
      switch screen {
      case .item(let number):
        Text(verbatim: "Item \(number)")
      case .home where usesRouterLinks:
        List(titles.indices, id: \.self) { index in
          RouterLink(push: Screen.item(index)) { Row(title: titles[index]) }
        }
      case .home:
        List(titles.indices, id: \.self) { index in
          NavigationLink(value: Screen.item(index)) { Row(title: titles[index]) }
        }
      }
    }
  }
}

private struct Row: View {
  let title: String

  var body: some View { Text(title) }
}
