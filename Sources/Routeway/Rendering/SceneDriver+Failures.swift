/// What the driver does when the screen will not show the state.
extension SceneDriver {
  func stepDidFail(_ failure: StepFailure) {
    // SwiftUI can keep a view alive after replacing it, and such a view can show nothing.
    guard engine.displays.all.last === self else { return }
    let isStuck = failure.missing.isEmpty
    // A request that has come during the last attempt has had none.
    hasGivenUp = isStuck || !composedTree.ids.isDisjoint(with: failure.missing)
    followedLink = nil
    for driver in withInlined {
      let verb: Verb = isStuck ? .go(driver.shownState) : .remove(failure.missing)
      driver.engine.record(verb, .presentationFailed)
    }
    if let stack = failure.stack, !isStuck, renderer?.isNested(stack) == true {
      let fix =
        parentEntry == nil
        ? "Remove the NavigationStack or NavigationView round this view, which brings its own."
        : "Put these tabs or this split in the outer router's state, or present them with no stack."
      return reportOnce(.nestedStack, "This view is inside another stack, so it cannot push.", fix)
    }
    let issue = NavigationIssue(
      .presentationFailed, "The system did not \(failure.description).",
      fix: "Nothing was in the way. Look for a warning from UIKit or SwiftUI in the console.",
      at: source)
    // The app may keep asking to close a screen that will not close, so report that only once.
    if !isStuck || reportedOnce.insert(issue.description).inserted { engine.report(issue) }
  }

  func reportStack(in entry: Identity) {
    let owner = owner(of: entry) ?? self
    // A Routeway view in that screen reports for itself, when it has something to push.
    guard owner.children[entry] == nil else { return }
    owner.reportOnce(
      .nestedStack, "A screen has a navigation stack of its own, which cannot push.",
      "Remove it and push with the screen's navigator, or present the screen with no stack.")
  }

  func reportExtraTabs() {
    guard isCompact, rendered.layers.contains(where: { hasExtraTabs($0.container) }) else { return }
    reportOnce(
      .tooManyTabs, "A phone shows tabs past the fifth under More, inside a stack of its own.",
      "Have at most five tabs in compact width.")
  }

  package func reportOnce(_ kind: NavigationIssue.Kind, _ message: String, _ fix: String) {
    let issue = NavigationIssue(kind, message, fix: fix, at: source)
    if reportedOnce.insert(issue.description).inserted { engine.report(issue) }
  }

  @inline(never) private func hasExtraTabs(_ container: Container) -> Bool {
    // The app's own container may have no More tab.
    (container.kind == .tabs && container.children.count > 5 && offeredTabs[container.id] == nil)
      || container.children.contains { hasExtraTabs($0) }
  }
}
