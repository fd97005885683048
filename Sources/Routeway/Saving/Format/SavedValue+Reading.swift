import Foundation

extension SavedValue {
  /// Reads JSON, in any encoding that `JSONDecoder` knows.
  init(json: Data) throws(RestorationFailure) {
    do {
      self = try JSONDecoder().decode(Decoded.self, from: json).value
    } catch {
      throw Self.failure(ofRefused: json)
    }
  }

  /// Reads JSON that may be damaged.
  ///
  /// The `JSONDecoder` of Swift 6.0 traps on a damaged key, but throws on a damaged value. So this
  /// first reads a copy whose objects are arrays, in which every key is a value.
  init(stored json: Data) throws(RestorationFailure) {
    let copy = json.map { byte in
      switch Unicode.Scalar(byte) {
      case "{": UInt8(ascii: "[")
      case "}": UInt8(ascii: "]")
      case ":": UInt8(ascii: ",")
      default: byte
      }
    }
    guard (try? SavedValue(json: Data(copy))) != nil else { throw Self.failure(ofRefused: json) }
    try self.init(json: json)
  }

  /// `JSONDecoder` has one error for data that is cut short, too deep or foreign. The brackets
  /// tell which it was.
  private static func failure(ofRefused json: Data) -> RestorationFailure {
    var (open, isInString, isEscaped) = (0, false, false)
    for character in json.lazy.map({ Unicode.Scalar($0) }) {
      switch character {
      case _ where isEscaped: isEscaped = false
      case "\\": isEscaped = true
      case "\"": isInString.toggle()
      case "{" where !isInString, "[" where !isInString: open += 1
      case "}" where !isInString, "]" where !isInString: open -= 1
      default: break
      }
      if open > SavedFormat.depthLimit { return .tooDeep }
    }
    let startsAsObject = json.first { $0 > 0x20 && $0 < 0x80 } == UInt8(ascii: "{")
    return startsAsObject && open > 0 ? .truncated : .foreign("it is not JSON")
  }
}

/// Keeps the conformance to `Decodable` out of `SavedValue`'s public interface.
private struct Decoded: Decodable {
  let value: SavedValue

  init(from decoder: any Decoder) throws {
    if let object = try? decoder.container(keyedBy: Key.self) {
      try Self.checkDepth(of: decoder)
      var members: [String: SavedValue] = [:]
      for key in object.allKeys {
        members[key.stringValue] = try object.decode(Decoded.self, forKey: key).value
      }
      value = .object(members)
    } else if var array = try? decoder.unkeyedContainer() {
      try Self.checkDepth(of: decoder)
      var items: [SavedValue] = []
      while !array.isAtEnd { items.append(try array.decode(Decoded.self).value) }
      value = .array(items)
    } else {
      value = try Self.scalar(in: decoder.singleValueContainer())
    }
  }

  /// Stops the recursion at the format's limit, which is far below the decoder's own.
  private static func checkDepth(of decoder: any Decoder) throws {
    guard decoder.codingPath.count < SavedFormat.depthLimit else {
      throw RestorationFailure.tooDeep
    }
  }

  private static func scalar(in container: any SingleValueDecodingContainer) throws -> SavedValue {
    if container.decodeNil() { return .null }
    if let double = try? container.decode(Double.self) {
      return .number(digits(of: double, in: container))
    }
    if let text = try? container.decode(String.self) { return .string(text) }
    return .bool(try container.decode(Bool.self))
  }

  /// A number's text, from the type that holds the most of its digits.
  private static func digits(of double: Double, in container: any SingleValueDecodingContainer)
    -> String
  {
    let decimal = try? container.decode(Decimal.self).description
    // Before iOS 17 a `Decimal` can pass through `Double`, which rounds integers from 2^53.
    if double.magnitude >= 0x1p53, decimal?.contains(".") != true {
      if let integer = try? container.decode(Int64.self) { return String(integer) }
      if let integer = try? container.decode(UInt64.self) { return String(integer) }
    }
    // A `Decimal` has no negative zero, and a narrower range than a `Double`.
    if let decimal, Double(decimal)?.bitPattern == double.bitPattern { return decimal }
    return String(double)
  }

  private struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }
}
