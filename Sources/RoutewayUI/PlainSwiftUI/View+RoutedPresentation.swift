import Routeway
import SwiftUI

extension View {
  /// Presents a sheet that Routeway knows of, in place of `sheet(isPresented:onDismiss:content:)`.
  ///
  /// Verbs, links and guards treat it like any layer, and the flag follows. It is not in `screens`,
  /// and is not saved. Outside a Routeway screen, or in a sheet of the app's own, it is an ordinary
  /// sheet.
  public func routedSheet<Content: View>(
    isPresented: Binding<Bool>, onDismiss: (@MainActor () -> Void)? = nil,
    @ViewBuilder content: @escaping @MainActor () -> Content
  ) -> some View {
    routedSheet(item: isPresented.flag, onDismiss: onDismiss) { _ in content() }
  }

  /// Presents a sheet that Routeway knows of, in place of `sheet(item:onDismiss:content:)`.
  public func routedSheet<Item: Identifiable, Content: View>(
    item: Binding<Item?>, onDismiss: (@MainActor () -> Void)? = nil,
    @ViewBuilder content: @escaping @MainActor (Item) -> Content
  ) -> some View {
    modifier(RoutedPresentation(item: item, style: .sheet, onDismiss: onDismiss, build: content))
  }

  /// Presents a cover that Routeway knows of, in place of `fullScreenCover(isPresented:)`.
  public func routedCover<Content: View>(
    isPresented: Binding<Bool>, onDismiss: (@MainActor () -> Void)? = nil,
    @ViewBuilder content: @escaping @MainActor () -> Content
  ) -> some View {
    routedCover(item: isPresented.flag, onDismiss: onDismiss) { _ in content() }
  }

  /// Presents a cover that Routeway knows of, in place of `fullScreenCover(item:)`.
  public func routedCover<Item: Identifiable, Content: View>(
    item: Binding<Item?>, onDismiss: (@MainActor () -> Void)? = nil,
    @ViewBuilder content: @escaping @MainActor (Item) -> Content
  ) -> some View {
    modifier(
      RoutedPresentation(item: item, style: .fullScreenCover, onDismiss: onDismiss, build: content))
  }
}

/// The work of one run of a `body`. Before iOS 17 `onChange` calls the closure of the previous run,
/// so the new values must reach it as its argument.
private final class Update: Equatable {
  let run: @MainActor () -> Void

  init(_ run: @escaping @MainActor () -> Void) { self.run = run }

  static func == (lhs: Update, rhs: Update) -> Bool { lhs === rhs }
}

private struct Flag: Identifiable {
  let id: Bool = true
}

extension Bool {
  fileprivate var flag: Flag? {
    get { self ? Flag() : nil }
    set { self = newValue != nil }
  }
}

private struct RoutedPresentation<Item: Identifiable, Presented: View>: ViewModifier {
  /// The layer that is open or asked for.
  @MainActor final class Session {
    var open: (item: Item, content: RoutedContent)?
    var presentation: ViewPresentation?

    // Close the layer when the presenting view is destroyed, since its binding can no longer do so.
    // `onDisappear` will not serve: it also runs when the view is only covered.
    deinit {
      guard let presentation else { return }
      Task { @MainActor in _ = presentation.close() }
    }
  }

  @Binding var item: Item?
  let style: PresentationStyle
  let onDismiss: (@MainActor () -> Void)?
  let build: @MainActor (Item) -> Presented

  @State private var session: Session = Session()
  @State private var isInAppsPresentation: Bool = false
  @Environment(\.self) private var environment: EnvironmentValues

  func body(content: Content) -> some View {
    content.background {
      // A layer would wait for the app's own presentation to close, and this view with it.
      if environment.surroundings.navigators.isEmpty || isInAppsPresentation {
        fallback.onAppear { withdraw() }
      } else {
        // A new id each time, so that the layer follows whatever its content has captured.
        Color.clear.onAppear { follow(item) }
          .whenChanged(Update { [item] in follow(item) }) { $0.run() }
          .detectsAppsPresentation($isInAppsPresentation)
      }
    }
  }

  @ViewBuilder private var fallback: some View {
    #if os(macOS)
      Color.clear.sheet(item: $item, onDismiss: { onDismiss?() }, content: { build($0) })
    #else
      if style.isSheet {
        Color.clear.sheet(item: $item, onDismiss: { onDismiss?() }, content: { build($0) })
      } else {
        Color.clear.fullScreenCover(
          item: $item, onDismiss: { onDismiss?() }, content: { build($0) })
      }
    #endif
  }

  /// Takes back a request that was made before this view knew where it is, and keeps the item.
  private func withdraw() {
    let presentation = session.presentation
    (session.open, session.presentation) = (nil, nil)
    _ = presentation?.close()
  }

  private func follow(_ wanted: Item?) {
    guard let wanted else {
      guard let open = session.open, session.presentation?.close() == false else { return }
      item = open.item
      return
    }
    let isNew = session.open?.item.id != wanted.id
    let content = isNew ? RoutedContent() : session.open?.content ?? RoutedContent()
    content.objectWillChange.send()
    content.set(from: environment.surroundings, environment: environment) { [build] in
      AnyView(build(wanted))
    }
    let former = session.presentation.flatMap { presentation in
      session.open.map { ($0, presentation) }
    }
    session.open = (wanted, content)
    guard isNew else { return }
    if let (open, presentation) = former, !presentation.close() {
      session.open = open
      item = open.item
      return
    }
    session.presentation = environment.surroundings.navigators.last?.present(
      view: content, as: style.withStack(false), onDismiss: onDismiss
    ) { [weak session, weak content, item = $item] in
      guard let session, session.open?.content === content else { return }
      (session.open, session.presentation) = (nil, nil)
      if item.wrappedValue?.id == wanted.id { item.wrappedValue = nil }
    }
  }
}
