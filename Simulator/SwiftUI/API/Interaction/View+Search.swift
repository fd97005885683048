public struct SearchFieldPlacement: Sendable {
  public static let automatic: SearchFieldPlacement = SearchFieldPlacement()
  public static let toolbar: SearchFieldPlacement = SearchFieldPlacement()
}

// The field goes by its prompt, or else by "Search".
extension View {
  nonisolated public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil
  ) -> some View {
    searchable(text: text, prompt: prompt?.string ?? "Search")
  }

  nonisolated public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey
  ) -> some View {
    searchable(text: text, prompt: prompt.text)
  }

  @available(iOS 17, macOS 14, *)
  @available(tvOS, unavailable)
  @available(watchOS, unavailable)
  nonisolated public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic,
    prompt: LocalizedStringKey
  ) -> some View {
    let search = SearchModifier(prompt: prompt.text, text: text, isPresented: isPresented)
    return Pair(first: self, second: EmptyView().with(search))
  }

  @_disfavoredOverload
  nonisolated public func searchable<S: StringProtocol>(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: S
  ) -> some View {
    Pair(first: self, second: EmptyView().with(SearchModifier(prompt: String(prompt), text: text)))
  }
}
