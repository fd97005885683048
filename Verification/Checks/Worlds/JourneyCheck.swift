import RoutewaySimulator

/// Takes a patient user through short journeys in other worlds.
///
/// Each must pass the checks of the random runs, rest in the same states as in the usual world and,
/// unless the world takes evidence away, play no more transitions.
@MainActor
package enum JourneyCheck {
  /// Every variation by itself, the likely world, and some seeded mixes.
  package static func worlds(mixes: Int) -> [[String]] {
    var writer = ScriptWriter(seed: 0)
    return Variation.all.map { [$0.name] } + [Variation.likely]
      + (0..<mixes).map { _ in writer.world() }
  }

  /// - Parameter stride: Plays one in so many of the journeys on a profile in a world.
  package static func run(in worlds: [[String]], stride: Int = 1, share: Share = .all) async
    -> Tally
  {
    var (tally, count) = (Tally(), 0)
    func isDue() -> Bool {
      count += 1
      return count.isMultiple(of: stride) && share.includes(count / stride)
    }
    for profile in [SimulatorProfile.iOS15, .iOS17, .iOS26] {
      for (frontEnd, steps) in journeys {
        let actions = steps.flatMap { [$0, .settle] }
        var usual: Trail?
        for world in worlds where isDue() {
          if usual == nil { usual = await Script(profile, frontEnd, actions).trail() }
          let script = Script(profile, frontEnd, world: world, [.settle] + actions)
          let harm = await script.trail().harm(comparedWith: usual, in: world)
          tally["journeys in other worlds"] += 1
          if let harm { tally.failures.append("\(harm)\n\(script)") }
        }
      }
      for events in linkJourneys {
        for world in worlds where isDue() {
          let script = MixedScript(profile, .stack, world: world, events.flatMap { [$0, .settle] })
          tally["journeys in other worlds"] += 1
          if let harm = await script.play().failure { tally.failures.append("\(harm)\n\(script)") }
        }
      }
    }
    for profile in SimulatorProfile.allCases {
      for hasAccounts in [false, true] {
        for world in worlds where isDue() {
          let script = EntranceScript(
            profile, world: world, hasAccounts: hasAccounts, early: [7], [])
          tally["journeys in other worlds"] += 1
          if let harm = await script.failure() { tally.failures.append("\(harm)\n\(script)") }
        }
      }
    }
    return tally
  }

  private static let (one, two, three): (Face, Face, Face) = (.plain(1), .plain(2), .plain(4))

  private static let journeys: [(FrontEnd, [Action])] = [
    (.router, [.app(.push([one])), .app(.awaitPush(two)), .app(.finish), .app(.pop)]),
    (.router, [.app(.awaitPush(one)), .swipeBack(cancelled: true), .swipeBack(cancelled: false)]),
    (.binding, [.app(.setPath([one, two, three])), .back(levels: 2), .back(levels: 1)]),
    (
      .array, [.app(.push([one, two])), .back(levels: 1), .app(.replace(three)), .app(.popToRoot)]
    ),
    (.nFlow, [.tap(.push), .tap(.push), .tap(.dismiss), .back(levels: 1)]),
    (.pFlow, [.tap(.present), .tap(.present), .swipeDown(cancelled: false), .tap(.dismiss)]),
    (.router, [.app(.push([one, two, three])), .app(.removeScreen(2)), .app(.removeScreen(1))]),
    (
      .router,
      [
        .app(.present(one, .sheet)), .swipeDown(cancelled: true), .app(.present(two, .popover)),
        .app(.dismiss), .app(.awaitPresent(three, .cover)), .app(.dismissAll),
      ]
    ),
    (
      .router,
      [
        .app(
          .go([.layer(.sheet, .stack([.plain(0), one, two])), .layer(.sheet, .stack([one, two]))])),
        .app(
          .go([.layer(.sheet, .stack([.plain(0), three])), .layer(.cover, .stack([two])), .alert])),
        .app(.reset([.layer(.sheet, .stack([one]))])),
      ]
    ),
    (
      .router,
      [
        .app(.showAlert(dialog: false)), .answerAlert(button: 1), .answerAlert(button: 0),
        .app(.awaitAlert), .answerAlert(button: 2), .app(.showAlert(dialog: true)),
        .app(.dismissAlert),
      ]
    ),
    (
      .router,
      [
        .app(.go([.layer(.sheet, .tabs([.stack([one]), .stack([two])], selected: 0))])),
        .tap(.push), .tapTab(1), .tap(.push), .app(.selectTab(0)), .back(levels: 1),
      ]
    ),
    (
      .router,
      [
        .app(.go([.layer(.sheet, .split([.stack([one]), .stack([])]))])), .app(.show(two)),
        .tap(.push), .back(levels: 1), .swipeBack(cancelled: true), .back(levels: 1),
        .app(.show(three)), .rotate,
      ]
    ),
    (
      .router,
      [
        .app(.push([.nest(.router)])), .tap(.push), .tap(.present), .swipeDown(cancelled: false),
        .back(levels: 1), .back(levels: 1),
      ]
    ),
    (
      .router,
      [
        .app(.present(one, .sheet)), .app(.protect(true)), .app(.dismiss), .answerAlert(button: 2),
        .app(.dismiss), .answerAlert(button: 0),
      ]
    ),
  ]

  private static let linkJourneys: [[MixedEvent]] = [
    [.tap(.valueLink), .tap(.valueLink), .gesture(.back), .tap(.guardedLink), .gesture(.back)],
    [.tap(.routerLink), .tap(.routedLink), .tap(.back), .tap(.dismiss)],
    [
      .tap(.foreignLink), .tap(.valueLink), .gesture(.back), .gesture(.cancelledSwipe),
      .gesture(.back),
    ],
    [.tap(.ownSheet), .verb(.present), .gesture(.swipeDown), .gesture(.swipeDown)],
  ]
}

/// What came of a script: the states that it rested in, and how many transitions it played.
struct Trail {
  var states: [String] = []
  var transitions: Int = 0
  var failure: Failure?

  fileprivate func harm(comparedWith usual: Trail?, in world: [String]) -> String? {
    if let failure = failure ?? usual?.failure { return failure.description }
    guard let usual else { return nil }
    if Array(states.dropFirst()) != usual.states { return "It rested in \(states)." }
    if transitions <= usual.transitions || Variation.isBlind(world) { return nil }
    return "It played \(transitions) transitions, and \(usual.transitions) in the usual world."
  }
}
