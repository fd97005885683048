import Testing
import Verification

struct NestingRegressionTests {
  @Test(arguments: [
    Move.pop, .present(.plain(2), .sheet), .showAlert(dialog: false), .removeScreen(1),
  ])
  func anOuterViewMovesWhileAnInnerOneHasASheetUp(move: Move) async {
    await expectToHold([
      .app(.push([.plain(1), .nest(.pFlow)])), .settle, .nested(0, .present(.plain(1), .sheet)),
      .settle, .app(move),
    ])
  }

  @Test func anInnerViewWaitsToPresentUntilItsTabIsSelected() async {
    let tabs = Shape.tabs([.stack([.nest(.router)]), .stack([.plain(1)])], selected: 0)
    await expectToHold([
      .app(.go([.layer(.sheet, tabs)])), .settle, .tapTab(1),
      .nested(0, .present(.plain(2), .sheet)), .settle, .tapTab(0),
    ])
  }

  @Test func aGuestKeepsItsPushesWhenAScreenBeneathItIsRemoved() async {
    await expectToHold([
      .app(.push([.plain(1), .nest(.array)])), .nested(0, .push([.plain(2)])), .settle,
      .app(.removeScreen(1)),
    ])
  }

  @Test func aGuestsScreenNeverGoesToItsHostsBuilder() async {
    await expectToHold([
      .app(.push([.nest(.nFlow), .nest(.router)])), .nested(0, .push([.plain(1)])), .settle,
      .nested(1, .push([.plain(2)])), .app(.push([.plain(3)])),
    ])
  }

  @Test func aBuriedGuestReplacesItsRootWithNoWatchdog() async {
    await expectToHold([
      .app(.push([.nest(.router), .plain(1)])), .settle, .nested(0, .setRoot(.plain(2))),
    ])
  }

  @Test(arguments: [Style.overlay, .stackOverlay])
  func aGuestsOverlayIsNotHiddenByItsPushes(style: Style) async {
    await expectToHold([
      .app(.push([.nest(.router)])), .nested(0, .push([.nest(.router)])),
      .nested(0, .push([.plain(1)])), .settle, .nested(0, .present(.plain(2), style)),
    ])
  }

  @Test func aRouterLetsGoOfItsModelsWhenItsViewHasLeft() async {
    await expectToHold(
      in: .binding,
      [
        .app(.push([.nest(.router)])), .nested(0, .push([.nest(.router)])), .settle,
        .app(.remember), .nested(0, .go([.layer(.sheet, .stack([.plain(1)]))])), .app(.pop),
      ])
  }

  @Test func aDeepChainInTheAppsNavigationViewCanBeReset() async {
    await expectToHold(
      in: .nFlow,
      [
        .app(.push((1...9).map { .plain($0) })), .settle,
        .app(.reset([.layer(.sheet, .stack([.plain(5), .plain(0)]))])),
      ])
  }

  @Test func aFrozenViewsLayerFollowsAChangeOfWidth() async {
    let script = Script(
      .iOS17, .router, faults: [.frozenCoveredScreen], seed: 3,
      [
        .app(.go([.layer(.sheet, .stack([.nest(.router), .plain(4)]))])), .settle,
        .nested(
          0,
          .go([
            .layer(.sheet, .stack([.plain(0)])),
            .layer(.popover, .split([.stack([.plain(4)]), .stack([])])),
          ])), .rotate,
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aBindingIsReadInAScreenThatABackHasFrozen() async {
    let script = Script(
      .iOS26, .router,
      faults: [
        .lateWriteBack, .repeatedWriteBack, .staleWriteBack, .unpairedAppearance, .lostSignal,
        .refusedPresentation, .leakedView, .lostStackChange, .lostDismissal, .frozenCoveredScreen,
      ], seed: 774,
      [
        .app(
          .go([
            .layer(
              .sheet,
              .tabs(
                [
                  .stack([.plain(1)]), .stack([.plain(0)]),
                  .stack([.plain(0), .plain(3), .plain(1)]),
                ], selected: 2))
          ])), .wait(milliseconds: 700),
        .app(
          .go([
            .layer(
              .sheet,
              .tabs(
                [
                  .split([.stack([.plain(1)]), .stack([.plain(1), .plain(1), .plain(7)])]),
                  .stack([.plain(1)]),
                ], selected: 0))
          ])), .wait(milliseconds: 100), .back(levels: 1), .app(.showAlert(dialog: false)),
        .wait(milliseconds: 700), .toggleAppTab, .wait(milliseconds: 600), .toggleAppTab,
        .wait(milliseconds: 0), .app(.push([.plain(3)])), .wait(milliseconds: 700),
        .app(.present(.plain(0), .popover)), .wait(milliseconds: 1600),
        .app(
          .go([
            .layer(
              .sheet,
              .tabs(
                [
                  .stack([.plain(0), .nest(.router)]),
                  .split([
                    .stack([.plain(1)]), .stack([.plain(3), .plain(1), .plain(0)]),
                    .split([.stack([.plain(0), .nest(.binding)]), .stack([.plain(3), .plain(6)])]),
                  ]),
                ], selected: 1))
          ])), .settle, .back(levels: 1), .wait(milliseconds: 100), .app(.push([.nest(.nFlow)])),
        .wait(milliseconds: 1100), .wait(milliseconds: 700), .tap(.push), .wait(milliseconds: 100),
        .tap(.present), .nested(1, .push([.plain(1), .plain(1)])), .app(.push([.plain(0)])),
        .wait(milliseconds: 550), .app(.push([.plain(1)])), .wait(milliseconds: 700),
        .swipeBack(cancelled: false), .settle, .nested(1, .show(.nest(.router))),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func anOverlayShowsInAHiddenTabWhoseLinksLag() async {
    let script = Script(
      .iOS15, .binding, faults: [.frozenCoveredScreen], seed: 611,
      [
        .app(
          .go([.layer(.sheet, .tabs([.stack([.nest(.router)]), .stack([.plain(0)])], selected: 1))])
        ), .wait(milliseconds: 1600), .setStore(.refusing),
        .app(
          .go([
            .layer(
              .sheet,
              .tabs([.stack([.nest(.router), .plain(0)]), .stack([.plain(5)])], selected: 1))
          ])), .tapTab(0), .nested(2, .present(.plain(2), .overlay)),
      ])
    #expect(await script.failure() == nil)
  }
}
