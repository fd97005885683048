public protocol DataProtocol: RandomAccessCollection where Element == UInt8 {}

public struct Data: DataProtocol, MutableCollection, RangeReplaceableCollection,
  Hashable, Codable, Sendable
{
  public typealias Index = Int
  public typealias Element = UInt8
  public typealias SubSequence = Data

  public struct WritingOptions: OptionSet, Sendable {
    public static var atomic: WritingOptions {}

    public let rawValue: UInt

    public init(rawValue: UInt) {}
  }

  public struct ReadingOptions: OptionSet, Sendable {
    public static var mappedIfSafe: ReadingOptions {}

    public let rawValue: UInt

    public init(rawValue: UInt) {}
  }

  public init() {}
  public init<S: Sequence>(_ elements: S) where S.Element == UInt8 {}
  public init(contentsOf url: URL, options: ReadingOptions = []) throws {}
  public init?(base64Encoded base64String: String) {}

  public var startIndex: Int {}
  public var endIndex: Int {}

  public subscript(index: Int) -> UInt8 {
    get {}
    set {}
  }

  public subscript(bounds: Range<Int>) -> Data {
    get {}
    set {}
  }

  public mutating func replaceSubrange<C: Collection>(_ subrange: Range<Int>, with newElements: C)
  where C.Element == UInt8 {}

  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {}
  public func base64EncodedString() -> String {}
  public func write(to url: URL, options: WritingOptions = []) throws {}
}
