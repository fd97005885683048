extension Router {
  /// Gives a value to the screen that is now on top in the state, such as "scroll to this comment".
  ///
  /// It waits until that screen has a receiver for its type, is delivered once, and is dropped if the
  /// screen leaves first. It is never saved. A view receives it with `onNavigationMessage`, and a
  /// model with ``Navigator/onMessage(_:perform:)``.
  public func send(_ message: Any) {
    engine.inTurn { [engine] in engine.send(message, as: .message) }
  }
}

extension Navigator {
  /// Calls a closure with each message of one type for this screen, until the screen leaves.
  ///
  /// Call it once, where the screen's model is made. A message that is already waiting comes in the
  /// next turn of the run loop.
  @discardableResult
  public func onMessage<Message>(
    _ type: Message.Type, perform action: @escaping @MainActor (Message) -> Void
  ) -> NavigationSubscription {
    let id = Identity()
    engine?.receive(id, in: entry, action)
    return NavigationSubscription { [weak engine] in engine?.mailbox.removeReceiver(id) }
  }
}
