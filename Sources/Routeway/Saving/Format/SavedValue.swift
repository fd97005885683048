/// A saved screen as JSON, for a migration to inspect and rewrite before it is decoded.
///
/// Swift encodes `case book(id: 7)` as `{"book": {"id": 7}}`, and an unlabelled value under `_0`.
public enum SavedValue: Hashable, Sendable {
  /// JSON's `null`.
  case null
  /// `true` or `false`.
  case bool(Bool)
  /// A number as text, with every digit that `JSONDecoder` can read. `1.50` is read as `1.5`.
  case number(String)
  /// A string.
  case string(String)
  /// An array.
  case array([SavedValue])
  /// An object.
  case object([String: SavedValue])

  /// An object's member. Setting one on any other kind of value does nothing.
  public subscript(key: String) -> SavedValue? {
    get {
      guard case .object(let members) = self else { return nil }
      return members[key]
    }
    @inline(never) set {
      guard case .object(var members) = self else { return }
      members[key] = newValue
      self = .object(members)
    }
  }

  /// Renames an enum case or an object's member, if this value has it.
  public mutating func rename(_ old: String, to new: String) {
    if self == .string(old) { self = .string(new) }
    guard let member = self[old] else { return }
    self[old] = nil
    self[new] = member
  }

  init(_ number: Int) {
    self = .number(String(number))
  }

  var string: String? { if case .string(let text) = self { text } else { nil } }
  var array: [SavedValue]? { if case .array(let items) = self { items } else { nil } }
  var double: Double? { if case .number(let text) = self { Double(text) } else { nil } }

  /// The case that this is, if it has the form that Swift gives an enum.
  var caseName: String? {
    guard case .object(let members) = self, members.count == 1, let (name, payload) = members.first,
      case .object = payload
    else { return nil }
    return "'\(name.prefix(100))'"
  }

  var int: Int? { double.flatMap(Int.init(exactly:)) }
}
