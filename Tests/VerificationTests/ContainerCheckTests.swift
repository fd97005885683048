import Testing
import Verification

struct ContainerCheckTests {
  @Test func ownTabsSourcesAndWindowsMixWithVerbsAndGestures() async {
    let tally = await ContainerCheck.run(scripts: isThorough ? 40 : 8)
    #expect(tally.failures.isEmpty, "\(tally)")
    if isThorough {
      #expect(ContainerCheck.situations.filter { tally["containers: \($0)"] == 0 } == [])
    }
  }

  @Test func aSheetWaitsForAPushThatACustomBarHasTakenAway() async {
    let script = ContainerScript(
      .iOS26, .custom, hasWindows: false,
      [
        .main(.selectNextTab), .verb(.show), .main(.openEditor), .wait(milliseconds: 200),
        .gesture(.tapFirstTab),
      ])
    #expect(await script.failure() == nil)
  }
}
