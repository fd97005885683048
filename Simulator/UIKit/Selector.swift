/// The name of a method. Apple's comes from the Objective-C runtime, which UIKit re-exports.
public struct Selector: Hashable, Sendable {
  private let name: String

  public init(_ str: String) { name = str }
}
