/// One update of what SwiftUI is given.
package struct Step {
  /// The kinds of step, in the order that the planner takes them.
  package enum Kind { case closeAlert, dismiss, arrange, changePaths, present, showAlert }

  package let kind: Kind

  /// What SwiftUI has been given once the step is taken.
  package let tree: Tree

  package var isAnimated: Bool = false

  /// What it does to the tree before it, in words that name no screen.
  func summary(from before: Tree) -> String {
    let action =
      switch kind {
      case .closeAlert: "close an alert"
      case .showAlert: "show an alert"
      case .present: "present \(tree.layers.last?.style?.description ?? "")"
      case .dismiss: "dismiss \(before.layers.count - tree.layers.count)"
      case .arrange: "arrange tabs and columns"
      case .changePaths:
        [("pop", before.entries(missingFrom: tree)), ("push", tree.entries(missingFrom: before))]
          .filter { !$1.isEmpty }.map { "\($0) \($1.count)" }.joined(separator: " and ")
      }
    return (action.isEmpty ? "reorder screens" : action) + (isAnimated ? ", animated" : "")
  }
}

/// What one system allows in one update.
package struct StepRules: Hashable {
  /// Whether stacks are chains of links, which take one push to an update.
  package var pushesOneAtATime: Bool

  /// Whether closing a layer closes those above it in the same update.
  package var dismissesSeveralAtOnce: Bool

  package init(generation: Int, usesLinks: Bool = false) {
    pushesOneAtATime = generation < 16 || usesLinks
    dismissesSeveralAtOnce = generation >= 17
  }
}
