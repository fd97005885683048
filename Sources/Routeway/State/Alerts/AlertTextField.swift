/// A text field of an alert.
///
/// ```swift
/// NavigationAlert(
///   "Rename", textFields: [AlertTextField("Name", text: shelf.name)],
///   buttons: [.submit("Save"), AlertButton("Cancel", role: .cancel)])
/// ```
public struct AlertTextField: Hashable, Sendable {
  /// What the field shows while it is empty.
  public let title: AlertText
  /// The text that it starts with.
  public let text: String
  /// Whether it hides what is typed, as for a password.
  public let isSecure: Bool

  /// Creates a text field.
  public init(_ title: AlertText, text: String = "", isSecure: Bool = false) {
    self.title = title
    self.text = text
    self.isSecure = isSecure
  }
}

extension NavigationAlert {
  /// What the fields hold, given what has been typed into the first of them.
  func texts(typed: [String]) -> [String] {
    typed.prefix(textFields.count) + textFields.dropFirst(typed.count).map(\.text)
  }
}

extension AlertButton {
  /// A button that gives the texts of its alert's fields to an action, and to whoever awaits it.
  ///
  /// The answer is a `String` if the alert has one field, and otherwise a `[String]`.
  public static func submit(
    _ title: AlertText, role: Role? = nil, action: (@MainActor ([String]) -> Void)? = nil
  ) -> AlertButton {
    var button = AlertButton(title, role: role)
    button.submission = Submission(action: action)
    return button
  }

  struct Submission: Sendable {
    let action: (@MainActor ([String]) -> Void)?
  }

  @MainActor func answer(with texts: [String]) -> Any? {
    if let answer { return answer }
    guard submission != nil else { return nil }
    return texts.count == 1 ? texts[0] : texts
  }
}
