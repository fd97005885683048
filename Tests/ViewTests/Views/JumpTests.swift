import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct JumpTests {
  static let deep: NavigationState<Screen> = .stack(.home)
    .presenting(.stack(.s1, .a, .b)).presenting(.stack(.s2, .c, .d))
    .presenting(.stack(.s3, .item(1), .item(2)))

  @Test(arguments: profiles)
  func threeNestedSheetsAndBack(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile)
    rig.router.go(to: Self.deep)
    await rig.expect(Self.deep.description)
    rig.router.go(to: .stack(.home))
    await rig.expect("home")
    #expect(rig.router.engine.watchdogCount == 0)
  }

  @Test(arguments: profiles)
  func launchesIntoAnyState(profile: SimulatorProfile) async throws {
    await Rig(profile, Self.deep).expect(Self.deep.description)
  }

  @Test(arguments: profiles)
  func aSecondRequestWinsAtAnyMoment(profile: SimulatorProfile) async throws {
    let second: NavigationState<Screen> = .stack(.home, .a, .b)
      .presenting(.stack(.s2), as: .fullScreenCover)
    for moment in stride(from: 0.025, through: 1, by: 0.125) {
      let rig = await Rig.settled(profile)
      rig.router.go(to: Self.deep)
      await rig.app.advance(seconds: moment)
      rig.router.go(to: second)
      await rig.expect(second.description)
    }
  }

  @Test(arguments: profiles)
  func anyShapeBecomesAnyOther(profile: SimulatorProfile) async throws {
    let windows: [NavigationState<Screen>] = [
      .stack(.home, .a, .b),
      .tabs(["one": .stack(.home, .c, .d)], selected: "one"),
      .split(sidebar: .stack(.home), detail: .stack(.a, .b)),
    ]
    for from in windows {
      for to in windows {
        let rig = await Rig.settled(profile, from.presenting(.stack(.s1, .a)), width: .regular)
        let target = to.presenting(.stack(.s2)).presenting(.stack(.s3, .b))
        rig.router.go(to: target)
        let collapsed = target.description.replacing("split(home; a > b)", with: "home > a > b")
        await rig.expect(target.description, shown: profile == .iOS15 ? collapsed : nil)
        #expect(rig.router.engine.watchdogCount == 0)
      }
    }
  }

  @Test(arguments: profiles)
  func everyStyleNestsInEveryOther(profile: SimulatorProfile) async throws {
    let styles: [PresentationStyle] = [.sheet, .fullScreenCover, .popover, .overlay]
    for lower in styles {
      for upper in styles {
        let rig = await Rig.settled(profile)
        rig.router.present(.s1, as: lower)
        rig.router.present(.s2, as: upper)
        await rig.expect("home | \(lower): s1 | \(upper): s2")
        rig.router.dismissAll()
        await rig.expect("home")
        #expect(rig.router.engine.watchdogCount == 0)
      }
    }
  }

  @Test func onlyTheLastStepAnimatesUnlessAsked() async {
    let cases: [(NavigationAnimation, [Bool])] = [
      (.automatic, [false, false, true]), (.disabled, [false, false, false]),
      (.everyStep, [true, true, true]),
    ]
    for (animation, expected) in cases {
      let rig = await Rig.settled(.iOS18)
      rig.router.go(to: Self.deep, animation: animation)
      await rig.app.settle()
      #expect(rig.app.transitions.map(\.isAnimated) == expected)
    }
  }

  @Test(arguments: profiles)
  func aPushOrAPresentationBuildsOnlyItsOwnScreen(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home, .a))
    rig.log.builds = []
    rig.router.push(.b)
    await rig.app.settle()
    rig.router.present(.s1)
    await rig.app.settle()
    #expect(Set(rig.log.builds) == [.b, .s1])
  }

  @Test(arguments: profiles)
  func goKeepsTheViewsThatBothStatesHave(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home, .a))
    try await rig.app.press("Count 0")
    rig.router.go(to: .stack(.home, .a, .b))
    await rig.app.settle()
    rig.router.go(to: .stack(.home, .a))
    await rig.expect("home > a")
    #expect(rig.app.visibleTexts.contains("Count 1"))
  }

  @Test(arguments: profiles)
  func updateKeepsViewStateAndReplaceResetsIt(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile, .stack(.home, .item(1)))
    try await rig.app.press("Count 0")
    rig.router.update(to: .item(2))
    await rig.expect("home > item(2)")
    #expect(rig.app.visibleTexts.contains("Count 1"))
    rig.router.replace(with: .item(2))
    await rig.expect("home > item(2)")
    #expect(rig.app.visibleTexts.contains("Count 0"))
    rig.router.setRoot(.b)
    await rig.expect("b")
    #expect(rig.router.engine.watchdogCount == 0)
  }

  @Test(arguments: profiles)
  func aRefusedPresentationLeavesTheStateAndIsReported(profile: SimulatorProfile) async throws {
    let rig = await Rig.settled(profile)
    var dismissals = 0
    rig.app.faults = Faults([.refusedPresentation])
    rig.router.present(.s1, as: .fullScreenCover) { dismissals += 1 }
    await rig.app.settle()
    rig.router.push(.a)
    await rig.expect("home > a")
    #expect(rig.log.issues.map(\.kind) == [.presentationFailed])
    #expect(dismissals == 1)
  }
}
