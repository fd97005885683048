import RoutewaySimulator
import Testing
import Verification

struct SplitScriptTests {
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

  @Test func aSplitInATabThatWasNeverBuiltIsNotWaitedFor() async {
    func tabs(columns: Int) -> Action {
      let split = Shape.split((1...columns).map { .stack([.plain($0)]) })
      return .app(.go([.layer(.sheet, .tabs([split, .stack([.plain(0)])], selected: 1))]))
    }
    let script = Script(.iOS26, .router, [tabs(columns: 3), .settle, tabs(columns: 2)])
    #expect(await script.failure() == nil)
  }

  @Test(arguments: [true, false])
  func aColumnThatIsHeldMidSwipeHasNotGone(isCancelled: Bool) async {
    let script = Script(
      .iOS17, .router, world: ["swipeTime=15.0", "givesParent=false"],
      [
        .app(.go([.layer(.sheet, .split([.stack([.plain(1)]), .stack([])]))])), .settle,
        .app(.show(.plain(2))), .settle, .swipeBack(cancelled: isCancelled),
      ])
    #expect(await script.failure() == nil)
  }

  @Test func aColumnThatStaysUnderAPickerIsPoppedAfterIt() async {
    let split = Shape.split([.stack([.plain(0)]), .stack([.plain(0)])])
    var script = Script(
      .iOS17, .binding, world: ["startDelay=0.4"],
      [
        .app(.go([.layer(.sheet, .tabs([.stack([.plain(0)]), split], selected: 0))])),
        .wait(milliseconds: 300), .tapTab(1), .tapTab(1), .wait(milliseconds: 300),
        .showOwn(.picker),
      ])
    // The late pop meets the picker's transition, which only a random script is excused.
    script.skipsImpossibleActions = true
    #expect(await script.failure() == nil)
  }
}
