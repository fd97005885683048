import SwiftUI

/// Drives itself through what Routeway and its simulator assume of iOS, and lists what held.
///
/// Do not touch the screen until the list appears. All of it is also printed.
@main
struct ConformanceApp: App {
  var body: some Scene {
    WindowGroup {
      #if os(iOS)
        RunView(readings: Reading.all, checks: Check.all, device: .current) { print($0) }
      #else
        Text("These checks run on iOS, and on Linux with: swift test --filter ConformanceTests")
      #endif
    }
  }
}
