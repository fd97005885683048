import Routeway

/// Plays the user of a real router, with no views, and keeps a record of what happens.
///
/// An action that the user could not take fails the test at the caller's line, in Swift Testing or
/// in XCTest. So does any issue of the router's, unless it has an `onIssue` of its own.
///
/// ```swift
/// let user = RouterDriver(router)
/// await user.open("bookshop://books/7")
/// await user.tapBack()
/// user.expect("library")
/// ```
@MainActor
public final class RouterDriver<Screen> {
  /// The router under test.
  public let router: Router<Screen>

  /// Every change since the driver was made, oldest first.
  public private(set) var changes: [NavigationChange<Screen>] = []

  /// Starts to record a router.
  public init(
    _ router: Router<Screen>, fileID: StaticString = #fileID, filePath: StaticString = #filePath,
    line: UInt = #line
  ) {
    let here = TestLocation(fileID: fileID, filePath: filePath, line: line)
    self.router = router
    router.onIssue = router.onIssue ?? { here.fail($0.description) }
    router.observe { [weak self] in self?.changes.append($0) }
  }

  /// Plays the router's scene appearing, or coming to the front again, in an app with a center.
  ///
  /// The links that wait in the center then open.
  public func bringToFront(in center: NavigationCenter<Screen>) async {
    center.core.connect(router.launch)
    await settle()
  }

  /// Lets the main actor's tasks run until they have stopped navigating. Every action ends so.
  public func settle() async {
    var count: Int
    repeat {
      count = changes.count
      // Enough turns for a chain of tasks that resume one another, at microseconds each.
      for _ in 0..<32 { await Task.yield() }
    } while count != changes.count
  }

  /// Waits until the state meets a condition, for navigation that follows work off the main actor.
  ///
  /// It returns at once if the state already does, and when the test is cancelled or times out.
  public func wait(until isReached: (NavigationState<Screen>) -> Bool) async {
    let (stream, continuation): (AsyncStream<Void>, AsyncStream<Void>.Continuation) =
      AsyncStream.makeStream()
    let subscription = router.observe { _ in continuation.yield() }
    continuation.yield()
    for await _ in stream where isReached(router.state) { break }
    subscription.cancel()
    await settle()
  }

  /// Checks the state against its description, such as `library > book(7) | sheet: settings`.
  public func expect(
    _ description: String, fileID: StaticString = #fileID, filePath: StaticString = #filePath,
    line: UInt = #line
  ) {
    let here = TestLocation(fileID: fileID, filePath: filePath, line: line)
    guard router.state.description != description else { return }
    here.fail("The state differs.", expected: description, actual: router.state.description)
  }

  /// Checks the state against a value.
  public func expect(
    _ state: NavigationState<Screen>, fileID: StaticString = #fileID,
    filePath: StaticString = #filePath, line: UInt = #line
  ) where Screen: Equatable {
    let here = TestLocation(fileID: fileID, filePath: filePath, line: line)
    guard router.state != state else { return }
    here.fail("The state differs.", expected: state.description, actual: router.state.description)
  }

  /// Checks every change so far against its description, such as `push: library > book(7)`.
  public func expectChanges(
    _ descriptions: [String], fileID: StaticString = #fileID, filePath: StaticString = #filePath,
    line: UInt = #line
  ) {
    let here = TestLocation(fileID: fileID, filePath: filePath, line: line)
    let actual = changes.map(\.description)
    guard actual != descriptions else { return }
    let index = zip(descriptions, actual).prefix { $0 == $1 }.count
    here.fail(
      "Change \(index + 1) differs, of \(descriptions.count) expected and \(actual.count) made.",
      expected: descriptions.dropFirst(index).first ?? "no more",
      actual: actual.dropFirst(index).first ?? "no more")
  }
}
