import Routeway
import SwiftUI

// These return a `RouterView`, so they go before any of SwiftUI's own modifiers.
extension RouterView {
  /// Supplies each tab's label. Without one, a tab shows its key's name, as a localisation key.
  ///
  /// ```swift
  /// .tabLabel { (tab: AppTab) in Label(tab.title, systemImage: tab.symbol) }
  /// ```
  public func tabLabel<Key: Hashable>(
    @ViewBuilder _ label: @escaping @MainActor (Key) -> some View
  ) -> Self {
    let earlier = options.tabLabel
    return with {
      $0.tabLabel = { key in key.confinedValue().map { AnyView(label($0)) } ?? earlier?(key) }
      if Key.self == Screen.self { $0.tabModifierForScreens = "tabLabel" }
    }
  }

  /// Supplies each tab's badge. Zero shows none, as do tvOS and watchOS.
  public func tabBadge<Key: Hashable>(_ count: @escaping @MainActor (Key) -> Int) -> Self {
    let earlier = options.tabBadge
    return with { $0.tabBadge = { key in key.confinedValue().map { count($0) } ?? earlier?(key) } }
  }

  /// Supplies the view of a split's empty column.
  public func columnPlaceholder(
    @ViewBuilder _ placeholder: @escaping @MainActor (SplitColumn) -> some View
  ) -> Self {
    with { $0.placeholder = { AnyView(placeholder($0)) } }
  }

  /// Binds which columns the splits show in regular width. Without it they begin with all.
  @available(iOS 16, macOS 13, tvOS 16, watchOS 9, *)
  public func columnVisibility(_ visibility: Binding<NavigationSplitViewVisibility>) -> Self {
    with { $0.columnVisibility = visibility }
  }

  /// Draws a view over every layer, and tells it whether that layer is the top one.
  ///
  /// Show a toast, or present system UI, only on the top layer. A later overlay is drawn above an
  /// earlier one.
  public func layerOverlay(
    @ViewBuilder _ overlay: @escaping @MainActor (_ isTop: Bool) -> some View
  ) -> Self {
    let earlier = options.layerOverlay
    return with {
      $0.layerOverlay = { isTop in
        AnyView(
          ZStack {
            earlier?(isTop)
            overlay(isTop)
          })
      }
    }
  }

  /// Shows one view above the top layer, and keeps its state as layers come and go.
  ///
  /// Use it for a mini player or a call. It lies beneath popovers and any `layerOverlay`, and on
  /// macOS and watchOS it stays in the window's own layer. A later call replaces an earlier one.
  public func floatingOverlay(
    alignment: Alignment = .bottom, @ViewBuilder _ overlay: @escaping @MainActor () -> some View
  ) -> Self {
    with { $0.floatingOverlay = (alignment, { AnyView(overlay()) }) }
  }

  /// Sends the scene's incoming URLs, and the links in its screens' text, to the router.
  ///
  /// A link in text that the router does not know goes on to the system.
  public func opensLinks(_ options: LinkOpeningOptions = []) -> Self {
    with { $0.linkOptions = options }
  }

  /// Lets a link, `go`, `reset`, `backToRoot` and `dismissAll` close a sheet, an alert or a picker
  /// that Routeway did not present. SwiftUI then resets the app's own flag.
  ///
  /// One that is marked with `interactiveDismissDisabled` stays, and Routeway's layers wait for it.
  public func closesOtherPresentations() -> Self {
    with { $0.closesOtherPresentations = true }
  }

  /// Makes new layers and all alerts wait, as during a call or a tour.
  ///
  /// They stay in the state, and show when this is `false` again. Layers that are open stay open.
  public func holdsPresentations(_ isHolding: Bool) -> Self {
    with { $0.holdsPresentations = isHolding }
  }

  func with(_ change: (inout ViewConfiguration.Options) -> Void) -> Self {
    var copy = self
    change(&copy.options)
    return copy
  }
}
