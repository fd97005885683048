#if os(iOS) || os(Linux)
  import Foundation
  import Routeway

  /// A store that leaves nothing on the device for the next run to find.
  @MainActor
  final class MemoryStore: NavigationStore {
    private(set) var saves: [String: Data]

    init(_ saves: [String: Data] = [:]) { self.saves = saves }

    func load(key: String) -> Data? { saves[key] }

    func save(_ data: Data?, key: String) { saves[key] = data }
  }
#endif
