import Testing
import Verification

/// Dropped changes, slow stores, and screens that Routeway shares with the app.
struct SharedScreenScriptTests {
  @Test(arguments: [FrontEnd.array, .nFlow])
  func aDroppedPopIsFoundWhenTheRootChangesToo(frontEnd: FrontEnd) async {
    await expectToHold(
      in: frontEnd, faults: [.lostStackChange, .frozenCoveredScreen],
      [.app(.push([.plain(5)])), .settle, .app(.reset([.layer(.sheet, .stack([.plain(1)]))]))])
  }

  @Test func aDroppedPopIsFoundWhenTheTopScreenStays() async {
    await expectToHold(
      faults: [.lostStackChange],
      [.app(.push([.plain(1), .plain(2)])), .settle, .app(.removeScreen(1))])
  }

  @Test func aDroppedPushIsFoundInAStackThatHasNeverBeenSeen() async {
    await expectToHold(
      faults: [.lostStackChange],
      [
        .settle, .toggleAppTab, .app(.reset([.layer(.sheet, .stack([.plain(5)]))])),
        .wait(milliseconds: 100), .app(.push([.plain(1)])),
      ])
  }

  @Test(arguments: [Store.slow(milliseconds: 16), .slow(milliseconds: 300), .refusing])
  func backGoesThroughAnyStore(store: Store) async {
    await expectToHold(
      in: .binding, [.app(.push([.plain(1)])), .settle, .setStore(store), .back(levels: 1)])
  }

  @Test func aTabThatIsBeingLeftPresentsNothing() async {
    await expectToHold([.settle, .tap(.present), .toggleAppTab])
  }

  @Test func aScreenHiddenOnItsWayInIsNotWaitedFor() async {
    await expectToHold([.toggleAppTab])
  }

  @Test func aBuriedViewsPopoverIsNotTakenForTheApps() async {
    await expectToHold([
      .app(.push([.nest(.router), .plain(0)])), .nested(0, .present(.plain(1), .popover)), .settle,
      .app(.pop),
    ])
  }

  @Test(arguments: [Move.push([.plain(3)]), .pop, .popToRoot])
  func theTopScreenPresentsInTheAppsNavigationView(move: Move) async {
    await expectToHold(
      in: .nFlow,
      [
        .app(.push([.nest(.pFlow), .plain(2)])), .settle, .nested(0, .present(.plain(6), .sheet)),
        .settle, .app(move),
      ])
  }

  @Test func aPushWaitsForAPopThatIsTriedAgain() async {
    await expectToHold(
      in: .nFlow, faults: [.lostStackChange],
      [
        .app(.setPath([.plain(0), .plain(7)])), .settle, .app(.removeScreen(1)),
        .app(.push([.plain(5)])),
      ])
  }

  @Test(arguments: ["startDelay=0.1", "startDelay=0.4"])
  func linksBeneathASheetPushOneAtATime(world: String) async {
    let script = Script(
      .iOS15, .router, world: [world],
      [.tap(.present), .settle, .navigator(2, .push([.plain(1), .plain(1)]))])
    #expect(await script.failure() == nil)
  }
}
