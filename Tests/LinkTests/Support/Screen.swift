import Foundation
import RoutewayLinks

enum Genre: String, LinkValueConvertible { case poetry, travel }

enum Account: Equatable {
  case profile
  case order(Int)
}

enum Screen: Equatable {
  case library, settings
  case book(Int)
  case author(name: String)
  case search(String)
  case reviews(book: Int, page: Int?)
  case pair(String, String)
  case genre(Genre)
  case copy(UUID)
  case tagged([String])
  case file(String)
  case account(Account)
}

func table<Target>(
  _ rules: LinkRule<Target>..., prefixes: [String] = ["https://example.com", "myapp://"],
  excluding exclusions: [String] = []
) throws -> LinkTable<Target> {
  try LinkTable(prefixes: prefixes, rules: rules, excluding: exclusions)
}

/// A table whose result is the winning pattern followed by its values.
func echoTable(_ patterns: [String], prefixes: [String] = ["https://example.com", "myapp://"])
  throws -> LinkTable<String>
{
  try LinkTable(
    prefixes: prefixes,
    rules: patterns.map { pattern in
      LinkRule(pattern) { values in
        ([pattern] + values.names.map { "\($0)=\(values.all($0).joined(separator: ","))" })
          .joined(separator: " ")
      }
    })
}
