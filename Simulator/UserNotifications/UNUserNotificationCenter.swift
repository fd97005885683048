@_exported import Foundation

// swift-format-ignore: AlwaysUseLowerCamelCase
@available(tvOS, unavailable)
public let UNNotificationDefaultActionIdentifier: String =
  "com.apple.UNNotificationDefaultActionIdentifier"

open class UNUserNotificationCenter: NSObject {
  // Each simulated app puts its own here while it runs. Unsafe because Apple's class has no
  // isolation; the simulator uses it only on the main thread.
  nonisolated(unsafe) package static var running: UNUserNotificationCenter =
    UNUserNotificationCenter()

  package override init() {}

  open weak var delegate: (any UNUserNotificationCenterDelegate)?

  open class func current() -> UNUserNotificationCenter { running }
}

public protocol UNUserNotificationCenterDelegate: NSObjectProtocol {
  @available(tvOS, unavailable)
  func userNotificationCenter(
    _ center: UNUserNotificationCenter, didReceive response: UNNotificationResponse,
    withCompletionHandler completionHandler: @escaping () -> Void)
}

@available(tvOS, unavailable)
open class UNNotificationResponse: NSObject {
  public let actionIdentifier: String = UNNotificationDefaultActionIdentifier
  public let notification: UNNotification = UNNotification()

  package init(userInfo: [AnyHashable: Any]) { notification.request.content.info = userInfo }
}

open class UNNotification: NSObject {
  public let request: UNNotificationRequest = UNNotificationRequest()

  override init() {}
}

open class UNNotificationRequest: NSObject {
  public let content: UNNotificationContent = UNNotificationContent()

  override init() {}
}

open class UNNotificationContent: NSObject {
  var info: [AnyHashable: Any] = [:]

  @available(tvOS, unavailable)
  open var userInfo: [AnyHashable: Any] { info }
}
