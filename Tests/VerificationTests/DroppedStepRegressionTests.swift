import Testing
import Verification

/// What the user and the app can do before a dropped step has been found out.
struct DroppedStepRegressionTests {
  @Test func backGoesFurtherThanADroppedPop() async {
    let script = Script(
      .iOS26, .router, faults: [.lostStackChange, .frozenCoveredScreen], seed: 824,
      [
        .app(.push([.plain(3)])), .app(.push([.plain(0)])), .app(.push([.plain(1)])), .settle,
        .app(.finish), .wait(milliseconds: 600), .back(levels: 3),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func backGoesLessFarThanADroppedPop() async {
    let script = Script(
      .iOS18, .array,
      faults: [
        .lateWriteBack, .repeatedWriteBack, .staleWriteBack, .alertWriteBeforeAction,
        .unpairedAppearance, .lostSignal, .refusedPresentation, .leakedView, .lostStackChange,
        .frozenCoveredScreen,
      ], seed: 3,
      [
        .showOwn(.alert), .wait(milliseconds: 500), .closeOwn,
        .app(.push([.plain(6), .plain(0), .plain(0)])), .wait(milliseconds: 500),
        .app(.push([.plain(3), .plain(0)])), .settle,
        .app(.go([.layer(.sheet, .stack([.plain(0), .plain(0)]))])), .settle,
        .app(.push([.plain(0)])), .wait(milliseconds: 700),
        .app(.go([.layer(.sheet, .stack([.plain(0)]))])), .wait(milliseconds: 700),
        .back(levels: 1),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func backLeavesAScreenThatADroppedStepWasToReplace() async {
    let script = Script(
      .iOS18, .router, faults: [.unpairedAppearance, .lostStackChange, .lostDismissal], seed: 189,
      [
        .app(.go([.layer(.sheet, .stack([.plain(1)])), .layer(.bareSheet, .stack([.plain(0)]))])),
        .app(.awaitAlert), .wait(milliseconds: 1600), .app(.push([.plain(7)])),
        .app(.present(.plain(7), .stackOverlay)), .settle, .toggleLock, .app(.push([.plain(0)])),
        .wait(milliseconds: 550), .app(.finish), .app(.unanimated(.push([.plain(0)]))),
        .wait(milliseconds: 50), .back(levels: 1),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func backIsPressedTwiceAfterADroppedPop() async {
    let script = Script(
      .iOS18, .nFlow, faults: [.lostStackChange], seed: 0,
      [
        .app(.present(.plain(4), .bareSheet)), .wait(milliseconds: 600),
        .app(.present(.plain(6), .detents)), .app(.present(.plain(0), .sheet)),
        .wait(milliseconds: 300), .app(.present(.plain(6), .detents)), .wait(milliseconds: 1100),
        .wait(milliseconds: 700),
        .app(.go([.layer(.sheet, .stack([.plain(0), .plain(5), .plain(0)]))])),
        .wait(milliseconds: 700), .back(levels: 1), .wait(milliseconds: 550), .escape,
      ])
    #expect(await script.failure() == nil)
  }

  @Test func backIsReportedLateUnderADroppedPush() async {
    let script = Script(
      .iOS16, .array,
      faults: [
        .lateWriteBack, .unpairedAppearance, .lostSignal, .leakedView, .lostStackChange,
        .frozenCoveredScreen,
      ], seed: 299,
      [
        .app(.present(.plain(0), .sheet)), .wait(milliseconds: 1100),
        .app(.present(.plain(7), .stackOverlay)), .app(.present(.plain(6), .detents)),
        .wait(milliseconds: 100), .app(.go([.layer(.sheet, .stack([.plain(0), .plain(0)]))])),
        .app(.push([.plain(0), .plain(1)])), .wait(milliseconds: 1600),
        .app(.go([.layer(.sheet, .stack([.plain(3), .plain(4), .plain(3)]))])),
        .wait(milliseconds: 700), .wait(milliseconds: 600), .back(levels: 1),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aSecondBackIsNoSignOfADroppedPush() async {
    let script = Script(
      .iOS18, .nFlow, faults: [.lostSignal], seed: 4,
      [
        .app(.push([.plain(7)])), .app(.push([.plain(0), .plain(4)])), .wait(milliseconds: 700),
        .back(levels: 2), .wait(milliseconds: 550), .swipeBack(cancelled: false),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aScreenPopsItselfInALayerThatShouldHaveGone() async {
    let script = Script(
      .iOS18, .router,
      faults: [
        .lateWriteBack, .repeatedWriteBack, .staleWriteBack, .unpairedAppearance, .lostSignal,
        .refusedPresentation, .leakedView, .lostStackChange, .lostDismissal, .frozenCoveredScreen,
      ], seed: 5,
      [
        .app(.setPath([.plain(1), .plain(7), .plain(4)])), .openLink(6), .app(.push([.plain(3)])),
        .settle, .swipeDown(cancelled: false), .app(.push([.plain(0)])), .settle, .tap(.present),
        .wait(milliseconds: 550), .escape, .app(.present(.plain(0), .detents)),
        .app(.present(.plain(4), .popover)), .wait(milliseconds: 1600), .wait(milliseconds: 500),
        .tap(.present), .wait(milliseconds: 1100), .tap(.dismiss),
        .app(.push([.plain(0), .plain(0)])), .wait(milliseconds: 550), .app(.backTo(7)),
        .wait(milliseconds: 1600), .tap(.dismiss),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func backIsPressedInALayerThatShouldHaveGone() async {
    let script = Script(
      .iOS15, .binding, faults: [.leakedView, .lostDismissal], seed: 3,
      [
        .app(.present(.plain(0), .detents)), .app(.push([.plain(3)])), .wait(milliseconds: 1100),
        .showOwn(.cover), .app(.dismiss), .wait(milliseconds: 1600), .swipeBack(cancelled: false),
        .wait(milliseconds: 550), .showOwn(.dialog),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func theAppsAlertIsNotTakenForARefusedOne() async {
    let script = Script(
      .iOS18, .router, faults: [.refusedPresentation], seed: 3,
      [
        .app(.awaitAlert), .wait(milliseconds: 60), .showOwn(.alert),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func theAppsAlertIsNotTakenForOneThatWillNotClose() async {
    let script = Script(
      .iOS17, .pFlow,
      faults: [.unpairedAppearance, .lostSignal, .refusedPresentation, .lostDismissal], seed: 4,
      [
        .showOwn(.cover), .app(.push([.plain(0)])), .app(.showAlert(dialog: true)), .settle,
        .app(.present(.plain(6), .popover)), .wait(milliseconds: 600), .app(.push([.plain(6)])),
        .showOwn(.alert),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aStaleWriteDoesNotCloseAnAlertThatHasMoved() async {
    let script = Script(
      .iOS17, .pFlow, faults: [.staleWriteBack, .alertWriteBeforeAction, .lostDismissal], seed: 0,
      [
        .app(.push([.plain(0)])), .app(.remember), .app(.present(.plain(0), .sheet)),
        .wait(milliseconds: 1600), .app(.goToRemembered), .wait(milliseconds: 100),
        .app(.dismissAll), .wait(milliseconds: 300), .setStore(.refusing), .wait(milliseconds: 700),
        .toggleAppTab, .toggleNeighbour, .settle, .app(.showAlert(dialog: false)),
        .wait(milliseconds: 20), .app(.push([.plain(3)])), .wait(milliseconds: 700),
        .answerAlert(button: 2), .wait(milliseconds: 1600), .app(.push([.plain(3)])),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aDroppedPopIsWithdrawnOnceTheUserHasGoneBack() async {
    let script = Script(
      .iOS16, .array, faults: [.unpairedAppearance, .lostSignal, .lostStackChange], seed: 200,
      [
        .app(.push([.plain(6)])), .app(.show(.plain(1))), .wait(milliseconds: 550),
        .app(.go([.layer(.sheet, .stack([.plain(0)]))])), .wait(milliseconds: 500),
        .back(levels: 1), .wait(milliseconds: 500), .showOwn(.cover),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aDroppedPopIsFoundBeneathARefusedLayer() async {
    let script = Script(
      .iOS16, .binding,
      faults: [
        .staleWriteBack, .unpairedAppearance, .lostSignal, .refusedPresentation, .leakedView,
        .lostStackChange, .frozenCoveredScreen,
      ], seed: 3,
      [
        .app(
          .go([
            .layer(
              .sheet,
              .split([.stack([.plain(1)]), .stack([.plain(3)]), .stack([.plain(0), .plain(3)])])),
            .layer(.detents, .stack([.plain(2)])),
          ])), .settle, .swipeDown(cancelled: false), .wait(milliseconds: 1100),
        .app(.present(.plain(0), .popover)), .wait(milliseconds: 500), .tap(.dismiss),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aLinkClosesInALayerThatShouldHaveGone() async {
    let script = Script(
      .iOS15, .binding, faults: [.lostDismissal], seed: 876,
      [
        .app(.present(.plain(2), .cover)), .app(.present(.nest(.binding), .detents)),
        .app(.present(.nest(.binding), .sheet)), .wait(milliseconds: 1100),
        .navigator(4, .push([.plain(0)])), .settle,
        .app(.go([.layer(.sheet, .stack([.plain(1)]))])), .wait(milliseconds: 300), .tap(.dismiss),
        .wait(milliseconds: 700), .showOwn(.dialog),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aLayerThatWillNotGoKeepsItsLatestColumns() async {
    let script = Script(
      .iOS18, .router,
      faults: [
        .unpairedAppearance, .lostSignal, .refusedPresentation, .lostDismissal,
        .frozenCoveredScreen,
      ], seed: 689,
      [
        .wait(milliseconds: 1600),
        .app(
          .go([
            .layer(
              .sheet, .split([.stack([.plain(0), .plain(0)]), .stack([.plain(0), .plain(0)])])),
            .layer(.sheet, .split([.stack([.plain(0)]), .stack([.plain(5)])])),
          ])), .wait(milliseconds: 300), .app(.finish), .app(.present(.plain(0), .popover)),
        .wait(milliseconds: 300), .tap(.dismiss), .showOwn(.sheet),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aSecondBackDoesNotLoseTheFirst() async {
    let script = Script(
      .iOS26, .router, faults: [.lostStackChange, .frozenCoveredScreen], seed: 5,
      [
        .app(.push([.plain(1), .plain(0)])), .app(.show(.plain(5))), .settle, .tap(.dismiss),
        .back(levels: 2), .wait(milliseconds: 500), .back(levels: 1),
      ])
    #expect(await script.failure() == nil)
  }

  @Test(arguments: [Action.back(levels: 1), .back(levels: 2), .swipeBack(cancelled: true)])
  func aLinkDoesNotFreezeUnderAGestureAfterADroppedPop(gesture: Action) async {
    var played = 0
    for seed: UInt64 in 0..<60 {
      let script = Script(
        .iOS15, .router, faults: [.lostStackChange, .frozenCoveredScreen], seed: seed,
        [
          .app(.push([.plain(1), .plain(2), .plain(3)])), .settle, .app(.setPath([])),
          .wait(milliseconds: 600), gesture,
        ])
      // Where the pop was not dropped, there is nothing to go back from.
      let failure = await script.failure()
      if failure?.kind == .impossibleAction { continue }
      #expect(failure == nil, "seed \(seed)")
      played += 1
    }
    #expect(played >= 10)
  }

  @Test func aViewInAScreenThatShouldHaveGoneGetsNoStack() async {
    let script = Script(
      .iOS15, .router, faults: [.staleWriteBack, .lostSignal, .lostStackChange], seed: 969,
      [
        .app(.push([.nest(.nFlow)])), .tap(.push), .wait(milliseconds: 550), .tap(.dismiss),
        .navigator(1, .push([.nest(.binding), .plain(7)])), .wait(milliseconds: 600),
        .app(.go([.layer(.sheet, .stack([.plain(1), .plain(5), .plain(0)]))])),
      ])
    #expect(await script.failure() == nil)
  }

  @Test(arguments: [Action.escape, .swipeDown(cancelled: false), .swipeDown(cancelled: true)])
  func aGestureIsNotTakenForADroppedDismissal(gesture: Action) async {
    let script = Script(
      .iOS26, .pFlow, faults: [.lostDismissal], seed: 640,
      [
        .app(.push([.nest(.binding)])), .wait(milliseconds: 700), .tap(.present),
        .wait(milliseconds: 50), .app(.push([.plain(1)])), .wait(milliseconds: 700), gesture,
      ])
    #expect(await script.failure() == nil)
  }

  @Test func backDoesNotTakeAScreenWhoseInsertionWasDropped() async {
    let script = Script(
      .iOS18, .router, faults: [.lostStackChange], seed: 99,
      [
        .app(.go([.layer(.sheet, .stack([.plain(0), .nest(.router)]))])),
        .app(.push([.plain(0), .plain(6), .plain(0)])), .nested(1, .push([.plain(0)])),
        .wait(milliseconds: 550), .back(levels: 3),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aDroppedPopIsWithdrawnThoughNoCallbackEndsTheBack() async {
    let script = Script(
      .iOS16, .router, faults: [.lostSignal, .lostStackChange, .lostDismissal], seed: 0,
      [
        .app(.go([.layer(.sheet, .stack([.plain(2)]))])), .wait(milliseconds: 700),
        .app(
          .go([
            .layer(
              .sheet, .split([.stack([.plain(4)]), .stack([.plain(4), .plain(0), .plain(0)])])),
            .layer(.popover, .stack([.plain(1)])),
          ])), .rotate, .openLink(1), .wait(milliseconds: 1600),
        .app(
          .go([
            .layer(.sheet, .split([.stack([.plain(0)]), .stack([.plain(3)]), .stack([.plain(2)])]))
          ])), .wait(milliseconds: 550), .back(levels: 1), .wait(milliseconds: 520),
        .showOwn(.cover),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func backStandsAboveADroppedInsertion() async {
    let script = Script(
      .iOS16, .router, faults: [.lostStackChange], seed: 3,
      [
        .app(
          .go([
            .layer(.sheet, .split([.stack([.plain(0)]), .stack([.plain(7)]), .stack([.plain(4)])]))
          ])), .wait(milliseconds: 500), .navigator(2, .setPath([.plain(0)])),
        .wait(milliseconds: 500), .back(levels: 1),
      ])
    #expect(await script.failure() == nil)
  }
}
