import Foundation
import Routeway

#if os(iOS) || os(Linux)
  import UserNotifications
#endif

/// Opens the link of a notification that the user taps, even if that has launched the app.
@MainActor
final class NotificationTaps: NSObject {
  let center: NavigationCenter<Screen> = NavigationCenter()

  override init() {
    super.init()
    // On a Mac, Bookshop runs with no bundle, which notifications need.
    #if os(iOS) || os(Linux)
      UNUserNotificationCenter.current().delegate = self
    #endif
  }
}

#if os(iOS) || os(Linux)
  extension NotificationTaps: UNUserNotificationCenterDelegate {
    nonisolated func userNotificationCenter(
      _: UNUserNotificationCenter, didReceive response: UNNotificationResponse,
      withCompletionHandler completionHandler: @escaping () -> Void
    ) {
      defer { completionHandler() }
      guard response.actionIdentifier == UNNotificationDefaultActionIdentifier,
        let link = response.notification.request.content.userInfo["link"] as? String,
        let url = URL(string: link)
      else { return }
      Task { @MainActor in await center.open(url) }
    }
  }
#endif
