extension Script {
  /// A script that fails in the same way, from which nothing more can be taken.
  @MainActor
  package func shrunk(keeping kind: Failure.Kind) async -> Script {
    var best = self
    var isSmaller = true

    func attempt(_ change: (inout Script) -> Void) async -> Bool {
      var candidate = best
      change(&candidate)
      guard await candidate.failure()?.kind == kind else { return false }
      (best, isSmaller) = (candidate, true)
      return true
    }

    while isSmaller {
      isSmaller = false
      for size in [32, 8, 3, 2, 1] {
        var end = best.actions.count
        while end >= size {
          let range = end - size..<end
          _ = await attempt { $0.actions.removeSubrange(range) }
          end -= size
        }
      }
      for name in best.world { _ = await attempt { $0.world.removeAll { $0 == name } } }
      for fault in best.faults { _ = await attempt { $0.faults.removeAll { $0 == fault } } }
      for index in best.actions.indices {
        for simpler in best.actions[index].simplifications {
          if await attempt({ $0.actions[index] = simpler }) { break }
        }
      }
      // Taking an action away moves the moments at which faults strike, so try other moments.
      guard !isSmaller, !best.faults.isEmpty else { continue }
      for index in best.actions.indices.reversed() {
        for seed: UInt64 in 0..<6 where index < best.actions.count {
          _ = await attempt {
            $0.actions.remove(at: index)
            $0.seed = seed
          }
        }
      }
    }
    return best
  }
}

extension Action {
  fileprivate var simplifications: [Action] {
    switch self {
    case .app(let move): move.simplifications.map(Action.app)
    case .nested(let index, let move): move.simplifications.map { .nested(index, $0) }
    case .navigator(let index, let move):
      [.app(move)] + move.simplifications.map { .navigator(index, $0) }
    default: []
    }
  }
}

extension Move {
  fileprivate var simplifications: [Move] {
    switch self {
    case .unanimated(let move): [move] + move.simplifications.map(Move.unanimated)
    case .everyStepAnimated(let move): [move] + move.simplifications.map(Move.everyStepAnimated)
    case .inChild(let move): [move]
    case .push(let faces): faces.simplifications.map(Move.push)
    case .setPath(let faces): faces.simplifications.map(Move.setPath)
    case .awaitPush(let face): [.push([face])]
    case .awaitPresent(let face, let style): [.present(face, style)]
    case .present(.nest, let style): [.present(.plain(1), style)]
    case .reset(let parts): [.go(parts)] + parts.simplifications.map(Move.reset)
    case .go(let parts): parts.simplifications.map(Move.go)
    default: []
    }
  }
}

extension Shape {
  fileprivate var simplifications: [Shape] {
    switch self {
    case .stack(let faces): faces.simplifications.filter { !$0.isEmpty }.map(Shape.stack)
    case .tabs(let tabs, let selected):
      tabs + tabs.varying(\.simplifications).map { .tabs($0, selected: selected) }
    case .split(let columns): [columns[0]] + columns.varying(\.simplifications).map(Shape.split)
    }
  }
}

extension [Face] {
  fileprivate var simplifications: [[Face]] {
    withOneLess(from: 0) + varying { if case .nest = $0 { [.plain(1)] } else { [] } }
  }
}

extension [Sketch] {
  fileprivate var simplifications: [[Sketch]] {
    withOneLess(from: 1)
      + varying { part in
        guard case .layer(let style, let shape) = part else { return [] }
        return shape.simplifications.map { .layer(style, $0) }
      }
  }
}

extension Array {
  fileprivate func withOneLess(from first: Int) -> [[Element]] {
    indices.dropFirst(first).map { Array(self[..<$0] + self[($0 + 1)...]) }
  }

  fileprivate func varying(_ options: (Element) -> [Element]) -> [[Element]] {
    indices.flatMap { index in
      options(self[index]).map { Array(self[..<index]) + [$0] + self[(index + 1)...] }
    }
  }
}
