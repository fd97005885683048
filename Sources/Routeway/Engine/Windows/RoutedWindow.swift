import Foundation

/// One window of a Routeway window group, and the callers that await its result.
@MainActor
package final class RoutedWindow {
  let id: UUID = UUID()

  /// The screen that it was opened for, until its router has that.
  @DeferredRelease package private(set) var screen: Any? = nil

  /// Asks the system to close it.
  @DeferredRelease package var dismiss: (@MainActor () -> Void)? = nil

  var cancelWatchdog: (@MainActor () -> Void)?
  private(set) var isClosing: Bool = false

  private(set) weak var engine: Engine?

  /// The lineage of the engine that opened it, or else of the app's main one. Any of them can go.
  private var openers: [Weak<Engine>] = []

  /// Whether `openWindow` asked for it. If not, the system opened it by itself.
  let wasAskedFor: Bool
  private var results: [PendingResult] = []

  /// The latest request for it, until the system has opened it.
  @DeferredRelease private var request: Command? = nil

  init(screen: Any?, opener: Engine?) {
    wasAskedFor = screen != nil
    self.screen = screen
    follow(opener)
  }

  /// The engines whose account it has, nearest first.
  @inline(never) var lineage: [Engine] { openers.compactMap(\.object) }
  var opener: Engine? { lineage.first }

  func follow(_ opener: Engine?) { openers = opener?.lineage.map(\.reference) ?? [] }

  var isAwaited: Bool { results.contains(where: \.isWaiting) }

  /// The screen that a new request is compared with.
  var root: Any? {
    isClosing ? nil : screen ?? engine?.tree.layers[0].container.activeEntries.first?.screen
  }

  /// Joins the window to the engine of its own router, which the app then prepares.
  package func attach(_ engine: Engine, prepare: () -> Void) {
    cancelWatchdog?()
    engine.delegate?.start(inWindowOf: opener?.delegate?.account, hasScreen: screen != nil)
    (cancelWatchdog, request, screen) = (nil, nil, nil)
    self.engine = engine
    engine.window = self
    engine.onIssue = opener?.onIssue
    prepare()
    if let opener { engine.inherit(from: opener) }
  }

  /// Closes it for its opener, and forgets the screen if it has yet to show that.
  @inline(never) func abandon() {
    screen = nil
    close(with: nil)
  }

  /// Hears that its view has come, which can be after its caller has given up.
  package func didAppear() { if isClosing { dismiss?() } }

  func add(_ command: Command) {
    if engine == nil { request = command }
    guard let result = command.result else { return }
    results = results.filter(\.isWaiting) + [result]
    result.onCancel = { [weak self] in
      guard let self, !isAwaited else { return }
      guard let engine, let root = engine.tree.activeEntries.first else { return close(with: nil) }
      var dismissal = Command(.dismiss, .cancellation)
      dismissal.origin.entry = root.id
      engine.submit(dismissal)
    }
  }

  /// Ends the waits now, because the system can decline to close an app's last window.
  @inline(never) func close(with result: Any?) {
    (isClosing, request) = (true, nil)
    resumeCallers(with: result)
    dismiss?()
  }

  @inline(never) func resumeCallers(with result: Any?) {
    let waiting = results
    results = []
    for caller in waiting {
      caller.resume(with: result, reportingTo: engine?.report ?? NavigationIssue.defaultHandler)
    }
  }

  /// Presents the screen of a window that the system never opened.
  func fallBack() {
    if var command = request, let opener = openers.first?.object {
      results.removeAll { $0 === command.result }
      command.opensWindow = false
      command.result?.target = nil
      opener.note(.request(command, .pending, detail: "got no window, so it is presented"))
      opener.submit(command)
    }
    close(with: nil)
  }
}
