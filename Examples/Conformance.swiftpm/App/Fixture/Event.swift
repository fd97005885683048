#if os(iOS) || os(Linux)
  /// A callback that a screen got, with how things stood at that moment.
  struct Event {
    enum Kind {
      case body, onAppear, onDisappear, onDismiss, writeBack, action, completion
      case viewWillAppear, viewDidAppear, viewWillDisappear, viewDidDisappear
      /// A `navigationDestination` closure ran, or a witness was dismantled.
      case destination, dismantling
      /// An update ran, and then the run loop's next turn came.
      case update, nextTurn
    }

    let kind: Kind
    let screen: String

    /// Its place in the record.
    let number: Int
    let time: Double

    /// How many controllers `presentedViewController` led through, counting the window's root.
    let layerCount: Int
    let hasCoordinator: Bool

    /// How many screens the stack had in `viewControllers`.
    let depth: Int?

    /// The argument of one of UIKit's callbacks.
    let isAnimated: Bool

    /// Whether a controller round the screen had `isMovingFromParent` or `isBeingDismissed` set.
    let isLeaving: Bool
  }
#endif
