import SwiftUI

struct LockView: View {
  let onUnlock: () -> Void

  var body: some View {
    VStack {
      Text("Bookshop is locked.")
      Button("Unlock") { onUnlock() }
    }
  }
}
