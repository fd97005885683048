#if os(iOS) || os(Linux)
  import Dispatch
  import Foundation
  import UIKit

  /// The version and the clock of what the checks run on. The tests pass the simulator's.
  @MainActor
  struct Device {
    /// The model and the whole version of its system.
    let name: String

    /// The major version of iOS: 15 to 18, or 26 for that and any later one.
    let generation: Int

    /// The time in seconds, from any fixed moment.
    let now: @MainActor () -> Double
    let schedule: @MainActor (_ delay: Double, _ work: @escaping @MainActor () -> Void) -> Void
  }

  #if os(iOS)
    extension Device {
      static var current: Device {
        let device = UIDevice.current
        #if targetEnvironment(simulator)
          let model = "\(device.model) simulator"
        #else
          let model = device.model
        #endif
        return Device(
          name: "\(model), \(device.systemName) \(device.systemVersion)",
          generation: currentGeneration, now: { Date().timeIntervalSince1970 },
          schedule: { delay, work in
            let item = DispatchWorkItem { MainActor.assumeIsolated { work() } }
            DispatchQueue.main.asyncAfter(deadline: .now() + delay, execute: item)
          })
      }

      private static var currentGeneration: Int {
        if #available(iOS 26, *) { return 26 }
        if #available(iOS 18, *) { return 18 }
        if #available(iOS 17, *) { return 17 }
        if #available(iOS 16, *) { return 16 }
        return 15
      }
    }
  #endif
#endif
