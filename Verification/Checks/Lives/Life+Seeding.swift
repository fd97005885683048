import RoutewaySimulator

extension Life {
  /// The life that a seed gives.
  package init(seed: Int) {
    var writer = LifeWriter(state: UInt64(seed))
    let profile = writer.pick(SimulatorProfile.allCases)
    // The first account is named in most lives, since only a named one has anything to keep apart.
    let first = LifeEvent.account(writer.pick([0, 1, 1]), .never)
    let events = [first] + (0..<30).flatMap { _ in writer.event() + writer.pause() }
    self.init(profile, switches: writer.pick([false, true]), events)
  }
}

private struct LifeWriter {
  var state: UInt64

  mutating func pick<Choice>(_ choices: [Choice]) -> Choice {
    choices[number(below: choices.count)]
  }

  mutating func event() -> [LifeEvent] {
    switch number(below: 36) {
    case 0..<5: [.push(gate())]
    case 5: [.present(gate())]
    case 6: [.go(gate())]
    case 7: [.back]
    case 8: [pick([.reset, .resumeHeld])]
    case 9..<12: [.open(link())]
    case 12: [.showAlert]
    case 13: [.answerAlert]
    case 14: [.showAlert, .go(.wait), .settle, .answerAlert, .decide(allows: true)]
    case 15..<17: [.decide(allows: pick([true, true, false]))]
    case 17: pick([[.resumeHeld], [.discardHeld], [.go(.hold), .answerAlert, .resumeHeld]])
    case 18: [.accountByLink(number(below: 3))]
    case 19..<22: [.account(number(below: 3), pick(LifeEvent.Reset.allCases))]
    case 22: [.closeSignIn(account: number(below: 3))]
    case 23:
      [
        .account(0, .before), .settle, .push(.signIn), .settle,
        .closeSignIn(account: pick([1, 2])),
      ]
    case 24: [.background]
    case 25: [.foreground]
    case 26: [pick([.otherScene, .foreground])]
    case 27, 28: [.relaunch(isClean: pick([true, true, false]))]
    case 29: pick([[.hideView], [.showView]])
    case 30:
      [
        .hideView, .account(number(below: 3), pick(LifeEvent.Reset.allCases)), .open(link()),
        .showView,
      ]
    case 31, 32: [.openWindow]
    case 33: [.relaunchUnreadable]
    default:
      [.relaunchByLink(link(), isClean: pick([true, true, false]), isEarly: pick([true, false]))]
    }
  }

  mutating func pause() -> [LifeEvent] {
    pick([[], [], [.settle], [.settle], [.wait(milliseconds: pick([0, 20, 100, 300, 3000]))]])
  }

  private mutating func gate() -> LifeEvent.Gate { pick([.open, .open] + LifeEvent.Gate.allCases) }

  private mutating func link() -> LifeEvent.Link {
    pick([
      .push(gate()), .push(gate()), .go(gate()), .lookUp(finds: true), .lookUp(finds: false),
      .handled, .unknown,
    ])
  }

  /// The high bits of a linear congruential generator.
  private mutating func number(below limit: Int) -> Int {
    state = (state &+ 1) &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Int(state >> 33) % limit
  }
}
