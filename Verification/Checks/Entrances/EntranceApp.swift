import Foundation
import RoutewaySimulator
import RoutewayUI
import SwiftUI

enum EntranceScreen: Hashable, Codable {
  case home, chats, signIn
  case item(Int)
  case chat(Int)
}

/// A message that names the screen that it is for.
struct EntranceNote: Hashable {
  let serial: Int
  let screen: EntranceScreen
}

/// The data of an app with a center, and a record of what its screens were told.
@MainActor
final class EntranceApp: ObservableObject, NavigationStore {
  @Published var isLocked: Bool = false
  var isSignedIn: Bool = false
  var received: [(note: EntranceNote, by: EntranceScreen)] = []
  var issues: [NavigationIssue] = []
  let center: NavigationCenter<EntranceScreen> = NavigationCenter()
  let hasAccounts: Bool
  private var saves: [String: Data] = [:]

  init(hasAccounts: Bool) { self.hasAccounts = hasAccounts }

  func load(key: String) -> Data? { saves[key] }
  func save(_ data: Data?, key: String) { saves[key] = data }

  func makeRouter() -> Router<EntranceScreen> {
    let router = Router<EntranceScreen>(
      .tabs(["home": .stack(.home), "chats": .stack(.chats)], selected: "home"))
    router.onIssue = { [weak self] in self?.issues.append($0) }
    router.requireSignIn(
      for: { if case .chat = $0 { true } else { false } }, presenting: .signIn,
      isSignedIn: { [weak self] in self?.isSignedIn == true })
    return router
  }

  func signIn(on router: Router<EntranceScreen>, from navigator: Navigator<EntranceScreen>) {
    isSignedIn = true
    if hasAccounts { router.switchAccount(to: "ada") }
    navigator.dismiss()
  }
}

struct EntranceRoot: View {
  @ObservedObject var app: EntranceApp
  let router: Router<EntranceScreen>

  var body: some View {
    RouterView(router) { [app, router] screen, navigator in
      EntrancePage(screen: screen, app: app)
      if screen == .signIn {
        Button("Sign in") { app.signIn(on: router, from: navigator) }
        Button("Cancel") { navigator.dismiss() }
      }
    }
    .restoresNavigation(store: app)
    .navigationCenter(app.center)
    .lockScreen(isPresented: app.isLocked) { Button("Unlock") { app.isLocked = false } }
  }
}

private struct EntrancePage: View {
  let screen: EntranceScreen
  let app: EntranceApp

  @Environment(\.isTopScreen) private var isTop: Bool

  var body: some View {
    Text(verbatim: "\(screen) is \(isTop ? "on top" : "covered")")
      .onNavigationMessage(EntranceNote.self) { app.received.append(($0, screen)) }
  }
}
