import RoutewaySimulator
import Testing
import Verification

struct EntranceCheckTests {
  @Test func notificationsMessagesAndTheLockMix() async {
    let tally = await EntranceCheck.run(scripts: 8)
    #expect(tally.failures.isEmpty, "\(tally)")
    #expect(EntranceCheck.situations.filter { tally["entrances: \($0)"] == 0 } == [])
  }

  @Test(arguments: SimulatorProfile.allCases, [false, true])
  func aNotificationLeadsThroughSignInToItsChat(profile: SimulatorProfile, hasAccounts: Bool) async
  {
    #expect(
      await EntranceScript(profile, hasAccounts: hasAccounts, early: [7], []).failure() == nil)
  }
}
