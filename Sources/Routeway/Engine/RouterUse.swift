/// Whether a router has ever had a view or a request.
@MainActor
final class RouterUse {
  var hasBegun: Bool = false
}
