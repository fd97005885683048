/// A hash table from a node and a literal segment to the child node.
///
/// `Dictionary` would need a key to be allocated for each lookup. Only the app's own patterns are
/// inserted, so a link cannot lengthen a probe and a simple hash is enough.
struct LiteralEdges: Sendable {
  fileprivate struct Slot {
    var parent: Int32 = 0
    /// 0 in an empty slot.
    var child: Int32 = 0
    var text: Range<Int32> = 0..<0
  }

  /// The table, borrowed.
  struct Lookup {
    fileprivate let slots: UnsafeBufferPointer<Slot>
    fileprivate let pool: UnsafeBufferPointer<UInt8>
    fileprivate let ignoresCase: Bool

    /// The child that a literal leads to, or 0.
    @inline(__always)
    func child(of parent: Int32, for text: UnsafeBufferPointer<UInt8>) -> Int32 {
      var index = LiteralEdges.hash(parent, text) & (slots.count - 1)
      while slots[index].child != 0 {
        let slot = slots[index]
        let offset = Int(slot.text.lowerBound)
        if slot.parent == parent, slot.text.count == text.count,
          text.indices.allSatisfy({ areSame(text[$0], pool[$0 &+ offset]) })
        {
          return slot.child
        }
        index = (index + 1) & (slots.count - 1)
      }
      return 0
    }

    @inline(__always)
    private func areSame(_ left: UInt8, _ right: UInt8) -> Bool {
      left == right || (ignoresCase && left.lowercased == right.lowercased)
    }
  }

  /// Open addressing. The count is a power of two, and at least half of the slots are empty.
  private var slots: [Slot] = [Slot](repeating: Slot(), count: 16)
  private var count: Int = 0
  /// The text of all the literals, end to end.
  private var pool: [UInt8] = []
  let ignoresCase: Bool

  init(ignoresCase: Bool) { self.ignoresCase = ignoresCase }

  /// Borrows the table for any number of lookups.
  @inline(__always)
  func withLookup<Output>(_ body: (Lookup) -> Output) -> Output {
    slots.withUnsafeBufferPointer { slots in
      pool.withUnsafeBufferPointer {
        body(Lookup(slots: slots, pool: $0, ignoresCase: ignoresCase))
      }
    }
  }

  /// Adds an edge that is not in the table yet.
  mutating func insert(_ text: [UInt8], from parent: Int32, to child: Int32) {
    count += 1
    if count * 2 > slots.count {
      let old = slots
      slots = [Slot](repeating: Slot(), count: old.count * 2)
      for slot in old where slot.child != 0 { place(slot) }
    }
    let start = Int32(pool.count)
    pool += text
    place(Slot(parent: parent, child: child, text: start..<Int32(pool.count)))
  }

  private mutating func place(_ slot: Slot) {
    let text = Int(slot.text.lowerBound)..<Int(slot.text.upperBound)
    var index = Self.hash(slot.parent, pool[text]) & (slots.count - 1)
    while slots[index].child != 0 { index = (index + 1) & (slots.count - 1) }
    slots[index] = slot
  }

  @inline(__always)
  private static func hash(_ parent: Int32, _ text: some Sequence<UInt8>) -> Int {
    var hash = UInt64(truncatingIfNeeded: parent)
    // Setting this bit gives a letter the same hash in either case.
    for byte in text { hash = hash &* 33 &+ UInt64(byte | 0x20) }
    // Multiplying by the golden ratio spreads keys that differ only in their last digit.
    return Int(truncatingIfNeeded: (hash &* 0x9E37_79B9_7F4A_7C15) >> 40)
  }
}
