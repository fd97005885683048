@_exported import Foundation

@available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
public protocol AppIntent: Sendable {
  associatedtype PerformResult: IntentResult

  static var title: LocalizedStringResource { get }
  static var openAppWhenRun: Bool { get }

  init()
  func perform() async throws -> PerformResult
}

@available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
public protocol IntentResult: Sendable {}

@available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
public struct IntentResultContainer<Value, OpensAppIntent, Snippet, Dialog>: IntentResult {}

@available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
extension IntentResult where Self == IntentResultContainer<Never, Never, Never, Never> {
  public static func result() -> Self { Self() }
}

// Apple's Foundation has this, and Linux's does not.
@available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
public struct LocalizedStringResource: ExpressibleByStringLiteral, Sendable {
  public let key: String

  public init(stringLiteral value: String) { key = value }
}
