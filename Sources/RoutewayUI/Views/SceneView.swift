import Routeway
import SwiftUI

/// The root of what every front end shows: `RouterView`, `NStack` and `PStack`.
struct SceneView: View {
  let launch: @MainActor () -> Launch
  let configuration: ViewConfiguration

  @Environment(\.surroundings) private var surroundings: Surroundings
  @Environment(\.horizontalSizeClass) private var sizeClass: UserInterfaceSizeClass?

  var body: some View {
    ModelledScene(
      model: SceneModel(
        launch: launch(), configuration: configuration, inherited: surroundings,
        isCompact: sizeClass == .compact),
      configuration: configuration, surroundings: surroundings)
  }
}

private struct ModelledScene: View {
  @StateObject private var model: SceneModel
  @Namespace private var namespace: Namespace.ID
  @Environment(\.lockCover) private var lock: LockCover?
  private let configuration: ViewConfiguration
  private let surroundings: Surroundings

  /// New with each value of this view, so that the body runs even if only the binding has changed.
  private let stamp: Identity = Identity()

  init(
    model: @autoclosure @escaping () -> SceneModel, configuration: ViewConfiguration,
    surroundings: Surroundings
  ) {
    _model = StateObject(wrappedValue: model())
    self.configuration = configuration
    self.surroundings = surroundings
  }

  var body: some View {
    model.isUnderDrawnLock = lock?.isDrawnInLayers == true
    model.update(configuration: configuration, inherited: surroundings)
    if model.driver.platform.generation >= 18 {
      model.zoomNamespace =
        (surroundings.driver?.renderer as? SceneModel)?.zoomNamespace ?? namespace
    }
    let notice = ChildNotice(driver: model.driver)
    return LayerView(node: model.window)
      .environment(\.configurationID, model.configurationID)
      .overlaying(with: configuration.options.layerOverlay == nil ? nil : model.configurationID)
      .probed(by: TransitionProbe(id: model.window.layerID, role: .window, scene: model))
      .background { if surroundings.driver != nil { EnvironmentReader(model: model) } }
      .appendingPreference(ChildNotice.Key.self, notice)
      .modifier(LinkOpening(launch: model.launch, configuration: configuration))
      .background(ScenePhaseReporter(model: model))
      .background(DismissReader(model: model))
      .background(CenterJoining(launch: model.launch, center: configuration.options.center))
      .background { configuration.options.advertising?(model) }
      .background(WindowSupportReporter(model: model))
      .background(Restoring(model: model, restoration: configuration.options.restoration))
  }
}

/// Keeps a nested view's environment for its modals, which another layer presents.
private struct EnvironmentReader: View {
  weak var model: SceneModel?

  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    let _ = keep()
    Color.clear
  }

  private func keep() {
    model?.environment = environment
    model?.driver.send(.screenDidChange)
  }
}

/// Keeps the way to close a sheet of the app's own that the view is in.
private struct DismissReader: View {
  weak var model: SceneModel?

  @Environment(\.isPresented) private var isPresented: Bool
  @Environment(\.dismiss) private var dismiss: DismissAction

  var body: some View {
    let _ = keep()
    Color.clear
  }

  private func keep() { model?.dismiss = isPresented ? dismiss : nil }
}
