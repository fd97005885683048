/// What the screens of a split need to know of its other columns.
extension SceneDriver {
  /// The root of the next column of a split, for each screen that has one.
  package var shownRoots: [Identity: Entry] {
    var roots: [Identity: Entry] = [:]
    for layer in engine.tree.layers {
      layer.container.forEachContainer { requested in
        guard requested.kind == .split else { return }
        // SwiftUI moves the columns when a list's selection changes, so that must wait for its step.
        let split = rendered.container(requested.id).flatMap { $0.kind == .split ? $0 : nil }
        let columns = (split ?? requested).children
        for (column, next) in zip(columns, columns.dropFirst()) {
          for entry in column.allEntries {
            roots[entry.id] = roots[entry.id] ?? next.activeEntries.first
          }
        }
      }
    }
    return roots
  }

  /// The roots of the columns that a collapsed split has pushed.
  package var pushedColumnRoots: [Identity] {
    rendered.splits.filter(\.isCollapsed).flatMap { split in
      split.children.dropFirst().compactMap(\.entries.first?.id)
    }
  }

  /// Whether a screen has a Back button.
  package func isPushed(_ entry: Identity) -> Bool {
    rendered.location(of: entry)?.index ?? 0 > 0 || pushedColumnRoots.contains(entry)
  }

  /// Whether the user has begun a Back between the columns of a split that is yet to be written.
  package func isLeavingColumn(of split: Identity) -> Bool {
    reconciler.gestures.all.contains { rendered.split(withColumn: $0.top)?.split.id === split }
  }

  /// Whether unsaved work would go with a screen, be it in a hidden tab of the same column.
  @inline(never) func isProtected(_ entry: Identity) -> Bool {
    withInlined.contains { $0.engine.wouldLoseWork(closing: entry) }
  }
}
