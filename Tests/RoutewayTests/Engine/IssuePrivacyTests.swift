import Foundation
import Routeway
import Testing

/// Issues and reports name a screen's case, and never its payload.
@MainActor
struct IssuePrivacyTests {
  enum Tab: Hashable { case team(String) }

  @Test func noIssueHoldsAPayload() {
    let router = Router<Screen>(.stack(.search(text: "secret"), .search(text: "secret")))
    var issues: [NavigationIssue] = []
    router.onIssue = { issues.append($0) }
    router.topNavigator.child(Screen.checkout).push(.pay)
    router.remove { $0 != .library }
    router.select(tab: Tab.team("secret"))
    router.addGuard { .redirect(to: .stack(.search(text: "secret\($0.to)"))) }
    router.push(.about)
    #expect(issues.map(\.kind) == [.invalidChild, .rootStays, .unknownTab, .loop])
    #expect(issues.allSatisfy { $0.message.contains("'search'") || $0.message.contains("'team'") })
    #expect(!issues.description.contains("secret"))
  }

  @Test func aReportNamesTheCaseThatWasDropped() throws {
    enum Earlier: Codable {
      case library
      case book(String)
    }
    let data = try Router<Earlier>(.stack(.library, .book("secret"))).save()
    #expect(
      Router<Screen>(root: .library).restore(from: data).description
        == "Dropped screen 2 of window: 'book' no longer decodes: it has no Int in 'book'.")
  }
}
