import Routeway
import SwiftUI

/// Shows a layer's alert or confirmation dialog.
struct AlertHosting: ViewModifier {
  @ObservedObject var node: LayerNode
  let isEnabled: Bool

  func body(content: Content) -> some View {
    let alert = node.alert
    let title = alert?.title.text ?? Text(verbatim: "")
    content
      .alert(
        title, isPresented: isPresented(.alert), presenting: alert,
        actions: { alert in
          alert.input.views
          alert.buttonViews(in: node.scene)
        }, message: { $0.message?.text }
      )
      // On an iPad a dialog is a popover, which needs room beside its anchor.
      .background(
        Color.clear.frame(width: 1, height: 1)
          .modifier(
            DialogHosting(
              alert: alert, scene: node.scene, isPresented: isPresented(.confirmationDialog))))
  }

  private func isPresented(_ style: NavigationAlert.Style) -> Binding<Bool> {
    isEnabled && node.alert?.anchor == nil
      ? $node[alert: style, token: node.alert?.id] : .constant(false)
  }
}

/// Shows a confirmation dialog, which can point at the view that this modifies.
struct DialogHosting: ViewModifier {
  let alert: AlertContent?
  weak var scene: SceneModel?
  let isPresented: Binding<Bool>

  func body(content: Content) -> some View {
    content.confirmationDialog(
      alert?.title.text ?? Text(verbatim: ""), isPresented: isPresented,
      titleVisibility: alert?.title.description.isEmpty == false ? .visible : .hidden,
      presenting: alert, actions: { $0.buttonViews(in: scene) }, message: { $0.message?.text })
  }
}

extension AlertContent {
  @MainActor fileprivate func buttonViews(in scene: SceneModel?) -> some View {
    ForEach(Array(buttons.indices), id: \.self) { [self, weak scene] index in
      Button(role: buttons[index].role.map { $0 == .cancel ? .cancel : .destructive }) {
        [self, weak scene] in
        scene?.driver.send(.didTapButton(index, alert: alertID, typed: input.take()))
      } label: {
        buttons[index].title.text
      }
    }
  }
}

extension AlertText {
  var text: Text {
    if isVerbatim { return Text(verbatim: description) }
    if parts.count == 1, case .literal(let key) = parts[0] {
      return Text(LocalizedStringKey(key), tableName: table, bundle: bundle)
    }
    var key = LocalizedStringKey.StringInterpolation(
      literalCapacity: 0, interpolationCount: parts.count)
    for part in parts {
      switch part {
      case .literal(let literal): key.appendLiteral(literal)
      case .text(let text): key.appendInterpolation(text)
      case .integer(let number): key.appendInterpolation(number)
      }
    }
    return Text(LocalizedStringKey(stringInterpolation: key), tableName: table, bundle: bundle)
  }
}
