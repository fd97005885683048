import UserNotifications

extension Simulation {
  /// Gives a tap on a notification to the app's delegate, and returns whether there is one.
  package func tapNotification(userInfo: [AnyHashable: Any]) -> Bool {
    let center = primary.notifications
    perform {
      center.delegate?.userNotificationCenter(
        center, didReceive: UNNotificationResponse(userInfo: userInfo), withCompletionHandler: {})
    }
    return center.delegate != nil
  }
}
