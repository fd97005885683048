import Testing
import Verification

/// Dropped changes in a chain of links, as on iOS 15 or in the app's own `NavigationView`.
struct LinkChainRegressionTests {
  @Test func theAppPresentsFromAScreenThatShouldHaveGone() async {
    let script = Script(
      .iOS17, .nFlow, faults: [.unpairedAppearance, .lostSignal, .lostStackChange, .lostDismissal],
      seed: 2,
      [
        .showOwn(.dialog), .app(.go([.layer(.sheet, .stack([.nest(.binding)]))])),
        .nested(1, .setPath([.plain(1)])), .wait(milliseconds: 1100),
        .app(.setRoot(.nest(.array))), .wait(milliseconds: 700), .showOwn(.cover),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func backTakesAScreenThatADroppedStepHasSwapped() async {
    let script = Script(
      .iOS17, .nFlow, faults: [.repeatedWriteBack, .lostSignal, .lostStackChange], seed: 1,
      [
        .app(.go([.layer(.sheet, .stack([.plain(0), .plain(0)]))])),
        .app(.present(.plain(0), .detents)), .settle, .back(levels: 2),
        .app(.push([.plain(0), .plain(0), .plain(6)])), .settle,
        .app(.setPath([.plain(2), .plain(7)])), .wait(milliseconds: 500), .back(levels: 3),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aScreenDismissesItselfDuringItsPushOverOneThatFreezes() async {
    let script = Script(
      .iOS26, .nFlow,
      faults: [
        .lateWriteBack, .unpairedAppearance, .leakedView, .lostStackChange, .lostDismissal,
        .frozenCoveredScreen,
      ], seed: 0,
      [
        .toggleAppTab, .toggleNeighbour, .app(.show(.nest(.router))), .settle,
        .app(.go([.layer(.sheet, .stack([.plain(5), .plain(0), .plain(0)]))])),
        .wait(milliseconds: 1600), .back(levels: 2), .tap(.present), .wait(milliseconds: 500),
        .app(.present(.plain(2), .popover)), .wait(milliseconds: 600),
        .app(.present(.plain(1), .detents)), .wait(milliseconds: 300), .wait(milliseconds: 520),
        .app(.go([.layer(.sheet, .stack([.plain(0), .plain(0)]))])), .app(.push([.nest(.pFlow)])),
        .wait(milliseconds: 500), .tap(.dismiss),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aBackThatLooksLikeADroppedPopIsAwaited() async {
    let script = Script(
      .iOS15, .array,
      faults: [.lateWriteBack, .staleWriteBack, .lostSignal, .leakedView, .lostStackChange],
      seed: 165,
      [
        .app(.push([.plain(0), .plain(0)])), .wait(milliseconds: 1800),
        .app(.go([.layer(.sheet, .stack([.plain(0), .plain(5)]))])), .wait(milliseconds: 500),
        .back(levels: 2), .wait(milliseconds: 1070), .showOwn(.alert),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aScreenDismissesItselfBeforeTheLastBackIsWritten() async {
    let script = Script(
      .iOS15, .binding, faults: [.lostStackChange], seed: 635,
      [
        .app(
          .go([
            .layer(.sheet, .stack([.plain(0)])),
            .layer(.cover, .stack([.plain(5), .plain(0), .plain(1)])),
          ])), .app(.present(.plain(1), .bareSheet)),
        .app(.push([.plain(1), .plain(0), .plain(2)])), .settle, .swipeBack(cancelled: false),
        .wait(milliseconds: 50), .wait(milliseconds: 50), .wait(milliseconds: 300),
        .wait(milliseconds: 100), .tap(.dismiss), .swipeDown(cancelled: true),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func linksAreWithdrawnThoughNoCallbackEndsTheSwipe() async {
    let script = Script(
      .iOS15, .array, faults: [.staleWriteBack, .lostSignal, .leakedView, .lostStackChange],
      seed: 257,
      [
        .tap(.push), .app(.push([.plain(3)])), .wait(milliseconds: 700), .app(.show(.plain(5))),
        .back(levels: 2), .wait(milliseconds: 550), .showOwn(.camera), .wait(milliseconds: 1600),
        .closeOwn, .wait(milliseconds: 500), .app(.present(.plain(0), .bareSheet)), .tap(.push),
        .settle, .tap(.push), .wait(milliseconds: 20),
        .app(.go([.layer(.sheet, .stack([.plain(7)]))])), .wait(milliseconds: 700),
        .swipeBack(cancelled: false), .wait(milliseconds: 550), .showOwn(.picker),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func backIsPressedTwiceInALayerThatShouldHaveGone() async {
    let script = Script(
      .iOS15, .binding,
      faults: [
        .lateWriteBack, .staleWriteBack, .unpairedAppearance, .lostSignal, .refusedPresentation,
        .leakedView, .lostStackChange, .lostDismissal,
      ], seed: 876,
      [
        .app(.push([.plain(4), .plain(0)])), .settle, .back(levels: 2), .wait(milliseconds: 700),
        .setStore(.refusing), .wait(milliseconds: 600), .wait(milliseconds: 300),
        .wait(milliseconds: 500), .back(levels: 1),
        .app(
          .go([
            .layer(.sheet, .split([.stack([.plain(0)]), .stack([.plain(0), .plain(0)])])),
            .layer(.bareSheet, .stack([.plain(0), .plain(2), .plain(5), .plain(0)])),
          ])), .app(.push([.plain(0), .plain(2)])), .app(.present(.plain(0), .bareSheet)),
        .app(.present(.plain(0), .popover)), .settle,
        .app(.go([.layer(.sheet, .stack([.plain(0)]))])), .wait(milliseconds: 700),
        .back(levels: 2), .wait(milliseconds: 500), .back(levels: 1),
      ])
    #expect(await script.failure() == nil)
  }
}
