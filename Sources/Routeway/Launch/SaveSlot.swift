import Foundation

/// One account's place in a store: its save, and its crash mark.
@MainActor
struct SaveSlot {
  let store: any NavigationStore
  let settings: RestorationSettings
  let account: String?

  var key: String { settings.key(for: account) }
  private var markKey: String { settings.markKey(for: account) }

  /// Reads the save.
  ///
  /// - Parameter marked: The slots of the scenes whose own marks stand now, and tell of no crash.
  func load(beside marked: [SaveSlot]) throws -> SavedFormat? {
    let wasInterrupted = try store.load(key: markKey) != nil && !marked.contains(where: isShared)
    if wasInterrupted { try? setMark(false) }
    guard let data = try store.load(key: key) else { return nil }
    let saved = try SavedFormat(data)
    if wasInterrupted {
      throw RestorationFailure(.interrupted, "The last launch ended while it was restoring.")
    }
    // A date far ahead comes from a clock that was wrong, and says nothing of the save's age.
    if let limit = settings.maximumAge, let savedAt = saved.savedAt,
      abs(Date().timeIntervalSince1970 - savedAt) > limit
    {
      throw RestorationFailure(.expired, "The saved state is older than the maximum age.")
    }
    return saved
  }

  func write(_ data: Data) throws { try store.save(data, key: key) }

  func setMark(_ isOn: Bool) throws { try store.save(isOn ? Data("true".utf8) : nil, key: markKey) }

  /// Removes the save, the one that the windows of a group share, and that of a nested router.
  func delete() throws {
    var (windows, nested) = (settings, settings)
    (windows.isForWindow, nested.isNested) = (true, true)
    let all = [settings, windows, nested]
    for key in all.flatMap({ [$0.key(for: account), $0.markKey(for: account)] }) {
      // A key that cannot be read may still have something under it.
      if case .success(nil) = Result(catching: { try store.load(key: key) }) { continue }
      try store.save(nil, key: key)
    }
  }

  /// Whether another slot is this one. Stores cannot be compared, so this writes to see.
  func isShared(with other: SaveSlot) -> Bool {
    guard key == other.key,
      case .success(let mark) = Result(catching: { try store.load(key: markKey) })
    else { return false }
    let sign = Data(UUID().uuidString.utf8)
    try? store.save(sign, key: markKey)
    defer { try? store.save(mark, key: markKey) }
    return (try? other.store.load(key: markKey)) == sign
  }
}
