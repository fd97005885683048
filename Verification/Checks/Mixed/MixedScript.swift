import RoutewaySimulator

/// One thing that happens to an app that is partly plain SwiftUI.
package enum MixedEvent: Equatable, Sendable {
  /// A link or button that every screen has.
  package enum Control: String, CaseIterable, Sendable {
    case valueLink, guardedLink, foreignLink, viewLink, itemLink
    case routerLink, routedLink, routedSheet, routedCover, ownSheet
    case back, dismiss
  }

  package enum Verb: CaseIterable, Sendable {
    case push, present, pop, back, popToRoot, dismissAll, removeFirst, replace, deepLink
  }

  package enum Gesture: CaseIterable, Sendable {
    case back, backTwo, cancelledSwipe, swipeDown, cancelledSwipeDown

    /// Taps the other tab, or changes the width of a split.
    case turn
  }

  case tap(Control)
  case doubleTap(Control)
  case verb(Verb)
  case gesture(Gesture)
  case wait(milliseconds: Int)
  case settle

  var isVerb: Bool { if case .verb = self { true } else { false } }
}

/// The events of one run, and where its screens are shown.
package struct MixedScript: CustomStringConvertible, Sendable {
  package enum Host: CaseIterable, Sendable { case stack, tabs, split, nested }

  let profile: SimulatorProfile
  let host: Host

  /// The names of its world's variations.
  let world: [String]
  var events: [MixedEvent]

  package init(
    _ profile: SimulatorProfile, _ host: Host, world: [String] = [], _ events: [MixedEvent]
  ) {
    (self.profile, self.host, self.world, self.events) = (profile, host, world, events)
  }

  /// The script that a seed gives.
  package init(seed: Int) {
    var writer = MixedWriter(state: UInt64(seed))
    self.init(
      writer.pick(SimulatorProfile.allCases), writer.pick(Host.allCases),
      (0..<25).flatMap { _ in [writer.event()] + writer.pause() })
  }

  package var description: String {
    let lines = events.map(Script.source).joined(separator: ", ")
    return
      "MixedScript(.\(profile), .\(host), \(world.isEmpty ? "" : "world: \(world), ")[\(lines)])"
  }
}

private struct MixedWriter {
  var state: UInt64

  /// Chooses by the high bits of a linear congruential generator.
  mutating func pick<Choice>(_ choices: [Choice]) -> Choice {
    state = (state &+ 1) &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return choices[Int(state >> 33) % choices.count]
  }

  mutating func event() -> MixedEvent {
    switch pick(Array(0..<12)) {
    case 0..<6: .tap(pick(MixedEvent.Control.allCases))
    case 6: .doubleTap(pick([.valueLink, .foreignLink, .routerLink, .routedLink, .routedSheet]))
    case 7..<10: .verb(pick(MixedEvent.Verb.allCases))
    default: .gesture(pick(MixedEvent.Gesture.allCases))
    }
  }

  mutating func pause() -> [MixedEvent] {
    pick([
      [], [.settle], [.settle], [.settle], [.wait(milliseconds: pick([0, 20, 200, 400, 600]))],
    ])
  }
}
