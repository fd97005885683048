/// A `Menu`. Its children are its label and its items.
final class MenuNode: GroupNode {
  var isOpen: Bool = false {
    didSet {
      // A submenu is a part of its menu's controller.
      guard isOpen != oldValue, !ancestors.contains(where: { $0 is MenuNode }) else { return }
      page?.layer?.menu =
        isOpen
        ? SystemPresentation(of: self, isSearch: false) { [weak self] in self?.isOpen = false }
        : nil
    }
  }

  override func read(into surface: inout Surface) {
    children.first?.read(into: &surface)
    guard isOpen else { return }
    let firstItem = surface.controls.count
    children.last?.read(into: &surface)
    for index in surface.controls.indices[firstItem...] {
      let choose = surface.controls[index].action
      surface.controls[index].action = { @MainActor [self] in
        choose?()
        var hasOpenSubmenu = false
        children.last?.visitSubtree {
          if ($0 as? MenuNode)?.isOpen == true { hasOpenSubmenu = true }
        }
        isOpen = hasOpenSubmenu
      }
    }
  }
}
