import Foundation
import Routeway

// `account:` has no default, since a view that names no account is not one that names a guest.
extension RouterView {
  /// Restores the state at launch, and saves it as it changes, under the router's account.
  ///
  /// - Parameters:
  ///   - id: Parts this router's save from that of another router in the same scene or store.
  ///   - store: Where the state is kept. The default is the scene's `SceneStorage`.
  ///   - maximumAge: The seconds after which a saved state is no longer restored.
  ///   - fileID: The file that a failed save is blamed on.
  ///   - line: The line that a failed save is blamed on.
  ///   - onRestore: Receives the report, if there was anything saved.
  public func restoresNavigation(
    id: String? = nil, store: (any NavigationStore)? = nil, maximumAge: TimeInterval? = nil,
    fileID: StaticString = #fileID, line: UInt = #line,
    onRestore: (@MainActor (RestorationReport) -> Void)? = nil
  ) -> Self where Screen: Codable {
    restoresNavigation(
      using: ScreenCoding(), id: id, store: store, maximumAge: maximumAge, fileID: fileID,
      line: line, onRestore: onRestore)
  }

  /// Restores and saves the state with the app's own version, migration or savable type.
  public func restoresNavigation(
    using coding: ScreenCoding<Screen>, id: String? = nil, store: (any NavigationStore)? = nil,
    maximumAge: TimeInterval? = nil, fileID: StaticString = #fileID, line: UInt = #line,
    onRestore: (@MainActor (RestorationReport) -> Void)? = nil
  ) -> Self {
    let settings = RestorationSettings(
      coding: coding, id: id, maximumAge: maximumAge, at: SourcePosition(fileID, line))
    return restoring(
      Restoration(settings: settings, store: store, account: nil, onRestore: onRestore))
  }

  /// Restores and saves the state, and switches the router's account whenever `account` changes.
  ///
  /// The argument is read afresh before each change and each save. A `reset` in the same action as
  /// the change gives the state for an account that has no save.
  public func restoresNavigation(
    id: String? = nil, store: (any NavigationStore)? = nil,
    account: @autoclosure @escaping () -> String?, maximumAge: TimeInterval? = nil,
    fileID: StaticString = #fileID, line: UInt = #line,
    onRestore: (@MainActor (RestorationReport) -> Void)? = nil
  ) -> Self where Screen: Codable {
    restoresNavigation(
      using: ScreenCoding(), id: id, store: store, account: account(), maximumAge: maximumAge,
      fileID: fileID, line: line, onRestore: onRestore)
  }

  /// Follows `account`, and saves with the app's own version, migration or savable type.
  public func restoresNavigation(
    using coding: ScreenCoding<Screen>, id: String? = nil, store: (any NavigationStore)? = nil,
    account: @autoclosure @escaping () -> String?, maximumAge: TimeInterval? = nil,
    fileID: StaticString = #fileID, line: UInt = #line,
    onRestore: (@MainActor (RestorationReport) -> Void)? = nil
  ) -> Self {
    let settings = RestorationSettings(
      coding: coding, id: id, maximumAge: maximumAge, at: SourcePosition(fileID, line))
    return restoring(
      Restoration(settings: settings, store: store, account: account, onRestore: onRestore))
  }

  private func restoring(_ restoration: Restoration) -> Self {
    var copy = self
    copy.options.restoration = restoration
    return copy
  }
}
