import Foundation

/// What a restoration did, and what it had to leave out.
public struct RestorationReport: Hashable, Sendable, CustomStringConvertible {
  /// A part of the saved state that was dropped.
  public struct Loss: Hashable, Sendable, CustomStringConvertible {
    /// Where it was, such as `screen 3 of tab 'shop'`.
    public let place: String
    /// Why it was dropped.
    public let reason: String

    /// The place and the reason.
    public var description: String { "\(place): \(reason)" }
  }

  /// Why nothing was restored, or `nil` if the data was usable.
  public internal(set) var failure: RestorationFailure?

  /// The parts that were dropped, up to the first hundred.
  public internal(set) var dropped: [Loss] = []

  /// Whether everything that was saved has been restored, or is waiting for a guard.
  public var isComplete: Bool { failure == nil && dropped.isEmpty }

  /// The failure and the losses, in words.
  public var description: String {
    let lines = [failure?.description].compactMap { $0 } + dropped.map { "Dropped \($0)." }
    return lines.isEmpty ? "Restored everything." : lines.joined(separator: "\n")
  }
}

/// Why a state could not be saved or restored.
public struct RestorationFailure: Error, Hashable, Sendable, CustomStringConvertible {
  /// A sort of failure. Later releases can add more.
  public struct Kind: Hashable, Sendable {
    private let name: String

    /// There is no data.
    public static let empty: Kind = Kind(name: "empty")
    /// The data ends too soon.
    public static let truncated: Kind = Kind(name: "truncated")
    /// The data is not JSON, or not Routeway's. In saving, a screen does not encode to JSON.
    public static let foreign: Kind = Kind(name: "foreign")
    /// A later release of Routeway wrote the data.
    public static let newerFormat: Kind = Kind(name: "newerFormat")
    /// The data is over 4 MB.
    public static let tooLarge: Kind = Kind(name: "tooLarge")
    /// The data nests more than 64 levels of JSON, or has more than 256 layers.
    public static let tooDeep: Kind = Kind(name: "tooDeep")
    /// The window's root could not be restored, so nothing above it was.
    public static let rootLost: Kind = Kind(name: "rootLost")
    /// A guard refused or redirected the restored state.
    public static let refused: Kind = Kind(name: "refused")
    /// The data is older than the maximum age.
    public static let expired: Kind = Kind(name: "expired")
    /// A link took effect while a guard held the saved state, or a window was opened on a screen.
    public static let linkOpened: Kind = Kind(name: "linkOpened")
    /// The app has started on other roots than the save's, as it may when its session has ended.
    public static let differentStart: Kind = Kind(name: "differentStart")
    /// The last launch ended while it was restoring, so this one starts clean.
    public static let interrupted: Kind = Kind(name: "interrupted")
    /// The store could not be read.
    public static let unreadable: Kind = Kind(name: "unreadable")
  }

  /// The sort of failure.
  public let kind: Kind

  /// The cause, in words.
  public let description: String

  init(_ kind: Kind, _ description: String) {
    self.kind = kind
    self.description = description
  }

  static let empty: Self = Self(.empty, "The saved data is empty.")
  static let truncated: Self = Self(.truncated, "The saved data is truncated.")
  static let tooLarge: Self = Self(.tooLarge, "The saved data is too large: over 4 MB.")
  static let tooDeep: Self = Self(
    .tooDeep,
    "The saved data is nested too deep: past \(SavedFormat.depthLimit) levels or "
      + "\(SavedFormat.layerLimit) layers.")

  static let valueNotJSON: Self = Self(
    .foreign, "It holds a number that JSON cannot express, such as Decimal.nan.")
  static let valueTooLarge: Self = Self(.tooLarge, "It encodes to more than 4 MB.")
  static let valueTooDeep: Self = Self(
    .tooDeep, "It nests too deep for a save of \(SavedFormat.depthLimit) levels of JSON.")

  /// An error in words that hold no value of the app's, which a coding error's own would.
  static func summary(of error: any Error) -> String {
    func place(_ context: [any CodingKey]) -> String {
      context.first.map { " in '\($0.stringValue)'" } ?? ""
    }
    switch error {
    case let failure as RestorationFailure: return failure.description
    case EncodingError.invalidValue(let value, let context):
      return "a value of type \(type(of: value))\(place(context.codingPath)) is invalid"
    case DecodingError.keyNotFound(let key, let context):
      return "'\(key.stringValue)' is missing\(place(context.codingPath))"
    case DecodingError.typeMismatch(let type, let context),
      DecodingError.valueNotFound(let type, let context):
      return "it has no \(type)\(place(context.codingPath))"
    default:
      guard error is any CustomNSError || type(of: error) is NSError.Type else {
        let names = ["\(type(of: error))", ScreenComparison.name(of: error)]
        return names[0] == names[1] ? names[0] : names.joined(separator: ".")
      }
      return "error \((error as NSError).code) of \((error as NSError).domain)"
    }
  }

  static func foreign(_ reason: String) -> Self {
    Self(.foreign, "The data is not saved navigation: \(reason).")
  }

  static func newerFormat(_ version: Int) -> Self {
    Self(
      .newerFormat,
      "The saved data has the newer format \(version); this release reads \(SavedFormat.version).")
  }
}
