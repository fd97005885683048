/// The requests that took effect before a save could be shown, so that it can go beneath them.
struct KeptRequests {
  private struct Request {
    let verb: Verb
    let origin: Origin
    let isLink: Bool
    let serial: Int
    let messages: [Any]

    /// The screens that it has brought or changed, and that are still there.
    var entries: Set<Identity>
  }

  /// A router with no view is never told that no store will come.
  private static let limit: Int = 64

  private var requests: [Request] = []
  private var count: Int = 0

  var isEmpty: Bool { requests.isEmpty }
  var entries: [Entry] { requests.flatMap(\.verb.entries) }
  var hasOnlyLinks: Bool { requests.allSatisfy(\.isLink) }

  /// What the last of them sent to the screen that they end on.
  var messages: [Any] { requests.last?.messages ?? [] }

  /// These without the requests that are not links.
  var links: KeptRequests { KeptRequests(requests: requests.filter(\.isLink), count: count) }

  /// Takes out the links that were opened before some place in the order of requests.
  mutating func takeLinks(before serial: Int) -> KeptRequests {
    defer { requests.removeAll { $0.isLink && $0.serial < serial } }
    return KeptRequests(requests: links.requests.filter { $0.serial < serial })
  }

  /// Takes note of a request, and returns whether the state can still be made again from these.
  @MainActor mutating func add(_ command: Command, _ change: Change?) -> Bool {
    count += 1
    guard count <= Self.limit else { return false }
    let left = Set(change?.leaving.map(\.id) ?? [])
    let arrived = Set(change?.arriving.map(\.id) ?? [])
    var amended: Set<Identity> = []
    for index in requests.indices.reversed() where !requests[index].entries.isDisjoint(with: left) {
      requests[index].entries.subtract(left)
      if case .replace = command.verb { requests[index].entries.formUnion(arrived) }
      amended.formUnion(requests[index].entries)
      // A request whose screens have all left is undone, and must not keep their payloads.
      if requests[index].entries.isEmpty { requests.remove(at: index) }
    }
    if amended.isEmpty {
      // These act on particular screens, which the save does not have.
      switch command.verb {
      case .replace: return false
      case .pop, .dismiss, .back, .finish, .remove, .close, .uncover: return true
      default: break
      }
    }
    requests.append(
      Request(
        verb: command.verb, origin: command.origin, isLink: command.cause == .link,
        serial: command.serial, messages: command.ticket?.messages ?? [],
        entries: arrived.union(amended)))
    return true
  }

  /// A saved tree with these requests on top, and with the alerts and the views of the present one.
  func applied(
    to saved: Tree, in present: Tree, equality: ScreenComparison.Equality?,
    isSame: (Entry, Entry) -> Bool
  ) -> Tree {
    var tree = present
    tree.remove(requests.flatMap(\.entries))
    let opened = requests.filter { $0.verb.awaitedID != nil }.flatMap(\.verb.entries)
    try? tree.go(to: saved.without(topScreensOf: opened, isSame: isSame), equality: equality)
    for request in requests {
      var origin = Origin(equality: equality)
      if request.origin.entry.flatMap(tree.location(of:)) != nil {
        (origin.entry, origin.flow) = (request.origin.entry, request.origin.flow)
      }
      tree.applyAgain(request.verb, from: origin, as: present, isSame: isSame)
    }
    let brought = requests.flatMap(\.entries).compactMap(present.location(of:))
    let latest = Dictionary(brought.map { (present[$0].id, present[$0]) }) { $1 }
    tree = tree.mappingEntries { latest[$0.id] ?? $0 }
    tree.alerts = present.alerts
    tree.closeOrphans()
    return tree
  }
}

extension Tree {
  /// This tree without the screens on top that some requests open again, as at every launch.
  fileprivate func without(topScreensOf opened: [Entry], isSame: (Entry, Entry) -> Bool) -> Tree {
    let active = activeEntries
    let start = active.indices.dropFirst().first { opened.starts(with: active[$0...], by: isSame) }
    var tree = self
    if let start { tree.remove(active[start...].map(\.id)) }
    return tree
  }

  /// Applies a verb, unless the save has already brought what it asks for.
  fileprivate mutating func applyAgain(
    _ verb: Verb, from origin: Origin, as present: Tree, isSame: (Entry, Entry) -> Bool
  ) {
    func isRoot(_ entry: Entry?, of layer: Layer?) -> Bool {
      guard let entry, let root = layer?.container.activeEntries.first else { return false }
      return isSame(entry, root)
    }
    switch verb {
    case .push(let entries, _) where activeEntries.count == 1 && entries.count == 1:
      if isRoot(entries.first, of: layers[0]) { return }
    case .present(let layer) where isRoot(verb.entries.first, of: layers.dropFirst().last):
      (layers[layers.count - 1].id, layers[layers.count - 1].callbacks) = (
        layer.id, layer.callbacks
      )
      return
    case .setRoot(let root) where present.layers[0].container.entries.first?.id === root.id:
      if !isRoot(root, of: layers[0]) { become(Tree(Container(entries: [root]))) }
      return
    default: break
    }
    _ = try? apply(verb, from: origin)
  }
}
