import Routeway
import SwiftUI

/// What a ``RouterLink`` is drawn as: a row with a chevron, or a plain button.
struct LinkButton<Label: View>: View {
  let target: LinkTarget
  let label: Label
  /// The view to push, for a link that has no screen.
  var content: RoutedContent?

  @Environment(\.surroundings) private var surroundings: Surroundings
  @Environment(\.showsLinkIndicator) private var showsIndicator: Bool

  var body: some View {
    let follow = { @MainActor [target, content, surroundings] in
      guard let content else { return target.follow(in: surroundings) }
      target.push(content, in: surroundings)
    }
    if showsIndicator, !target.isPresentation {
      Button(action: follow) {
        HStack {
          label
          Spacer()
          chevron
        }
        .contentShape(Rectangle())
      }
      .tint(.primary)
    } else {
      Button(action: follow) { label }
    }
  }
}

/// Made once, for every row.
@MainActor private let chevron: AnyView = AnyView(
  Image(systemName: "chevron.forward").font(.footnote.bold()).foregroundStyle(.secondary)
    .opacity(0.5).accessibilityHidden(true))

/// A link that is selected while the next column shows its screen.
struct ColumnLink<Label: View>: View {
  let target: LinkTarget
  let label: Label

  @Environment(\.surroundings) private var surroundings: Surroundings
  @Environment(\.shownRoot) private var shown: ShownRoot

  var body: some View {
    let isSelected = target.isShown(as: shown.entry, in: surroundings)
    LinkButton(target: target, label: label)
      .listRowBackground(isSelected ? Color.accentColor.opacity(0.2) : nil)
      .accessibilityAddTraits(isSelected ? .isSelected : [])
  }
}

/// A link to a view with no enum case, which it keeps up to date after the push.
struct ViewLink<Label: View>: View {
  let target: LinkTarget
  let label: Label
  let build: @MainActor () -> AnyView

  @Environment(\.surroundings) private var surroundings: Surroundings
  @State private var content: RoutedContent = RoutedContent()

  var body: some View {
    let _ = content.set(from: surroundings, build)
    LinkButton(target: target, label: label, content: content)
      .whenChanged(Identity()) { [content] _ in content.objectWillChange.send() }
  }
}
