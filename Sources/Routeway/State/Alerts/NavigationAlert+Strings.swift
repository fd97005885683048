import Foundation

// As in SwiftUI, a string that is not a literal is shown as it is.

extension NavigationAlert {
  /// Creates an alert whose title is not localised.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, message: AlertText? = nil, style: Style = .alert,
    from id: (any Hashable)? = nil, textFields: [AlertTextField] = [], buttons: [AlertButton] = []
  ) {
    self.init(
      AlertText(verbatim: String(title)), message: message, style: style, from: id,
      textFields: textFields, buttons: buttons)
  }

  /// Creates an alert whose message is not localised.
  @_disfavoredOverload
  public init<Message: StringProtocol>(
    _ title: AlertText, message: Message?, style: Style = .alert,
    from id: (any Hashable)? = nil, textFields: [AlertTextField] = [], buttons: [AlertButton] = []
  ) {
    let text = message.map { AlertText(verbatim: String($0)) }
    self.init(
      title, message: text, style: style, from: id, textFields: textFields, buttons: buttons)
  }

  /// Creates an alert from two strings, of which either may be a literal.
  ///
  /// Each is looked up whole in the app's strings table, and is shown as it is if it is not there.
  @_disfavoredOverload
  public init<Message: StringProtocol>(
    _ title: some StringProtocol, message: Message?, style: Style = .alert,
    from id: (any Hashable)? = nil, textFields: [AlertTextField] = [], buttons: [AlertButton] = []
  ) {
    // The compiler prefers this overload as soon as one argument is a variable.
    func text(_ key: some StringProtocol) -> AlertText {
      AlertText(verbatim: Bundle.main.localizedString(forKey: String(key), value: nil, table: nil))
    }
    self.init(
      text(title), message: message.map(text), style: style, from: id, textFields: textFields,
      buttons: buttons)
  }
}

extension AlertButton {
  /// Creates a button whose title is not localised.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, role: Role? = nil, action: (@MainActor () -> Void)? = nil
  ) {
    self.init(AlertText(verbatim: String(title)), role: role, action: action)
  }

  /// Creates a button that answers whoever awaits the alert, with a title that is not localised.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, role: Role? = nil, answer: some Hashable) {
    self.init(AlertText(verbatim: String(title)), role: role, answer: answer)
  }

  /// A button that gives the texts of its alert's fields, with a title that is not localised.
  @_disfavoredOverload
  public static func submit(
    _ title: some StringProtocol, role: Role? = nil, action: (@MainActor ([String]) -> Void)? = nil
  ) -> AlertButton {
    submit(AlertText(verbatim: String(title)), role: role, action: action)
  }
}

extension AlertTextField {
  /// Creates a text field whose title is not localised.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: String = "", isSecure: Bool = false) {
    self.init(AlertText(verbatim: String(title)), text: text, isSecure: isSecure)
  }
}
