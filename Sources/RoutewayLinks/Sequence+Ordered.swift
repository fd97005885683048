extension Sequence {
  /// The same as `sorted(by:)`, which adds about 6 KB to an app for each place that calls it.
  @_semantics("optimize.sil.specialize.generic.never") @inline(never)
  package func ordered(by precedes: (Element, Element) -> Bool) -> [Element] {
    sorted(by: precedes)
  }
}
