import UIKit

/// On Linux a file that imports UIKit cannot also import Testing.
@MainActor func copiedText() -> String? { UIPasteboard.general.string }
