import Testing
import Verification

struct LifeCheckTests {
  @Test func randomLivesLoseNothing() async {
    let tally = await LifeCheck.run(lives: isThorough ? 40 : 8)
    #expect(tally.failures.isEmpty, "\(tally)")
    if isThorough { #expect(LifeCheck.situations.filter { tally["lives: \($0)"] == 0 } == []) }
  }

  @Test func whatFollowsAResetDuringATransitionIsTheOldAccounts() async {
    let life = Life(
      .iOS26,
      [.push(.signIn), .account(1, .never), .reset, .open(.push(.open)), .account(2, .never)])
    #expect(await life.failure() == nil)
  }

  @Test func aGuestsLinkIsSavedForTheAccountThatAHiddenViewNames() async {
    let life = Life(
      .iOS18, switches: false,
      [.reset, .hideView, .account(2, .never), .open(.push(.open)), .showView])
    #expect(await life.failure() == nil)
  }

  @Test func aResetJustAfterARestorationIsNoCrash() async {
    let life = Life(
      .iOS17, switches: false,
      [
        .account(2, .framesAfter), .accountByLink(1), .push(.open), .wait(milliseconds: 300),
        .account(2, .framesAfter),
      ])
    #expect(await life.failure() == nil)
  }
}
