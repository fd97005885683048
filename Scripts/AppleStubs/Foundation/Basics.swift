@_exported import Dispatch

public typealias TimeInterval = Double

// On Apple platforms this is a struct that converts to and from `Double` implicitly.
public typealias CGFloat = Double

public struct CGSize: Equatable, Sendable {
  public var width: CGFloat
  public var height: CGFloat

  public init(width: CGFloat, height: CGFloat) {}

  public static var zero: CGSize {}
}

public struct CGRect: Equatable, Sendable {
  public static var zero: CGRect {}
}

public protocol NSObjectProtocol: AnyObject {}

open class NSObject: NSObjectProtocol, Hashable {
  public init() {}

  public static func == (lhs: NSObject, rhs: NSObject) -> Bool {}
  public func hash(into hasher: inout Hasher) {}
}

open class NSCoder: NSObject {}

// Sendable as Apple declares it.
open class Bundle: NSObject, @unchecked Sendable {
  open class var main: Bundle {}

  open var bundleIdentifier: String? {}
  open var infoDictionary: [String: Any]? {}

  open func object(forInfoDictionaryKey key: String) -> Any? {}
  open func localizedString(forKey key: String, value: String?, table tableName: String?) -> String
  {}
}

// Sendable as Apple declares it.
open class NSLock: NSObject, @unchecked Sendable {
  @available(*, noasync) open func lock() {}
  @available(*, noasync) open func unlock() {}

  public func withLock<R>(_ body: () throws -> R) rethrows -> R {}
}

public struct Decimal: Hashable, Codable, Sendable, CustomStringConvertible {
  public var description: String {}
}

public struct UUID: Hashable, Codable, Sendable, CustomStringConvertible {
  public init() {}
  public init?(uuidString string: String) {}

  public var uuidString: String {}
  public var description: String {}
}

public struct Date: Hashable, Comparable, Codable, Sendable {
  public static var now: Date {}
  public static var distantPast: Date {}
  public static var distantFuture: Date {}

  public init() {}
  public init(timeIntervalSince1970: TimeInterval) {}
  public init(timeIntervalSinceNow: TimeInterval) {}

  public var timeIntervalSince1970: TimeInterval {}
  public var timeIntervalSinceNow: TimeInterval {}

  public func timeIntervalSince(_ date: Date) -> TimeInterval {}
  public func addingTimeInterval(_ timeInterval: TimeInterval) -> Date {}

  public static func < (lhs: Date, rhs: Date) -> Bool {}
}
