/// A linear congruential generator, so that a property test fails the same way every time.
struct SeededGenerator: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return state ^ (state >> 32)
  }

  mutating func pick<Element>(_ elements: [Element]) -> Element {
    elements[Int.random(in: elements.indices, using: &self)]
  }

  mutating func list<Element>(of elements: [Element], count: ClosedRange<Int>) -> [Element] {
    (0..<Int.random(in: count, using: &self)).map { _ in pick(elements) }
  }

  /// Text made of the pieces that links get wrong.
  mutating func awkwardText() -> String {
    let pieces = [
      "a", "Z", "7", "new", ".", "..", "/", "%", "%2F", "%25", "+", " ", "&", "=", "?", "#", ":",
      "@", "*", "$(", "\\", "[", "\"", "\n", "\0", "é", "e\u{301}", "\u{301}", "\u{A0}", "ทะเล",
      "🍎",
    ]
    return list(of: pieces, count: 0...4).joined()
  }
}
