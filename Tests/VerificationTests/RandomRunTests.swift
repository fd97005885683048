import Routeway
import Testing
import Verification

/// The part of the verification that is quick enough for every build.
struct RandomRunTests {
  @Test(arguments: [(screens: 2, stride: 11), (screens: 3, stride: 4001)])
  func plansAreSafeAndShortest(screens: Int, stride: Int) {
    let tally = PlanCheck.run(screens: screens, stride: stride)
    #expect(tally.failures == [])
    #expect(tally.counts.contains { $0.key.hasSuffix("interruptions") && $0.value > 250 })
  }

  @Test func anAnimatedSwapOfTwoLinksTakesTwoSteps() {
    let given = NavigationState.stack(0, 1, 2)
    var asked = given
    asked.go(to: .stack(0, 3, 4))
    let planner = Planner(rules: StepRules(generation: 15))
    var animation = NavigationAnimation.automatic
    animation.pushesReplacement = true
    let steps = sequence(first: given.tree) {
      planner.step(from: $0, to: asked.tree, animation: animation)?.tree
    }
    #expect(steps.map(\.description) == ["0 > 1 > 2", "0 > 3", "0 > 3 > 4"])
  }

  @Test func linksArePushedOneByOneWhenEveryStepAnimates() async {
    await expectToHold([.app(.everyStepAnimated(.push([.plain(1), .plain(2), .plain(3)])))])
  }

  @Test func theScreenMatchesTheStateInRandomRuns() async {
    let tally = await RandomCheck.run(actions: isThorough ? 600 : 200)
    #expect(tally.failures.isEmpty, "\(tally)")
    #expect(tally["checks at rest"] > (isThorough ? 70 : 20))
  }

  @Test func journeysComeToNoHarmInOtherWorlds() async {
    let tally = await JourneyCheck.run(in: JourneyCheck.worlds(mixes: 10), stride: 151)
    #expect(tally.failures.isEmpty, "\(tally)")
    #expect(tally["journeys in other worlds"] > 20)
  }

  @Test(arguments: [Action.back(levels: 1), .answerAlert(button: 0), .app(.goToRemembered)])
  func aWrittenScriptFailsAtAnImpossibleAction(action: Action) async {
    #expect(await Script(.iOS17, .router, [action]).failure()?.kind == .impossibleAction)
  }

  @Test func aScriptPrintsAsItIsWritten() {
    let script = Script(
      .iOS16, .router, faults: [.lostSignal], seed: 5,
      [
        .navigator(
          1, .go([.layer(.sheet, .tabs([.stack([.nest(.array)])], selected: 0)), .alert])),
        .wait(milliseconds: 50),
      ])
    #expect(
      script.description == """
        Script(
          .iOS16, .router, faults: [.lostSignal], seed: 5,
          [
            .navigator(1, .go([.layer(.sheet, .tabs([.stack([.nest(.array)])], selected: 0)), .alert])),
            .wait(milliseconds: 50),
          ])
        """)
  }
}
