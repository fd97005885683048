import Checkout
import RoutewayUI
import SwiftUI

/// The one place that knows every screen, and where each of its buttons leads.
struct Destination: View {
  let screen: Screen
  let navigator: Navigator<Screen>
  let coordinator: BookshopCoordinator
  @ObservedObject var shop: Shop

  var body: some View {
    switch screen {
    case .library:
      LibraryView(
        books: shop.books,
        onSelect: { navigator.show(.book($0.id)) },
        onSettings: { navigator.present(.settings) })
    case .book(let id):
      BookView(
        book: shop.book(id),
        onReviews: { navigator.push(.reviews(id), animation: .zoom(from: BookRow.reviews)) },
        onBuy: { coordinator.buy($0, from: navigator) },
        onRemove: { coordinator.confirmRemoval(of: $0, from: navigator) })
    case .reviews(let id):
      ReviewsView(book: shop.book(id))
    case .account:
      AccountView(
        isSignedIn: shop.isSignedIn, orders: shop.orders.map(\.title),
        onSignIn: { navigator.present(.signIn, as: .fullScreenCover) },
        onSignOut: { coordinator.signOut() })
    case .settings:
      SettingsView(
        onAbout: { navigator.push(.about) },
        onSignIn: shop.isSignedIn ? nil : { navigator.present(.signIn, as: .fullScreenCover) },
        onLock: { shop.isLocked = true },
        onDone: { navigator.dismiss() })
    case .about:
      AboutView { navigator.present(.licence, as: .sheet(detents: [.medium, .large])) }
    case .licence:
      LicenceView { navigator.dismiss() }
    case .signIn:
      SignInView(
        onSignIn: { coordinator.signIn(from: navigator) },
        onCancel: { navigator.dismiss() })
    case .checkout(let step):
      CheckoutFlow(step, navigator: navigator.child(Screen.checkout))
    }
  }
}
