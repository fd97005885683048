public enum ScenePhase: Comparable, Hashable, Sendable {
  case background
  case inactive
  case active
}

public enum UserInterfaceSizeClass: Hashable, Sendable {
  case compact
  case regular
}

@MainActor @preconcurrency
public struct DismissAction: Sendable {
  private weak var page: Page?

  nonisolated init(closing page: Page?) { self.page = page }

  public func callAsFunction() { page?.close?() }
}

public struct PresentationMode {
  let action: DismissAction?

  public var isPresented: Bool { action != nil }

  public mutating func dismiss() {
    MainActor.assumeIsolated { [action] in action?() }
  }
}

extension EnvironmentValues {
  private enum PhaseKey: EnvironmentKey {
    static let defaultValue: ScenePhase = .active
  }

  private enum SizeClassKey: EnvironmentKey {
    static let defaultValue: UserInterfaceSizeClass? = nil
  }

  private enum DismissalKey: EnvironmentKey {
    static let defaultValue: DismissAction? = nil
  }

  private enum EnabledKey: EnvironmentKey {
    static let defaultValue: Bool = true
  }

  private enum StackStyleKey: EnvironmentKey {
    static let defaultValue: Bool = false
  }

  private enum HostedKey: EnvironmentKey {
    static let defaultValue: Bool = false
  }

  public var scenePhase: ScenePhase {
    get { self[PhaseKey.self] }
    set { self[PhaseKey.self] = newValue }
  }

  public var horizontalSizeClass: UserInterfaceSizeClass? {
    get { self[SizeClassKey.self] }
    set { self[SizeClassKey.self] = newValue }
  }

  public var isEnabled: Bool {
    get { self[EnabledKey.self] }
    set { self[EnabledKey.self] = newValue }
  }

  public var dismiss: DismissAction { dismissal ?? DismissAction(closing: nil) }

  public var isPresented: Bool { dismissal != nil }

  public var presentationMode: Binding<PresentationMode> {
    .constant(PresentationMode(action: dismissal))
  }

  var dismissal: DismissAction? {
    get { self[DismissalKey.self] }
    set { self[DismissalKey.self] = newValue }
  }

  /// Whether the view is under a `UIHostingController`, and so in no SwiftUI scene.
  var isHostedByUIKit: Bool {
    get { self[HostedKey.self] }
    set { self[HostedKey.self] = newValue }
  }

  var usesStackStyle: Bool {
    get { self[StackStyleKey.self] }
    set { self[StackStyleKey.self] = newValue }
  }
}

extension EnvironmentValues {
  @available(iOS 18, macOS 10.15, tvOS 18, watchOS 11, visionOS 2, *)
  public var appearsActive: Bool { true }
}
