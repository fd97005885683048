// The simulator has no menu bar. These let an app's commands compile.

@available(tvOS, unavailable)
@available(watchOS, unavailable)
@MainActor @preconcurrency
public protocol Commands {}

@available(tvOS, unavailable)
@available(watchOS, unavailable)
@resultBuilder
public struct CommandsBuilder {
  public static func buildBlock<C: Commands>(_ content: C) -> C { content }
}

@available(tvOS, unavailable)
@available(watchOS, unavailable)
public struct CommandMenu<Content: View>: Commands {
  nonisolated public init(_ nameKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {}
}

extension Scene {
  @available(tvOS, unavailable)
  @available(watchOS, unavailable)
  public func commands<Content: Commands>(@CommandsBuilder content: () -> Content) -> some Scene {
    self
  }
}
