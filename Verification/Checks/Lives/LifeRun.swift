import Foundation
import RoutewaySimulator
import RoutewayUI

/// Plays the events of one life.
@MainActor
final class LifeRun {
  private(set) var process: LifeProcess
  private(set) var scenes: [LifeScene] = []
  let profile: SimulatorProfile
  var counts: [String: Int] = [:]

  /// Whether the last launch was ended with restored screens perhaps still being built.
  private(set) var mayHaveCrashed: Bool = false

  /// How often the action of each alert has run.
  private(set) var answers: [Int: Int] = [:]
  private var lastNumber: Int = 0

  /// The number of the last screen that was asked for before this launch or this account began.
  private(set) var lastNumberOfEarlierVisits: Int = 0

  /// Whether the account has changed while no view could tell the router of it.
  private(set) var isAccountUnseen: Bool = false

  init(profile: SimulatorProfile, switches: Bool) {
    self.profile = profile
    process = LifeProcess(account: 0, disk: [:], switches: switches)
  }

  /// The scene that the user is in.
  private var scene: LifeScene { scenes[0] }

  func play(_ events: [LifeEvent]) async throws(LifeFailure) {
    launch(link: nil, isLinkEarly: false)
    for event in events + [.settle] {
      try await perform(event)
      try checkAlways()
    }
    try await perform(.relaunch(isClean: true))
  }

  func end() {
    for scene in scenes { scene.decide(allows: false) }
    scenes = []
  }

  private func perform(_ event: LifeEvent) async throws(LifeFailure) {
    let (router, before) = (scene.router, process.account)
    for scene in scenes where !scene.windows.isEmpty { try? scene.app.activateWindow(at: 0) }
    guard process.showsView || canHappenWithNoView(event) else { return }
    switch event {
    case .push(let gate): router.push(page(gate))
    case .present(let gate): router.present(page(gate))
    case .go(let gate):
      var state = router.state
      state.push(page(gate))
      router.go(to: state)
    case .back: router.back()
    case .reset:
      router.reset(to: .stack(.home))
      // Until the view has run, a reset cannot be told from that of a change of account.
      await wait(0)
    case .open(let link):
      guard let url = url(of: link) else { break }
      if process.showsView { scene.app.open(url) } else { router.open(url) }
    case .hideView, .showView:
      // SwiftUI objects to the removal of a view that is presenting.
      await settle()
      let states = scenes.map(\.router.state)
      let isBare = states.allSatisfy { $0.presentations.isEmpty && $0.alerts.isEmpty }
      let isActive = scenes.allSatisfy { $0.app.scenePhase == .active }
      guard (isBare && isActive) || event == .showView else { break }
      process.showsView = event == .showView
      await wait(0)
      if process.showsView { isAccountUnseen = false }
    case .openWindow: await openWindow()
    case .showAlert: router.showAlert(alert())
    case .answerAlert:
      if (try? scene.app.tap("Answer")) != nil { counts["alerts answered", default: 0] += 1 }
    case .decide(let allows): counts["waits ended", default: 0] += scene.decide(allows: allows)
    case .resumeHeld:
      scene.isReleasing = true
      if router.resumeHeldRequest() == .applied { counts["held requests resumed", default: 0] += 1 }
      scene.isReleasing = false
    case .discardHeld: router.discardHeldRequest()
    case .account(let account, let reset): await change(to: account, reset)
    case .accountByLink(let account): try await changeByLink(to: account)
    case .closeSignIn(let account): await closeSignIn(account: account)
    case .background: scene.app.scenePhase = .background
    case .foreground: scene.app.scenePhase = .active
    case .wait(let milliseconds): await wait(Double(milliseconds) / 1000)
    case .settle:
      await settle()
      // A window may have opened meanwhile, and the checks are of the main one.
      for scene in scenes where !scene.windows.isEmpty { try? scene.app.activateWindow(at: 0) }
      try checkAtRest()
    case .otherScene:
      if scenes.count == 1 {
        scenes.append(LifeScene(process, profile: profile))
        _ = scenes[1].app
        counts["second scenes", default: 0] += 1
      }
      scenes.reverse()
    case .relaunch(let isClean):
      try await endProcess(isClean: isClean)
      launch(link: nil, isLinkEarly: false)
    case .relaunchByLink(let link, let isClean, let isEarly):
      try await endProcess(isClean: isClean)
      if let url = url(of: link) {
        try await checkThatAColdLinkEndsAsAWarmOne(url, isEarly: isEarly)
      }
      launch(link: link, isLinkEarly: isEarly)
    case .relaunchUnreadable:
      try await endProcess(isClean: true)
      try await launchUnreadable()
    }
    guard process.account != before else { return }
    for scene in scenes { scene.hasMoved = false }
    if case .accountByLink = event { scene.hasMoved = true }
    if !isAccountUnseen { try checkRequests(leftBy: before) }
    lastNumberOfEarlierVisits = lastNumber
  }

  /// With no view the user can do nothing, and nothing could tell of an account that came and went.
  private func canHappenWithNoView(_ event: LifeEvent) -> Bool {
    switch event {
    case .account: !isAccountUnseen
    case .open, .decide, .showView, .wait, .settle: true
    case .relaunch, .relaunchByLink, .relaunchUnreadable: true
    default: false
    }
  }

  private func openWindow() async {
    let count = scene.windows.count
    scene.router.openWindow(page(.open))
    await settle()
    guard scene.windows.count > count else { return }
    scene.windows.last?.push(page(.open))
    counts["windows opened", default: 0] += 1
  }

  private func launchUnreadable() async throws(LifeFailure) {
    let saved = process.disk[LifeProcess.key(of: process.account)]
    process.isReadable = false
    launch(link: .push(.open), isLinkEarly: false)
    scene.router.showAlert(alert())
    await settle()
    guard process.disk[LifeProcess.key(of: process.account)] == saved else {
      throw LifeFailure(.save, "A save that could not be read has been overwritten.")
    }
    counts["unreadable stores", default: 0] += 1
  }

  /// Whether a launch that was cut short has left its mark for some account.
  var hasMark: Bool { process.disk.keys.contains { $0.hasPrefix("routeway.restoring") } }

  private func endProcess(isClean: Bool) async throws(LifeFailure) {
    if isClean {
      // No view hears of the background for one that is hidden, or for a window behind.
      if !process.showsView || scenes.contains(where: { !$0.windows.isEmpty }) { await settle() }
      for scene in scenes { scene.app.scenePhase = .background }
      try checkThatTheSaveComesBack()
    }
    (process, isAccountUnseen) = (process.next, false)
    mayHaveCrashed = !isClean || (mayHaveCrashed && hasMark)
    end()
  }

  private func launch(link: LifeEvent.Link?, isLinkEarly: Bool) {
    scenes = [LifeScene(process, profile: profile)]
    lastNumberOfEarlierVisits = lastNumber
    let url = link.flatMap(url(of:))
    if let url, isLinkEarly { scene.router.open(url) }
    let app = scene.app
    if let url, !isLinkEarly { app.open(url) }
    counts[url == nil ? "launches" : "launches by a link", default: 0] += 1
  }

  private func change(to account: Int, _ reset: LifeEvent.Reset) async {
    guard account != process.account else { return }
    if !process.showsView { counts["accounts changed with no view", default: 0] += 1 }
    if process.switches { return setAccount(account, hasStart: reset != .never) }
    isAccountUnseen = !process.showsView
    let resetAll = { for scene in self.scenes { scene.router.reset(to: .stack(.home)) } }
    if reset == .before || reset == .framesBefore { resetAll() }
    if reset == .framesBefore { await wait(0.1) }
    process.account = account
    if reset == .framesAfter { await wait(0.1) }
    if reset == .after || reset == .framesAfter { resetAll() }
    await wait(0)
    counts[reset == .never ? "accounts changed with no reset" : "accounts changed", default: 0] += 1
  }

  private func setAccount(_ account: Int, hasStart: Bool = false) {
    process.account = account
    guard process.switches else { return }
    for scene in scenes {
      scene.router.switchAccount(
        to: LifeProcess.name(of: account), startingAt: hasStart ? .stack(.home) : nil)
    }
    counts["accounts switched", default: 0] += 1
  }

  private func changeByLink(to account: Int) async throws(LifeFailure) {
    guard account != process.account else { return }
    setAccount(account)
    let page = page(.open)
    scene.router.open(.push(page))
    await wait(0)
    guard scene.router.screens.last == page else {
      throw LifeFailure(.link, "'\(scene.router.state)' has taken the place of a link.")
    }
  }

  private func closeSignIn(account: Int) async {
    guard scene.router.screens.last == .signIn, process.account == 0 else { return }
    setAccount(account)
    // A switch closes the sign-in screen by itself, if a guard has opened it.
    if scene.router.screens.last == .signIn { scene.router.back() }
    await wait(0)
    counts["sign-in screens closed", default: 0] += 1
  }

  private func wait(_ seconds: Double) async {
    for scene in scenes { await scene.app.advance(seconds: 0) }
    for scene in seconds > 0 ? scenes : [] { await scene.app.advance(seconds: seconds) }
  }

  private func settle() async {
    await wait(0)
    for scene in scenes { await scene.app.settle() }
  }

  private func nextNumber() -> Int {
    lastNumber += 1
    return lastNumber
  }

  private func page(_ gate: LifeEvent.Gate) -> OwnedScreen {
    .page(number: nextNumber(), owner: process.account, gate: gate)
  }

  private func url(of link: LifeEvent.Link) -> URL? {
    LifeScene.url(of: link, number: nextNumber(), owner: process.account)
  }

  private func alert() -> NavigationAlert {
    let number = nextNumber()
    let button = AlertButton("Answer") { [weak self] in self?.answers[number, default: 0] += 1 }
    return NavigationAlert("alert \(number) of \(process.account)", buttons: [button])
  }
}
