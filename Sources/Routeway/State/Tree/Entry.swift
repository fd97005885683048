/// One appearance of a screen.
///
/// An entry never changes. Editing a screen makes a new entry with the same id, so `===` tells a
/// view whether it has anything to rebuild.
package final class Entry {
  package let id: Identity

  /// A value of the owning state's `Screen` type, or an `UnnamedScreen`.
  package let screen: Any
  package let isUnnamed: Bool

  /// How many child flows deep the navigator was that opened this entry.
  ///
  /// Any deeper flow begins here. With `nil`, as in a literal, the entry continues the one beneath.
  let flowDepth: Int?

  /// Whether it has been restored from a save that was made while it had unsaved work.
  package let wasSavedWithDraft: Bool

  @inline(never) package init(
    _ screen: Any, id: Identity = Identity(), flowDepth: Int? = nil, wasSavedWithDraft: Bool = false
  ) {
    self.wasSavedWithDraft = wasSavedWithDraft
    self.id = id
    self.screen = screen
    self.isUnnamed = type(of: screen) == UnnamedScreen.self
    self.flowDepth = flowDepth
  }

  @inline(never) package var unnamed: UnnamedScreen? { isUnnamed ? screen as? UnnamedScreen : nil }

  package func holding(_ screen: Any) -> Entry {
    Entry(screen, id: id, flowDepth: flowDepth, wasSavedWithDraft: wasSavedWithDraft)
  }
}

extension [Entry] {
  package func hasSameIDs(as other: [Entry]) -> Bool {
    count == other.count && commonIDCount(with: other) == count
  }

  /// How many entries at the start are the very same objects.
  package func identicalCount(with other: [Entry]) -> Int {
    // Comparing the references in place spares a retain and a release for each.
    withUnsafeBufferPointer { own in
      other.withUnsafeBufferPointer { other in
        let limit = Swift.min(own.count, other.count)
        if own.baseAddress == other.baseAddress { return limit }
        var count = 0
        while count < limit, own[count] === other[count] { count += 1 }
        return count
      }
    }
  }

  func commonIDCount(with other: [Entry]) -> Int {
    var common = identicalCount(with: other)
    while common < count, common < other.count, self[common].id === other[common].id { common += 1 }
    return common
  }
}
