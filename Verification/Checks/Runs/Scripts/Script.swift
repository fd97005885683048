import RoutewaySimulator

/// An app, the system that it runs on, and all that happens to it. It prints as Swift source.
package struct Script: Sendable, CustomStringConvertible {
  var profile: SimulatorProfile
  var frontEnd: FrontEnd

  /// The names of its world's variations.
  var world: [String]
  var faults: [Faults.Kind]
  var seed: UInt64
  var actions: [Action]

  /// Only a random script may hold an action that is not possible. In a written one that is a
  /// failure, since the script would no longer test what it was written for.
  package var skipsImpossibleActions: Bool = false

  /// Creates a script. The seed decides when the faults strike.
  package init(
    _ profile: SimulatorProfile, _ frontEnd: FrontEnd, world: [String] = [],
    faults: [Faults.Kind] = [], seed: UInt64 = 0, _ actions: [Action]
  ) {
    self.profile = profile
    self.frontEnd = frontEnd
    self.world = world
    self.faults = faults
    self.seed = seed
    self.actions = actions
  }

  var hasOwnPresentations: Bool {
    actions.contains { if case .showOwn = $0 { true } else { false } }
  }

  var hasAppTabs: Bool {
    actions.contains { if case .toggleAppTab = $0 { true } else { false } }
  }

  package var description: String {
    let system =
      (world.isEmpty ? "" : " world: \(world),")
      + (faults.isEmpty ? "" : " faults: \(Self.source(faults)), seed: \(seed),")
    let lines = actions.map { "    \(Self.source($0)),\n" }
    return "Script(\n  .\(profile), .\(frontEnd),\(system)\n  [\n\(lines.joined())  ])"
  }

  static func source(_ value: Any) -> String {
    let mirror = Mirror(reflecting: value)
    switch mirror.displayStyle {
    case .enum:
      guard let (name, payload) = mirror.children.first else { return ".\(value)" }
      return ".\(name ?? "")(\(source(payload)))"
    case .tuple:
      let parts = mirror.children.map { label, part in
        (label.flatMap { $0.hasPrefix(".") ? nil : "\($0): " } ?? "") + source(part)
      }
      return parts.joined(separator: ", ")
    case .collection:
      return "[\(mirror.children.map { source($0.value) }.joined(separator: ", "))]"
    default:
      return value is Faults.Kind ? ".\(value)" : "\(value)"
    }
  }
}

/// The view that shows a state, and the form in which the app keeps it.
package enum FrontEnd: CaseIterable, Sendable {
  /// A `RouterView` of a `Router`.
  case router
  /// A `RouterView` of a binding.
  case binding
  /// An `NStack` of an `NFlow`. At the top of the app it is in the app's `NavigationView`.
  case nFlow
  /// An `NStack` of an array.
  case array
  /// A `PStack`.
  case pFlow
}
