import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI

/// A screen that says which account asked for it. Account 0 is nobody's.
enum OwnedScreen: Hashable, Codable {
  case home, signIn
  case page(number: Int, owner: Int, gate: LifeEvent.Gate)

  var owner: Int { if case .page(_, let owner, _) = self { owner } else { 0 } }
  var gate: LifeEvent.Gate { if case .page(_, _, let gate) = self { gate } else { .open } }
}

/// What the scenes of one launch share: the account, and the disk as this launch has left it.
@MainActor
final class LifeProcess: ObservableObject, NavigationStore {
  @Published var account: Int
  @Published var showsView: Bool = true
  private(set) var disk: [String: Data]
  let switches: Bool
  var isReadable: Bool = true

  init(account: Int, disk: [String: Data], switches: Bool) {
    self.account = account
    (self.disk, self.switches) = (disk, switches)
  }

  /// Another launch, on the disk as it is now.
  var next: LifeProcess { LifeProcess(account: account, disk: disk, switches: switches) }

  static func name(of account: Int) -> String? { account == 0 ? nil : "user\(account)" }

  static func key(of account: Int) -> String {
    "routeway.state" + (name(of: account).map { ".\($0)" } ?? "")
  }

  func load(key: String) throws -> Data? {
    guard isReadable else { throw CocoaError(.fileReadNoPermission) }
    return disk[key]
  }

  func save(_ data: Data?, key: String) { disk[key] = data }
}

/// One scene of an app with accounts, guards, links and a store.
@MainActor
final class LifeScene {
  let router: Router<OwnedScreen> = Router(root: .home)

  /// The routers of the windows that it has opened.
  fileprivate(set) var windows: [Router<OwnedScreen>] = []
  fileprivate(set) var reports: [RestorationReport] = []
  private(set) var issues: [NavigationIssue] = []

  /// Whether the guards let every change through.
  var isUnguarded: Bool = false

  /// Whether the guard that holds lets go, as it does while its request is resumed.
  var isReleasing: Bool = false

  /// The screens of the first restoration, before any request that was saved with them.
  private(set) var restoredScreens: [OwnedScreen]?

  /// Whether the user has navigated in this account.
  var hasMoved: Bool = false

  /// The account whose restoration a guard has delayed, until a restoration takes effect.
  private var delayedAccount: Int?

  /// Where the sign-in screen is, if the guard opened it. One that the app asked for is saved.
  private var signInIndex: Int?

  fileprivate let process: LifeProcess
  private let profile: SimulatorProfile
  private var waits: [CheckedContinuation<Bool, Never>] = []

  /// The scene's views. The first use launches them.
  private(set) lazy var app: SimulatedApp = {
    let scenes = LifeApp(scene: self)
    guard profile >= .iOS16 else { return SimulatedApp(profile: profile) { scenes.mainView } }
    let app = SimulatedApp(profile: profile, app: scenes)
    app.supportsMultipleWindows = true
    return app
  }()

  init(_ process: LifeProcess, profile: SimulatorProfile) {
    (self.process, self.profile) = (process, profile)
    if process.switches { router.switchAccount(to: LifeProcess.name(of: process.account)) }
    router.onIssue = { [weak self] in self?.issues.append($0) }
    router.handleLinks { [weak self] (url: URL) in self?.action(for: url) }
    router.observe { [weak self] in self?.didChange($0) }
    router.addGuard { [weak self] in self?.decision(about: $0) ?? .refuse }
    router.requireSignIn(
      for: { $0.gate == .signIn }, presenting: .signIn,
      isSignedIn: { [weak self] in self?.isUnguarded == true || process.account != 0 })
  }

  /// What the next launch must restore, or `nil` if the store may rightly keep an earlier state.
  var screensToComeBack: [OwnedScreen]? {
    guard hasMoved, process.isReadable, delayedAccount != process.account else { return nil }
    return Array(router.screens.prefix(signInIndex ?? .max))
  }

  static func url(of link: LifeEvent.Link, number: Int, owner: Int) -> URL? {
    let (verb, gate): (String, LifeEvent.Gate) =
      switch link {
      case .push(let gate): ("push", gate)
      case .go(let gate): ("go", gate)
      case .lookUp(let finds): (finds ? "find" : "miss", .open)
      case .handled: ("handled", .open)
      case .unknown: ("unknown", .open)
      }
    return URL(string: "life://\(verb)/\(number)/\(owner)/\(gate)")
  }

  /// Ends every wait, and returns how many there were.
  @discardableResult
  func decide(allows: Bool) -> Int {
    defer { waits = [] }
    for wait in waits { wait.resume(returning: allows) }
    return waits.count
  }

  private func didChange(_ change: NavigationChange<OwnedScreen>) {
    if change.cause == .restoration {
      (restoredScreens, delayedAccount) = (restoredScreens ?? change.to.screens, nil)
    }
    if change.cause == .present, change.to.screens.last == .signIn {
      signInIndex = signInIndex ?? change.to.screens.count - 1
    } else if let index = signInIndex, change.to.screens.dropFirst(index).first != .signIn {
      signInIndex = nil
    }
    let screens = change.from.screens + change.to.screens
    if change.from.screens != change.to.screens, !screens.contains(.signIn), change.cause != .reset
    {
      hasMoved = true
    }
  }

  private func decision(about change: NavigationChange<OwnedScreen>) -> GuardDecision<OwnedScreen> {
    let gates = isUnguarded ? [] : change.entering.map(\.gate)
    if change.cause == .restoration, gates.contains(where: { $0 != .open }) {
      delayedAccount = process.account
    }
    if gates.contains(.hold), !isReleasing { return .hold }
    guard gates.contains(.wait) else { return .allow }
    return .wait { [weak self] in await self?.answer() == true ? .allow : .refuse }
  }

  private func answer() async -> Bool {
    isUnguarded ? true : await withCheckedContinuation { waits.append($0) }
  }

  private func action(for url: URL) -> LinkAction<OwnedScreen>? {
    let parts = url.pathComponents
    guard parts.count == 4, let number = Int(parts[1]), let owner = Int(parts[2]),
      let gate = LifeEvent.Gate(rawValue: parts[3])
    else { return nil }
    let page = OwnedScreen.page(number: number, owner: owner, gate: gate)
    return switch url.host {
    case "push": .push(page)
    case "go": .go(to: .stack(.home, page))
    case "find", "miss":
      .resolve { [weak self] in
        await self?.answer() == true && url.host == "find" ? .push(page) : nil
      }
    case "handled": .handled
    default: nil
    }
  }
}

/// The model of a screen, which remembers the account that it was made for.
struct OwnedModel {
  let owner: Int
}

private struct LifeApp: App {
  weak var scene: LifeScene?

  @MainActor @ViewBuilder var mainView: some View {
    if let scene {
      LifeView(process: scene.process, router: scene.router, isMain: true) { [weak scene] in
        scene?.reports.append($0)
      }
    }
  }

  var body: some Scene {
    WindowGroup { mainView }
    RouterWindowGroup(root: OwnedScreen.home) { [weak scene] in
      scene?.windows.append($0)
    } content: { [weak scene] router in
      if let scene { LifeView(process: scene.process, router: router, isMain: false) { _ in } }
    }
  }
}

private struct LifeView: View {
  @ObservedObject var process: LifeProcess
  let router: Router<OwnedScreen>
  let isMain: Bool
  let onRestore: @MainActor (RestorationReport) -> Void

  var body: some View {
    let view = RouterView(router) { [process] screen, navigator in
      Text(verbatim: "model of \(navigator.model { OwnedModel(owner: process.account) }.owner)")
        .navigationTitle(String(describing: screen))
    }
    .opensLinks()
    if isMain, !process.showsView {
      Text(verbatim: "hidden")
    } else if process.switches {
      view.restoresNavigation(store: process, maximumAge: 86_400, onRestore: onRestore)
    } else {
      view.restoresNavigation(
        store: process, account: LifeProcess.name(of: process.account), maximumAge: 86_400,
        onRestore: onRestore)
    }
  }
}
