#if canImport(UIKit) && !os(watchOS)
  import UIKit

  /// Lets an app's declaration compile. The simulator makes no delegate.
  @MainActor @preconcurrency @propertyWrapper
  public struct UIApplicationDelegateAdaptor<DelegateType: NSObject & UIApplicationDelegate> {
    public init(_ delegateType: DelegateType.Type = DelegateType.self) {}

    public var wrappedValue: DelegateType { fatalError("The simulator has no app delegate.") }
  }
#endif
