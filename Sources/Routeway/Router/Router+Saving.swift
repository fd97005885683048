import Foundation

extension Router where Screen: Codable {
  /// The state as JSON, without its alerts, callbacks and pending results.
  ///
  /// - Throws: A screen's encoding error, or a ``RestorationFailure`` for a screen that is not JSON
  ///   or a state past the limits.
  public func save() throws -> Data {
    try save(using: ScreenCoding())
  }

  /// Goes to a saved state, through the guards and with no animation.
  ///
  /// Whatever still decodes is kept. Data that cannot be used leaves the state as it was.
  @discardableResult
  public func restore(from data: Data) -> RestorationReport {
    restore(from: data, using: ScreenCoding())
  }
}

extension Router {
  /// The state as JSON, with the app's own version or its own savable type.
  public func save(using coding: ScreenCoding<Screen>) throws -> Data {
    let (saved, losses) = launch.save(engine.tree, coding: coding.erased)
    if let loss = losses.first { throw loss.thrown }
    return try saved.data()
  }

  /// Goes to a saved state, with the app's own migration or its own savable type.
  @discardableResult
  public func restore(from data: Data, using coding: ScreenCoding<Screen>) -> RestorationReport {
    launch.restore(data, coding: coding.erased, isAtLaunch: false)
  }
}
