/// An active search or an open menu. It is a presented controller, but takes no input away.
@MainActor
final class SystemPresentation {
  let isSearch: Bool
  let controller: HostController = HostController()
  private(set) weak var owner: Node?
  let close: @MainActor () -> Void

  init(of owner: Node, isSearch: Bool, close: @escaping @MainActor () -> Void) {
    (self.owner, self.isSearch, self.close) = (owner, isSearch, close)
    makeController()
  }

  /// The layer that presents it, while its own screen is the one that shows there.
  var layer: Layer? {
    guard let page = owner?.page, owner?.isMounted == true, page.appearance != .hidden else {
      return nil
    }
    return page.layer
  }
}
