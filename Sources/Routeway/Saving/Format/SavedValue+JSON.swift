import Foundation
import RoutewayLinks

extension SavedValue: CustomStringConvertible {
  /// The value as compact JSON with sorted keys.
  public var description: String { String(decoding: json, as: UTF8.self) }

  var json: [UInt8] {
    var bytes: [UInt8] = []
    write(to: &bytes)
    return bytes
  }

  /// How many arrays and objects lie round the innermost value.
  var depth: Int {
    switch self {
    case .array(let items): 1 + items.reduce(0) { max($0, $1.depth) }
    case .object(let members): 1 + members.values.reduce(0) { max($0, $1.depth) }
    default: 0
    }
  }

  /// The bytes of the value's strings and numbers, which its JSON has at the least.
  var textSize: Int {
    switch self {
    case .number(let text), .string(let text): text.utf8.count
    case .array(let items): items.reduce(0) { $0 + $1.textSize }
    case .object(let members): members.reduce(0) { $0 + $1.key.utf8.count + $1.value.textSize }
    case .null, .bool: 0
    }
  }

  init(encoding value: some Encodable) throws {
    let encoder = JSONEncoder()
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    let json = try encoder.encode(value)
    do {
      self = try SavedValue(json: json)
    } catch {
      // The encoder writes a `Decimal` as it prints, without asking whether JSON has that number.
      throw error.kind == .tooDeep ? RestorationFailure.valueTooDeep : .valueNotJSON
    }
  }

  func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
    let decoder = JSONDecoder()
    decoder.nonConformingFloatDecodingStrategy = .convertFromString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return try decoder.decode(type, from: Data(json))
  }

  private func write(to bytes: inout [UInt8]) {
    switch self {
    case .null: bytes += "null".utf8
    case .bool(let flag): bytes += String(flag).utf8
    case .number(let text): bytes += text.utf8
    case .string(let text): Self.write(text, to: &bytes)
    case .array(let items):
      bytes += "[".utf8
      for (index, item) in items.enumerated() {
        if index > 0 { bytes += ",".utf8 }
        item.write(to: &bytes)
      }
      bytes += "]".utf8
    case .object(let members):
      bytes += "{".utf8
      for (index, member) in members.ordered(by: { $0.key < $1.key }).enumerated() {
        if index > 0 { bytes += ",".utf8 }
        Self.write(member.key, to: &bytes)
        bytes += ":".utf8
        member.value.write(to: &bytes)
      }
      bytes += "}".utf8
    }
  }

  private static func write(_ text: String, to bytes: inout [UInt8]) {
    bytes += "\"".utf8
    for byte in text.utf8 {
      switch Unicode.Scalar(byte) {
      case "\"", "\\": bytes += [UInt8(ascii: "\\"), byte]
      case ..<" ": bytes += "\\u00\(byte < 16 ? "0" : "")\(String(byte, radix: 16))".utf8
      default: bytes.append(byte)
      }
    }
    bytes += "\"".utf8
  }
}
