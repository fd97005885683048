import RoutewaySimulator

/// One way in which a world differs from the usual one. It goes by a name such as `echo=atEnd`.
package struct Variation: Sendable {
  package let name: String

  /// Whether it takes away a kind of evidence, so that a step which is lost may never be noticed.
  let isBlinding: Bool
  private let apply: @Sendable (inout World) -> Void

  /// The variations of each member. Those in which a view seems never to be on screen are left out.
  private static let byMember: [[Variation]] = [
    vary("animatedTime", [0.02, 0.35, 0.9, 1.5, 4]) { $0.animatedTime = $1 },
    vary("unanimatedTime", [0, 0.02, 0.3]) { $0.unanimatedTime = $1 },
    vary("swipeTime", [3, 15]) { $0.swipeTime = $1 },
    vary("disablesAnimations", [true]) { $0.disablesAnimations = $1 },
    vary("startDelay", [0, 0.1, 0.4, 1.2]) { $0.startDelay = $1 },
    vary("alertDelay", [0.3, 1.5, 3]) { $0.alertDelay = $1 },
    vary("stall", [World.Stall.beforeStart(0.3), .beforeStart(2.5), .atStart(2.5), .midway(2.5)]) {
      $0.stall = $1
      if case .beforeStart = $1 { $0.startDelay = $0.startDelay ?? 0 }
    },
    vary(
      "writeBack",
      [World.WriteBack.beforeStart, .afterStart, .atEnd] + [0, 0.6, 1.5, 3].map { .afterEnd($0) }
    ) { $0.writeBack = $1 },
    vary("writesToLatestBinding", [true]) { $0.writesToLatestBinding = $1 },
    vary("echo", [World.Echo.atStart, .atEnd]) { $0.echo = $1 },
    vary("linkPushesAtOnce", [true]) { $0.linkPushesAtOnce = $1 },
    vary("buildsScreensLazily", [true]) { $0.buildsScreensLazily = $1 },
    vary("buildsScreensAfterUpdate", [true]) { $0.buildsScreensAfterUpdate = $1 },
    vary("updatesCoveredScreensLazily", [true]) { $0.updatesCoveredScreensLazily = $1 },
    vary("updatesHiddenStacksLazily", [true]) { $0.updatesHiddenStacksLazily = $1 },
    vary("repeatedDestination", [World.Rehearsal.closure, .body]) { $0.repeatedDestination = $1 },
    vary("earlyDestination", [World.Rehearsal.closure, .body]) { $0.earlyDestination = $1 },
    vary("creation", [World.Creation.onEnteringWindow, .spareFirst, .spareLast]) {
      $0.creation = $1
    },
    vary(
      "teardown", [World.Teardown.atNextTransition, .never] + [0, 0.3, 1.5, 5].map { .after($0) }
    ) { $0.teardown = $1 },
    vary("hasOuterNavigationController", [true]) { $0.hasOuterNavigationController = $1 },
    vary("alertAnswer", [World.AlertAnswer.afterClosing, .writeFirst]) { $0.alertAnswer = $1 },
    vary("setsMovingFromParent", [false], isBlinding: true) { $0.setsMovingFromParent = $1 },
    vary("changesViewControllersAtEnd", [true], isBlinding: true) {
      $0.changesViewControllersAtEnd = $1
    },
    vary("callbacks", [World.Callbacks.absent, .earlyDidAppear], isBlinding: true) {
      $0.callbacks = $1
    },
    vary("givesParent", [false], isBlinding: true) { $0.givesParent = $1 },
    vary("hasCoordinators", [false], isBlinding: true) { $0.hasCoordinators = $1 },
    vary("stacksAreNavigationControllers", [false], isBlinding: true) {
      $0.stacksAreNavigationControllers = $1
    },
    vary("alertController", [World.AlertController.ofAnotherClass, .outOfReach], isBlinding: true) {
      $0.alertController = $1
    },
  ]

  package static let all: [Variation] = byMember.flatMap { $0 }

  /// A best guess at a phone.
  package static let likely: [String] = [
    "animatedTime=0.35", "unanimatedTime=0.02", "startDelay=0.0", "writeBack=atEnd", "echo=atEnd",
    "linkPushesAtOnce=true", "buildsScreensLazily=true", "updatesCoveredScreensLazily=true",
    "repeatedDestination=closure", "teardown=atNextTransition", "hasOuterNavigationController=true",
  ]

  /// The names of a random mix, which takes away at most one kind of evidence.
  static func mix(choosing below: (Int) -> Int) -> [String] {
    let (blinding, others) = (all.filter(\.isBlinding), byMember.filter { !$0[0].isBlinding })
    var mix = others.filter { _ in below(5) == 0 }.map { $0[below($0.count)].name }
    if below(2) == 0 { mix.append(blinding[below(blinding.count)].name) }
    // A write that comes seconds late through the latest binding pops what plain SwiftUI pushed, too.
    if mix.contains(where: { $0.hasPrefix("writeBack=afterEnd") }) {
      mix.removeAll { $0.hasPrefix("writesToLatestBinding") }
    }
    return mix
  }

  static func world(_ names: [String]) -> World {
    precondition(Set(names).isSubset(of: all.map(\.name)), "One of \(names) is no variation.")
    return all.filter { names.contains($0.name) }.reduce(into: World()) { $1.apply(&$0) }
  }

  static func isBlind(_ names: [String]) -> Bool {
    all.contains { $0.isBlinding && names.contains($0.name) }
  }

  private static func vary<Value: Sendable>(
    _ member: String, _ values: [Value], isBlinding: Bool = false,
    set: @escaping @Sendable (inout World, Value) -> Void
  ) -> [Variation] {
    values.map { value in
      // An optional member's value would print with its type.
      let mirror = Mirror(reflecting: value)
      let plain = mirror.displayStyle == .optional ? mirror.children.first?.value : nil
      return Variation(name: "\(member)=\(plain ?? value)", isBlinding: isBlinding) {
        set(&$0, value)
      }
    }
  }
}

extension World {
  /// Whether what is out of sight may lag behind its state.
  var isLazy: Bool {
    buildsScreensLazily || buildsScreensAfterUpdate || updatesCoveredScreensLazily
      || updatesHiddenStacksLazily
  }

  /// Whether the user or the app can act between an update and its transition.
  var startsLate: Bool { startDelay != nil || alertDelay != nil }
}
