import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct CoveredScreenTests {
  @Test(arguments: profiles)
  func aCoveredScreenIsBuiltOnlyWhenItIsAboutToBeSeen(profile: SimulatorProfile) async throws {
    let (path, theme) = (Box(Array(0..<10)), Box("light"))
    var builds: [Int] = []
    let app = SimulatedApp(profile: profile) {
      Bound(box: theme) { binding in
        let captured = binding.wrappedValue
        Bound(box: path) {
          NStack($0, providesContainer: true) { number in
            let _ = builds.append(number)
            Text(verbatim: "\(number) \(captured)")
          }
        }
      }
    }
    await app.settle()
    builds = []
    path.value.append(10)
    await app.settle()
    #expect(builds == [9, 10])
    theme.value = "dark"
    await app.settle()
    try app.swipeBack()
    await app.advance(seconds: 0.01)
    #expect(app.visibleTexts == ["9 dark"])
    path.value = [0, 1]
    await app.settle()
    #expect(app.visibleTexts == ["1 dark"])
  }

  @Test(arguments: profiles, [true, false])
  func workThatChangesWhileItsScreenIsCoveredIsJudgedAsItIsNow(
    profile: SimulatorProfile, becomesUnsaved: Bool
  ) async {
    let (router, isUnsaved) = (Router<Screen>(.stack(.home, .a)), Box(!becomesUnsaved))
    let app = SimulatedApp(profile: profile) {
      Bound(box: isUnsaved) { binding in
        let captured = binding.wrappedValue
        RouterView(router) { screen in
          if screen == .a { Page(screen).protectsUnsavedWork(captured) } else { Page(screen) }
        }
      }
    }
    await app.settle()
    router.push(.b, .c)
    await app.settle()
    isUnsaved.value = becomesUnsaved
    await app.settle()
    #expect(router.popToRoot() == (becomesUnsaved ? .ignored(.refused) : .applied))
    await app.expect(becomesUnsaved ? "home > a > b > c" : "home")
  }

  @Test(arguments: modernProfiles, [true, false])
  func theSheetOfACoveredScreenStaysCurrent(profile: SimulatorProfile, isRouted: Bool) async {
    let (router, theme, isOpen) = (Router<Screen>(root: .home), Box("light"), Box(false))
    let app = SimulatedApp(profile: profile) {
      Bound(box: theme) { binding in
        let captured = binding.wrappedValue
        RouterView(router) { screen in
          if screen != .home {
            Page(screen)
          } else if isRouted {
            Bound(box: isOpen) { Page(screen).routedSheet(isPresented: $0) { Text(captured) } }
          } else {
            Bound(box: isOpen) { Page(screen).sheet(isPresented: $0) { Text(captured) } }
          }
        }
      }
    }
    await app.settle()
    let home = router.topNavigator
    isOpen.value = true
    await app.settle()
    home.push(.a, .b)
    await app.settle()
    theme.value = "dark"
    await app.expect("home > a > b | sheet: dark")
  }
}
