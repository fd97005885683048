import Testing
import Verification

struct MixedCheckTests {
  @Test func plainSwiftUIMixesWithVerbsAndGestures() async {
    let tally = await MixedCheck.run(scripts: isThorough ? 30 : 8)
    #expect(tally.failures.isEmpty, "\(tally)")
    if isThorough { #expect(MixedCheck.situations.filter { tally["mixed: \($0)"] == 0 } == []) }
  }

  @Test func aValueLinkGivesWayToARemovalInTheSameFrame() async {
    let script = MixedScript(
      .iOS16, .stack, [.verb(.push), .verb(.push), .settle, .tap(.valueLink), .verb(.removeFirst)])
    #expect(await script.failure() == nil)
  }

  @Test func aNestedLayersOwnSheetClosesBeforeItsScreenLeaves() async {
    let script = MixedScript(
      .iOS16, .nested,
      [.tap(.routerLink), .verb(.present), .settle, .tap(.ownSheet), .verb(.replace)])
    #expect(await script.failure() == nil)
  }

  @Test func aLinkWorksInANestedViewsForeignScreenThatIsStillComingIn() async {
    let script = MixedScript(.iOS26, .nested, [.tap(.foreignLink), .doubleTap(.routerLink)])
    #expect(await script.failure() == nil)
  }

  @Test func viewsThatRestoreTheDepthDoNotUndoAPop() async {
    let script = MixedScript(
      .iOS26, .stack,
      [
        .tap(.routerLink), .doubleTap(.foreignLink), .settle, .verb(.removeFirst),
        .wait(milliseconds: 0), .tap(.itemLink), .tap(.itemLink),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aValueLinksScreenCanBecomeTheRoot() async {
    let script = MixedScript(
      .iOS16, .stack,
      [
        .verb(.replace), .settle, .tap(.valueLink), .settle, .verb(.removeFirst), .settle,
        .tap(.valueLink),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aPushWaitsForTheBackMenuOfAPushedView() async {
    let script = MixedScript(
      .iOS15, .stack,
      [.tap(.routerLink), .settle, .tap(.viewLink), .settle, .verb(.push), .gesture(.backTwo)])
    #expect(await script.failure() == nil)
  }

  @Test func aNewStackWithAForeignTopIsNotTakenForADroppedPush() async {
    let events: [MixedEvent] = [.gesture(.back), .settle, .tap(.foreignLink), .gesture(.turn)]
    #expect(await MixedScript(.iOS16, .split, events).failure() == nil)
    #expect(await MixedScript(.iOS17, .split, events).failure() == nil)
  }

  @Test func valueLinksFindTheirScreensInANewStack() async {
    let script = MixedScript(
      .iOS18, .split,
      [.gesture(.turn), .tap(.valueLink), .settle, .tap(.foreignLink), .gesture(.turn)])
    #expect(await script.failure() == nil)
  }

  @Test func aSwipeIsNotTakenForThePopThatItCutsShort() async {
    let script = MixedScript(
      .iOS26, .stack,
      [
        .doubleTap(.foreignLink), .settle, .tap(.routerLink), .tap(.back), .wait(milliseconds: 600),
        .gesture(.cancelledSwipe),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aViewCanBePushedWhileAValueLinksScreenIsStillComingIn() async {
    let script = MixedScript(
      .iOS26, .stack,
      [
        .tap(.itemLink), .settle, .tap(.foreignLink), .wait(milliseconds: 600), .tap(.itemLink),
        .settle, .tap(.foreignLink),
      ])
    #expect(await script.failure() == nil)
  }

  @Test(arguments: [
    MixedScript(
      .iOS26, .tabs,
      [
        .verb(.push), .settle, .tap(.routerLink), .tap(.routedLink), .verb(.removeFirst),
        .verb(.present),
      ]),
    MixedScript(
      .iOS17, .stack,
      [.tap(.foreignLink), .settle, .tap(.foreignLink), .settle, .gesture(.back), .verb(.present)]),
    MixedScript(
      .iOS15, .nested,
      [.tap(.viewLink), .settle, .verb(.replace), .wait(milliseconds: 0), .verb(.push)]),
  ])
  func aStepWaitsForATransitionThatSendsNoSignal(script: MixedScript) async {
    #expect(await script.failure() == nil)
  }
}
