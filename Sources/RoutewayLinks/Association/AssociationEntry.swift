/// A rule's or an exclusion's component, and its place in an association file.
///
/// Apple takes the first component that matches, so the order carries the meaning.
struct AssociationEntry {
  /// The kinds of entry, in the order that they are written.
  enum Kind: Comparable {
    case exclusion
    case exemptRule
    /// An exclusion that some rule is exempt from.
    case exclusionWithException
    case rule
  }

  let form: LinkForm
  let kind: Kind
  let component: AssociationComponent

  /// Sorts entries into the order of the file.
  ///
  /// Apple's wildcards cross slashes, so the exclusion `/:_/privacy` would also hide the link
  /// `/files/a/privacy`, and an exempt rule `/help/:id` would claim `/help/a/b`. But a component is
  /// exact for paths with as many segments as it has. So if there is such an entry, deeper
  /// components come first, and a rest or a stem is written once for each depth.
  static func ordered(_ entries: [AssociationEntry]) -> [AssociationEntry] {
    guard entries.contains(where: { $0.kind != .rule && $0.form.hasValueInPath }) else {
      return entries.ordered { $0.rank < $1.rank }
    }
    let limit = (entries.map(\.component.depth).max() ?? 0) + 1
    return entries.flatMap { entry in
      entry.component.deepened(to: entry.form.isOpenEnded ? limit : 0)
        .map { AssociationEntry(form: entry.form, kind: entry.kind, component: $0) }
    }.ordered {
      let (left, right) = ($0.component.depth, $1.component.depth)
      return left == right ? $0.rank < $1.rank : left > right
    }
  }

  /// A veto, which is a forbidden item such as `?!token`, is written as an exclusion. It must not
  /// hide a link that another rule accepts, so the rules that have one come last.
  private var rank: (Kind, Int, Int) { (kind, form.vetoes.isEmpty ? 0 : 1, form.rule) }
}

extension LinkForm {
  /// The query items that a link must not have.
  var vetoes: [String] {
    pattern.items.compactMap { item in
      if case .absent = item.condition, !item.isInFragment { item.name } else { nil }
    }
  }

  /// Whether the path has a value that must stay within its segment.
  var hasValueInPath: Bool {
    path.contains { !$0.isRest && $0.placeholders.count > ($0.isStem ? 1 : 0) }
  }

  /// Whether the path ends in a rest or a stem, and so matches paths of any greater depth.
  var isOpenEnded: Bool { path.last.map { $0.isRest || $0.isStem } ?? false }
}
