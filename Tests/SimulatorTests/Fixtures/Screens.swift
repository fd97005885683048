import RoutewaySimulator
import UIKit

/// A stack of numbered screens.
struct Numbers: View {
  @Binding var path: [Int]

  var body: some View {
    NavigationStack(path: $path) {
      Text("0").navigationDestination(for: Int.self) { Text("\($0)") }
    }
  }
}

/// Screens that each push the next with a hidden link.
struct Links: View {
  @ObservedObject var model: Model
  var level = 0
  var isDetail = false

  var body: some View {
    Text("\(level)").background {
      if level < model.flags.count {
        NavigationLink(
          destination: Links(model: model, level: level + 1, isDetail: isDetail),
          isActive: $model.flags[level], label: { EmptyView() }
        )
        .isDetailLink(isDetail).hidden()
      }
    }
  }
}

/// Screens that each present the next in a sheet.
struct Sheets: View {
  @ObservedObject var model: Model
  var level = 0

  var body: some View {
    if level < model.flags.count {
      Text("\(level)").sheet(
        isPresented: $model.flags[level], onDismiss: { model.log.append("dismissed \(level + 1)") },
        content: { Sheets(model: model, level: level + 1) })
    } else {
      Text("\(level)")
    }
  }
}

struct DismissButton: View {
  @Environment(\.dismiss) private var dismiss

  var body: some View { Button("Close") { dismiss() } }
}

/// Logs UIKit's appearance callbacks.
struct Probe: UIViewControllerRepresentable {
  final class Controller: UIViewController {
    var log: (String) -> Void = { _ in }
    var isDismantled: Bool = false

    private var reason: String {
      let chain = Array(sequence(first: self as UIViewController, next: \.parent))
      if chain.contains(where: \.isMovingFromParent) { return " popped" }
      return chain.contains(where: \.isBeingDismissed) ? " dismissed" : ""
    }

    override func viewWillAppear(_ animated: Bool) { log("willAppear") }
    override func viewDidAppear(_ animated: Bool) { log("didAppear") }
    override func viewWillDisappear(_ animated: Bool) { log("willDisappear" + reason) }
    override func viewDidDisappear(_ animated: Bool) { log("didDisappear" + reason) }
  }

  let name: String
  let model: Model

  func makeUIViewController(context: Context) -> Controller {
    model.madeProbes += 1
    return Controller(nibName: nil, bundle: nil)
  }

  static func dismantleUIViewController(_ controller: Controller, coordinator: ()) {
    controller.isDismantled = true
  }

  func updateUIViewController(_ controller: Controller, context: Context) {
    controller.log = { [name, weak model] in model?.log.append("\(name) \($0)") }
    model.probes[name] = controller
  }
}
