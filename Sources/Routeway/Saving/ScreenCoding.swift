/// How an app's screens are saved: under which version, through which migration, and as which type.
public struct ScreenCoding<Screen> {
  /// Rewrites one screen that was saved under an older version. Throwing drops the screen.
  public typealias Migration = (_ screen: inout SavedValue, _ savedVersion: Int) throws -> Void

  let erased: ErasedCoding

  /// Saves screens as they are.
  ///
  /// - Parameters:
  ///   - version: The app's own version of its screens. Raise it when a change needs a migration.
  ///   - migrate: Runs on each screen that was saved under a lower version, before it is decoded.
  public init(version: Int = 0, migrate: Migration? = nil) where Screen: Codable {
    self.init(as: Screen.self, version: version, save: { $0 }, restore: { $0 }, migrate: migrate)
  }

  /// Saves screens as another type, for screens that carry closures, models or images.
  ///
  /// - Parameters:
  ///   - type: The type that is saved.
  ///   - version: The app's own version of that type.
  ///   - save: Returns `nil` to leave a screen out, with whatever is above it.
  ///   - restore: Returns `nil` to drop a screen, with whatever is above it.
  ///   - migrate: Runs on each screen that was saved under a lower version, before it is decoded.
  public init<Saved: Codable>(
    as type: Saved.Type, version: Int = 0, save: @escaping (Screen) -> Saved?,
    restore: @escaping (Saved) -> Screen?, migrate: Migration? = nil
  ) {
    erased = ErasedCoding(
      version: version,
      encode: { try save(Entry($0).screen()).map { try SavedValue(encoding: $0) } },
      decode: { value, savedVersion in
        var value = value
        if savedVersion < version { try migrate?(&value, savedVersion) }
        return restore(try value.decode(Saved.self)).map { $0 as Any }
      })
  }
}

final class ErasedCoding {
  let version: Int
  let encode: (Any) throws -> SavedValue?
  let decode: (SavedValue, _ savedVersion: Int) throws -> Any?

  init(
    version: Int, encode: @escaping (Any) throws -> SavedValue?,
    decode: @escaping (SavedValue, Int) throws -> Any?
  ) {
    (self.version, self.encode, self.decode) = (version, encode, decode)
  }
}
