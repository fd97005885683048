import Routeway

extension ContainerNode {
  /// Reports a tab modifier that was written for the screen type, and leaves the window's tabs bare.
  ///
  /// A modifier for any other type may be meant for tabs that come later, or for those of a sheet.
  func reportTabsOfScreenType() {
    guard let scene, let modifier = scene.configuration.options.tabModifierForScreens,
      scene.driver.rendered.layers[0].container.id === containerID
    else { return }
    let keys = children.compactMap(\.key)
    let label = scene.configuration.options.tabLabel
    guard keys.allSatisfy({ $0.hasAppValue && label?($0) == nil }) else { return }
    scene.driver.reportOnce(
      .unusedModifier,
      "`\(modifier)` takes \(scene.configuration.screenType), which is the type of the screens and "
        + "not of the tabs.", "Give its closure the type of the keys that you pass to `.tabs`.")
  }
}
