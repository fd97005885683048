/// How a layer is shown on the one beneath it.
///
/// Where a platform lacks a style, such as a cover on macOS or a popover on tvOS, it shows a sheet.
public struct PresentationStyle: Hashable, Sendable, CustomStringConvertible {
  // With raw values, `==` would compare strings.
  package enum Kind: CaseIterable, Sendable {
    case sheet, fullScreenCover, popover, overlay

    /// Its name in saved data.
    var name: String {
      switch self {
      case .sheet: "sheet"
      case .fullScreenCover: "fullScreenCover"
      case .popover: "popover"
      case .overlay: "overlay"
      }
    }
  }

  package let kind: Kind

  /// The view that a popover points at.
  var source: SourceID?

  /// The heights at which a sheet can rest. Empty leaves the choice to the system.
  public let detents: Set<SheetDetent>

  /// The height at which the sheet rests, or `nil` if it has no detents.
  public internal(set) var selectedDetent: SheetDetent?

  /// Whether the layer has a navigation stack. A push from a layer with none presents a sheet.
  public private(set) var hasStack: Bool

  /// A sheet with a navigation stack.
  public static let sheet: PresentationStyle = PresentationStyle(.sheet)

  /// A full-screen cover with a navigation stack.
  public static let fullScreenCover: PresentationStyle = PresentationStyle(.fullScreenCover)

  /// A popover that holds one screen. In compact width the system shows it as a sheet.
  public static let popover: PresentationStyle = PresentationStyle(.popover)

  /// One screen, drawn over the layer beneath in the app's own look.
  public static let overlay: PresentationStyle = PresentationStyle(.overlay)

  /// A sheet that rests at some heights. Before iOS 16 it is a full sheet.
  ///
  /// - Parameters:
  ///   - detents: The heights. One that is not a positive, finite number is left out.
  ///   - selected: Where the sheet opens. The default is the lowest.
  public static func sheet(detents: Set<SheetDetent>, selected: SheetDetent? = nil) -> Self {
    PresentationStyle(.sheet, detents: detents, selected: selected)
  }

  init(_ kind: Kind, detents: Set<SheetDetent> = [], selected: SheetDetent? = nil) {
    let usable = (Array(detents) + [selected].compactMap { $0 }).filter(\.isUsable)
    self.kind = kind
    self.detents = Set(usable)
    self.selectedDetent =
      selected?.isUsable == true ? selected : usable.min(by: SheetDetent.isLower)
    self.hasStack = kind == .sheet || kind == .fullScreenCover
  }

  /// This style with or without a navigation stack, as in `.sheet.withStack(false)`.
  public func withStack(_ hasStack: Bool = true) -> PresentationStyle {
    var copy = self
    copy.hasStack = hasStack
    return copy
  }

  /// Whether this is a sheet, whatever its detents and its stack.
  public var isSheet: Bool { kind == .sheet }

  /// The style's name, as it stands in a state's description.
  public var description: String { kind.name }
}
