import RoutewayUI

/// A callback or an awaited result, which must finish exactly once, when its subject leaves.
@MainActor
final class Promise {
  enum Kind {
    case dismissal, result, layerResult, answer
    /// An alert's actions, of which the one that is tapped must run.
    case action
  }

  let kind: Kind
  let site: Int
  let title: String
  private(set) weak var card: Card?

  /// The entry, layer or alert, once it has been in the state.
  private(set) var subject: Identity?
  private var place: Location?
  private(set) var hasLeft: Bool = false
  private(set) var values: [Int?] = []
  private(set) var task: Task<Void, Never>?

  /// Whether its layer came in a write of which the view cannot know if the store ever held it.
  var isUncertain: Bool = false

  /// The index of each button that the user has tapped.
  var taps: [Int] = []

  init(_ kind: Kind, card: Card?, title: String, site: Int) {
    self.kind = kind
    self.card = card
    self.title = title
    self.site = site
  }

  func keep(_ value: Int? = nil) { values.append(value) }

  func start(_ work: @escaping @MainActor () async -> Int?) {
    task = Task { keep(await work()) }
  }

  func alert(
    style: NavigationAlert.Style, next: @escaping @MainActor () -> Void
  ) -> NavigationAlert {
    let buttons = Promises.buttons.enumerated().map { index, label in
      let title = AlertText(verbatim: label)
      if kind == .answer { return AlertButton(title, answer: index) }
      return AlertButton(title) {
        self.keep(index)
        if index == 1 { next() }
      }
    }
    return NavigationAlert(AlertText(verbatim: title), style: style, buttons: buttons)
  }

  /// Keeps track of the subject. A wait passes to an heir that takes the awaited screen's place.
  func follow(_ tree: Tree, ids: Set<Identity>, heirs: [Location]) {
    defer { place = subject.flatMap(tree.location(of:)) }
    if let subject {
      guard !ids.contains(subject) else { return }
      let heir = heirs.first {
        $0.layer == place?.layer && $0.route == place?.route && $0.index == place?.index
      }
      if let heir { self.subject = tree[heir].id } else { hasLeft = true }
      return
    }
    guard let card else {
      subject = tree.alerts.first { $0.alert.title.description == title }?.id
      return
    }
    for layer in tree.layers {
      guard let entry = layer.container.allEntries.first(where: { $0.card === card }) else {
        continue
      }
      // A push from a layer that has no stack presents a sheet, but it is the entry that is awaited.
      subject = kind == .result ? entry.id : layer.id
    }
  }
}
