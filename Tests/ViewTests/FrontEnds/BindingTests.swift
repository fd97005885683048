import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct BindingTests {
  @Test(arguments: profiles)
  func aStateInABindingNavigatesBothWays(profile: SimulatorProfile) async throws {
    let box = Box<NavigationState<Screen>>(.stack(.home))
    let app = SimulatedApp(profile: profile) { Bound(box: box) { RouterView($0) { Page($0) } } }
    var calls = 0
    box.value.push(.a, .b)
    box.value.present(.s1) { calls += 1 }
    await app.expect("home > a > b | sheet: s1")
    try app.swipeDown()
    box.value.push(.c)
    await app.expect("home > a > b > c")
    try app.tapBack()
    await app.expect("home > a > b")
    #expect(box.value == .stack(.home, .a, .b))
    #expect(calls == 1)
  }

  @Test(arguments: profiles)
  func aCallbackInAValueRunsOnceEvenIfItsLayerWasNeverShown(profile: SimulatorProfile) async throws
  {
    let box = Box<NavigationState<Screen>>(.stack(.home))
    let app = SimulatedApp(profile: profile) { Bound(box: box) { RouterView($0) { Page($0) } } }
    var calls = 0
    box.value.present(.s1) { calls += 1 }
    box.value.dismiss()
    await app.expect("home")
    box.value.present(.s1) { calls += 10 }
    await app.settle()
    box.value = .stack(.a)
    await app.expect("a")
    #expect(calls == 11)
  }

  @Test(arguments: profiles)
  func aConstantBindingWins(profile: SimulatorProfile) async throws {
    let state: NavigationState<Screen> = .stack(.home, .a)
    let app = SimulatedApp(profile: profile) { RouterView(.constant(state)) { Page($0) } }
    await app.settle()
    try app.tapBack()
    await app.expect("home > a")
  }

  @Test(arguments: profiles, [false, true])
  func anyEditOfAnArrayNavigates(profile: SimulatorProfile, hasOwnContainer: Bool) async throws {
    let box = Box<[Screen]>([.home, .a, .b])
    let stack = Bound(box: box) {
      NStack(stack: $0, providesContainer: hasOwnContainer) { Page($0) }
    }
    let app = SimulatedApp(profile: profile) {
      if hasOwnContainer { stack } else { NavigationView { stack }.navigationViewStyle(.stack) }
    }
    await app.expect("home > a > b")
    let edits: [[Screen]] = [
      [.home, .c, .d, .a, .b], [.home, .d], [.b, .a, .c], [.b, .c, .c, .d],
    ]
    for edit in edits {
      box.value = edit
      await app.expect(edit.map { "\($0)" }.joined(separator: " > "))
    }
    try app.swipeBack()
    await app.settle()
    #expect(box.value == [.b, .c, .c])
    try app.longPressBack(levels: 2)
    await app.settle()
    #expect(box.value == [.b])
    box.value = []
    await app.expect("b")
    #expect(box.value == [.b])
  }

  @Test(arguments: profiles)
  func anArraysScreenKeepsItsViewWhileItsPlaceAndCaseStay(profile: SimulatorProfile) async throws {
    enum Plain {
      case root
      case leaf(Int)
    }
    let box = Box<[Plain]>([.root, .leaf(1)])
    let app = SimulatedApp(profile: profile) {
      NavigationView { Bound(box: box) { NStack($0) { Page($0) } } }.navigationViewStyle(.stack)
    }
    try await app.press("Count 0")
    box.value[1] = .leaf(2)
    await app.expect("root > leaf(2)")
    #expect(app.visibleTexts.contains("Count 1"))
  }

  @Test(arguments: profiles)
  func anNFlowCanStartEmpty(profile: SimulatorProfile) async throws {
    let box = Box(NFlow<Screen>())
    let app = SimulatedApp(profile: profile) {
      NavigationView { Bound(box: box) { NStack($0) { Page($0) } } }.navigationViewStyle(.stack)
    }
    await app.settle()
    box.value.push(.home, .a, .b, .c)
    await app.expect("home > a > b > c")
    box.value.popTo(.a)
    await app.expect("home > a")
    try app.tapBack()
    await app.settle()
    #expect(box.value.screens == [.home])
  }

  @Test(arguments: profiles)
  func aPFlowPresentsAndDismissesSeveralAtOnce(profile: SimulatorProfile) async throws {
    let box = Box(PFlow<Screen>())
    let app = SimulatedApp(profile: profile) { Bound(box: box) { PStack($0) { Page($0) } } }
    var closed: [Screen] = []
    for screen in [Screen.home, .s1, .s2, .s3] {
      box.value.present(screen, style: screen == .s2 ? .fullScreenCover : .sheet) {
        closed.append(screen)
      }
    }
    await app.expect("home | sheet: s1 | fullScreenCover: s2 | sheet: s3")
    try app.swipeDown()
    box.value.present(.a)
    await app.expect("home | sheet: s1 | fullScreenCover: s2 | sheet: a")
    box.value.dismissToRoot()
    await app.expect("home")
    #expect(closed == [.s3, .s2, .s1])
  }

  @Test(arguments: profiles)
  func aPushedScreenInTheAppsNavigationViewIsNeverStale(profile: SimulatorProfile) async throws {
    let (path, theme) = (Box<[Screen]>([.home, .a]), Box("light"))
    let app = SimulatedApp(profile: profile) {
      NavigationView {
        Bound(box: theme) { binding in
          let captured = binding.wrappedValue
          Bound(box: path) { NStack($0) { Text(verbatim: "\($0) \(captured)") } }
        }
      }
      .navigationViewStyle(.stack)
    }
    await app.settle()
    theme.value = "dark"
    await app.expect("home dark > a dark")
  }
}
