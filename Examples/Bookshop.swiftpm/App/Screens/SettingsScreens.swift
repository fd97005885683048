import SwiftUI

struct SettingsView: View {
  let onAbout: () -> Void
  let onSignIn: (() -> Void)?
  let onLock: () -> Void
  let onDone: () -> Void

  var body: some View {
    Form {
      Button("About") { onAbout() }
      if let onSignIn {
        Button("Sign in") { onSignIn() }
      }
      Button("Lock") { onLock() }
      Button("Done") { onDone() }
    }
    .navigationTitle("Settings")
  }
}

struct AboutView: View {
  let onLicence: () -> Void

  var body: some View {
    Form {
      Text("Bookshop is an example of Routeway.")
      Button("Licence") { onLicence() }
    }
    .navigationTitle("About")
  }
}

struct LicenceView: View {
  let onDone: () -> Void

  var body: some View {
    Form {
      Text("Bookshop is under the MIT licence.")
      Button("Done") { onDone() }
    }
    .navigationTitle("Licence")
  }
}
