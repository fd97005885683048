import Testing
import Verification

struct GestureScriptTests {
  @Test func aBackIsNoticedWhileALostSignalIsAwaited() async {
    await expectToHold(
      faults: [.lostSignal],
      [
        .app(.push([.plain(1)])), .settle, .app(.push([.plain(2)])), .wait(milliseconds: 600),
        .back(levels: 1), .app(.push([.plain(3)])),
      ])
  }

  @Test func aDismissIsAwaitedAfterALostSignal() async {
    await expectToHold(
      faults: [.lostSignal], [.tap(.push), .settle, .tap(.dismiss), .app(.push([.plain(1)]))])
  }

  @Test func twoBacksCanComeBeforeEitherIsReported() async {
    await expectToHold([
      .app(.push([.plain(1), .plain(2)])), .settle, .back(levels: 1), .wait(milliseconds: 550),
      .back(levels: 1),
    ])
  }

  @Test func aStaleWriteSparesAScreenWhoseIDHasReturned() async {
    await expectToHold(
      faults: [.staleWriteBack],
      [
        .app(.push([.plain(1)])), .app(.remember), .settle, .back(levels: 1),
        .wait(milliseconds: 600), .app(.unanimated(.goToRemembered)),
      ])
  }

  @Test func aSheetCanDismissItselfJustAfterTheOneAboveWasSwiped() async {
    await expectToHold([
      .tap(.present), .settle, .tap(.present), .settle, .swipeDown(cancelled: false),
      .wait(milliseconds: 550), .tap(.dismiss),
    ])
  }

  @Test func aScreenCanDismissItselfJustAfterItsSheetWasSwiped() async {
    await expectToHold([
      .app(.push([.plain(1)])), .app(.present(.plain(2), .sheet)), .settle,
      .swipeDown(cancelled: false), .app(.setPath([.plain(3)])), .wait(milliseconds: 500),
      .tap(.dismiss),
    ])
  }

  @Test func anAnsweredAlertStaysClosedOnASheetThatIsLeaving() async {
    await expectToHold(
      faults: [.lateWriteBack],
      [
        .tap(.present), .app(.showAlert(dialog: false)), .settle, .answerAlert(button: 0),
        .wait(milliseconds: 500), .tap(.dismiss),
      ])
  }

  @Test func poppedScreensStayPoppedInASheetThatIsLeaving() async {
    await expectToHold([
      .tap(.present), .app(.push([.plain(1), .plain(3)])), .settle, .back(levels: 2),
      .wait(milliseconds: 500), .tap(.dismiss),
    ])
  }

  @Test func twoTabTapsInOneFrameNeedNoWatchdog() async {
    let tabs = Shape.tabs([.stack([.plain(1)]), .stack([.plain(2)])], selected: 1)
    await expectToHold([.app(.go([.layer(.sheet, tabs)])), .settle, .tapTab(0), .tapTab(1)])
  }

  @Test func aCancelledSwipeRemovesNothingWhenTheSplitNarrows() async {
    let split = Shape.split([.stack([.plain(1)]), .stack([.plain(2), .plain(3)])])
    await expectToHold([
      .rotate, .app(.go([.layer(.sheet, split)])), .settle, .swipeBack(cancelled: true), .rotate,
    ])
  }

  @Test(arguments: [1, 2])
  func aFinishingFlowMakesNoRootOfAScreenThatIsLeaving(levels: Int) async {
    await expectToHold([
      .app(.setRoot(.plain(6))), .app(.push([.plain(1), .plain(2)].suffix(levels))), .settle,
      .back(levels: levels), .app(.inChild(.finish)),
    ])
  }

  @Test func anAwaitedFlowAtTheRootGivesNoResultWhileItStays() async {
    await expectToHold([
      .app(.awaitPush(.plain(7))), .settle, .app(.removeScreen(0)),
      .app(.inChild(.push([.plain(2)]))), .app(.inChild(.finish)),
    ])
  }

  @Test func aScreenThatWaitsItsTurnReleasesItsFormerValue() async {
    await expectToHold([
      .app(.push([.nest(.binding)])), .settle, .app(.present(.plain(1), .sheet)), .settle,
      .navigator(1, .present(.plain(3), .popover)), .nested(0, .update(5)),
    ])
  }

  @Test func aScreenThatNeverArrivedIsReleased() async {
    await expectToHold([.tap(.present), .app(.dismissAll)])
  }
}
