import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct DetentTests {
  private struct Gauge: View {
    @Environment(\.selectedDetent) private var detent: SheetDetent?

    var body: some View { Text(verbatim: "At \(detent.map { "\($0)" } ?? "none")") }
  }

  @Test(arguments: profiles, [PresentationStyle.sheet, .sheet(detents: [.medium])])
  func detentsChangeWhileTheSheetKeepsItsView(profile: SimulatorProfile, style: PresentationStyle)
    async throws
  {
    let rig = await Rig.settled(profile, .stack(.home).presenting(.stack(.s1), as: style))
    try await rig.app.press("Count 0")
    let (sheet, count) = (try rig.navigator(.s1), rig.app.transitions.count)
    #expect(sheet.setDetents([.medium, .large], selected: .large) == .applied)
    #expect(sheet.setDetents([.height(100), .large]) == .applied)
    await rig.expect("home | sheet: s1")
    #expect(sheet.selectedDetent == .large)
    #expect(rig.app.detents == (profile == .iOS15 ? [.large] : [.height(100), .large]))
    #expect(sheet.setDetents([]) == .applied)
    await rig.expect("home | sheet: s1")
    #expect(sheet.selectedDetent == nil && rig.app.detents.isSubset(of: [.large]))
    #expect(rig.app.visibleTexts.contains("Count 1") && rig.app.transitions.count == count)
  }

  @Test(arguments: modernProfiles)
  func aScreenFollowsThePresentDetent(profile: SimulatorProfile) async throws {
    let router = Router<Screen>(root: .home)
    let app = SimulatedApp(profile: profile) { RouterView(router) { _ in Gauge() } }
    router.present(.s1, as: .sheet(detents: [.medium, .large]))
    router.push(.s2)
    await app.expect("At none | sheet: At medium > At medium")
    try app.dragSheet(to: .large)
    router.present(.s3)
    await app.expect("At none | sheet: At large > At large | sheet: At none")
  }

  @Test(arguments: modernProfiles)
  func aSheetThatListensForSwipesStillReportsItsDetent(profile: SimulatorProfile) async throws {
    let router = Router<Screen>(root: .home)
    let app = SimulatedApp(profile: profile) {
      RouterView(router) { screen in
        Gauge().protectsUnsavedWork(
          screen == .s1, asking: NavigationAlert("Discard?"), onGestures: true)
      }
    }
    router.present(.s1, as: .sheet(detents: [.medium, .large]))
    await app.settle()
    try app.dragSheet(to: .large)
    await app.expect("At none | sheet: At large")
  }

  @Test func onlyASheetHasDetents() {
    var state = NavigationState<Screen>.stack(.home)
    #expect(state.setDetents([.medium]) == .ignored(.noMatch))
    state.present(.s1, as: .sheet.withStack(false))
    #expect(state.setDetents([.medium, .height(.nan)]) == .applied)
    #expect(state.setDetents([.medium]) == .ignored(.unchanged))
    #expect(state.layers.last?.style == .sheet(detents: [.medium]).withStack(false))
  }
}
