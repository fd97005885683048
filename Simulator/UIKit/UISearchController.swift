#if !os(watchOS)
  @MainActor @preconcurrency
  open class UISearchController: UIViewController {}
#endif
