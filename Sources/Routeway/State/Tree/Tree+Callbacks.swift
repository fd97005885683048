extension Tree {
  /// The `onPop` and `onDismiss` callbacks of a tree. It runs from the top screen down.
  struct Callbacks: Sequence {
    fileprivate let byLayer: [[DismissCallback]]

    func makeIterator() -> IndexingIterator<[DismissCallback]> {
      byLayer.reversed().flatMap { callbacks in
        callbacks.filter { $0.entry != nil }.reversed() + callbacks.filter { $0.entry == nil }
      }.makeIterator()
    }
  }

  var callbacks: Callbacks {
    let hasNone = layers.indices.allSatisfy { layers[$0].callbacks.isEmpty }
    return Callbacks(byLayer: hasNone ? [] : layers.map(\.callbacks))
  }

  /// Those of an earlier tree's callbacks whose screens or layers have closed since.
  func callbacks(closedAmong earlier: Callbacks) -> [DismissCallback] {
    // Most changes are at the end of a layer, so only what follows the shared start is compared.
    let changed = earlier.byLayer.enumerated().map { index, old in
      let new = index < layers.count ? layers[index].callbacks : []
      let count = Swift.min(old.count, new.count)
      return Array(old[((0..<count).first { old[$0] !== new[$0] } ?? count)...])
    }
    if changed.allSatisfy(\.isEmpty) { return [] }
    let kept = Set(callbacks.byLayer.joined().map(ObjectIdentifier.init))
    return Callbacks(byLayer: changed).filter { !kept.contains(ObjectIdentifier($0)) }
  }
}
