import Foundation

/// Decides whether an association file claims a link, by the rules in Apple's documentation.
///
/// It shares no code with the library, and reads nothing but the file's JSON.
struct AssociationMatcher: Decodable {
  struct Links: Decodable { let details: [Detail] }

  struct Detail: Decodable {
    let appIDs: [String]
    let defaults: [String: Bool]?
    let components: [Component]
  }

  struct Component: Decodable {
    enum CodingKeys: String, CodingKey {
      case path = "/"
      case query = "?"
      case fragment = "#"
      case exclude
    }

    let path: String?
    let query: [String: String]?
    let fragment: String?
    let exclude: Bool?

    func matches(_ link: URLComponents, caseSensitive: Bool) -> Bool {
      func wildcard(_ pattern: String, matches text: String) -> Bool {
        caseSensitive
          ? self.wildcard(pattern, matches: text)
          : self.wildcard(pattern.lowercased(), matches: text.lowercased())
      }
      let path = path ?? "*"
      // A final `/*` also matches its parent.
      let paths = path.hasSuffix("/*") ? [path, String(path.dropLast(2))] : [path]
      return paths.contains { wildcard($0, matches: link.percentEncodedPath) }
        && wildcard(fragment ?? "*", matches: link.percentEncodedFragment ?? "")
        && (query ?? [:]).allSatisfy { name, pattern in
          // An absent item counts as empty, and every repeat must match.
          let values = (link.percentEncodedQueryItems ?? []).filter { $0.name == name }
            .map { $0.value ?? "" }
          return (values.isEmpty ? [""] : values).allSatisfy { wildcard(pattern, matches: $0) }
        }
    }

    /// `?` is one character, and `*` is any run of them, slashes included.
    private func wildcard(_ pattern: String, matches text: String) -> Bool {
      let text = Array(text)
      var ends: Set<Int> = [0]
      for symbol in pattern {
        guard let first = ends.min() else { return false }
        ends =
          symbol == "*"
          ? Set(first...text.count)
          : Set(
            ends.filter { $0 < text.count && (symbol == "?" || symbol == text[$0]) }.map { $0 + 1 })
      }
      return ends.contains(text.count)
    }
  }

  let applinks: Links

  init(_ data: Data) throws {
    self = try JSONDecoder().decode(Self.self, from: data)
  }

  /// The first component that matches decides.
  func claims(_ link: String) -> Bool {
    guard let link = URLComponents(string: link) else { return false }
    let first = applinks.details.compactMap { detail in
      detail.components.first {
        $0.matches(link, caseSensitive: detail.defaults?["caseSensitive"] ?? true)
      }
    }.first
    return first.map { $0.exclude != true } ?? false
  }
}
