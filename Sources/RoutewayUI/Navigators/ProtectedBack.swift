import SwiftUI

/// Takes the Back button from a view that has unsaved work.
///
/// The system's button cannot be asked first, so one that asks must take its place.
struct ProtectedBack: View {
  let asks: Bool
  let goBack: @MainActor () -> Void

  var body: some View {
    if #available(macOS 13, *) { Color.clear.navigationBarBackButtonHidden() }
    if asks {
      Color.clear.toolbar {
        ToolbarItem(placement: .cancellationAction) {
          Button(action: { goBack() }, label: { Label("Back", systemImage: "chevron.backward") })
        }
      }
    }
  }
}
