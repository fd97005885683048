import Foundation

/// A request on its way through an engine.
package struct Command {
  private struct Fields {
    var verb: Verb
    var cause: NavigationCause
    var animation: NavigationAnimation
    var source: SourcePosition
    var origin: Origin = Origin()
    var result: PendingResult?
    var ticket: LinkTicket?
    var link: Boxed<URL>?
    var hasHappened: Bool = false
    var opensWindow: Bool = false
    var isFromPushedView: Bool = false
    var isFromSave: Bool = false
    var progress: Progress = Progress()
  }

  // The numbers are outside the box, so that numbering a request does not copy it.
  @Boxed private var fields: Fields

  /// Its place among all that the engine has been sent.
  var serial: Int = 0

  /// Its first serial, by which events know it when it is sent again.
  var number: Int?

  var verb: Verb {
    get { fields.verb }
    set { fields.verb = newValue }
  }

  var cause: NavigationCause {
    get { fields.cause }
    set { fields.cause = newValue }
  }

  var animation: NavigationAnimation {
    get { fields.animation }
    set { fields.animation = newValue }
  }

  var source: SourcePosition {
    get { fields.source }
    set { fields.source = newValue }
  }

  var origin: Origin {
    get { fields.origin }
    _modify { yield &fields.origin }
  }

  var result: PendingResult? {
    get { fields.result }
    set { fields.result = newValue }
  }

  var ticket: LinkTicket? {
    get { fields.ticket }
    set { fields.ticket = newValue }
  }

  /// The link that it opens.
  var link: URL? {
    get { fields.link?.wrappedValue }
    set { fields.link = newValue.map(Boxed.init) }
  }

  /// Whether the change has already happened on screen, so that no guard can refuse it.
  var hasHappened: Bool {
    get { fields.hasHappened }
    set { fields.hasHappened = newValue }
  }

  /// Whether what it presents goes in a window instead, if one can open.
  var opensWindow: Bool {
    get { fields.opensWindow }
    set { fields.opensWindow = newValue }
  }

  /// Whether it was made in a view that the app's own link has pushed over its screen.
  var isFromPushedView: Bool {
    get { fields.isFromPushedView }
    set { fields.isFromPushedView = newValue }
  }

  /// Whether it comes from a store: the saved state, or the request that was saved with it.
  var isFromSave: Bool {
    get { fields.isFromSave }
    set { fields.isFromSave = newValue }
  }

  var progress: Progress {
    get { fields.progress }
    _modify { yield &fields.progress }
  }

  @inline(never) package init(
    _ verb: Verb, _ cause: NavigationCause, _ animation: NavigationAnimation = .automatic,
    at source: SourcePosition = SourcePosition()
  ) {
    fields = Fields(verb: verb, cause: cause, animation: animation, source: source)
  }

  var isReset: Bool { if case .reset = verb { true } else { false } }

  /// Whether it asks for a whole place, and so is not meant to end beneath something of the app's.
  var goesElsewhere: Bool { [.link, .go, .reset, .backToRoot].contains(cause) }

  /// How many of the views that the app's own links have pushed it takes off the front stacks.
  func pushedViewsToPop(hadNothingToDo: Bool) -> Int {
    switch verb {
    case .pop, .back: hadNothingToDo && origin.entry == nil ? 1 : 0
    case .popToRoot, .backTo, .uncover, .setPath: .max
    case .present, .showAlert: 0
    default: goesElsewhere ? .max : 0
    }
  }
}

extension Command {
  /// What the engine has learnt about a command.
  struct Progress {
    /// The suspended requests whose own tasks sent it.
    var senders: [Identity] = []

    /// The guards that have allowed it after a wait, and the screens whose work the user has let go.
    var passedGuards: [Identity] = []
    var releasedScreens: [Identity] = []
    var redirectCount: Int = 0

    /// The screen that was on top when a router's verb was first tried.
    var formerTop: Identity?

    /// The state when a guard last made it wait, from which a `go` is brought up to date.
    var waitedAt: Tree?

    /// The commands that wait behind it, oldest first.
    var followers: [Command] = []

    /// What sort of reset it is, once it has begun.
    var ending: Ending?

    /// Whether a reset has already closed the screens that a guard opened for it.
    var hasOutlastedReset: Bool = false
  }
}

/// What a reset ends, beside the screens.
enum Ending {
  /// The verbs that wait, and the windows.
  case screens
  /// Those, and perhaps the account, so the callbacks of the screens must not navigate.
  case screensOrAccount
  /// The account. Its switch has already seen to the requests that wait.
  case account
}

/// A move from one tree to another.
struct Change {
  let from: Tree
  let to: Tree
  let cause: NavigationCause

  var leaving: [Entry] { from.entries(missingFrom: to) }
  var arriving: [Entry] { to.entries(missingFrom: from) }
}
