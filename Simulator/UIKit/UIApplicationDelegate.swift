import Foundation

// The simulator calls none of these. They let an app's delegates compile.

#if !os(watchOS)
  @MainActor
  public protocol UIApplicationDelegate: NSObjectProtocol {}

  @MainActor
  public protocol UIWindowSceneDelegate: NSObjectProtocol {}

  @MainActor @preconcurrency
  open class UISceneSession: NSObject {
    public struct Role: Hashable, Sendable {}

    open var role: Role { Role() }
  }

  @MainActor @preconcurrency
  open class UISceneConfiguration: NSObject {
    open var delegateClass: AnyClass?

    public init(name: String?, sessionRole: UISceneSession.Role) {}
  }

  extension UIScene {
    @MainActor @preconcurrency
    open class ConnectionOptions: NSObject {
      @available(tvOS, unavailable)
      open var shortcutItem: UIApplicationShortcutItem? { nil }
    }
  }

  @available(tvOS, unavailable)
  open class UIApplicationShortcutItem: NSObject {
    public let type: String

    public init(type: String, localizedTitle: String) { self.type = type }
  }
#endif
