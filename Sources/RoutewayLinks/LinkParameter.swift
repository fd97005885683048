/// A type that a typed ``LinkRule`` can pass to a screen: a value, an optional or an array.
///
/// Conform your own types to ``LinkValueConvertible``, which provides these requirements.
public protocol LinkParameter: Sendable {
  /// Reads the texts that a link has for one placeholder: none, one or, in a query, several.
  init?(linkValues: [String])

  /// The texts that ``init(linkValues:)`` reads as this value.
  var linkValues: [String] { get }
}

/// A parameter that holds values of another type.
protocol LinkValueWrapper {
  static var valueType: any LinkParameter.Type { get }
}

extension Optional: LinkParameter, LinkValueWrapper where Wrapped: LinkValueConvertible {
  static var valueType: any LinkParameter.Type { Wrapped.self }

  /// Reads an absent value as `nil`, and fails for one that is present but invalid.
  public init?(linkValues: [String]) {
    let value = Wrapped(linkValues: linkValues)
    guard value != nil || linkValues.isEmpty else { return nil }
    self = value
  }

  /// The value's text, or none for `nil`.
  public var linkValues: [String] { map { [$0.linkValue] } ?? [] }
}

extension Array: LinkParameter, LinkValueWrapper where Element: LinkValueConvertible {
  static var valueType: any LinkParameter.Type { Element.self }

  /// Reads each text, and fails if any is invalid.
  public init?(linkValues: [String]) {
    self = linkValues.compactMap(Element.init(linkValue:))
    guard count == linkValues.count else { return nil }
  }

  /// The text of each element.
  public var linkValues: [String] { map(\.linkValue) }
}
