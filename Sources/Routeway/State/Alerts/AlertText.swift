import Foundation

/// Text for an alert, which can be compared in a test and localised when it is shown.
///
/// A literal is a localisation key, as in SwiftUI's `Text`: `"Remove \(title)?"` is looked up as
/// `Remove %@?`. Xcode does not extract these keys; for that, pass
/// `AlertText(verbatim: String(localized: "…"))`.
public struct AlertText: Hashable, Sendable, ExpressibleByStringInterpolation,
  CustomStringConvertible
{
  package enum Part: Hashable, Sendable {
    case literal(String)
    case text(String)
    case integer(Int)
  }

  package private(set) var parts: [Part]
  package private(set) var isVerbatim: Bool = false
  package private(set) var table: String?
  package private(set) var bundle: Bundle?

  /// Creates text that is shown as it is.
  public init(verbatim text: String) {
    parts = [.literal(text)]
    isVerbatim = true
  }

  /// Creates text that is looked up in a given table or bundle, such as a package's `.module`.
  public init(_ key: AlertText, table: String? = nil, bundle: Bundle?) {
    self = key
    self.table = table
    self.bundle = bundle
  }

  /// Creates a localisation key.
  public init(stringLiteral key: String) {
    parts = [.literal(key)]
  }

  /// Creates a localisation key with arguments.
  public init(stringInterpolation: StringInterpolation) {
    parts = stringInterpolation.parts
  }

  /// The text with its arguments filled in, not localised.
  @inline(never) public var description: String {
    parts.map { part in
      switch part {
      case .literal(let text), .text(let text): text
      case .integer(let number): String(number)
      }
    }.joined()
  }

  /// Whether the two read the same before they are localised.
  @inline(never) public static func == (lhs: AlertText, rhs: AlertText) -> Bool {
    lhs.description == rhs.description
  }

  /// Hashes the description.
  public func hash(into hasher: inout Hasher) { hasher.combine(description) }

  /// Collects the parts of an interpolated key.
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var parts: [Part] = []

    /// Creates an empty key.
    public init(literalCapacity: Int, interpolationCount: Int) {}

    /// Adds a piece of the key.
    public mutating func appendLiteral(_ literal: String) { parts.append(.literal(literal)) }

    /// Adds a `%lld` argument, which plural rules can use.
    public mutating func appendInterpolation(_ number: Int) { parts.append(.integer(number)) }

    /// Adds a `%@` argument.
    public mutating func appendInterpolation(_ value: some Any) {
      parts.append(.text(String(describing: value)))
    }
  }
}
