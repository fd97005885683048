import Routeway

extension SceneModel {
  /// Reports that a layer or an alert is about to be presented twice in one window.
  ///
  /// Two views that only push do no harm, and nor do two that follow one another or have a window each.
  func reportSharedRouter() {
    #if canImport(UIKit) && !os(watchOS)
      guard let window = presentingWindow else { return }
      let sharing = driver.engine.views.compactMap { ($0 as? SceneDriver)?.renderer as? SceneModel }
        .filter { $0.presentingWindow === window }
      guard sharing.count > 1 else { return }
      sharing.last?.driver.reportOnce(
        .sharedRouter, "Two RouterViews in one window show the same router, and both present.",
        "Show a router in one RouterView, and give the other a router of its own.")
    #endif
  }

  #if canImport(UIKit) && !os(watchOS)
    private var presentingWindow: AnyObject? {
      guard !configuration.options.holdsPresentations, let probe = probes[window.layerID],
        probe.isInWindow
      else { return nil }
      return probe.viewIfLoaded?.window
    }
  #endif
}

extension Tree {
  /// How many controllers it has the system present. An overlay is drawn in its own view.
  var presentationCount: Int {
    layers.dropFirst().filter { !$0.isOverlay }.count + min(alerts.count, 1)
  }
}
