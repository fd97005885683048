public struct CharacterSet: Hashable, Sendable {
  public static var whitespaces: CharacterSet {}
  public static var whitespacesAndNewlines: CharacterSet {}
  public static var letters: CharacterSet {}
  public static var alphanumerics: CharacterSet {}
  public static var urlPathAllowed: CharacterSet {}
  public static var urlQueryAllowed: CharacterSet {}

  public init(charactersIn string: String) {}
}

extension String {
  public struct Encoding: Hashable, Sendable {
    public static var utf8: Encoding {}
    public static var utf16: Encoding {}
  }

  public init?(data: Data, encoding: Encoding) {}
  public init?<S: Sequence>(bytes: S, encoding: Encoding) where S.Element == UInt8 {}
  public init(format: String, _ arguments: any CVarArg...) {}
}

extension StringProtocol {
  public var capitalized: String {}
  public var removingPercentEncoding: String? {}

  public func data(using encoding: String.Encoding) -> Data? {}
  public func trimmingCharacters(in set: CharacterSet) -> String {}
  public func addingPercentEncoding(withAllowedCharacters allowed: CharacterSet) -> String? {}
  public func components<T: StringProtocol>(separatedBy separator: T) -> [String] {}
  public func contains<T: StringProtocol>(_ other: T) -> Bool {}
  public func localizedCaseInsensitiveContains<T: StringProtocol>(_ other: T) -> Bool {}

  public func replacingOccurrences<Target: StringProtocol, Replacement: StringProtocol>(
    of target: Target, with replacement: Replacement
  ) -> String {}
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func NSLocalizedString(
  _ key: String, tableName: String? = nil, bundle: Bundle = .main, value: String = "",
  comment: String
) -> String {}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func NSLog(_ format: String, _ args: any CVarArg...) {}

extension String: CVarArg {
  // swift-format-ignore: NoLeadingUnderscores
  public var _cVarArgEncoding: [Int] {}
}
