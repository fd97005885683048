import Foundation

/// A type that one value in a link can be read as, and printed from.
///
/// `String`, the integers, `Double`, `Bool`, `UUID` and `URL` conform. A type with one of those as
/// its raw value only has to say so:
///
/// ```swift
/// enum Genre: String, LinkValueConvertible { case poetry, travel }
/// ```
public protocol LinkValueConvertible: LinkParameter {
  /// Reads decoded text. Returning `nil` makes the rule give way to the next.
  init?(linkValue: String)

  /// The text that ``init(linkValue:)`` reads as this value. The table escapes it.
  var linkValue: String { get }
}

extension LinkValueConvertible {
  /// Reads the first of the texts, and fails if there is none.
  public init?(linkValues: [String]) {
    guard let first = linkValues.first else { return nil }
    self.init(linkValue: first)
  }

  /// The value's one text.
  public var linkValues: [String] { [linkValue] }
}

extension LinkValueConvertible where Self: RawRepresentable, RawValue: LinkValueConvertible {
  /// Reads the raw value.
  public init?(linkValue: String) {
    guard let rawValue = RawValue(linkValue: linkValue) else { return nil }
    self.init(rawValue: rawValue)
  }

  /// The text of the raw value.
  public var linkValue: String { rawValue.linkValue }
}

extension LinkValueConvertible where Self: FixedWidthInteger {
  /// Reads a decimal number, and fails if it is out of range.
  public init?(linkValue: String) {
    // Through one type, or the binary would hold a parser for each of the ten.
    guard let number = Int(digits: linkValue) else {
      self.init(wide: linkValue)
      return
    }
    self.init(exactly: number)
  }

  @_semantics("optimize.sil.specialize.generic.never") @inline(never)
  private init?(wide text: String) { self.init(text, radix: 10) }

  /// The number in decimal.
  public var linkValue: String { String(self) }
}

extension Int: LinkValueConvertible {}
extension Int8: LinkValueConvertible {}
extension Int16: LinkValueConvertible {}
extension Int32: LinkValueConvertible {}
extension Int64: LinkValueConvertible {}
extension UInt: LinkValueConvertible {}
extension UInt8: LinkValueConvertible {}
extension UInt16: LinkValueConvertible {}
extension UInt32: LinkValueConvertible {}
extension UInt64: LinkValueConvertible {}

extension String: LinkValueConvertible {
  /// Takes the text as it is.
  public init?(linkValue: String) { self = linkValue }

  /// The text itself.
  public var linkValue: String { self }
}

extension Double: LinkValueConvertible {
  /// Reads a finite number.
  public init?(linkValue: String) {
    guard let number = Double(linkValue), number.isFinite else { return nil }
    self = number
  }

  /// The shortest text that reads back as the same number.
  public var linkValue: String { description }
}

extension Bool: LinkValueConvertible {
  /// Reads `true` or `false` in any case, or `1` or `0`.
  public init?(linkValue: String) {
    switch linkValue.lowercased() {
    case "true", "1": self = true
    case "false", "0": self = false
    default: return nil
    }
  }

  /// `true` or `false`.
  public var linkValue: String { description }
}

extension UUID: LinkValueConvertible {
  /// Reads the hyphenated form, in either case.
  public init?(linkValue: String) {
    guard linkValue.utf8.count == 36 else { return nil }
    self.init(uuidString: linkValue)
  }

  /// The hyphenated form in lower case, as is usual on the web.
  public var linkValue: String { uuidString.lowercased() }
}

extension URL: LinkValueConvertible {
  /// Reads a nested URL. It can lead anywhere, so check it before opening it.
  public init?(linkValue: String) { self.init(string: linkValue) }

  /// The absolute URL.
  public var linkValue: String { absoluteString }
}

extension Int {
  /// The one copy of the standard library's parser that is specialised.
  @inline(never) init?(digits: String) { self.init(digits) }
}
