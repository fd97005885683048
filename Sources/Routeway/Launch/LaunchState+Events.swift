extension LaunchState {
  enum Event {
    /// The view's `account:` has been read, before a change or a save.
    case read(String?)

    /// A view that restores has run. `wasStale` says that its last argument did not follow the app.
    case viewRan(Naming, wasStale: Bool = false)
    case viewDisappeared
    case viewLeft

    case switched(to: String?, hasStart: Bool)
    case forgot(String)

    /// The router's view is about to appear in a screen of another router, which has this account.
    case nested(in: String?)
    case outerSwitched(to: String?)

    /// A reset is about to meet the guards, with the view's `account:` as it reads now.
    case willReset(String?)
    case changed(Activity)

    /// A screen has gained unsaved work, or lost it.
    case draftsChanged

    /// A change, and all that it set off, is over.
    case idle(Status)
    case loaded(Found)

    /// The screen shows the state.
    case arrived
    case sceneDidChange(isActive: Bool, isInBackground: Bool)
    case saveIsDue

    /// A save has failed, or the last one must be dated anew.
    case storeIsBehind

    /// The restored screens have lasted for some seconds.
    case survived
  }

  enum Effect: Equatable {
    case load(account: String?)
    indirect case save(Content, account: String?)
    case delete(account: String?)
    case scheduleSave
    case mark(Bool, account: String?)

    /// Takes any waiting request out of an account's save.
    case close(account: String?)

    /// Sends the save through the guards, with the kept requests on top.
    indirect case submit(Saved)

    /// Gives up the save for a link, and reports that.
    case yield

    /// Keeps the request that has just run, to apply it again on top of a save.
    case keep
    case forgetKept(butLinks: Bool = false)

    case beginAccount(Start, after: Predecessor)
    case askViewToRun
  }

  /// What a view says of the account. To have no argument is not to say `nil`.
  enum Naming: Equatable {
    case silent
    case account(String?)
  }

  enum Activity {
    /// The save has been shown, or the request that was saved with it.
    case restoration, savedRequest

    /// A link, and one that was opened before this account began.
    case link, earlyLink

    /// Any other navigation, and one that cannot be made again on another state.
    case move, unrepeatableMove

    /// A move that was asked for before the first screens appeared, and has waited.
    case earlyMove

    /// The app has put another root in place, or changed tabs that the user is not in.
    case root, tabs

    /// Something that takes the user nowhere, or that a guard does for a waiting request.
    case other
  }

  indirect enum Found {
    case nothing
    case save(Saved)

    /// A save that is of no use now, but may be to a later launch.
    case unusable

    /// A save that must not be tried again.
    case spent
  }

  struct Status {
    enum Restoration { case none, waitsForApp, waitsForUser }

    var hasStore: Bool = true

    /// Whether the app has the tabs that the save must be fitted to.
    var hasTabs: Bool = true
    var restoration: Restoration = .none
    var hasWaitingRequest: Bool = false
    var holdsLink: Bool = false
  }

  indirect enum Content: Equatable {
    case state

    /// The state when the view last ran. What came after may be the next account's.
    case stateSeenByView

    /// The save that the store has already, with any link that waits.
    case earlier(Saved)
  }

  /// What an account shows if it has no save.
  enum Start {
    case firstState, givenState

    /// The screens that are there: the app has only now said whose they are.
    case presentScreens

    /// The state of the reset that is about to run, or of the one that has just run.
    case comingReset, earlierReset
  }

  enum Predecessor: Equatable {
    case account
    case guest(Lead)
  }
}
