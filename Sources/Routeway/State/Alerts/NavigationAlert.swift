/// An alert or a confirmation dialog, as data.
///
/// ```swift
/// NavigationAlert("Remove this book?", buttons: [
///   AlertButton("Remove", role: .destructive) { library.remove(book) },
///   AlertButton("Keep", role: .cancel),
/// ])
/// ```
public struct NavigationAlert: Hashable, Sendable, CustomStringConvertible {
  /// The form that an alert takes.
  public enum Style: Hashable, Sendable {
    /// A box in the middle of the screen.
    case alert
    /// A list of choices, which a tap outside it cancels.
    case confirmationDialog
  }

  /// The title.
  public let title: AlertText
  /// The text under the title.
  public let message: AlertText?
  /// Whether this is an alert or a dialog.
  public let style: Style
  /// The buttons, in order. With none, the system supplies its own.
  public let buttons: [AlertButton]
  /// The text fields, in order.
  public internal(set) var textFields: [AlertTextField]

  /// The view that a dialog points at.
  var source: SourceID?

  /// Creates an alert or a confirmation dialog.
  ///
  /// - Parameters:
  ///   - title: The title.
  ///   - message: The text under the title.
  ///   - style: The form that it takes, if it has neither an `id` nor text fields.
  ///   - id: Makes it a dialog that points at the view marked `navigationSource(id)`. If no such view
  ///     is on a top screen, it is an ordinary dialog.
  ///   - textFields: Fields whose texts go to a button made by `submit`. A dialog cannot
  ///     have them, so they make it an alert. Before iOS 16 the system leaves them out, and each
  ///     gives the text that it starts with.
  ///   - buttons: The buttons, in order.
  public init(
    _ title: AlertText, message: AlertText? = nil, style: Style = .alert,
    from id: (any Hashable)? = nil, textFields: [AlertTextField] = [], buttons: [AlertButton] = []
  ) {
    self.title = title
    self.message = message
    self.style = !textFields.isEmpty ? .alert : id == nil ? style : .confirmationDialog
    self.textFields = textFields
    self.buttons = buttons
    if let id, textFields.isEmpty { source = SourceID(id) }
  }

  /// Whether the two have the same text, style, fields, buttons and source.
  @inline(never) public static func == (lhs: Self, rhs: Self) -> Bool {
    lhs.title == rhs.title && lhs.message == rhs.message && lhs.style == rhs.style
      && lhs.buttons == rhs.buttons && lhs.textFields == rhs.textFields && lhs.source == rhs.source
  }

  /// The style and the title, as they stand in a state's description.
  public var description: String { "\(style == .alert ? "alert" : "dialog"): \(title)" }
}

/// A button of an alert. Buttons compare by title, role and answer; an action is not compared.
public struct AlertButton: Hashable, Sendable {
  /// What a button means, which decides how it looks.
  public struct Role: Hashable, Sendable {
    private let name: String

    /// Leaves things as they are.
    public static let cancel: Role = Role(name: "cancel")
    /// Deletes or discards something.
    public static let destructive: Role = Role(name: "destructive")
  }

  /// The title.
  public let title: AlertText
  /// The role, or `nil` for an ordinary button.
  public let role: Role?

  private var keptAnswer: AppValue?
  let action: (@MainActor () -> Void)?
  var submission: Submission?

  /// Creates a button that runs an action, after the alert has left the state.
  public init(_ title: AlertText, role: Role? = nil, action: (@MainActor () -> Void)? = nil) {
    self.title = title
    self.role = role
    self.action = action
  }

  /// Creates a button that answers whoever awaits the alert.
  public init(_ title: AlertText, role: Role? = nil, answer: some Hashable) {
    self.init(title, role: role)
    keptAnswer = AppValue(answer)
  }

  @MainActor var answer: (any Hashable)? { keptAnswer?.onMainActor }

  func answering(_ answer: some Hashable) -> AlertButton {
    var copy = self
    copy.keptAnswer = AppValue(answer)
    return copy
  }

  /// Whether two buttons have the same title, role and answer.
  @inline(never) public static func == (lhs: AlertButton, rhs: AlertButton) -> Bool {
    lhs.title == rhs.title && lhs.role == rhs.role && lhs.keptAnswer == rhs.keptAnswer
      && (lhs.submission == nil) == (rhs.submission == nil)
  }

  /// Hashes the title.
  public func hash(into hasher: inout Hasher) { hasher.combine(title) }
}

/// A value that describes an alert, such as a case of the app's own enum.
public protocol AlertConvertible {
  /// The alert to show for this value.
  var navigationAlert: NavigationAlert { get }
}

extension NavigationAlert: AlertConvertible {
  /// The alert itself.
  public var navigationAlert: NavigationAlert { self }
}
