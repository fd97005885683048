extension Array where Element: Hashable {
  /// The first of each set of equal elements, in order.
  var distinct: [Element] {
    // One copy of the code serves every type of element.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never) get {
      var seen: Set<Element> = []
      return filter { seen.insert($0).inserted }
    }
  }
}
