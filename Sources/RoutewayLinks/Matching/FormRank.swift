/// Orders the forms that share a path, so that the most specific is tried first.
final class FormRank {
  /// Counts of the form's conditions, most significant first. Higher counts are tried first.
  private let demands: [Int]
  /// The positions of the required values whose type is narrower than `String`.
  private let narrowValues: [Int]
  private let isForOneScheme: Bool
  /// The host, scheme and item conditions, spelled without the names of values.
  private let conditions: [String]
  /// The types of the values that a link must have, or `nil` for a closure rule.
  private let types: [String]?

  init(_ form: LinkForm) {
    let pattern = form.pattern
    var conditions = [pattern.host.map { "\($0.literalBytes)" } ?? "", form.binding.scheme ?? ""]
    var placeholders = (pattern.host?.placeholders ?? [])
    placeholders += (form.path + form.fragmentPath).flatMap(\.placeholders)
    var (exact, vetoes) = (0, 0)

    for item in pattern.items.ordered(by: { $0.key < $1.key }) {
      switch item.condition {
      case .equals(let text):
        exact += 1
        conditions.append("=\(item.key)\(text.debugDescription)")
      case .absent:
        vetoes += 1
        conditions.append("!\(item.key)")
      case .present:
        conditions.append("+\(item.key)")
      case .value(let placeholder) where pattern.requires(item):
        placeholders.append(placeholder)
        conditions.append("+\(item.key)")
      case .value:
        break
      }
    }
    let omitted =
      pattern.path.count + pattern.fragmentPath.count - form.path.count - form.fragmentPath.count
    self.demands = [
      pattern.host.map { $0.isLiteral ? .max : $0.literalLength } ?? -1,
      exact, pattern.items.filter(pattern.requires).count, vetoes, -omitted,
    ]
    let types = placeholders.map(form.binding.narrowTypeName)
    self.narrowValues = types.indices.filter { !types[$0].isEmpty }
    self.isForOneScheme = form.binding.scheme != nil
    self.conditions = conditions
    self.types = form.binding.isTyped ? types : nil
  }

  func precedes(_ other: FormRank) -> Bool {
    if demands != other.demands { return other.demands.lexicographicallyPrecedes(demands) }
    if narrowValues != other.narrowValues {
      // The form that has a narrow type where the other first lacks one is the more exact.
      return (narrowValues + [.max]).lexicographicallyPrecedes(other.narrowValues + [.max])
    }
    if isForOneScheme != other.isForOneScheme { return isForOneScheme }
    // The rest has no meaning, but keeps the outcome independent of the order of the table.
    if conditions != other.conditions {
      return conditions.lexicographicallyPrecedes(other.conditions)
    }
    return (other.types ?? []).lexicographicallyPrecedes(types ?? [])
  }

  /// Whether nothing in a link could choose between the two forms.
  func clashes(with other: FormRank) -> Bool {
    demands == other.demands && conditions == other.conditions
      && (types == nil || other.types == nil || types == other.types)
  }
}

extension LinkPattern.Item {
  fileprivate var key: String { (isInFragment ? "#" : "?") + name.debugDescription }
}
