extension Array where Element: Hashable {
  /// The first of each set of equal elements, in order.
  var distinct: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
