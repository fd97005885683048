import SwiftUI

extension View {
  @available(tvOS, unavailable)
  @available(watchOS 9, visionOS 26, *)
  @MainActor @preconcurrency public func widgetURL(_ url: URL?) -> some View { self }
}
