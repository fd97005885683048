/// A parsed pattern: `//host/path?query#fragment`, of which only the path is required.
// Unchecked because only the parser changes one, before it hands it out.
final class LinkPattern: @unchecked Sendable {
  /// A place for a value.
  struct Placeholder: Sendable {
    /// `nil` for `:_`, which is matched and not kept.
    let name: String?
    /// Whether a matching link can lack the value.
    var isOptional: Bool = false
  }

  /// A condition on one item of the query or the fragment.
  struct Item: Sendable {
    enum Condition: Sendable {
      /// `name`
      case present
      /// `!name`
      case absent
      /// `name=text`
      case equals(String)
      /// `name=:value`, `name=:value?` or `name=*values`, with the placeholder's index.
      case value(Int)
    }

    let name: String
    let condition: Condition
    let isInFragment: Bool
  }

  let text: String
  var host: SegmentPattern?
  var path: [SegmentPattern] = []
  /// Whether a slash follows the path's last segment. It is printed, but a link need not have it.
  var pathEndsWithSlash: Bool = false
  /// Empty unless the pattern routes by its fragment.
  var fragmentPath: [SegmentPattern] = []
  var fragmentStartsWithSlash: Bool = false
  var fragmentEndsWithSlash: Bool = false
  var items: [Item] = []
  /// Every placeholder, in the order written.
  var placeholders: [Placeholder] = []

  init(text: String) { self.text = text }

  /// The indices of the placeholders that are kept, which are the arguments of a typed rule.
  var namedPlaceholders: [Int] {
    placeholders.indices.filter { placeholders[$0].name != nil }
  }

  /// Whether the fragment is one value, as in `#:key`, in which a slash is only a character.
  var takesWholeFragment: Bool {
    fragmentPath.count == 1 && fragmentPath[0].isPlainValue && !fragmentStartsWithSlash
      && !fragmentEndsWithSlash
  }

  /// Whether the pattern says anything about the fragment. If not, a link's fragment is ignored.
  var readsFragment: Bool {
    !fragmentPath.isEmpty || items.contains(where: \.isInFragment)
  }

  /// Whether a link must have the item in order to match.
  func requires(_ item: Item) -> Bool {
    switch item.condition {
    case .present, .equals: true
    case .absent: false
    case .value(let placeholder): !placeholders[placeholder].isOptional
    }
  }
}
