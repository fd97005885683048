#if !os(watchOS)
  @MainActor @preconcurrency
  public protocol UIViewControllerTransitionCoordinatorContext: AnyObject {
    var isAnimated: Bool { get }
    var initiallyInteractive: Bool { get }
    var isInteractive: Bool { get }
    var isCancelled: Bool { get }
  }

  @MainActor @preconcurrency
  public protocol UIViewControllerTransitionCoordinator:
    UIViewControllerTransitionCoordinatorContext
  {
    @discardableResult
    func animate(
      alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?,
      completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
    ) -> Bool
  }

  extension UIViewControllerTransitionCoordinator {
    /// Stands for the default argument that Apple's requirement has.
    @discardableResult
    public func animate(
      alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
    ) -> Bool {
      animate(alongsideTransition: animation, completion: nil)
    }
  }

  /// The coordinator of one simulated transition.
  @MainActor
  package final class SimulatedCoordinator: UIViewControllerTransitionCoordinator {
    package typealias Handler = (any UIViewControllerTransitionCoordinatorContext) -> Void

    package let isAnimated: Bool
    package let initiallyInteractive: Bool
    package private(set) var isCancelled: Bool = false
    private var completions: [Handler] = []
    private var hasEnded: Bool = false

    package var isInteractive: Bool { initiallyInteractive && !hasEnded }

    package init(isAnimated: Bool, isInteractive: Bool) {
      self.isAnimated = isAnimated
      initiallyInteractive = isInteractive
    }

    @discardableResult
    package func animate(alongsideTransition animation: Handler?, completion: Handler?) -> Bool {
      guard !hasEnded else { return false }
      if let completion { completions.append(completion) }
      if isAnimated { animation?(self) }
      return isAnimated
    }

    package func end(cancelled: Bool) {
      hasEnded = true
      isCancelled = cancelled
      let due = completions
      completions = []
      for completion in due { completion(self) }
    }
  }
#endif
