import RoutewaySimulator
import Testing
import Verification

struct SplitRegressionTests {
  @Test func aDroppedPopIsFoundWhenAColumnsTopBecomesItsRoot() async {
    let script = Script(
      .iOS17, .router, faults: [.staleWriteBack, .lostStackChange, .frozenCoveredScreen], seed: 982,
      [
        .app(.go([.layer(.sheet, .stack([.plain(1), .plain(1), .plain(0)]))])),
        .app(.push([.plain(0)])),
        .app(.push([.plain(1)])),
        .wait(milliseconds: 1600),
        .swipeBack(cancelled: false),
        .app(
          .go([
            .layer(
              .sheet, .split([.stack([.plain(0), .plain(0)]), .stack([.plain(6), .plain(0)])])),
            .layer(.overlay, .stack([.plain(2)])),
          ])),
        .app(.push([.plain(4)])),
        .openLink(4),
        .settle,
        .app(.removeScreen(2)),
      ])
    #expect(await script.failure() == nil)
  }

  static let backs = [
    Action.back(levels: 1), .swipeBack(cancelled: false), .swipeBack(cancelled: true),
  ]
  static let columns = Shape.split([.stack([.plain(1)]), .stack([.plain(2)]), .stack([.plain(3)])])

  @Test(arguments: backs.prefix(2), backs)
  func aSecondBackInThreeColumnsIsNotSentForward(first: Action, second: Action) async {
    for profile in [SimulatorProfile.iOS17, .iOS18, .iOS26] {
      for gap in [500, 600, 1600] {
        for seed: UInt64 in 0..<3 {
          let script = Script(
            profile, .router,
            faults: seed == 0 ? [] : [.lateWriteBack, .repeatedWriteBack, .staleWriteBack],
            seed: seed,
            [
              .app(.go([.layer(.sheet, Self.columns)])), .settle, first, .wait(milliseconds: gap),
              second,
            ])
          let failure = await script.failure()
          #expect(failure == nil, "\(profile), \(gap) ms, seed \(seed)")
        }
      }
    }
  }

  @Test(arguments: backs, [0, 20, 500]) func backInColumnsThatShouldHaveGone(
    second: Action, delay: Int
  ) async {
    var played = 0
    for seed: UInt64 in 0..<24 {
      let script = Script(
        .iOS18, .router, faults: [.lostDismissal], seed: seed,
        [
          .app(.go([.layer(.sheet, .stack([.plain(0)])), .layer(.sheet, Self.columns)])), .settle,
          .app(.dismiss), .wait(milliseconds: delay), .back(levels: 1), .wait(milliseconds: 550),
          second,
        ])
      // Where the dismissal was not dropped, there is nothing to go back from.
      let failure = await script.failure()
      if failure?.kind == .impossibleAction { continue }
      #expect(failure == nil, "seed \(seed)")
      played += 1
    }
    #expect(played >= 3)
  }

  @Test func aDroppedPopIsFoundInAColumnThatWasNeverSeen() async {
    let script = Script(
      .iOS26, .router, faults: [.lostStackChange], seed: 3,
      [
        .app(
          .go([
            .layer(
              .sheet,
              .split([.stack([.plain(0)]), .stack([.plain(1), .plain(0)]), .stack([.plain(1)])]))
          ])), .wait(milliseconds: 1600), .app(.removeScreen(1)),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aBackOutlastsTheWideningOfTwoSplits() async {
    let script = Script(
      .iOS17, .router,
      [
        .app(
          .go([
            .layer(
              .sheet, .split([.stack([.plain(0)]), .stack([.plain(0)]), .stack([.plain(4)])])),
            .layer(
              .sheet, .split([.stack([.plain(0)]), .stack([.plain(0)]), .stack([.plain(5)])])),
          ])), .wait(milliseconds: 550), .swipeBack(cancelled: false), .rotate,
      ])
    #expect(await script.failure() == nil)
  }

  @Test func anOwnCoverClosesBeforeItsSplitGainsAColumn() async {
    let script = Script(
      .iOS17, .router,
      [
        .app(.go([.layer(.sheet, .split([.stack([.plain(0)]), .stack([.plain(7)])]))])),
        .wait(milliseconds: 300), .showOwn(.cover),
        .app(
          .go([
            .layer(.sheet, .split([.stack([.plain(5)]), .stack([.plain(0)]), .stack([.plain(0)])]))
          ])),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aBackThatWideningHidesSparesLaterScreens() async {
    let script = Script(
      .iOS17, .binding,
      [
        .app(
          .go([
            .layer(.sheet, .split([.stack([.plain(0)]), .stack([.plain(1)]), .stack([.plain(1)])]))
          ])), .wait(milliseconds: 500),
        .app(
          .go([
            .layer(.sheet, .split([.stack([.plain(1)]), .stack([.plain(5)]), .stack([.plain(3)])]))
          ])), .back(levels: 1), .rotate,
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aSecondBackThatWideningHidesSparesANewRoot() async {
    let script = Script(
      .iOS26, .router,
      [
        .app(
          .go([
            .layer(.sheet, .split([.stack([.plain(1)]), .stack([.plain(2)]), .stack([.plain(2)])]))
          ])), .settle, .back(levels: 1), .wait(milliseconds: 550), .swipeBack(cancelled: false),
        .app(.setRoot(.plain(0))), .wait(milliseconds: 300), .rotate,
      ])
    #expect(await script.failure() == nil)
  }

  @Test func backFromAColumnDoesNotHideADroppedPushBeneathIt() async {
    let script = Script(
      .iOS26, .binding, faults: [.lostSignal, .lostStackChange, .lostDismissal], seed: 2,
      [
        .rotate, .app(.push([.plain(3)])), .settle, .rotate,
        .app(
          .go([
            .layer(
              .sheet, .split([.stack([.plain(1)]), .stack([.plain(0)]), .stack([.plain(7)])])),
            .layer(.sheet, .stack([.plain(0)])),
          ])), .wait(milliseconds: 1100),
        .app(
          .go([
            .layer(
              .sheet,
              .split([.stack([.plain(1)]), .stack([.plain(0), .plain(0)]), .stack([.plain(4)])]))
          ])), .wait(milliseconds: 700), .swipeBack(cancelled: false),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func unsavedWorkComesBackAfterTheBackMenu() async {
    let script = Script(
      .iOS26, .router,
      [
        .app(
          .go([
            .layer(.sheet, .split([.stack([.plain(3)]), .stack([.plain(3)]), .stack([.plain(1)])]))
          ])), .app(.protect(true)), .app(.push([.plain(1)])), .wait(milliseconds: 1100),
        .back(levels: 2),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aSecondBackIsWrittenBeforeTheFirst() async {
    let script = Script(
      .iOS18, .binding, faults: [.lateWriteBack, .unpairedAppearance, .lostSignal], seed: 729,
      [
        .app(
          .go([
            .layer(.sheet, .split([.stack([.plain(0)]), .stack([.plain(5)]), .stack([.plain(6)])]))
          ])), .wait(milliseconds: 50), .swipeBack(cancelled: false), .wait(milliseconds: 600),
        .swipeBack(cancelled: false),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func backFromAColumnSparesWhatADroppedStepWasToPutThere() async {
    let script = Script(
      .iOS18, .router, faults: [.lostStackChange, .frozenCoveredScreen], seed: 3,
      [
        .app(.go([.layer(.sheet, .stack([.plain(7), .plain(0)]))])), .wait(milliseconds: 500),
        .app(
          .go([
            .layer(
              .sheet,
              .split([
                .stack([.plain(2), .plain(0)]), .stack([.plain(1), .plain(1)]), .stack([.plain(0)]),
              ]))
          ])), .app(.push([.plain(3)])), .wait(milliseconds: 500),
        .app(
          .go([
            .layer(.sheet, .split([.stack([.plain(6)]), .stack([.plain(1)]), .stack([.plain(1)])]))
          ])), .wait(milliseconds: 700), .back(levels: 2),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func unsavedWorkThatCameBackCanBeDiscarded() async {
    let script = Script(
      .iOS18, .router,
      [
        .app(
          .go([.layer(.sheet, .split([.stack([.plain(0)]), .stack([]), .stack([.plain(5)])]))])),
        .settle, .app(.protect(true)), .back(levels: 1), .settle, .answerAlert(button: 0),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func workThatIsProtectedDuringABackComesBack() async {
    let script = Script(
      .iOS26, .router,
      [
        .app(
          .go([
            .layer(.sheet, .stack([.plain(0)])),
            .layer(
              .sheet, .split([.stack([.plain(0)]), .stack([.plain(0)]), .stack([.plain(0)])])),
          ])), .wait(milliseconds: 700), .swipeBack(cancelled: false), .wait(milliseconds: 500),
        .swipeBack(cancelled: false), .app(.protect(true)),
      ])
    #expect(await script.failure() == nil)
  }
}
