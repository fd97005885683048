/// A weak reference, for a collection or a value to hold. One that holds its own costs more to copy.
@MainActor
package final class Weak<Object: AnyObject> {
  package weak var object: Object?

  package init(_ object: Object?) { self.object = object }
}
