import Foundation

/// The outside of saved data: its versions and its limits.
struct SavedFormat: Hashable {
  static let version: Int = 1
  static let sizeLimit: Int = 4 * 1024 * 1024
  static let depthLimit: Int = 64
  static let layerLimit: Int = 256

  var appVersion: Int
  var layers: [SavedValue]

  /// The names of the tabs that the saving app started with.
  var launchTabs: [String]

  /// The cases of the roots that the saving app started with, in data that a store wrote.
  var launchRoots: [String]?

  /// Seconds since 1970, in data that a store wrote.
  var savedAt: Double?

  /// Where the user was going when a guard made them wait.
  var heading: Heading?

  func data() throws -> Data {
    var document = SavedValue.object([
      "formatVersion": SavedValue(Self.version), "appVersion": SavedValue(appVersion),
      "layers": .array(layers),
    ])
    if !launchTabs.isEmpty { document["launchTabs"] = .array(launchTabs.map(SavedValue.string)) }
    document["launchRoots"] = launchRoots.map { .array($0.map(SavedValue.string)) }
    document["savedAt"] = savedAt.map { .number(String($0)) }
    document["heading"] = heading?.saved
    // Data that could not be restored must not take the place of data that can.
    guard document.depth <= Self.depthLimit, layers.count <= Self.layerLimit else {
      throw RestorationFailure.tooDeep
    }
    let bytes = document.json
    guard bytes.count <= Self.sizeLimit else { throw RestorationFailure.tooLarge }
    return Data(bytes)
  }
}

extension SavedFormat {
  init(_ data: Data) throws(RestorationFailure) {
    guard !data.isEmpty else { throw .empty }
    guard data.count <= Self.sizeLimit else { throw .tooLarge }
    let document = try SavedValue(stored: data)
    guard let stated = document["formatVersion"] else { throw .foreign("it has no format version") }
    guard let version = stated.int, version >= 1 else {
      throw .foreign("its format version, \(stated.description.prefix(20)), is not a number from 1")
    }
    guard version <= Self.version else { throw .newerFormat(version) }
    guard let layers = document["layers"]?.array, !layers.isEmpty else {
      throw .foreign("it has no layers")
    }
    guard layers.count <= Self.layerLimit else { throw .tooDeep }
    self.init(
      appVersion: document["appVersion"]?.int ?? 0, layers: layers,
      launchTabs: document["launchTabs"]?.array?.compactMap(\.string) ?? [],
      launchRoots: document["launchRoots"]?.array?.compactMap(\.string),
      savedAt: document["savedAt"]?.double, heading: document["heading"].flatMap(Heading.init))
  }
}

/// A request that was waiting when the state was saved. A release that lacks this ignores it.
indirect enum Heading: Hashable {
  case link(URL)
  case state(layers: [SavedValue], cause: String)

  var saved: SavedValue {
    switch self {
    case .link(let url): .object(["link": .string(url.absoluteString)])
    case .state(let layers, let cause):
      .object(["layers": .array(layers), "cause": .string(cause)])
    }
  }

  init?(saved: SavedValue) {
    if let url = saved["link"]?.string.flatMap({ URL(string: $0) }) {
      self = .link(url)
    } else if let layers = saved["layers"]?.array, let cause = saved["cause"]?.string,
      (1...SavedFormat.layerLimit).contains(layers.count)
    {
      self = .state(layers: layers, cause: cause)
    } else {
      return nil
    }
  }
}

extension SheetDetent {
  var saved: SavedValue {
    switch self {
    case .medium: .string("medium")
    case .large: .string("large")
    case .fraction(let fraction): .object(["fraction": .number(String(fraction))])
    case .height(let height): .object(["height": .number(String(height))])
    }
  }

  init?(saved: SavedValue) {
    let named: SheetDetent? = [.medium, .large].first { $0.saved == saved }
    guard
      let detent = named ?? saved["fraction"]?.double.map(Self.fraction)
        ?? saved["height"]?.double.map(Self.height)
    else { return nil }
    self = detent
  }
}
