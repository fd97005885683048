#if os(iOS) || os(Linux)
  import SwiftUI

  /// One claim about the system, with the views and the moves that test it.
  @MainActor
  struct Check {
    static var all: [Check] {
      transitions + controllers + overlaps + containers + hosting + routeway + features + gestures
    }

    let claim: String

    /// Whether Routeway needs it to hold. If not, it is only how the simulator behaves.
    let isNeeded: Bool
    var needsFinger: Bool = false
    let content: @MainActor (Fixture) -> any View
    let moves: @MainActor (Fixture) async throws -> Void

    static func needs(
      _ claim: String,
      in content: @escaping @MainActor (Fixture) -> any View = { PlainStack(fixture: $0) },
      moves: @escaping @MainActor (Fixture) async throws -> Void
    ) -> Check {
      Check(claim: claim, isNeeded: true, content: content, moves: moves)
    }

    static func models(
      _ claim: String,
      in content: @escaping @MainActor (Fixture) -> any View = { PlainStack(fixture: $0) },
      moves: @escaping @MainActor (Fixture) async throws -> Void
    ) -> Check {
      Check(claim: claim, isNeeded: false, content: content, moves: moves)
    }
  }

  /// What a check saw in place of its claim.
  struct Mismatch: Error, CustomStringConvertible {
    let description: String
  }

  /// Why a check does not apply to this system or this window.
  struct Skip: Error {
    let reason: String
  }

  func expect(_ condition: Bool, else description: @autoclosure () -> String) throws {
    if !condition { throw Mismatch(description: description()) }
  }
#endif
