#if !os(watchOS) && !os(tvOS)
  /// The detents of a SwiftUI sheet. Unlike Apple's, these can only be read.
  @available(iOS 15, *)
  @MainActor @preconcurrency
  open class UISheetPresentationController: UIPresentationController {
    @MainActor @preconcurrency
    open class Detent {
      public struct Identifier: Hashable, RawRepresentable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }
      }
    }

    private var host: (any SheetHost)? {
      presentedViewController.containment.host as? any SheetHost
    }

    open var detents: [Detent] { (0..<(host?.detentCount ?? 0)).map { _ in Detent() } }

    open var selectedDetentIdentifier: Detent.Identifier? {
      host?.selectedDetentName.map(Detent.Identifier.init)
    }
  }

  extension UIViewController {
    @available(iOS 15, *)
    public var sheetPresentationController: UISheetPresentationController? {
      modalPresentationStyle == .pageSheet ? UISheetPresentationController(of: self) : nil
    }
  }

  /// The part of the simulator that knows a sheet's heights.
  @MainActor
  package protocol SheetHost {
    var detentCount: Int { get }
    var selectedDetentName: String? { get }
  }
#endif
