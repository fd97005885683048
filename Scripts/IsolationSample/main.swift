// Every call that takes a tab's key or an answer, with the plain enums that an app would write.
import Foundation
import RoutewayTesting
import RoutewayUI
import SwiftUI

enum AppTab: Hashable, Codable {
  case shop
  case list(Int)
}

enum Format { case paper, audio }

func expect(_ isTrue: Bool, line: Int = #line) {
  guard !isTrue else { return }
  print("Line \(line) of the isolation sample does not hold.")
  exit(1)
}

let pairs: [(AppTab, NavigationContainer<Int>)] = [(.shop, .stack(0)), (.list(1), .stack(1))]
var state = NavigationState.tabs(pairs, selected: .shop)
expect(state == .tabs([AppTab.shop: .stack(0), .list(1): .stack(1)], selected: .shop))
expect(state == NavigationState(.tabs(pairs, selected: .shop)))
expect(state.setTabs(pairs + [(.list(2), .stack(2))]) == .applied)
expect(state.select(tab: AppTab.list(2)) == .applied)
expect(state.screens(inTab: AppTab.list(1)) == [1])
expect(state.selectedTab == TabKey(AppTab.list(2)))
expect(state.selectedTab?.value() == AppTab.list(2))
expect(state.presenting(.tabs([Format.paper: .stack(3)], selected: .paper)).screens == [2, 3])

let router = Router(state)
expect(router.setTabs(pairs) == .applied)
expect(router.select(tab: AppTab.list(1)) == .applied)
let restored = Router(root: 5)
expect(restored.restore(from: try router.save()).isComplete)
expect(restored.state.tabs.map { $0.value(as: AppTab.self) } == [.shop, .list(1)])

_ = RouterView(restored) { Text(verbatim: "\($0)") }
  .tabLabel { (tab: AppTab) in Text(verbatim: "\(tab)") }
  .tabBadge { (tab: AppTab) in tab == .shop ? 1 : 0 }

let user = RouterDriver(router)
await user.tapTab(AppTab.shop)
expect(router.screens == [0])

let paper = AlertButton("Book", answer: Format.paper)
let audio = AlertButton("Book", answer: Format.audio)
expect(await Task.detached { [paper, audio] in paper == paper && paper != audio }.value)
let title: String = "Book"
expect(AlertButton(title, answer: Format.audio) == audio)
expect(NavigationAlert(title, from: Format.paper).style == .confirmationDialog)
expect(PresentationStyle.popover(from: Format.paper) != .popover(from: Format.audio))
expect(NavigationAnimation.zoom(from: Format.paper) != .zoom(from: Format.audio))
let answer = Task {
  await router.showAlert(NavigationAlert("Which?", buttons: [audio]), returning: Format.self)
}
await user.tapAlertButton("Book")
expect(await answer.value == .audio)
