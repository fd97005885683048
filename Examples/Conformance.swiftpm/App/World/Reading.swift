#if os(iOS) || os(Linux)
  import Foundation
  import SwiftUI

  /// The way to measure one member of the simulator's `World`, in SwiftUI alone.
  ///
  /// Any of UIKit's signs may be missing in the world at hand. A reading that needs one which is
  /// missing throws, and gives no value.
  @MainActor
  struct Reading {
    static var all: [Reading] { time + bindings + views + controllers }

    let member: String
    let needsFinger: Bool
    let content: @MainActor (Fixture) -> any View

    /// Gives the value as Swift.
    let read: @MainActor (Fixture) async throws -> String

    init<Value>(
      _ member: String, needsFinger: Bool = false,
      in content: @escaping @MainActor (Fixture) -> any View = { PlainStack(fixture: $0) },
      read: @escaping @MainActor (Fixture) async throws -> Value
    ) {
      (self.member, self.needsFinger) = (member, needsFinger)
      self.content = { AnyView(content($0)).background(UpdateRecorder(fixture: $0)) }
      self.read = { "\(try await read($0))" }
    }
  }

  /// One member of `World`, with its value or the reason why it has none.
  struct Member: CustomStringConvertible {
    let name: String
    var value: String?
    var remark: String = ""

    var description: String {
      value.map { "world.\(name) = \($0)" } ?? "// world.\(name) is not measured: \(remark)"
    }
  }

  /// Seconds as Swift, to the nearest multiple of a step.
  func literal(_ seconds: Double, step: Double = 0.01) -> String {
    "\(((max(seconds, 0) / step).rounded() * step * 100).rounded() / 100)"
  }
#endif
