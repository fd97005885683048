import SwiftUI

// A closure that is written in a `body` checks for the main actor, and SwiftUI can call these ones
// from its rendering thread. So they are made here, outside any actor, from plain values.

extension View {
  nonisolated func appendingPreference<Key: PreferenceKey, Element>(
    _ key: Key.Type, _ element: Element
  ) -> some View where Key.Value == [Element] {
    transformPreference(key) { $0.append(element) }
  }

  nonisolated func clearingPreference<Key: PreferenceKey>(_ key: Key.Type, if clears: Bool = true)
    -> some View
  {
    transformPreference(key) { if clears { $0 = Key.defaultValue } }
  }

  /// Sets an environment value if there is one, and keeps the view's identity either way.
  nonisolated func overriding<Value>(
    _ keyPath: WritableKeyPath<EnvironmentValues, Value>, with value: Value?
  ) -> some View {
    transformEnvironment(keyPath) { $0 = value ?? $0 }
  }

  /// Takes on the environment of a view that may be covered, and so not have heard of a new width.
  nonisolated func adopting(_ other: EnvironmentValues?) -> some View {
    transformEnvironment(\.self) { environment in
      let sizeClass = environment.horizontalSizeClass
      environment = other ?? environment
      environment.horizontalSizeClass = sizeClass
    }
  }
}

/// A `GeometryReader` whose content is built in a `body`.
struct SizeReader<Content: View>: View {
  @ViewBuilder let content: @MainActor (CGSize) -> Content

  var body: some View { GeometryReader(content: Sized.maker(of: content)) }

  private struct Sized: View {
    private let size: CGSize
    private let content: @MainActor (CGSize) -> Content

    private nonisolated init(size: CGSize, content: @escaping @MainActor (CGSize) -> Content) {
      self.size = size
      self.content = content
    }

    nonisolated static func maker(of content: @escaping @MainActor (CGSize) -> Content)
      -> (GeometryProxy) -> Sized
    {
      { Sized(size: $0.size, content: content) }
    }

    var body: some View { content(size) }
  }
}
