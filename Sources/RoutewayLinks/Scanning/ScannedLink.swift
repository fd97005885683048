/// A link that has been split into its parts and then decoded, held in a single buffer.
///
/// Separators are stored as ``Mark`` bytes, so a decoded `/` or `&` is never taken for one.
///
/// It is `Sendable` because the buffer is never written after the scan.
struct ScannedLink: @unchecked Sendable {
  /// Bytes that cannot occur in UTF-8, and so can stand for structure among decoded text.
  enum Mark {
    /// Comes before each segment.
    static var segment: UInt8 { 0xFF }
    /// Comes before each item of a query.
    static var item: UInt8 { 0xFE }
    /// Comes between an item's name and its value.
    static var value: UInt8 { 0xFD }
    /// Replaces escapes in the query or the fragment that do not spell UTF-8.
    static var invalidText: UInt8 { 0xFC }
  }

  /// Where each part lies in the buffer.
  struct Layout: Sendable {
    /// The scheme, in lower case.
    var scheme: Range<Int> = 0..<0
    /// The authority, stored as a segment directly before the path so that it can be read as one.
    var authority: Range<Int> = 0..<0
    /// The authority's text in lower case. It is a copy only if the link has capitals there.
    var lowercaseAuthority: Range<Int> = 0..<0
    /// Whether the authority held an escape, which no host name needs.
    var authorityWasEscaped: Bool = false
    var authorityMayBeInternational: Bool = false
    /// Whether the path held a backslash, raw or escaped, even in a segment that `..` removed.
    var pathHasBackslash: Bool = false
    var hasInvalidText: Bool = false
    /// Whether literals are compared with the paths without regard to the case of ASCII letters.
    var ignoresCase: Bool = false
    var path: Range<Int> = 0..<0
    var query: Range<Int> = 0..<0
    var fragmentPath: Range<Int> = 0..<0
    var fragmentItems: Range<Int> = 0..<0
    var count: Int = 0

    var authorityHasCapitals: Bool { lowercaseAuthority.upperBound > authority.upperBound }

    /// Whether `URL` and browsers would all split and spell the host and the path as they are here.
    var hasOneSpelling: Bool {
      !authorityHasCapitals && !authorityMayBeInternational && !pathHasBackslash
    }
  }

  /// The size of the longest link that is read at all, in bytes.
  static var maximumLength: Int { 65_536 }

  /// One object holds everything, so that passing a link on costs a single retain at most.
  private let storage: ManagedBuffer<Layout, UInt8>

  var layout: Layout { storage.withUnsafeMutablePointerToHeader { $0.pointee } }

  var whole: Range<Int> { Range(uncheckedBounds: (0, layout.count)) }

  /// Scans a link in one pass, with one allocation.
  ///
  /// The authority keeps its case unless `lowercasingAuthority` is set.
  init(_ link: String, ignoresCase: Bool = false, lowercasingAuthority: Bool = false)
    throws(LinkMismatch)
  {
    guard link.utf8.count <= Self.maximumLength else { throw .tooLong }
    var text = link
    var failure: LinkMismatch?
    storage = text.withUTF8 { whole in
      let input = whole.trimmingWhiteSpace()
      let capacity = LinkScanner.capacity(forInputOf: input.count)
      let storage = ManagedBuffer<Layout, UInt8>.create(minimumCapacity: capacity) { _ in Layout() }
      storage.withUnsafeMutablePointers { layout, bytes in
        var scanner = LinkScanner(
          input: input, output: UnsafeMutableBufferPointer(start: bytes, count: capacity))
        scanner.scan(into: &layout.pointee, lowercasingAuthority: lowercasingAuthority)
        layout.pointee.ignoresCase = ignoresCase
        failure = scanner.failure
      }
      return storage
    }
    if let failure { throw failure }
  }

  /// Lends out the bytes in a range.
  @inline(__always)
  func withBytes<Output>(in range: Range<Int>, _ body: (UnsafeBufferPointer<UInt8>) -> Output)
    -> Output
  {
    storage.withUnsafeMutablePointers { layout, bytes in
      assert(range.lowerBound >= 0 && range.upperBound <= layout.pointee.count)
      return body(UnsafeBufferPointer(start: bytes + range.lowerBound, count: range.count))
    }
  }

  subscript(index: Int) -> UInt8 {
    withBytes(in: Range(uncheckedBounds: (index, index &+ 1))) { $0[0] }
  }

  func bytes(in range: Range<Int>) -> [UInt8] {
    withBytes(in: range) { Array($0) }
  }

  /// The text of the segment whose mark is at the start of a non-empty range.
  @inline(__always)
  func firstSegment(in range: Range<Int>) -> Range<Int> {
    let start = range.lowerBound + 1
    return start..<index(of: Mark.segment, in: start..<range.upperBound)
  }

  /// The first position of a byte in a range, or the range's end.
  @inline(__always)
  func index(of byte: UInt8, in range: Range<Int>) -> Int {
    withBytes(in: whole) { $0.index(of: byte, from: range.lowerBound, to: range.upperBound) }
  }

  /// Whether a range holds exactly these bytes.
  @inline(__always)
  func holds(_ text: some Collection<UInt8>, in range: Range<Int>) -> Bool {
    guard text.count == range.count else { return false }
    var index = range.lowerBound
    for byte in text {
      guard self[index] == byte else { return false }
      index &+= 1
    }
    return true
  }

  /// Whether a range of a path holds a literal, in any case if the table ignores case.
  @inline(__always)
  func holdsLiteral(_ text: [UInt8], in range: Range<Int>) -> Bool {
    guard layout.ignoresCase else { return holds(text, in: range) }
    return withBytes(in: range) { $0.elementsEqual(text) { $0.lowercased == $1.lowercased } }
  }

  /// Whether a range had escapes that do not spell UTF-8.
  @inline(__always)
  func hasInvalidText(in range: Range<Int>) -> Bool {
    layout.hasInvalidText && index(of: Mark.invalidText, in: range) < range.upperBound
  }

  /// Visits the items in a range, in order, until `body` returns `true`.
  @inline(__always)
  func containsItem(
    in range: Range<Int>, where body: (_ name: Range<Int>, _ value: Range<Int>) -> Bool
  ) -> Bool {
    var start = range.lowerBound
    while start < range.upperBound {
      let end = index(of: Mark.item, in: start + 1..<range.upperBound)
      let nameEnd = index(of: Mark.value, in: start + 1..<end)
      if end > start + 1, body(start + 1..<nameEnd, min(nameEnd + 1, end)..<end) { return true }
      start = end
    }
    return false
  }

  /// The text in a range that holds no marks.
  func text(in range: Range<Int>) -> String {
    withBytes(in: range) { String(decoding: $0, as: UTF8.self) }
  }

  /// The text of several segments, joined by slashes.
  func joinedText(in range: Range<Int>) -> String {
    String(decoding: bytes(in: range).map { $0 == Mark.segment ? .slash : $0 }, as: UTF8.self)
  }
}

extension UnsafeBufferPointer<UInt8> {
  /// The UTF-8 text without the white space that copying and pasting leaves round it.
  @inline(__always)
  fileprivate func trimmingWhiteSpace() -> Self {
    let visible: ClosedRange<UInt8> = 0x21...0x7E
    if isEmpty || (visible.contains(self[0]) && visible.contains(self[count - 1])) { return self }

    func isSpace(_ scalar: Unicode.Scalar) -> Bool {
      scalar.properties.isWhitespace || scalar == "\u{FEFF}"
    }
    let scalars = String(decoding: self, as: UTF8.self).unicodeScalars
    let leading = scalars.prefix(while: isSpace).reduce(0) { $0 + UTF8.width($1) }
    let trailing = scalars.reversed().prefix(while: isSpace).reduce(0) { $0 + UTF8.width($1) }
    return Self(rebasing: dropFirst(leading).dropLast(trailing))
  }

  /// The first position of a byte from `start` up to `end`, or else `end`.
  @inline(__always)
  func index(of byte: UInt8, from start: Int, to end: Int) -> Int {
    var index = start
    while index < end, self[index] != byte { index &+= 1 }
    return index
  }
}
