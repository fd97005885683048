import Foundation
import RoutewaySimulator
import RoutewayUI

/// Plays the events of one life.
@MainActor
final class LifeRun {
  private(set) var process: LifeProcess = LifeProcess(account: 0, disk: [:])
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

  init(profile: SimulatorProfile) { self.profile = profile }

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
      // For a few frames, a reset cannot be told from that of a change of account.
      await wait(0.1)
    case .open(let link): if let url = url(of: link) { scene.app.open(url) }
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
      launch(link: link, isLinkEarly: isEarly)
    }
    guard process.account != before else { return }
    for scene in scenes { scene.hasMoved = false }
    if case .accountByLink = event { scene.hasMoved = true }
    try checkRequests(leftBy: before)
    lastNumberOfEarlierVisits = lastNumber
  }

  /// Whether a launch that was cut short has left its mark for some account.
  var hasMark: Bool { process.disk.keys.contains { $0.hasPrefix("routeway.restoring") } }

  private func endProcess(isClean: Bool) async throws(LifeFailure) {
    if isClean {
      // What changes in the background is saved after the usual delay.
      if scenes.contains(where: { $0.app.scenePhase == .background }) { await wait(0.3) }
      for scene in scenes { scene.app.scenePhase = .background }
      try checkThatTheSaveComesBack()
    }
    process = LifeProcess(account: process.account, disk: process.disk)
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
    let resetAll = { for scene in self.scenes { scene.router.reset(to: .stack(.home)) } }
    if reset == .before || reset == .framesBefore { resetAll() }
    if reset == .framesBefore { await wait(0.1) }
    process.account = account
    if reset == .framesAfter { await wait(0.1) }
    if reset == .after || reset == .framesAfter { resetAll() }
    // A router learns of the account from its view, so it must have a frame before the user acts.
    await wait(reset == .framesAfter ? 0.1 : 0)
    counts[reset == .never ? "accounts changed with no reset" : "accounts changed", default: 0] += 1
  }

  private func changeByLink(to account: Int) async throws(LifeFailure) {
    guard account != process.account else { return }
    for scene in scenes { scene.router.reset(to: .stack(.home)) }
    process.account = account
    let page = page(.open)
    scene.router.open(.push(page))
    await wait(0)
    guard scene.router.screens.last == page else {
      throw LifeFailure(.link, "'\(scene.router.state)' has taken the place of a link.")
    }
  }

  private func closeSignIn(account: Int) async {
    guard scene.router.screens.last == .signIn, process.account == 0 else { return }
    process.account = account
    scene.router.back()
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
