import RoutewayUI

/// Knows every payload and model that the app has made, and checks that they are let go.
@MainActor
final class Census {
  final class Model {}

  private struct Record {
    weak var object: AnyObject?
    let name: String
    let owner: Int

    /// A model's entry.
    var entry: Identity?
  }

  private var records: [Record] = []

  var survivors: [String] { records.filter { $0.object != nil }.map(\.name) }

  func screen(_ number: Int, nest: Site? = nil, owner: Int) -> Screen {
    let card = Card(number: number, nest: nest, owner: owner)
    records.append(Record(object: card, name: "screen \(number)", owner: owner))
    return Screen(card)
  }

  func model(for entry: Identity, owner: Int) -> Model {
    let model = Model()
    records.append(Record(object: model, name: "a model", owner: owner, entry: entry))
    return model
  }

  /// Checks that nothing is alive but what the app's own states and suspended calls hold.
  ///
  /// A nested view that SwiftUI never frees holds its own state, so with `viewsLeak` only the
  /// outermost state's objects are checked.
  func check(from root: Site, arguments: [Card], viewsLeak: Bool) throws(Failure) {
    var cards: Set<ObjectIdentifier> = []
    var entries: Set<Identity> = []
    var arrays: [Int: Int] = [:]

    func visit(_ site: Site) {
      entries.formUnion(site.state.tree.ids)
      if site.frontEnd == .array { arrays[site.number] = site.screens.count }
      for screen in site.state.allScreens + (site.remembered?.allScreens ?? []) {
        hold(screen.card)
      }
      // A router keeps its first state, for a change of account.
      // It also keeps a guest's links, and the verbs that came before its first view.
      let first = site.router?.engine.firstState?().allEntries ?? []
      for entry in first + (site.router?.launch.keptEntries ?? []) {
        hold(entry.screen(as: Screen.self).card)
      }
    }

    func hold(_ card: Card) {
      if cards.insert(ObjectIdentifier(card)).inserted { card.nest.map(visit) }
    }

    visit(root)
    for card in arguments { hold(card) }
    records.removeAll { $0.object == nil }
    for record in records where !viewsLeak || record.owner == root.number {
      guard let object = record.object else { continue }
      if let room = arrays[record.owner] {
        // An array's entries have no ids, and one may hold an equal of the array's own screen.
        let peers = records.filter {
          $0.owner == record.owner && $0.entry != nil && $0.object != nil
        }
        let isEqualled = records.contains {
          $0.name == record.name && $0.owner == record.owner
            && $0.object.map { cards.contains(ObjectIdentifier($0)) } == true
        }
        if record.entry == nil ? isEqualled : peers.count <= room { continue }
      } else if record.entry.map(entries.contains) ?? cards.contains(ObjectIdentifier(object)) {
        continue
      }
      throw Failure(.leak, "No state holds \(record.name), but it is alive.")
    }
  }
}
