import RoutewayUI
import SwiftUI

#if DEBUG
  import RoutewayInspector
#endif

@main
struct BookshopApp: App {
  @StateObject private var shop: Shop = Shop()
  private let notifications: NotificationTaps = NotificationTaps()

  var body: some Scene {
    WindowGroup { BookshopScene(shop: shop, center: notifications.center) }
  }
}

/// One window. The shop is shared; each window has navigation of its own.
struct BookshopScene: View {
  @ObservedObject private var shop: Shop
  @StateObject private var coordinator: BookshopCoordinator
  private let center: NavigationCenter<Screen>

  init(shop: Shop, center: NavigationCenter<Screen>) {
    self.shop = shop
    self.center = center
    _coordinator = StateObject(wrappedValue: BookshopCoordinator(shop: shop))
  }

  var body: some View {
    RouterView(coordinator.router) { screen, navigator in
      Destination(screen: screen, navigator: navigator, coordinator: coordinator, shop: shop)
    }
    .tabLabel { (tab: AppTab) in
      switch tab {
      case .shop: Label("Shop", systemImage: "books.vertical")
      case .account: Label("Account", systemImage: "person")
      }
    }
    .tabBadge { (tab: AppTab) in tab == .account ? shop.orders.count : 0 }
    .columnPlaceholder { _ in Text("Choose a book") }
    .opensLinks()
    .navigationCenter(center)
    .restoresNavigation(using: .bookshop) { report in
      if !report.isComplete { print(report) }
    }
    #if DEBUG
      .navigationInspector(coordinator.router)
    #endif
    .lockScreen(isPresented: shop.isLocked) { LockView { shop.isLocked = false } }
  }
}
