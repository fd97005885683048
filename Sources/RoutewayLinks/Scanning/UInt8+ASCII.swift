extension UInt8 {
  static var ampersand: UInt8 { UInt8(ascii: "&") }
  static var asterisk: UInt8 { UInt8(ascii: "*") }
  static var backslash: UInt8 { UInt8(ascii: "\\") }
  static var colon: UInt8 { UInt8(ascii: ":") }
  static var dot: UInt8 { UInt8(ascii: ".") }
  static var equals: UInt8 { UInt8(ascii: "=") }
  static var exclamationMark: UInt8 { UInt8(ascii: "!") }
  static var hyphen: UInt8 { UInt8(ascii: "-") }
  static var numberSign: UInt8 { UInt8(ascii: "#") }
  static var percent: UInt8 { UInt8(ascii: "%") }
  static var plus: UInt8 { UInt8(ascii: "+") }
  static var questionMark: UInt8 { UInt8(ascii: "?") }
  static var slash: UInt8 { UInt8(ascii: "/") }
  static var space: UInt8 { UInt8(ascii: " ") }
  static var underscore: UInt8 { UInt8(ascii: "_") }

  var isDigit: Bool { self &- 0x30 < 10 }
  var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
  var isCapital: Bool { self &- 0x41 < 26 }
  var lowercased: UInt8 { isCapital ? self | 0x20 : self }

  /// Whether the byte can be part of a value's name in a pattern.
  var isNameByte: Bool { isLetter || isDigit || self == .underscore }

  /// Whether the byte can be part of a host name.
  var isHostByte: Bool { isNameByte || self == .hyphen || self == .dot }

  /// Whether the byte can follow the first letter of a scheme.
  var isSchemeByte: Bool { isLetter || isDigit || self == .plus || self == .hyphen || self == .dot }

  /// The byte that two hexadecimal digits spell, in either case.
  init?(hexDigits high: UInt8, _ low: UInt8) {
    guard let high = high.hexValue, let low = low.hexValue else { return nil }
    self = high << 4 | low
  }

  var hexValue: UInt8? {
    if isDigit { return self - 0x30 }
    return lowercased &- 0x61 < 6 ? lowercased - 0x57 : nil
  }
}
