import Foundation

/// Whether to run every case, as CI does. Otherwise a sample keeps `swift test` under a minute.
let isThorough = ProcessInfo.processInfo.environment["THOROUGH"] == "1"
