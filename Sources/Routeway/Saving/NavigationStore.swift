import CryptoKit
import Foundation

/// A place to keep saved navigation between launches.
@MainActor
public protocol NavigationStore {
  /// The data under a key, or `nil` if there is none.
  func load(key: String) throws -> Data?

  /// Replaces the data under a key, or removes it for `nil`. A failure must keep the old data.
  func save(_ data: Data?, key: String) throws
}

/// Keeps saved navigation in `UserDefaults`.
public struct UserDefaultsNavigationStore: NavigationStore {
  private let defaults: UserDefaults

  /// Creates a store over some defaults.
  public init(_ defaults: UserDefaults = .standard) {
    self.defaults = defaults
  }

  /// The data under a key.
  public func load(key: String) -> Data? { defaults.data(forKey: key) }

  /// Replaces or removes the data under a key.
  public func save(_ data: Data?, key: String) {
    guard let data else { return defaults.removeObject(forKey: key) }
    defaults.set(data, forKey: key)
  }
}

/// Keeps saved navigation in a directory, one JSON file to a key, each written atomically.
///
/// A file is named after its key, or after the key's SHA-256 digest if that name would be too long.
public struct FileNavigationStore: NavigationStore {
  /// The most bytes that a file's name can have.
  private static let nameLimit: Int = 255

  private let directory: URL

  /// Creates a store. The directory is made when it is first needed.
  public init(directory: URL) {
    self.directory = directory
  }

  /// The contents of a key's file.
  public func load(key: String) throws -> Data? {
    let file = file(for: key)
    guard FileManager.default.fileExists(atPath: file.path) else { return nil }
    // Mapped, so that a file far past the size limit is turned down without being read.
    return try Data(contentsOf: file, options: .mappedIfSafe)
  }

  /// Replaces or removes a key's file.
  public func save(_ data: Data?, key: String) throws {
    let file = file(for: key)
    if let data {
      try FileManager.default.createDirectory(at: directory, withIntermediateDirectories: true)
      try data.write(to: file, options: .atomic)
    } else if FileManager.default.fileExists(atPath: file.path) {
      try FileManager.default.removeItem(at: file)
    }
  }

  /// Escapes slashes, and capitals too, which some file systems do not tell from small letters.
  private func file(for key: String) -> URL {
    let name =
      key.utf8.map { byte in
        switch Unicode.Scalar(byte) {
        case "a"..."z", "0"..."9", ".", "-": String(Unicode.Scalar(byte))
        default: "_" + Self.hex(byte)
        }
      }.joined() + ".json"
    if name.utf8.count <= Self.nameLimit { return directory.appendingPathComponent(name) }
    // No escaped name has a plus sign, so a digest cannot be the name of another key.
    let digest = SHA256.hash(data: Data(key.utf8)).map(Self.hex).joined()
    return directory.appendingPathComponent("sha256+\(digest).json")
  }

  private static func hex(_ byte: UInt8) -> String {
    (byte < 16 ? "0" : "") + String(byte, radix: 16)
  }
}
