#if canImport(UIKit) && !os(watchOS) && !os(tvOS)
  import UIKit

  extension HostController: SheetHost {
    var detentCount: Int { page?.ownLayer?.detents?.all.count ?? 0 }

    var selectedDetentName: String? { page?.ownLayer?.selectedDetent.map { "\($0)" } }
  }
#endif
