import Foundation

extension LinkTable {
  /// The link for a screen, escaped so that matching it gives the same screen.
  ///
  /// Returns `nil` if there is no such link: no rule prints the screen, a path value is empty,
  /// `.` or `..`, or the link would be excluded or read as another screen. If several rules print
  /// the screen, the first in the table is used; <doc:LinkReference> has the one exception.
  ///
  /// - Parameters:
  ///   - screen: The screen to link to.
  ///   - prefix: How the link should start, such as `myapp://` or `https://fr.example.com`. The
  ///     table must accept it. The default is the first of the table's prefixes that will do.
  public func url(for screen: Screen, prefix: String? = nil) -> URL? {
    let prefixes = prefix.map { (try? [LinkPrefix($0)]) ?? [] } ?? matcher.prefixes
    let likely = printingIndex.likelyRules(for: screen)
    for (rule, texts) in likely {
      if let url = url(for: screen, by: rule, texts: texts, under: prefixes) { return url }
    }
    // A closure can make different cases from different values, which the index does not foresee.
    for rule in rules.indices where !likely.contains(where: { $0.rule == rule }) {
      if let url = url(for: screen, by: rule, texts: nil, under: prefixes) { return url }
    }
    return nil
  }

  /// The link that one rule prints. `texts` are the screen's values, if they have been read already.
  private func url(
    for screen: Screen, by rule: Int, texts: [[String]]?, under prefixes: [LinkPrefix]
  ) -> URL? {
    guard let print = rules[rule].print else { return nil }
    if let texts, !LinkRule.isScreen(screen, madeBy: rules[rule].make, from: texts) { return nil }
    let bindings = bindings[rule]
    let names = bindings[0].placeholders.indices.map(bindings[0].name(ofArgument:))
    guard let arguments = texts ?? print(screen, names),
      let printer = bindings.lazy.compactMap({ LinkPrinter($0, arguments) }).first
    else { return nil }

    for prefix in prefixes where bindings[0].allows(scheme: prefix.scheme) {
      guard let url = printer.link(under: prefix).flatMap({ URL(string: $0) }),
        case .success(let (matched, values)) = resolve(url.absoluteString)
      else { continue }
      // A `to:` rule has already been seen to make this screen from these texts.
      let isSameCall =
        bindings[0].isTyped && values.form.rule == rule
        && arguments.indices.map(values.texts(ofArgument:)) == arguments
      if isSameCall
        || (print(matched, names) == arguments && Reflection.areEqual(screen, matched) != false)
      {
        return url
      }
    }
    return nil
  }
}
