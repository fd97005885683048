import Combine
import Routeway
import SwiftUI

/// What `restoresNavigation` was given.
struct Restoration {
  var settings: RestorationSettings
  let store: (any NavigationStore)?
  let account: (() -> String?)?
  let onRestore: (@MainActor (RestorationReport) -> Void)?
}

/// Restores a scene when it appears, and saves it as it changes, if the app has asked for that.
struct Restoring: View {
  let model: SceneModel
  let restoration: Restoration?

  var body: some View {
    if let restoration { StoreConnection(scene: model, restoration: placed(restoration)) }
  }

  private func placed(_ restoration: Restoration) -> Restoration {
    var placed = restoration
    placed.settings.isNested = model.launch.engine.outer != nil && restoration.account == nil
    return placed
  }
}

private struct StoreConnection: View {
  /// Changes whenever the launch has something to hear.
  private struct Stamp: Equatable {
    let account: String??
    let requestCount: Int
  }

  let scene: SceneModel
  let restoration: Restoration

  @StateObject private var model: RestoringModel = RestoringModel()

  var body: some View {
    let (launch, account) = (scene.launch, restoration.account.map { $0() })
    // SwiftUI objects to `SceneStorage` under a UIKit life cycle, so a view with a store has none.
    var accounts = Set([launch.account, account ?? launch.account] + launch.accountsToDelete)
    if restoration.settings.isNested { accounts.insert(nil) }
    if restoration.store != nil { accounts = [] }
    model.take(restoration, from: scene, reaching: accounts)
    return ZStack {
      Color.clear
      ForEach(accounts.ordered { $0 ?? "" < $1 ?? "" }, id: \.self) { account in
        SceneStorageReader(restoration.settings, account: account, model: model)
      }
    }
    .onAppear { model.didRun() }
    .whenChanged(Stamp(account: account, requestCount: model.requestCount)) { _ in model.didRun() }
    .onDisappear { launch.viewDidDisappear() }
  }
}

/// Holds the app's closures for as long as the view lasts, so that the router need not.
@MainActor
final class RestoringModel: ObservableObject, RestoringView {
  private(set) var requestCount: Int = 0
  private(set) weak var sceneModel: SceneModel?
  @DeferredRelease private var restoration: Restoration? = nil
  var sceneStores: [String?: any NavigationStore] = [:]

  /// The `account:` that the launch last heard of. A constant stays behind when the app moves on.
  @DeferredRelease private var readLastAccount: (() -> String?)? = nil

  var readAccount: (() -> String?)? { restoration?.account }

  var scene: ObjectIdentifier? {
    #if canImport(UIKit) && !os(watchOS)
      sceneModel.flatMap { $0.probes[$0.window.layerID]?.windowScene }.map(ObjectIdentifier.init)
    #else
      nil
    #endif
  }

  /// Takes what the view has been given. It runs within an update, so it changes no state.
  fileprivate func take(_ new: Restoration, from scene: SceneModel, reaching accounts: Set<String?>)
  {
    (restoration, sceneModel) = (new, scene)
    sceneStores = sceneStores.filter { accounts.contains($0.key) }
  }

  func didRun() {
    guard let restoration, let sceneModel else { return }
    let wasStale = readLastAccount?() != readAccount?()
    readLastAccount = readAccount
    sceneModel.launch.viewDidRun(
      self, restoration.settings, store: restoration.store, wasStale: wasStale)
  }

  func sceneStore(for account: String?) -> (any NavigationStore)? { sceneStores[account] }

  func didRestore(_ report: RestorationReport) { restoration?.onRestore?(report) }

  func requestUpdate() {
    objectWillChange.send()
    requestCount += 1
  }
}
