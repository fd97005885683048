/// A mistake or a failure that Routeway survived, with where it came from and how to fix it.
///
/// Issues reach ``Router/onIssue``, in release builds too. Expected races, such as a double tap on
/// Back, are not issues. An issue names a screen by its case, and never holds its payload.
public struct NavigationIssue: Hashable, Sendable, CustomStringConvertible {
  /// Receives the issues of every router that has no handler of its own, and of views over a
  /// binding. It prints them, until you replace it.
  @MainActor public static var defaultHandler: @MainActor (NavigationIssue) -> Void = { print($0) }

  /// The sort of issue.
  public let kind: Kind
  /// What went wrong.
  public let message: String
  /// What to do about it.
  public let fix: String
  /// The file of the call that led to it.
  public let fileID: String
  /// The line of that call.
  public let line: UInt

  package init(_ kind: Kind, _ message: String, fix: String, at source: SourcePosition) {
    self.kind = kind
    self.message = message
    self.fix = fix
    self.fileID = String(describing: source.fileID)
    self.line = source.line
  }

  init(_ defect: Defect, at source: SourcePosition) {
    self.init(defect.kind, defect.message, fix: defect.fix, at: source)
  }

  /// The place, the message and the fix, on one line.
  public var description: String { "\(fileID):\(line): Routeway: \(message) \(fix)" }

  /// A sort of issue. Later releases can add more.
  public struct Kind: Hashable, Sendable {
    private let name: String

    /// No tab has the key that was asked for.
    public static let unknownTab: Kind = Kind(name: "unknownTab")
    /// Two tabs have one key.
    public static let duplicateTab: Kind = Kind(name: "duplicateTab")
    /// A set of tabs is empty, or there are no tabs to change.
    public static let noTabs: Kind = Kind(name: "noTabs")
    /// `remove(where:)` matched the root of the window or of a tab, which cannot be removed.
    public static let rootStays: Kind = Kind(name: "rootStays")
    /// A result is not of the type that is awaited, or nothing awaits it.
    public static let unexpectedResult: Kind = Kind(name: "unexpectedResult")
    /// Guards or observers kept answering one another's changes.
    public static let loop: Kind = Kind(name: "loop")
    /// A child flow tried to change more than its own screens, or was not given a way to find them.
    public static let invalidChild: Kind = Kind(name: "invalidChild")
    /// The closure of `edit(in:)` tried to change more than its part of the state.
    public static let invalidScope: Kind = Kind(name: "invalidScope")
    /// A view asked for a navigator that no view above it provides, or a navigator has no router.
    public static let missingNavigator: Kind = Kind(name: "missingNavigator")
    /// No coordinator builds a route of this type.
    public static let missingDestination: Kind = Kind(name: "missingDestination")
    /// The system would not make a change, with nothing in its way, so the state follows the screen.
    public static let presentationFailed: Kind = Kind(name: "presentationFailed")
    /// One navigation stack is inside another, where SwiftUI shows none of its pushes.
    public static let nestedStack: Kind = Kind(name: "nestedStack")
    /// There are more tabs than a phone's tab bar shows.
    public static let tooManyTabs: Kind = Kind(name: "tooManyTabs")
    /// Two views in one window show the same router, and so both present its layers.
    public static let sharedRouter: Kind = Kind(name: "sharedRouter")
    /// A modifier can have no effect where it is, or with the type that it was given.
    public static let unusedModifier: Kind = Kind(name: "unusedModifier")
    /// A link was opened on a router that has no link table.
    public static let missingLinkTable: Kind = Kind(name: "missingLinkTable")
    /// The state could not be saved or restored.
    public static let restorationFailed: Kind = Kind(name: "restorationFailed")
    /// Two routers of one scene keep their states under the same key.
    public static let sharedSave: Kind = Kind(name: "sharedSave")
  }
}

/// The call in an app that an issue is blamed on.
package struct SourcePosition: Sendable {
  package let fileID: StaticString
  package let line: UInt

  package init(_ fileID: StaticString = #fileID, _ line: UInt = #line) {
    self.fileID = fileID
    self.line = line
  }

  /// Whether it is in the app, and does not just stand for a call that Routeway made.
  var isInApp: Bool {
    !["Routeway/", "RoutewayUI/"].contains { fileID.description.hasPrefix($0) }
  }
}
