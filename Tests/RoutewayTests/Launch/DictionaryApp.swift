@testable import Routeway

/// The least that can run a `LaunchState`: an array for the screens, and a dictionary for the store.
struct DictionaryApp: Hashable {
  /// A screen, and the account that it was opened for. A guest's can pass to anyone.
  struct Page: Hashable {
    let name: String
    var owner: String?
  }

  enum Happening: CaseIterable {
    case viewRuns, viewLeaves, link, move, reset
    case argumentChanges, switchAccount, saveIsDue, background, guardLetsGo
  }

  typealias State = LaunchState<[Page]>

  static let accounts: [String?] = [nil, "ana", "ben"]

  private(set) var state: State = State()
  private(set) var screens: [Page] = []
  private(set) var store: [String?: [Page]]
  private(set) var marks: Set<String?> = []

  /// The accounts whose first save has been shown, or has given way to something that was asked for.
  private(set) var hadTheirTurn: Set<String?> = []

  /// Who the app knows to be signed in, and whether the router has had no way to learn of that.
  private(set) var user: String?
  private(set) var isUserUnseen: Bool = false

  private let isReadable: Bool
  private(set) var guardHolds: Bool
  private var held: [Page]?
  private var kept: [Page] = []
  private var hasStore: Bool = false
  private var hasView: Bool = false
  private var isAfterReset: Bool = false

  init(guardHolds: Bool, isReadable: Bool) {
    (self.guardHolds, self.isReadable) = (guardHolds, isReadable)
    store = Dictionary(uniqueKeysWithValues: Self.accounts.map { ($0, Self.firstSave(of: $0)) })
  }

  static func firstSave(of account: String?) -> [Page] { [Page(name: "saved", owner: account)] }

  /// This app after one more happening, or `nil` if that cannot happen now.
  func after(_ happening: Happening) -> DictionaryApp? {
    var app = self
    let next = Self.accounts[((Self.accounts.firstIndex(of: user) ?? 0) + 1) % Self.accounts.count]
    switch happening {
    case .viewRuns:
      (app.hasView, app.hasStore, app.isUserUnseen, app.isAfterReset) = (true, true, false, false)
      app.send(.viewRan(.account(user)))
      app.advance()
      app.send(.arrived)
    case .viewLeaves:
      guard hasView else { return nil }
      app.read()
      app.send(.viewDisappeared)
      app.send(.viewLeft)
      app.hasView = false
    case .link: app.open("link", as: .link)
    case .move: app.open("move", as: .move)
    case .reset:
      app.send(.willReset(hasView ? user : state.named))
      (app.screens, app.isAfterReset) = ([], true)
      app.hadTheirTurn.insert(app.state.account)
      app.send(.changed(.other))
    case .argumentChanges:
      // Nothing could tell of an account that comes and goes while no view is there.
      guard !isUserUnseen else { return nil }
      (app.user, app.isUserUnseen) = (next, true)
    case .switchAccount:
      guard !isUserUnseen, hasView else { return nil }
      app.user = next
      app.send(.switched(to: next, hasStart: false))
      app.read()
    case .saveIsDue:
      app.read()
      app.send(.saveIsDue)
    case .background:
      app.read()
      app.send(.sceneDidChange(isActive: false, isInBackground: true))
    case .guardLetsGo:
      guard guardHolds else { return nil }
      app.read()
      app.guardHolds = false
      if let saved = app.held { app.show(saved) }
    }
    app.advance()
    return app
  }

  private mutating func read() {
    guard hasView else { return }
    isUserUnseen = false
    send(.read(user))
  }

  /// What is opened just after a reset is for whichever account that begins.
  private mutating func open(_ name: String, as activity: State.Activity) {
    read()
    let page = Page(name: name, owner: isAfterReset ? nil : user)
    screens.append(page)
    if activity == .move { hadTheirTurn.insert(state.account) }
    if send(.changed(activity)).contains(.keep) { kept.append(page) }
  }

  private mutating func advance() {
    while !send(.idle(status)).isEmpty {}
  }

  private var status: State.Status {
    State.Status(hasStore: hasStore, restoration: held == nil ? .none : .waitsForUser)
  }

  private mutating func show(_ saved: [Page]) {
    (screens, held) = (saved + kept, nil)
    hadTheirTurn.insert(state.account)
    send(.changed(.restoration))
  }

  @discardableResult
  private mutating func send(_ event: State.Event) -> [State.Effect] {
    let effects = state.handle(event)
    for effect in effects {
      switch effect {
      case .load(let account):
        send(.loaded(isReadable ? store[account].map { .save($0) } ?? .nothing : .unusable))
      case .submit(let saved): if guardHolds { held = saved } else { show(saved) }
      case .yield:
        held = nil
        hadTheirTurn.insert(state.account)
      case .save(.earlier(let saved), let account): store[account] = saved
      case .save(_, let account): store[account] = screens
      case .delete(let account):
        store[account] = nil
        hadTheirTurn.insert(account)
      case .mark(let isOn, let account):
        if isOn { marks.insert(account) } else { marks.remove(account) }
      case .forgetKept(let butLinks): kept.removeAll { !butLinks || $0.name != "link" }
      case .beginAccount(let start, let predecessor): begin(start, after: predecessor)
      case .keep, .scheduleSave, .close, .askViewToRun: break
      }
    }
    return effects
  }

  private mutating func begin(_ start: State.Start, after predecessor: State.Predecessor) {
    held = nil
    if predecessor == .guest(.move), start == .firstState || start == .presentScreens {
      hadTheirTurn.insert(state.account)
      send(.changed(.unrepeatableMove))
    } else if start != .earlierReset, start != .presentScreens {
      if predecessor == .account { kept = [] }
      screens = kept
    }
  }
}
