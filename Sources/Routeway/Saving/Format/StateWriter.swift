import RoutewayLinks

/// Turns a tree into the layers of saved data, leaving out what cannot be encoded.
@MainActor
struct StateWriter {
  /// Something that could not be encoded. A screen is left out with whatever is above it.
  struct Loss: CustomStringConvertible {
    /// Where it is, such as `screen 3 of tab 'shop'`.
    let place: String

    /// The app's own error, or a `RestorationFailure`.
    let error: any Error

    var description: String { "\(place): \(RestorationFailure.summary(of: error))" }
  }

  /// The levels of JSON round a layer's container: the document, its layers and the layer.
  private static let layerDepth: Int = 3

  /// Encodes a screen, or returns `nil` to leave it out.
  private let encode: (Any) throws -> SavedValue?
  private let launchTabs: [TabKey]

  /// The screens that have unsaved work.
  var drafts: Set<Identity> = []

  private(set) var losses: [Loss] = []

  /// The entries of the layer being written, in order, with `nil` where one was left out.
  private var written: [Identity?] = []

  init(encode: @escaping (Any) throws -> SavedValue?, launchTabs: [TabKey]) {
    self.encode = encode
    self.launchTabs = launchTabs
  }

  mutating func layers(of tree: Tree) -> [SavedValue] {
    var layers: [SavedValue] = []
    for layer in tree.layers {
      var saved = SavedValue.object([:])
      if let style = layer.style {
        guard let opener = written.firstIndex(of: layer.opener) else { break }
        saved["opener"] = SavedValue(opener)
        saved["style"] = .string(style.kind.name)
        saved["hasStack"] = .bool(style.hasStack)
        if !style.detents.isEmpty {
          saved["detents"] = .array(style.detents.ordered(by: SheetDetent.isLower).map(\.saved))
          saved["selectedDetent"] = style.selectedDetent?.saved
        }
      }
      written = []
      let place = layers.isEmpty ? "window" : "layer \(layers.count)"
      saved["container"] = value(of: layer.container, place, depth: Self.layerDepth)
      layers.append(saved)
    }
    return layers
  }

  /// - Parameter depth: The levels of JSON round the container.
  private mutating func value(of container: Container, _ place: String, depth: Int) -> SavedValue {
    switch container.kind {
    case .stack:
      return .object(["stack": .array(values(of: container.entries, place, depth: depth + 3))])
    case .split:
      let columns = container.children.enumerated().map { index, column in
        value(of: column, "column \(index + 1) of \(place)", depth: depth + 2)
      }
      return .object(["split": .array(columns)])
    case .tabs:
      return tabs(of: container, depth: depth + 3)
    }
  }

  private mutating func tabs(of container: Container, depth: Int) -> SavedValue {
    let namesakes = Namesakes(launchTabs + container.children.compactMap(\.key))
    let tabs = container.children.map { tab in
      let place = "tab '\(tab.key?.caseName ?? "")'"
      var saved = SavedValue.object(["container": value(of: tab, place, depth: depth)])
      if let key = tab.key {
        saved["key"] = .string(key.name)
        savedKey(key, among: namesakes[key.name], place, depth: depth).write(to: &saved)
      }
      return saved
    }
    let selected = tabs.dropFirst(container.selection).first
    var saved = SavedValue.object(["tabs": .array(tabs)])
    saved["selected"] = selected?["key"] ?? .string("")
    saved["selectedVariant"] = selected?["variant"]
    return saved
  }

  private mutating func values(of entries: [Entry], _ place: String, depth: Int) -> [SavedValue] {
    var values: [SavedValue] = []
    for entry in entries {
      let screen = attempt("screen \(values.count + 1) of \(place)", depth: depth) { [encode] in
        try entry.isUnnamed ? nil : encode(entry.screen)
      }
      guard let screen else {
        written.append(nil)
        return values + [.object(["omitted": .bool(true)])]
      }
      var saved = SavedValue.object(["screen": screen])
      saved["flowDepth"] = entry.flowDepth.map(SavedValue.init)
      if drafts.contains(entry.id) { saved["hasUnsavedWork"] = .bool(true) }
      values.append(saved)
      written.append(entry.id)
    }
    return values
  }

  private mutating func savedKey(
    _ key: TabKey, among namesakes: [TabKey], _ place: String, depth: Int
  ) -> SavedTabKey {
    var saved = SavedTabKey(key, among: namesakes)
    if let encodable = key.appValue?.onMainActor as? any Encodable {
      saved.value = attempt("the key of \(place)", depth: depth) {
        try SavedValue(encoding: encodable)
      }
    }
    if saved.value == .string(key.name), !saved.hasNamesakes { saved.value = nil }
    return saved
  }

  /// Encodes a value that will have some levels of JSON round it, or records why it cannot be.
  private mutating func attempt(
    _ place: @autoclosure () -> String, depth: Int, _ encode: () throws -> SavedValue?
  ) -> SavedValue? {
    do {
      guard let value = try encode() else { return nil }
      guard depth + value.depth <= SavedFormat.depthLimit else {
        throw RestorationFailure.valueTooDeep
      }
      guard value.textSize <= SavedFormat.sizeLimit else { throw RestorationFailure.valueTooLarge }
      return value
    } catch {
      losses.append(Loss(place: place(), error: error))
      return nil
    }
  }
}

extension StateWriter.Loss {
  /// What a save that must be whole throws: the app's own error, or a failure that says where.
  var thrown: any Error {
    guard let failure = error as? RestorationFailure else { return error }
    return RestorationFailure(failure.kind, "Could not save \(description)")
  }
}
