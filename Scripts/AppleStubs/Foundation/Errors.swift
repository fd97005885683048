public protocol LocalizedError: Error {
  var errorDescription: String? { get }
  var failureReason: String? { get }
  var recoverySuggestion: String? { get }
  var helpAnchor: String? { get }
}

extension LocalizedError {
  public var errorDescription: String? {}
  public var failureReason: String? {}
  public var recoverySuggestion: String? {}
  public var helpAnchor: String? {}
}

extension Error {
  public var localizedDescription: String {}
}

public struct CocoaError: Error {
  public struct Code: Hashable, Sendable {
    public static var fileNoSuchFile: Code {}
    public static var fileReadNoSuchFile: Code {}
  }

  public var code: Code {}
}

public protocol CustomNSError: Error {}

open class NSError: NSObject, Error, @unchecked Sendable {
  open var code: Int {}
  open var domain: String {}
}

// The compiler calls this for `error as NSError`.
// swift-format-ignore: NoLeadingUnderscores, AlwaysUseLowerCamelCase
public func _convertErrorToNSError(_ error: any Error) -> NSError {}
