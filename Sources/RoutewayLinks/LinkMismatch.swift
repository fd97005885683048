/// The reason that a link does not match a ``LinkTable``.
///
/// Where several rules were tried, the reason is that of the most specific. Later releases can
/// add reasons.
public struct LinkMismatch: Error, Hashable, Sendable, CustomStringConvertible {
  /// A sentence for a developer. It quotes nothing from the link, so it is safe to log.
  public var description: String { reason.description }

  private let reason: Reason

  /// The link is longer than 64 KB.
  public static let tooLong: Self = Self(reason: .tooLong)
  /// The text has no scheme, has an impossible authority, or has a control character in its path.
  public static let malformed: Self = Self(reason: .malformed)
  /// A `%` in the host or the path is not followed by two hexadecimal digits.
  public static let brokenEscape: Self = Self(reason: .brokenEscape)
  /// Escapes in the path, or in a value that a pattern reads, do not spell UTF-8 text.
  public static let invalidUTF8: Self = Self(reason: .invalidUTF8)
  /// The link starts with none of the table's prefixes.
  public static let unknownPrefix: Self = Self(reason: .unknownPrefix)
  /// No pattern has the link's path.
  public static let unknownPath: Self = Self(reason: .unknownPath)

  /// The link matches one of the table's exclusions.
  public static func excluded(pattern: String) -> Self {
    Self(reason: .excluded(pattern: pattern))
  }

  /// A pattern has the link's path, but asks for another host.
  public static func wrongHost(pattern: String) -> Self {
    Self(reason: .wrongHost(pattern: pattern))
  }

  /// A pattern has the link's path, but its rule is restricted to another scheme.
  public static func wrongScheme(pattern: String) -> Self {
    Self(reason: .wrongScheme(pattern: pattern))
  }

  /// A pattern needs an item that the link lacks, or has with another value.
  public static func missingItem(name: String, pattern: String) -> Self {
    Self(reason: .missingItem(name: name, pattern: pattern))
  }

  /// The link has an item that a pattern forbids.
  public static func forbiddenItem(name: String, pattern: String) -> Self {
    Self(reason: .forbiddenItem(name: name, pattern: pattern))
  }

  /// A value cannot be read as its type: a number that is out of range, for example.
  public static func invalidValue(name: String, pattern: String) -> Self {
    Self(reason: .invalidValue(name: name, pattern: pattern))
  }

  /// A rule's closure returned `nil`.
  public static func declined(pattern: String) -> Self {
    Self(reason: .declined(pattern: pattern))
  }
}

/// A reason as data. Its description is built on demand, so a failed match builds no string.
private indirect enum Reason: Hashable {
  case tooLong
  case malformed
  case brokenEscape
  case invalidUTF8
  case unknownPrefix
  case unknownPath
  case excluded(pattern: String)
  case wrongHost(pattern: String)
  case wrongScheme(pattern: String)
  case missingItem(name: String, pattern: String)
  case forbiddenItem(name: String, pattern: String)
  case invalidValue(name: String, pattern: String)
  case declined(pattern: String)

  var description: String {
    switch self {
    case .tooLong: "The link is longer than 64 KB."
    case .malformed: "The text is not a well-formed link."
    case .brokenEscape: "The link has a '%' that is not followed by two hexadecimal digits."
    case .invalidUTF8: "The link's escapes are not valid UTF-8."
    case .unknownPrefix: "The link starts with none of the table's prefixes."
    case .unknownPath: "No pattern has the link's path."
    case .excluded(let pattern): "The link is excluded by '\(pattern)'."
    case .wrongHost(let pattern): "'\(pattern)' asks for another host."
    case .wrongScheme(let pattern): "The rule for '\(pattern)' is restricted to another scheme."
    case .missingItem(let name, let pattern): "The link lacks the '\(name)' of '\(pattern)'."
    case .forbiddenItem(let name, let pattern): "'\(pattern)' forbids the link's '\(name)'."
    case .invalidValue(let name, let pattern): "The '\(name)' of '\(pattern)' has the wrong type."
    case .declined(let pattern): "The rule for '\(pattern)' returned nil."
    }
  }
}
