import RoutewaySimulator
import UIKit

// A file cannot import both UIKit and Testing, so whatever names a UIKit type is here.

/// A stack in a tab, with a probe in every screen and layer.
///
/// The flags present a sheet, a cover and an alert.
struct Probed: View {
  @ObservedObject var model: Model

  var body: some View {
    TabView(selection: $model.tab) {
      NavigationStack(path: $model.path) {
        screen("0").navigationDestination(for: Int.self) { screen("\($0)") }
      }
      .tabItem { Text("a") }.tag("a")
      screen("b").tabItem { Text("b") }.tag("b")
    }
    .background(Probe(name: "window", model: model))
    .sheet(
      isPresented: $model.flags[0], onDismiss: { model.log.append("onDismiss") },
      content: { screen("sheet").interactiveDismissDisabled(model.number == 1) }
    )
    .fullScreenCover(isPresented: $model.flags[1]) { screen("cover") }
    .alert("Alert", isPresented: $model.flags[2]) { Button("OK") { model.log.append("OK") } }
  }

  private func screen(_ name: String) -> some View {
    Text(name).background(Probe(name: name, model: model))
  }
}

extension UIViewController {
  var ancestry: [UIViewController] { Array(sequence(first: self, next: \.parent)) }
  var layerRoot: UIViewController { parent?.layerRoot ?? self }
  var isAlert: Bool { self is UIAlertController }
  var isSearch: Bool { self is UISearchController }
  var isInWindow: Bool { viewIfLoaded?.window != nil }
}

/// Logs what a presentation controller tells it, and can pass a dismissal on to another delegate.
@MainActor
final class SwipeLog: NSObject, UIAdaptivePresentationControllerDelegate {
  var events: [String] = []
  var allowsDismissal: Bool = true
  private weak var original: (any UIAdaptivePresentationControllerDelegate)?

  func install(on controller: UIViewController, forwarding: Bool) {
    if forwarding { original = controller.presentationController?.delegate }
    controller.presentationController?.delegate = self
  }

  func presentationControllerShouldDismiss(_: UIPresentationController) -> Bool { allowsDismissal }

  func presentationControllerWillDismiss(_: UIPresentationController) { events.append("will") }

  func presentationControllerDidDismiss(_ controller: UIPresentationController) {
    events.append("did")
    original?.presentationControllerDidDismiss(controller)
  }

  func presentationControllerDidAttemptToDismiss(_: UIPresentationController) {
    events.append("attempt")
  }
}

extension Model {
  /// The controller of the probe with this name. A missing one stands outside every window.
  subscript(probe name: String) -> UIViewController { probes[name] ?? UIViewController() }

  /// A controller that SwiftUI does not own.
  func makePicker() -> UIViewController {
    let picker = Probe.Controller()
    picker.log = { [weak self] in self?.log.append("picker \($0)") }
    return picker
  }
}

@MainActor
func launchProbed(_ model: Model, on profile: SimulatorProfile = .iOS18, in world: World = World())
  async -> SimulatedApp
{
  let app = await launch(model, on: profile, in: world) { _ in Probed(model: model) }
  model.log = []
  return app
}
