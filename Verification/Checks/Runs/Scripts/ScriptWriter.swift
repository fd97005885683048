import RoutewaySimulator

/// Writes the script of a seed. Any 35 seeds in a row cover each profile and front end.
struct ScriptWriter {
  private var state: UInt64
  private let seed: Int
  private var nests: Bool = false

  /// What else the app does on its screen, each with the actions that can follow.
  private var intrusions: [[Action]] = []

  init(seed: Int) {
    self.seed = seed
    state = UInt64(truncatingIfNeeded: seed) &* 0x2545_F491_4F6C_DD1D &+ 1
  }

  mutating func script(length: Int) -> Script {
    let frontEnds: [FrontEnd] = [.router, .binding, .nFlow, .router, .array, .pFlow, .router]
    let frontEnd = frontEnds[seed % frontEnds.count]
    nests = chance(frontEnd == .pFlow ? 70 : 40)
    let share = pick([0, 0, 25, 50, 100])
    let faults = Faults.Kind.allCases.filter { _ in chance(share) }
    if chance(45) { intrusions += Own.allCases.map { [.showOwn($0), .closeOwn] } }
    if chance(20) { intrusions += [[.toggleLock, .toggleLock]] }
    if chance(20) {
      intrusions += [[.toggleAppTab, .toggleAppTab], [.toggleAppTab, .toggleNeighbour]]
      intrusions += [[.toggleNeighbour, .toggleAppTab, .toggleNeighbour]]
    }
    if chance(35) {
      let stores: [Store] = [.refusing, .slow(milliseconds: 16), .slow(milliseconds: 300)]
      intrusions += stores.map { [.setStore($0), .setStore(pick(stores + [.prompt, .prompt]))] }
    }
    // Each script leans its own way, so that some are all gestures and some all verbs.
    let weights = [pick([3, 6, 10]), pick([2, 6, 10]), pick([0, 1, 2])]
    var actions: [Action] = []
    while actions.count < length {
      let roll = below(weights.reduce(0, +))
      let next =
        chance(25)
        ? episode()
        : !intrusions.isEmpty && chance(20)
          ? intrusion()
          : roll < weights[0] ? [call()] : roll < weights[0] + weights[1] ? [gesture()] : events()
      for action in next {
        actions.append(action)
        if case .wait = action { continue }
        if chance(10) {
          actions.append(.settle)
        } else if chance(75) {
          actions.append(
            .wait(milliseconds: pick([0, 20, 50, 100, 300, 500, 550, 600, 1100, 1600])))
        }
      }
    }
    let (faultSeed, isUsual) = (UInt64(below(1000)), chance(60))
    // A fault is one more kind of evidence lost, so another world has none.
    return Script(
      SimulatorProfile.allCases[seed % SimulatorProfile.allCases.count], frontEnd,
      world: isUsual ? [] : world(), faults: isUsual ? faults : [], seed: faultSeed, actions)
  }

  mutating func world() -> [String] { Variation.mix { below($0) } }

  private mutating func call() -> Action {
    let plain =
      chance(8) ? .inChild(childMove()) : chance(50) ? opening() : chance(50) ? closing() : other()
    let move = chance(80) ? plain : chance(60) ? .unanimated(plain) : .everyStepAnimated(plain)
    if chance(25) { return .navigator(below(6), move) }
    return nests && chance(45) ? .nested(below(3), move) : .app(move)
  }

  private mutating func opening() -> Move {
    switch below(14) {
    case 0...3: .push(faces(1...3))
    case 4...6: .present(face(), pick(Style.allCases))
    case 7...9: .go(sketches())
    case 10: .awaitPush(face())
    case 11: .awaitPresent(face(), pick(Style.allCases))
    case 12: chance(60) ? .showAlert(dialog: chance(40)) : .awaitAlert
    default: .show(face())
    }
  }

  private mutating func closing() -> Move {
    pick([
      .pop, .dismiss, .back, .popToRoot, .dismissAll, .backTo(below(8)), .dismissAlert, .finish,
      .removeScreen(below(4)), .goToRemembered,
    ])
  }

  private mutating func other() -> Move {
    switch below(16) {
    case 0: .replace(face())
    case 1: .update(below(8))
    case 2: .setPath(faces(0...3))
    case 3: .setRoot(face())
    case 4: .reset(sketches())
    case 5, 6: .remember
    case 7, 8: .selectTab(below(3))
    case 9: .setTabs(pick([[0], [1, 0], [2, 1], [0, 1, 2]]))
    case 10: .selectDetent(large: chance(50))
    case 11: .protect(chance(60))
    case 12: .save
    case 13: .restore
    case 14: .resumeHeld
    default: .setGuard(pick(Policy.allCases))
    }
  }

  private mutating func childMove() -> Move {
    let face: Face = .plain(1 + below(7))
    return pick([
      .push([face]), .present(face, pick(Style.allCases)), .awaitPush(face), .replace(face),
      .setRoot(face), .setPath([face]), .show(face), .popToRoot, .finish, .finish, .finish,
    ])
  }

  private mutating func gesture() -> Action {
    switch below(16) {
    case 0...3: .tap(pick(Control.allCases))
    case 4, 5: .answerAlert(button: below(3))
    case 6, 7: .back(levels: pick([1, 1, 2, 3]))
    case 8, 9: .swipeBack(cancelled: chance(40))
    case 10...12: .swipeDown(cancelled: chance(30))
    case 13: .tapTab(below(3))
    case 14: chance(50) ? .tapTab(below(2)) : .dragSheet(toLarge: chance(50))
    default: .escape
    }
  }

  private mutating func events() -> [Action] {
    let toggle: Action =
      chance(60) ? .toggleScene(background: chance(50)) : .toggleForeignController
    if chance(35) { return [toggle] + (0..<below(3)).map { _ in call() } + [toggle] }
    return [pick([.openLink(below(16)), .openLink(below(16)), .rotate, .rotate, .cancelTask])]
  }

  private mutating func intrusion() -> [Action] {
    [.wait(milliseconds: pick([0, 0, 60, 520, 700]))]
      + pick(intrusions).flatMap { action in
        [action] + (0..<below(4)).map { _ in chance(80) ? call() : gesture() }
      }
  }

  /// Sets the scene for actions that chance alone would seldom find possible, and then takes them.
  private mutating func episode() -> [Action] {
    let cancelled = chance(30)
    let (opening, sequel): ([Move], [Action]) =
      switch below(11) {
      case 0, 1:
        ([.go([.layer(.sheet, tabs())])], [.tapTab(below(2)), .tapTab(below(3)), .back(levels: 1)])
      case 2:
        (
          [.push(faces(2...3)), .remember],
          [
            .swipeBack(cancelled: cancelled), .back(levels: 2), .back(levels: 1),
            .app(.goToRemembered),
          ]
        )
      case 3:
        (
          [.present(face(), pick(Style.allCases)), .present(face(), .detents), .remember],
          [
            .swipeDown(cancelled: cancelled), .swipeDown(cancelled: false),
            .dragSheet(toLarge: chance(70)), .app(.goToRemembered),
          ]
        )
      case 4:
        (
          [chance(70) ? .showAlert(dialog: cancelled) : .awaitAlert],
          [.answerAlert(button: below(3)), .answerAlert(button: 1), .swipeDown(cancelled: false)]
        )
      case 5:
        ([.setGuard(.wait), .push([.plain(3)])], [.decide(allow: !cancelled)])
      case 6:
        (
          [.awaitPresent(face(), .sheet), .awaitPush(face())],
          [.app(.finish), .cancelTask, .escape]
        )
      case 7:
        ([.setGuard(.hold), .push([.plain(3)]), .setGuard(.allow)], [.app(.resumeHeld)])
      case 8:
        (
          [.go(sketches()), .save],
          [.app(.restore), .app(.restore), .swipeDown(cancelled: cancelled), .back(levels: 1)]
        )
      case 9:
        (
          [.push([.plain(0)]), .awaitPush(.plain(1))],
          [.app(.inChild(childMove())), .app(.inChild(.finish)), .swipeBack(cancelled: cancelled)]
        )
      default:
        (
          [.push([nests ? .nest(pick(FrontEnd.allCases)) : face()])],
          [
            .tap(.present), .tap(.push), .nested(0, self.opening()),
            .swipeDown(cancelled: cancelled), .tap(.dismiss),
          ]
        )
      }
    return opening.map(Action.app) + [.wait(milliseconds: 700)]
      + (0...below(4)).map { _ in chance(75) ? pick(sequel) : call() }
  }

  private mutating func sketches() -> [Sketch] {
    let layers: [Sketch] = (0...pick([0, 0, 1, 1, 2, 3])).map { index in
      .layer(index == 0 ? .sheet : pick(Style.allCases), shape(plainness: index == 0 ? 35 : 70))
    }
    return layers + (chance(15) ? [.alert] : [])
  }

  private mutating func shape(plainness: Int) -> Shape {
    if chance(plainness) { return .stack(faces(1...4)) }
    return chance(40) ? split() : tabs()
  }

  private mutating func tabs() -> Shape {
    let tabs = (0...pick([1, 1, 2])).map { _ in
      chance(80) ? .stack(faces(1...3)) : chance(75) ? split() : self.tabs()
    }
    return .tabs(tabs, selected: below(tabs.count))
  }

  private mutating func split() -> Shape {
    let later = (1...pick([1, 1, 2])).map { _ in
      chance(92) ? .stack(faces(0...3)) : shape(plainness: 0)
    }
    return .split([.stack(faces(1...2))] + later)
  }

  private mutating func faces(_ counts: ClosedRange<Int>) -> [Face] {
    (0..<pick(Array(counts))).map { _ in face() }
  }

  // Zero is common, so that states often begin alike.
  private mutating func face() -> Face {
    nests && chance(25) ? .nest(pick(FrontEnd.allCases)) : .plain(chance(40) ? 0 : below(8))
  }

  private mutating func pick<Option>(_ options: [Option]) -> Option {
    options[below(options.count)]
  }

  private mutating func chance(_ percent: Int) -> Bool { below(100) < percent }

  /// A linear congruential step, so that a seed means the same with any standard library.
  private mutating func below(_ limit: Int) -> Int {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Int(((state >> 32) &* UInt64(limit)) >> 32)
  }
}
