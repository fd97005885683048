/// A large value, kept on the heap and copied only when it is changed while it is shared.
///
/// Copying what holds it then retains one object, which takes little time and little code.
@propertyWrapper
package struct Boxed<Value> {
  private final class Box {
    // It is changed only through the one `Boxed` that holds it, and that access is checked.
    @exclusivity(unchecked) var value: Value

    init(_ value: Value) { self.value = value }
  }

  private var box: Box

  @inline(never) package init(wrappedValue: Value) { box = Box(wrappedValue) }

  package var wrappedValue: Value {
    get { box.value }
    _modify {
      makeUnique()
      yield &box.value
    }
  }

  @inline(never) private mutating func makeUnique() {
    if !isKnownUniquelyReferenced(&box) { box = Box(box.value) }
  }
}

// Unchecked because a shared box is never changed.
extension Boxed: @unchecked Sendable where Value: Sendable {}
