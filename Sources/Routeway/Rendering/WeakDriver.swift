/// A driver, which lives only as long as its view.
final class WeakDriver {
  weak var driver: SceneDriver?

  /// Outlives the driver, to hear that the view has left, which SwiftUI does not report.
  weak var engine: Engine?

  @MainActor init(driver: SceneDriver) {
    self.driver = driver
    self.engine = driver.engine
  }
}
