/// Where an entry is.
package struct Location {
  package var layer: Int

  /// The child indices that lead from the layer's container to the entry's stack.
  package var route: [Int]

  package var index: Int
}

extension Tree {
  package subscript(location: Location) -> Entry {
    entries(at: location)[location.index]
  }

  /// The entries of a location's stack, read with no copy of the containers on the way.
  @inline(never) func entries(at location: Location) -> [Entry] {
    layers[location.layer].container.entries(at: location.route[...])
  }

  @inline(never) package func stack(at location: Location) -> Container {
    layers[location.layer].container[location.route[...]]
  }

  mutating func modifyStack(at location: Location, _ body: (inout [Entry]) -> Void) {
    layers[location.layer].container.modify(at: location.route[...]) { body(&$0.entries) }
  }

  func entry(_ id: Identity) -> Entry? { location(of: id).map { self[$0] } }

  /// Finds an entry, looking from the top down, where most verbs come from.
  package func location(of id: Identity) -> Location? {
    for layer in layers.indices.reversed() {
      if let found = layers[layer].container.location(of: id, inLayer: layer) {
        return found
      }
    }
    return nil
  }

  package func layerIndex(of id: Identity) -> Int? {
    layers.lastIndex { $0.id === id }
  }

  func place(ofContainer id: Identity) -> (layer: Int, route: [Int])? {
    func route(in container: Container) -> [Int]? {
      if container.id === id { return [] }
      for index in container.children.indices {
        if let rest = route(in: container.children[index]) { return [index] + rest }
      }
      return nil
    }
    for index in layers.indices {
      if let route = route(in: layers[index].container) { return (index, route) }
    }
    return nil
  }

  func container(_ id: Identity) -> Container? {
    place(ofContainer: id).map { layers[$0.layer].container[$0.route[...]] }
  }

  package var top: Location? { top(ofLayer: layers.count - 1) }

  /// The top screen, passing over the entries and layers that the user is swiping away.
  func top(passingOver leaving: [Identity]) -> Location? {
    if leaving.isEmpty { return self.top }
    let staying = layers.dropFirst().prefix { !leaving.contains($0.id) }.count
    guard var top = top(ofLayer: staying) else { return nil }
    while leaving.contains(self[top].id), let lower = beneath(top) { top = lower }
    return top
  }

  func top(ofLayer layer: Int) -> Location? {
    layers[layer].container.top(inLayer: layer)
  }

  /// The screen that going back from a location would reveal.
  func beneath(_ location: Location) -> Location? {
    if location.index > 0 {
      return Location(layer: location.layer, route: location.route, index: location.index - 1)
    }
    var route = location.route
    while let column = route.popLast() {
      let parent = layers[location.layer].container[route[...]]
      guard parent.kind == .split else { continue }
      for earlier in (0..<column).reversed() {
        if var top = parent.children[earlier].top(inLayer: location.layer) {
          top.route = route + [earlier] + top.route
          return top
        }
      }
    }
    return location.layer > 0 ? top(ofLayer: location.layer - 1) : nil
  }

  /// The routes of the containers of one kind that enclose a location, innermost first.
  func enclosing(_ kind: Container.Kind, at location: Location) -> [ArraySlice<Int>] {
    location.route.indices.reversed().map { location.route[..<$0] }
      .filter { layers[location.layer].container[$0].kind == kind }
  }

  /// The tabs that a screen is in or above, as their layer and route, nearest first.
  func tabs(from location: Location) -> [(layer: Int, route: ArraySlice<Int>)] {
    let places = [location] + (0..<location.layer).reversed().compactMap(top(ofLayer:))
    return places.flatMap { place in enclosing(.tabs, at: place).map { (place.layer, $0) } }
  }

  var nearestTabs: Container? {
    top.flatMap { tabs(from: $0).first }.map { layers[$0.layer].container[$0.route] }
  }

  package func placement(of location: Location) -> ScreenPlacement {
    if location.index > 0 { return .pushed }
    return layers[location.layer].style.map(ScreenPlacement.presented) ?? .root
  }
}

extension Container {
  fileprivate func entries(at route: ArraySlice<Int>) -> [Entry] {
    guard let first = route.first else { return entries }
    return children[first].entries(at: route.dropFirst())
  }

  func location(of id: Identity, inLayer layer: Int) -> Location? {
    if let index = entries.lastIndex(where: { $0.id === id }) {
      return Location(layer: layer, route: [], index: index)
    }
    return first(among: children.indices) { $0.location(of: id, inLayer: layer) }
  }

  func top(inLayer layer: Int) -> Location? {
    if !entries.isEmpty { return Location(layer: layer, route: [], index: entries.count - 1) }
    return first(among: shownChildren) { $0.top(inLayer: layer) }
  }

  private func first(among indices: Range<Int>, _ find: (Container) -> Location?) -> Location? {
    for child in indices.reversed() {
      guard var found = find(children[child]) else { continue }
      found.route.insert(child, at: 0)
      return found
    }
    return nil
  }
}
