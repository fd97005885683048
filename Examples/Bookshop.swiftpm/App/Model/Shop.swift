import Checkout
import Combine

struct Book: Identifiable, Hashable {
  let id: Int
  let title: String
  let author: String
}

/// The app's data. It knows nothing of navigation.
@MainActor
final class Shop: ObservableObject {
  @Published var isSignedIn: Bool = false
  @Published var isLocked: Bool = false
  @Published var orders: [Order] = []
  @Published private(set) var books: [Book] = [
    Book(id: 7, title: "Dune", author: "Frank Herbert"),
    Book(id: 8, title: "Emma", author: "Jane Austen"),
    Book(id: 9, title: "Kindred", author: "Octavia E. Butler"),
  ]

  func book(_ id: Book.ID) -> Book? {
    books.first { $0.id == id }
  }

  func remove(_ book: Book) {
    books.removeAll { $0 == book }
  }
}
