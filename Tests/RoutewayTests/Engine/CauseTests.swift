import Testing

@testable import Routeway

struct CauseTests {
  @Test(arguments: [
    (NavigationCause.push, "push"), (.go, "go"), (.selectTab, "selectTab"), (.link, "link"),
    (.presentationFailed, "presentationFailed"),
  ])
  func aCauseIsSavedAndReadByItsName(cause: NavigationCause, name: String) {
    #expect(cause.description == name)
    #expect(NavigationCause(description: name) == cause)
  }

  @Test func anUnknownNameIsNoCause() {
    #expect(NavigationCause(description: "teleport") == nil)
  }
}
