/// An alert in a state's queue.
package struct QueuedAlert {
  package var id: Identity = Identity()
  @Boxed package private(set) var alert: NavigationAlert

  /// The entry that raised it, with which it leaves; `nil` if it belongs to the scene.
  var owner: Identity?

  /// The marked view that presents it. Only a rendered tree has one.
  package var anchor: Identity?
}
