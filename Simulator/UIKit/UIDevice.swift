#if !os(watchOS)
  /// The simulator is no device, and says so.
  @MainActor @preconcurrency
  open class UIDevice {
    private static let shared: UIDevice = UIDevice()

    open class var current: UIDevice { shared }
    open var model: String { "RoutewaySimulator" }
    open var systemName: String { "Linux" }
    open var systemVersion: String { "" }
  }
#endif
