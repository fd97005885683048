/// A mistake in the declaration of a ``LinkTable``.
public struct LinkTableError: Error, Hashable, Sendable, CustomStringConvertible {
  /// The pattern, prefix or other text at fault, as it was written.
  public let source: String

  /// What is wrong with it.
  public let problem: String

  /// How to put it right.
  public let fix: String

  /// The source, the problem and the fix together.
  public var description: String { "'\(source)' \(problem). \(fix)." }

  @inline(never) init(_ source: String, _ problem: String, fix: String) {
    self.source = source
    self.problem = problem
    self.fix = fix
  }
}
