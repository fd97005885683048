public struct HorizontalAlignment: Equatable, Sendable {
  public static let leading: HorizontalAlignment = HorizontalAlignment(position: -1)
  public static let center: HorizontalAlignment = HorizontalAlignment(position: 0)
  public static let trailing: HorizontalAlignment = HorizontalAlignment(position: 1)

  let position: Int
}

public struct VerticalAlignment: Equatable, Sendable {
  public static let top: VerticalAlignment = VerticalAlignment(position: -1)
  public static let center: VerticalAlignment = VerticalAlignment(position: 0)
  public static let bottom: VerticalAlignment = VerticalAlignment(position: 1)

  let position: Int
}

public struct Alignment: Equatable, Sendable {
  public static let center: Alignment = Alignment(horizontal: .center, vertical: .center)
  public static let leading: Alignment = Alignment(horizontal: .leading, vertical: .center)
  public static let trailing: Alignment = Alignment(horizontal: .trailing, vertical: .center)
  public static let top: Alignment = Alignment(horizontal: .center, vertical: .top)
  public static let bottom: Alignment = Alignment(horizontal: .center, vertical: .bottom)
  public static let topLeading: Alignment = Alignment(horizontal: .leading, vertical: .top)
  public static let topTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .top)
  public static let bottomLeading: Alignment = Alignment(horizontal: .leading, vertical: .bottom)
  public static let bottomTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .bottom)

  public var horizontal: HorizontalAlignment
  public var vertical: VerticalAlignment

  public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
    self.horizontal = horizontal
    self.vertical = vertical
  }
}

@frozen public enum Edge: Int8, CaseIterable, Sendable {
  case top
  case leading
  case bottom
  case trailing

  public struct Set: OptionSet, Sendable {
    public static let top: Set = Set(rawValue: 1)
    public static let leading: Set = Set(rawValue: 2)
    public static let bottom: Set = Set(rawValue: 4)
    public static let trailing: Set = Set(rawValue: 8)
    public static let horizontal: Set = [.leading, .trailing]
    public static let vertical: Set = [.top, .bottom]
    public static let all: Set = [.horizontal, .vertical]

    public let rawValue: Int8

    public init(rawValue: Int8) { self.rawValue = rawValue }
  }
}

@frozen public enum TextAlignment: Hashable, CaseIterable, Sendable {
  case leading
  case center
  case trailing
}

@frozen public enum Visibility: Hashable, CaseIterable, Sendable {
  case automatic
  case visible
  case hidden
}

@frozen public struct SafeAreaRegions: OptionSet, Sendable {
  public static let container: SafeAreaRegions = SafeAreaRegions(rawValue: 1)
  public static let keyboard: SafeAreaRegions = SafeAreaRegions(rawValue: 2)
  public static let all: SafeAreaRegions = SafeAreaRegions(rawValue: .max)

  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }
}
