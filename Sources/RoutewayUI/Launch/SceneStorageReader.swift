import Routeway
import SwiftUI

/// Brings one account's part of the scene's storage within a router's reach. Only a view can read it.
struct SceneStorageReader: View {
  private let settings: RestorationSettings
  private let account: String?
  private weak var model: RestoringModel?

  @SceneStorage private var state: Data?
  @SceneStorage private var mark: Data?

  init(_ settings: RestorationSettings, account: String?, model: RestoringModel) {
    self.settings = settings
    self.account = account
    self.model = model
    _state = SceneStorage(settings.key(for: account))
    _mark = SceneStorage(settings.markKey(for: account))
  }

  var body: some View {
    let slots = [settings.key(for: account): $state, settings.markKey(for: account): $mark]
    model?.sceneStores[account] = SceneStore(slots: slots) {
      [weak model, source = settings.source] bytes in
      model?.sceneModel?.driver.engine.report(
        NavigationIssue(
          .restorationFailed, "The state takes \(bytes) bytes, which scene storage may not keep.",
          fix: "Save ids in place of models, or pass a FileNavigationStore.", at: source))
    }
    return Color.clear.onAppear { model?.didRun() }
  }
}

private struct SceneStore: NavigationStore {
  /// Apple gives no figure, and says only that scene storage is for small values.
  private static let sizeLimit: Int = 100_000

  let slots: [String: Binding<Data?>]

  let didSaveLargeState: (_ bytes: Int) -> Void

  func load(key: String) -> Data? { slots[key]?.wrappedValue }

  func save(_ data: Data?, key: String) {
    let (old, new) = (load(key: key)?.count ?? 0, data?.count ?? 0)
    slots[key]?.wrappedValue = data
    if new > Self.sizeLimit, old <= Self.sizeLimit { didSaveLargeState(new) }
  }
}
