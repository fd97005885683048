import Routeway
import SwiftUI

/// A link that pushes, shows or presents a screen, from the screen that it is in.
///
/// It is a button, which in a stack is drawn as a row with a chevron; `routerLinkIndicator(_:)` changes
/// that. Its screen need not be `Hashable`, and the guards decide before anything moves.
///
/// ```swift
/// RouterLink("Reviews", push: Screen.reviews(7))
/// RouterLink("Settings", present: Screen.settings)
/// RouterLink("About") { AboutView() }
/// ```
public struct RouterLink<Screen, Label: View>: View {
  // With no state or environment of its own, a row that has not changed is skipped.
  private let target: LinkTarget
  private let label: Label

  private init(_ kind: LinkTarget.Kind, label: Label, source: SourcePosition) {
    self.target = LinkTarget(kind: kind, screenType: Screen.self, source: source)
    self.label = label
  }

  /// Creates a link that pushes a screen.
  public init(
    push screen: Screen, fileID: StaticString = #fileID, line: UInt = #line,
    @ViewBuilder label: () -> Label
  ) {
    self.init(.push(screen), label: label(), source: SourcePosition(fileID, line))
  }

  /// Creates a link that presents a screen.
  public init(
    present screen: Screen, as style: PresentationStyle = .sheet, fileID: StaticString = #fileID,
    line: UInt = #line, @ViewBuilder label: () -> Label
  ) {
    self.init(.present(screen, style), label: label(), source: SourcePosition(fileID, line))
  }

  /// Creates a link that shows a screen in the next column of a split, and is selected while it does.
  public init(
    show screen: Screen, fileID: StaticString = #fileID, line: UInt = #line,
    @ViewBuilder label: () -> Label
  ) {
    self.init(.show(screen), label: label(), source: SourcePosition(fileID, line))
  }

  /// The button.
  public var body: some View {
    switch target.kind {
    case .push, .present: LinkButton(target: target, label: label)
    case .show: ColumnLink(target: target, label: label)
    case .view(let build): ViewLink(target: target, label: label, build: build)
    }
  }
}

// Here `Screen` is the destination's type, and no parameter has a default. With any other shape the
// compiler cannot choose between these and a `push:` whose screen is the trailing closure.
extension RouterLink where Screen: View {
  /// Creates a link that pushes a view with no enum case.
  ///
  /// Verbs, links and guards treat the view like any screen. It is not in `screens`, and is not saved.
  public init(@ViewBuilder destination: @escaping () -> Screen, @ViewBuilder label: () -> Label) {
    self.init(.view { AnyView(destination()) }, label: label(), source: SourcePosition())
  }

  /// Creates a link that pushes a view that has already been made.
  public init(destination: Screen, @ViewBuilder label: () -> Label) {
    self.init(destination: { destination }, label: label)
  }
}

extension RouterLink where Screen: View, Label == Text {
  /// Creates a titled link that pushes a view with no enum case.
  public init(_ title: LocalizedStringKey, @ViewBuilder destination: @escaping () -> Screen) {
    self.init(destination: destination) { Text(title) }
  }

  /// Creates a link that pushes a view with no enum case, with a title that is not localised.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder destination: @escaping () -> Screen) {
    self.init(destination: destination) { Text(title) }
  }
}

extension RouterLink where Label == Text {
  /// Creates a titled link that shows a screen in the next column of a split.
  public init(
    _ title: LocalizedStringKey, show screen: Screen, fileID: StaticString = #fileID,
    line: UInt = #line
  ) {
    self.init(.show(screen), label: Text(title), source: SourcePosition(fileID, line))
  }

  /// Creates a link that shows a screen in the next column, with a title that is not localised.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, show screen: Screen, fileID: StaticString = #fileID,
    line: UInt = #line
  ) {
    self.init(.show(screen), label: Text(title), source: SourcePosition(fileID, line))
  }

  /// Creates a titled link that pushes a screen.
  public init(
    _ title: LocalizedStringKey, push screen: Screen, fileID: StaticString = #fileID,
    line: UInt = #line
  ) {
    self.init(.push(screen), label: Text(title), source: SourcePosition(fileID, line))
  }

  /// Creates a titled link that presents a screen.
  public init(
    _ title: LocalizedStringKey, present screen: Screen, as style: PresentationStyle = .sheet,
    fileID: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(.present(screen, style), label: Text(title), source: SourcePosition(fileID, line))
  }

  /// Creates a link that pushes a screen, with a title that is not localised.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, push screen: Screen, fileID: StaticString = #fileID,
    line: UInt = #line
  ) {
    self.init(.push(screen), label: Text(title), source: SourcePosition(fileID, line))
  }

  /// Creates a link that presents a screen, with a title that is not localised.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, present screen: Screen, as style: PresentationStyle = .sheet,
    fileID: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(.present(screen, style), label: Text(title), source: SourcePosition(fileID, line))
  }
}
