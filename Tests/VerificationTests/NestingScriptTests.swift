import Testing
import Verification

struct NestingScriptTests {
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

  @Test func aPushKeepsTheSheetOfACoveredViewWhoseControllersHaveNoParent() async {
    let script = Script(
      .iOS15, .nFlow, world: ["givesParent=false"],
      [
        .app(.go([.layer(.sheet, .stack([.nest(.binding), .plain(1)]))])), .settle,
        .nested(0, .present(.plain(3), .sheet)), .settle, .app(.push([.plain(2)])),
      ])
    #expect(await script.failure() == nil)
  }
}
