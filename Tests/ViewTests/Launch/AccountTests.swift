import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

/// Accounts, in each of the ways that an app can tell the router of them.
@MainActor
struct AccountTests {
  enum Telling: CaseIterable {
    case bySwitch, byArgument, resetFirst, resetLast, constantResetFirst, constantResetLast
  }

  @MainActor final class Launched {
    let router = Router<Screen>(root: .home)
    let (user, isShown) = (Box<String?>(nil), Box(true))
    let built = Box<[String]>([])
    private let telling: Telling
    private let store: (any NavigationStore)?
    private let storage: [String: SceneStorageValue]

    private(set) lazy var app = SimulatedApp(sceneStorage: storage) { [unowned self] in
      Bound(box: isShown) { [unowned self] isShown in
        if isShown.wrappedValue { Bound(box: user) { [unowned self] _ in view } }
      }
    }

    init(
      _ telling: Telling, as name: String?, store: (any NavigationStore)?,
      storage: [String: SceneStorageValue] = [:]
    ) {
      (self.telling, self.store, self.storage) = (telling, store, storage)
      user.value = name
      if telling == .bySwitch { router.switchAccount(to: name) }
    }

    private var view: TestView {
      let view = RouterView(router) { [unowned self] screen in
        let _ = built.value.append("\(screen) for \(user.value ?? "guest")")
        Page(screen)
      }
      .layerOverlay { _ in Badge() }
      let constant = user.value
      return switch telling {
      case .bySwitch: view.restoresNavigation(store: store)
      case .constantResetFirst, .constantResetLast:
        view.restoresNavigation(store: store, account: constant)
      default: view.restoresNavigation(store: store, account: self.user.value)
      }
    }

    func change(to name: String?) {
      if [.resetFirst, .constantResetFirst].contains(telling) { router.reset(to: .stack(.home)) }
      user.value = name
      if [.resetLast, .constantResetLast].contains(telling) { router.reset(to: .stack(.home)) }
      if telling == .bySwitch { router.switchAccount(to: name) }
    }
  }

  struct Badge: View {
    @State private var count = 0

    var body: some View { Button("Badge \(count)") { count += 1 } }
  }

  let store = LaunchTests.MemoryStore()

  func key(_ account: String?) -> String { "routeway.state" + (account.map { ".\($0)" } ?? "") }

  func seed(_ state: NavigationState<Screen>, for account: String?) throws {
    store.values[key(account)] = try Router(state).save()
  }

  func saved(for account: String?) -> String? {
    store.values[key(account)].map { data in
      let router = Router<Screen>(root: .d)
      router.restore(from: data)
      return router.state.description
    }
  }

  @Test(arguments: Telling.allCases, [false, true])
  func eachAccountComesBackToItsOwnScreens(telling: Telling, usesSceneStorage: Bool) async throws {
    let run = Launched(telling, as: "ana", store: usesSceneStorage ? nil : store)
    try await run.app.press("Badge 0")
    run.router.setRoot(.a)
    await run.app.settle()
    run.change(to: "ben")
    run.router.push(.b)
    await run.app.expect("home > b")
    #expect(run.app.visibleButtons.contains("Badge 0") && run.router.account == "ben")
    run.change(to: "ana")
    run.router.push(.c)
    await run.app.expect("a > c")
    let next = Launched(
      telling, as: "ben", store: usesSceneStorage ? nil : store, storage: run.app.sceneStorage)
    await next.app.expect("home > b")
  }

  @Test(arguments: Telling.allCases)
  func aViewThatComesBackForAnotherAccountBuildsNothingOfTheLast(telling: Telling) async throws {
    try seed(.stack(.home, .b), for: "ben")
    let run = Launched(telling, as: "ana", store: store)
    await run.app.settle()
    run.router.push(.a)
    await run.app.settle()
    run.isShown.value = false
    await run.app.settle()
    run.change(to: "ben")
    await run.app.settle()
    run.isShown.value = true
    await run.app.expect("home > b")
    #expect(!run.built.value.contains("a for ben") && saved(for: "ana") == "home > a")
  }

  @Test(arguments: Telling.allCases, [0.0, 60])
  func aLinkGoesOnTheSaveOfAnAccountThatIsLearntLate(telling: Telling, delay: Double) async throws {
    try seed(.stack(.home, .a), for: "ana")
    let run = Launched(telling, as: nil, store: store)
    run.router.open(.push(.b))
    await run.app.advance(seconds: delay)
    run.change(to: "ana")
    await run.app.expect("home > a > b")
    #expect(saved(for: nil) == nil && saved(for: "ana") == "home > a > b")
  }

  @Test(arguments: [Telling.bySwitch, .byArgument])
  func aGuestWhoHasNavigatedKeepsThoseScreens(telling: Telling) async throws {
    try seed(.stack(.home, .a), for: "ana")
    let run = Launched(telling, as: nil, store: store)
    await run.app.settle()
    run.router.push(.b)
    try await run.app.press("Count 0")
    run.change(to: "ana")
    await run.app.expect("home > b")
    #expect(run.app.visibleButtons.contains("Count 1"))
    #expect(saved(for: nil) == nil && saved(for: "ana") == "home > b")
  }

  @Test(arguments: Telling.allCases)
  func aGuestsLinkOpensForAnAccountThatHasNoSave(telling: Telling) async {
    let run = Launched(telling, as: nil, store: store)
    run.router.open(.push(.b))
    await run.app.settle()
    run.change(to: "ana")
    await run.app.expect("home > b")
  }

  @Test(arguments: Telling.allCases)
  func aGuardThatWaitsChangesNothingOfTheOrder(telling: Telling) async throws {
    try seed(.stack(.home, .a), for: "ben")
    let run = Launched(telling, as: "ana", store: store)
    run.router.addGuard { _ in .wait { .allow } }
    await run.app.settle()
    run.change(to: "ben")
    run.router.push(.b)
    await run.app.expect("home > a > b")
  }

  @Test(arguments: [false, true])
  func aGuestsNewRootStaysUnlessTheAccountHasASave(hasSave: Bool) async throws {
    if hasSave { try seed(.stack(.b, .a), for: "ana") }
    let run = Launched(.byArgument, as: nil, store: store)
    await run.app.settle()
    run.router.setRoot(.b)
    await run.app.settle()
    run.change(to: "ana")
    await run.app.expect(hasSave ? "b > a" : "b")
  }

  @Test(arguments: [false, true])
  func aLookupOutlastsOnlyItsOwnChangeOfAccount(isOwn: Bool) async {
    let run = Launched(.byArgument, as: "ana", store: store)
    await run.app.settle()
    var server: CheckedContinuation<Void, Never>?
    run.router.open(
      .resolve {
        if isOwn { run.change(to: "ben") }
        await withCheckedContinuation { server = $0 }
        return .push(.b)
      })
    await run.app.settle()
    run.change(to: "ben")
    await run.app.settle()
    server?.resume()
    await run.app.expect(isOwn ? "home > b" : "home")
  }

  @Test func aConstantArgumentSavesNothingThatCameWithItsChange() async {
    let run = Launched(.constantResetLast, as: "ana", store: store)
    await run.app.settle()
    run.router.push(.a)
    await run.app.advance(seconds: 0.1)
    run.user.value = "ben"
    run.router.push(.b)
    await run.app.expect("home")
    #expect(saved(for: "ana") == "home > a")
  }

  @Test func aResetThatFollowsTheViewsChangeSparesTheSave() async throws {
    try seed(.stack(.home, .b), for: "ben")
    let (router, user) = (Router<Screen>(root: .home), Box("ana"))
    let app = SimulatedApp {
      Bound(box: user) { _ in
        RouterView(router) { Page($0) }.restoresNavigation(store: store, account: user.value)
          .onChange(of: user.value) { router.reset(to: .stack(.c)) }
      }
    }
    await app.settle()
    for (name, expected) in [("ben", "home > b"), ("cy", "c")] {
      user.value = name
      await app.expect(expected)
    }
  }

  @Test(arguments: [false, true], [false, true])
  func aForgottenAccountStartsAfresh(isForgottenFirst: Bool, usesSceneStorage: Bool) async {
    let run = Launched(.bySwitch, as: "ana", store: usesSceneStorage ? nil : store)
    await run.app.settle()
    run.router.push(.a)
    await run.app.settle()
    if isForgottenFirst { run.router.forgetAccount("ana") }
    run.change(to: nil)
    await run.app.settle()
    if !isForgottenFirst { run.router.forgetAccount("ana") }
    await run.app.settle()
    #expect(saved(for: "ana") == nil && run.app.sceneStorage[key("ana")] == nil)
    run.change(to: "ana")
    await run.app.expect("home")
  }

  @Test func theArgumentDoesNotKeepTheRouterAlive() async {
    weak var released: Router<Screen>?
    do {
      let router = Router<Screen>(root: .home)
      let app = SimulatedApp {
        RouterView(router) { Page($0) }.restoresNavigation(store: store, account: router.account)
      }
      router.switchAccount(to: "ana")
      await app.settle()
      released = router
    }
    #expect(released == nil)
  }

  @Test(arguments: Telling.allCases)
  func anOldGuestsSaveDoesNotComeBackAtSignOut(telling: Telling) async throws {
    try seed(.stack(.home, .a), for: nil)
    let launched = Launched(telling, as: "ana", store: store)
    await launched.app.settle()
    launched.change(to: nil)
    await launched.app.expect("home")
  }

  @Test func aForgottenAccountIsNotSavedAgainOnTheWayOut() async {
    let launched = Launched(.bySwitch, as: "ana", store: store)
    launched.router.push(.a, .b)
    await launched.app.settle()
    launched.router.forgetAccount("ana")
    launched.router.pop()
    launched.change(to: nil)
    await launched.app.settle()
    #expect(store.values[key("ana")] == nil)
  }
}
