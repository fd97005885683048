#if os(iOS) || os(Linux)
  import Combine
  import RoutewayUI
  import SwiftUI
  import UIKit

  /// The state behind one check's views, and a record of what those views were told.
  ///
  /// Screens have names. A stack's are their depths, from `0`, and a modal's is that of its flag.
  @MainActor
  final class Fixture: ObservableObject {
    enum Flag: String {
      case sheet, upperSheet, cover, popover, alert, pushedView
      case secondTab, hiddenTab, detailColumn, search, lock, probe
    }

    @Published var path: [Int] = []
    @Published var flags: Set<Flag> = []

    /// The router of a check that has one.
    private(set) var router: Router<String>?
    private(set) var routerLogs: [RouterLog] = []
    private(set) var store: MemoryStore = MemoryStore()

    let device: Device
    var isCompact: Bool = true

    /// Tells the user what to do, or for `nil` that it is done.
    var instruct: @MainActor (String?) -> Void = { _ in }

    /// What SwiftUI has written to the path since the last move.
    private(set) var writtenPaths: [[Int]] = []
    private(set) var events: [Event] = []
    var witnesses: [Witness.Reference] = []

    /// The time from the last move to the last thing that was waited for.
    private(set) var seconds: Double?
    private var moveTime: Double

    init(device: Device) {
      self.device = device
      moveTime = device.now()
    }

    // MARK: Bindings

    /// A flag for SwiftUI, whose writes are recorded.
    subscript(flag flag: Flag) -> Bool {
      get { flags.contains(flag) }
      set {
        guard newValue != flags.contains(flag) else { return }
        record(.writeBack, of: flag.rawValue)
        flags.formSymmetricDifference([flag])
      }
    }

    /// The path for SwiftUI, whose writes are recorded.
    var boundPath: [Int] {
      get { path }
      set {
        recordWrite(of: newValue)
        path = newValue
      }
    }

    /// The same, for a stack that is refused all that it writes.
    var fixedPath: [Int] {
      get { path }
      set { recordWrite(of: newValue) }
    }

    private func recordWrite(of path: [Int]) {
      writtenPaths.append(path)
      record(.writeBack, of: "path")
    }

    /// Whether the path reaches a depth, for a link in a `NavigationView`.
    subscript(reaches depth: Int) -> Bool {
      get { path.count >= depth }
      set { if !newValue, path.count >= depth { boundPath = Array(path.prefix(depth - 1)) } }
    }

    // MARK: Routeway

    func router(startingAt state: NavigationState<String>) -> Router<String> {
      if let router { return router }
      let new = Router(state)
      router = new
      routerLogs.append(RouterLog(new, device: device))
      return new
    }

    /// Drops the router, so that the views make a new one, whose store has these saves.
    func relaunch(with saves: [String: Data]) {
      objectWillChange.send()
      (router, store) = (nil, MemoryStore(saves))
    }

    // MARK: The record

    /// Makes a change, and starts the record and the stopwatch anew.
    func move(animated: Bool = true, _ change: () -> Void) {
      (events, writtenPaths, moveTime, seconds) = ([], [], device.now(), nil)
      guard !animated else { return change() }
      var transaction = Transaction()
      transaction.disablesAnimations = true
      withTransaction(transaction, change)
    }

    func record(
      _ kind: Event.Kind, of screen: String, witness: Witness.Controller? = nil,
      animated: Bool = false
    ) {
      events.append(
        Event(
          kind: kind, screen: screen, number: events.count, time: device.now(),
          layerCount: layers.count, hasCoordinator: witness?.transitionCoordinator != nil,
          depth: witness?.navigationController?.viewControllers.count, isAnimated: animated,
          isLeaving: witness?.isLeaving == true))
    }

    func event(_ kind: Event.Kind, of screen: String) -> Event? {
      events.first { $0.kind == kind && $0.screen == screen }
    }

    func startWatch() { moveTime = device.now() }

    func stopWatch(at time: Double) { seconds = time - moveTime }
  }
#endif
