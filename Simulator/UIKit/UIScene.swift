import Foundation

#if !os(watchOS)
  @MainActor @preconcurrency
  open class UIScene: NSObject {
    public enum ActivationState: Int, Sendable {
      case unattached = -1
      case foregroundActive
      case foregroundInactive
      case background
    }

    public nonisolated static let willDeactivateNotification: Notification.Name = Notification.Name(
      "UISceneWillDeactivateNotification")
    public nonisolated static let didEnterBackgroundNotification: Notification.Name =
      Notification.Name("UISceneDidEnterBackgroundNotification")
    public nonisolated static let willEnterForegroundNotification: Notification.Name =
      Notification.Name("UISceneWillEnterForegroundNotification")
    public nonisolated static let didActivateNotification: Notification.Name = Notification.Name(
      "UISceneDidActivateNotification")

    private var state: ActivationState = .foregroundActive

    open var activationState: ActivationState { state }

    /// Goes to a state by way of the inactive one, and posts what UIKit posts on the way.
    package func move(to new: ActivationState) {
      guard new != state else { return }
      // A "will" notification comes before the state changes, and a "did" notification after.
      if state == .foregroundActive {
        post(Self.willDeactivateNotification, UIApplication.willResignActiveNotification)
      } else if state == .background {
        post(Self.willEnterForegroundNotification, UIApplication.willEnterForegroundNotification)
      }
      state = new
      if new == .foregroundActive {
        post(Self.didActivateNotification, UIApplication.didBecomeActiveNotification)
      } else if new == .background {
        post(Self.didEnterBackgroundNotification, UIApplication.didEnterBackgroundNotification)
      }
    }

    private func post(_ sceneName: Notification.Name, _ applicationName: Notification.Name) {
      NotificationCenter.default.post(name: sceneName, object: self)
      NotificationCenter.default.post(name: applicationName, object: UIApplication.shared)
    }
  }

  @MainActor @preconcurrency
  open class UIWindowScene: UIScene {
    weak var key: UIWindow?
    package var isInFront: Bool = true
    package var windowDidChange: (@MainActor (UIWindow) -> Void)?

    open var keyWindow: UIWindow? { key }
  }

  @MainActor @preconcurrency
  open class UIApplication: NSObject {
    public static let shared: UIApplication = UIApplication()

    public nonisolated static let willResignActiveNotification: Notification.Name =
      Notification.Name("UIApplicationWillResignActiveNotification")
    public nonisolated static let didEnterBackgroundNotification: Notification.Name =
      Notification.Name("UIApplicationDidEnterBackgroundNotification")
    public nonisolated static let willEnterForegroundNotification: Notification.Name =
      Notification.Name("UIApplicationWillEnterForegroundNotification")
    public nonisolated static let didBecomeActiveNotification: Notification.Name =
      Notification.Name("UIApplicationDidBecomeActiveNotification")
  }
#endif
