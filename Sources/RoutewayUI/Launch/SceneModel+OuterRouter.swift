import Routeway

extension SceneModel {
  /// Tells the launch which router's screen or overlay this view is in.
  func joinOuterRouter() {
    let scenes = sequence(first: self) {
      $0.parent ?? $0.inherited.floatingOver?.renderer as? SceneModel
    }
    guard hasAccount, let outer = scenes.dropFirst().first(where: \.hasAccount) else { return }
    launch.nest(in: outer.launch, namesAccount: configuration.options.restoration?.account != nil)
  }

  /// The state in a binding is the app's own, unless Routeway saves it.
  private var hasAccount: Bool {
    !launch.engine.hasStorage || configuration.options.restoration != nil
  }
}
